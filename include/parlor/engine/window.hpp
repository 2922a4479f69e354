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

/// How another window starts. The fields mean what `Config`'s do, and all the others are its opener's.
struct WindowConfig {
    std::string title{};  ///< By default its opener's.
    Size canvas{320, 180};
    Size window{640, 360};
    Scaling scaling = Scaling::whole;
    Color background = Color::black;
    int ui_scale = 1;
};

/// A copyable handle to a window that `ctx.open_window` opened. Dropping it closes nothing.
class ChildWindow {
public:
    /// False for an empty handle, and from the moment that the window, or one above it, is told to close.
    bool is_open() const;
    /// Closes it at the end of the tick, after those below it. Nothing happens if it is not open. Not in draw.
    void close() const;

    // These throw once it has closed.

    /// Good until its last cleanup callback ends.
    Context& context() const;
    /// Queues an event for its next tick, as a device would. A replay ignores it. Not in draw.
    void post(Event event) const;
    /// Draws it as it is now. Not from its own callbacks.
    Image screenshot() const;

private:
    friend detail::WindowTree;
    detail::Runtime& runtime() const;

    std::weak_ptr<detail::Runtime> runtime_;
};

}  // namespace parlor
