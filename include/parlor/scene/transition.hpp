#pragma once

#include "parlor/core/color.hpp"
#include "parlor/fx/duration.hpp"

namespace parlor {

/// A curtain over a change of scene. It closes for half the time, while the scenes stand still, and then opens.
struct Transition {
    /// A wipe travels that way across the screen.
    enum class Kind { fade, wipe_left, wipe_right, wipe_up, wipe_down };

    Kind kind = Kind::fade;
    Duration duration{};  ///< With none, there is no curtain.
    Color color = Color::black;

    static constexpr Transition fade(Duration length = Seconds{0.5f}, Color curtain = Color::black) {
        return {Kind::fade, length, curtain};
    }
    static constexpr Transition wipe(Duration length = Seconds{0.5f}, Color curtain = Color::black) {
        return {Kind::wipe_right, length, curtain};
    }
};

}  // namespace parlor
