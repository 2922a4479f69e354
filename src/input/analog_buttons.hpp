#pragma once

#include <array>
#include <utility>

#include "parlor/core/vec2.hpp"
#include "parlor/input/control.hpp"

namespace parlor {

// The gap between the two keeps a trembling thumb from pressing again and again.
inline constexpr float press_travel = 0.5f;
inline constexpr float release_travel = 0.4f;

/// A direction of a pad's axis that acts as a button.
struct AnalogButton {
    PadButton button;
    PadAxis axis;
    float sign;
};

inline constexpr auto analog_buttons = std::to_array<AnalogButton>({
    {PadButton::left_trigger, PadAxis::left_trigger, 1},
    {PadButton::right_trigger, PadAxis::right_trigger, 1},
    {PadButton::left_stick_up, PadAxis::left_y, -1},
    {PadButton::left_stick_down, PadAxis::left_y, 1},
    {PadButton::left_stick_left, PadAxis::left_x, -1},
    {PadButton::left_stick_right, PadAxis::left_x, 1},
    {PadButton::right_stick_up, PadAxis::right_y, -1},
    {PadButton::right_stick_down, PadAxis::right_y, 1},
    {PadButton::right_stick_left, PadAxis::right_x, -1},
    {PadButton::right_stick_right, PadAxis::right_x, 1},
});

/// A direction of a phone's stick that acts as a button, such as "1:up".
struct StickDirection {
    const char* suffix;
    Vec2 way;

    Control of(const std::string& stick) const { return RemoteButton{stick + suffix}; }
};

inline constexpr auto stick_directions =
    std::to_array<StickDirection>({{":up", {0, -1}}, {":down", {0, 1}}, {":left", {-1, 0}}, {":right", {1, 0}}});

/// The x and y of a pad's stick of that name.
inline std::pair<PadAxis, PadAxis> axes_of(std::string_view stick) {
    return stick == Stick::right ? std::pair(PadAxis::right_x, PadAxis::right_y)
                                 : std::pair(PadAxis::left_x, PadAxis::left_y);
}

}  // namespace parlor
