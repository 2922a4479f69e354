#pragma once

#include <string>
#include <vector>

#include "parlor/core/rect.hpp"

namespace parlor {

/// One of the desktop's displays. Lengths are in the desktop's units, as those of `Config::window` are.
struct DisplayInfo {
    std::string name{};
    Recti area{};               ///< Where the display lies on the desktop.
    int refresh_rate = 60;      ///< In hertz.
    std::vector<Size> sizes{};  ///< The window sizes to offer on it, from the smallest to its own. A browser has none.

    bool operator==(const DisplayInfo&) const = default;
};

/// Where the mouse can go while the window has the focus.
enum class CursorMode {
    free,
    confined,  ///< It cannot leave the window.
    relative,  ///< It is hidden and meets no edge. Read `pointer_motion()`, since `pointer()` wanders off the canvas.
};

}  // namespace parlor
