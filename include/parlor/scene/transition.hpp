#pragma once

#include "parlor/core/color.hpp"
#include "parlor/fx/duration.hpp"

namespace parlor {

/// An effect that hides a change of scene. It covers the screen during the first half of its duration, while the scenes
/// stand still, and then uncovers the new scene.
struct Transition {
    /// The effect: a fade, or a wipe that travels across the screen in the named direction.
    enum class Kind { fade, wipe_left, wipe_right, wipe_up, wipe_down };

    Kind kind = Kind::fade;
    Duration duration{};         ///< The time to cover and uncover the screen. With zero, the change is instant.
    Color color = Color::black;  ///< The colour that covers the screen.

    /// Returns a transition that fades to a colour and back.
    static constexpr Transition fade(Duration length = Seconds{0.5f}, Color color = Color::black) {
        return {Kind::fade, length, color};
    }
    /// Returns a transition in which a colour wipes across the screen, to the right. Set its `kind` for another
    /// direction.
    static constexpr Transition wipe(Duration length = Seconds{0.5f}, Color color = Color::black) {
        return {Kind::wipe_right, length, color};
    }
};

}  // namespace parlor
