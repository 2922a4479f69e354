#pragma once

#include <string>
#include <vector>

#include "parlor/core/rect.hpp"

namespace parlor {

/// One of the desktop's displays. Lengths are in the desktop's units, as those of `Config::window` are.
struct DisplayInfo {
    std::string name{};
    Recti area{};           ///< The display's position and size on the desktop.
    int refresh_rate = 60;  ///< The refresh rate, in hertz.
    /// The window sizes to offer on this display, from the smallest up to the display's own. A browser has none.
    std::vector<Size> sizes{};

    bool operator==(const DisplayInfo&) const = default;
};

/// Where the mouse can go while the window has the focus.
enum class CursorMode {
    free,      ///< The mouse moves freely, and can leave the window.
    confined,  ///< The mouse cannot leave the window.
    /// The cursor is hidden, and the mouse moves without limit. Read `pointer_motion()`, because `pointer()` can leave
    /// the canvas.
    relative,
};

}  // namespace parlor
