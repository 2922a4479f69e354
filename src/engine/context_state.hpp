#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "parlor/core/random.hpp"
#include "parlor/engine/config.hpp"
#include "parlor/gfx.hpp"
#include "parlor/input/input.hpp"
#include "parlor/text/font.hpp"
#include "platform/host.hpp"

namespace parlor {

/// What a Context gives its game. The Runtime owns it and moves it on.
struct ContextState {
    explicit ContextState(const Config& settled);

    const Config& config;
    Input input;
    Random random;
    Camera2D camera;
    Size canvas;
    std::int64_t tick = 0;
    float alpha = 1;
    float time_scale = 1;
    bool fullscreen;
    bool drawing = false;
    bool quit = false;
    std::atomic<bool> woken = false;
    std::vector<std::function<void()>> cleanups;

    // The devices, which are there from just before `init` until after the last cleanup.
    std::unique_ptr<Host> host;
    std::optional<Graphics> gfx;
    std::optional<Font> font;
};

}  // namespace parlor
