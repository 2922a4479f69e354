#pragma once

#include <SDL.h>

#include <memory>

#include "gfx/gl/gpu.hpp"
#include "parlor/gfx/graphics.hpp"
#include "platform/host.hpp"

namespace parlor {

/// A window, and a way to put pictures in it.
class Screen {
public:
    /// A picture in memory keeps its layer from frame to frame, so that its texture can be used again.
    enum class Layer { picture, whole, foot, corner };

    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// It starts hidden.
    virtual SDL_Window* window() const = 0;
    virtual Size pixels() const = 0;
    virtual bool has_vsync() const = 0;
    virtual void set_vsync(bool is_on) = 0;
    /// Null unless it draws with one.
    virtual std::shared_ptr<Gpu> gpu() const { return nullptr; }

    /// Starts a frame, in black.
    virtual void start() = 0;
    /// `area` is in pixels.
    virtual void show(const Frame& frame, Layer layer, Recti area, Sampling sampling) = 0;
    virtual void show(GpuFrame /*frame*/, Recti /*area*/, Sampling /*sampling*/) {}
    virtual void finish() = 0;
    /// SDL has lost its textures.
    virtual void reset() {}
};

/// Null if it fails, with the reason in SDL_GetError.
SDL_Window* create_hidden_window(const WindowOptions& options, Uint32 more_flags = 0);

// SDL's video must be running. These throw.
/// Opens a screen for the software back end: SDL's renderer if that has a GPU, and otherwise the window's own pixels.
std::unique_ptr<Screen> open_renderer_screen(const WindowOptions& options);
/// Returns null if the window's pixels are not in the usual format.
std::unique_ptr<Screen> open_surface_screen(const WindowOptions& options);
std::unique_ptr<Screen> open_gl_screen(const WindowOptions& options);

}  // namespace parlor
