#pragma once

#include <memory>
#include <string>

#include "parlor/core/color.hpp"
#include "parlor/core/vec2.hpp"
#include "parlor/input/event.hpp"
#include "parlor/platform/scaling.hpp"

namespace parlor {

class Context;
class Image;

namespace detail {
class Runtime;
class WindowTree;
}  // namespace detail

/// The settings with which a child window starts. It inherits all the other fields of `Config` from its parent.
struct WindowConfig {
    std::string title{};               ///< The window's title. By default it is the parent's.
    Size canvas{320, 180};             ///< The size of the picture that the window's game draws, in pixels.
    Size window{640, 360};             ///< The window's size on the desktop.
    Scaling scaling = Scaling::whole;  ///< How the canvas is scaled to fit the window.
    Color background = Color::black;   ///< The colour with which each frame starts.
    int ui_scale = 1;                  ///< Gives frames this many times the canvas's pixels each way, for a finer UI.
};

/// A copyable handle to a window that `ctx.open_window` opened. Destroying the handle does not close the window.
class ChildWindow {
public:
    /// Returns whether the window is open. It is false for an empty handle, and from the moment that the window or one
    /// of its ancestors is told to close.
    bool is_open() const;
    /// Closes the window at the end of the tick, after its descendants. Does nothing if it is not open. Throws in
    /// `draw`.
    void close() const;

    /// Returns the window's context, which is valid until its last cleanup callback ends. Throws once it has closed.
    Context& context() const;
    /// Queues an event for the window's next tick, as a device would. A replay ignores it. Throws in `draw`, and once
    /// the window has closed.
    void post(Event event) const;
    /// Draws the window as it is now, and returns the frame. Do not call it from the window's own callbacks. Throws
    /// once the window has closed.
    Image screenshot() const;

private:
    friend detail::WindowTree;
    detail::Runtime& runtime() const;

    std::weak_ptr<detail::Runtime> runtime_;
};

}  // namespace parlor
