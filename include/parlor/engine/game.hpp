#pragma once

#include <functional>

#include "parlor/core/sized_object.hpp"

namespace parlor {

class Context;
class Renderer;

/// A game as five functions, each of which is optional.
struct Callbacks {
    /// Runs once, before the first tick.
    std::function<void(Context&)> init{};
    /// Runs once in each tick, at a fixed timestep. It is the only place where the game changes.
    std::function<void(Context&)> update{};
    /// Draws a frame. It runs any number of times per tick, or never, so it must change nothing.
    std::function<void(Context&, Renderer&)> draw{};
    /// Runs once, however the game ends, unless `init` threw.
    std::function<void(Context&)> shutdown{};
    /// Runs after the GPU device was lost and rebuilt, to redraw render targets. It must not change the game.
    std::function<void(Context&)> recover{};
};

/// A game as a class. Derive from it, override the callbacks that you need, and pass it to `run`.
class Game : public detail::SizedObject {
public:
    virtual ~Game() = default;

    /// Runs once, before the first tick.
    virtual void init(Context&) {}
    /// Runs once in each tick, at a fixed timestep. It is the only place where the game changes.
    virtual void update(Context&) {}
    /// Draws a frame. It runs any number of times per tick, or never, so it must change nothing.
    virtual void draw(Context&, Renderer&) {}
    /// Runs once, however the game ends, unless `init` threw.
    virtual void shutdown(Context&) {}
    /// Runs after the GPU device was lost and rebuilt, to redraw render targets. It must not change the game.
    virtual void recover(Context&) {}
};

}  // namespace parlor
