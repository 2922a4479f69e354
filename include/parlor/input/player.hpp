#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/json.hpp"
#include "parlor/core/vec2.hpp"
#include "parlor/input/control.hpp"
#include "parlor/input/event.hpp"

namespace parlor {

namespace detail {
class InputState;
}

/// How devices are given their players.
struct PlayerOptions {
    /// The first phone and the first pad or TV remote are both player 0. A party game turns this off.
    bool share_first_player = true;
    /// Every pad and TV remote is player 0.
    bool combine_local_devices = false;
    /// Player 0 is the keyboard's and the mouse's alone, so that the first pad or phone is somebody else.
    /// It overrides the other two.
    bool keyboard_apart = false;
    /// A device becomes player 0 only when no other place is left and nobody is there, so the keyboard keeps its own.
    bool protect_first_player = false;
    /// How many players there is room for, from 1 to 64. Further devices wait, and get a place when one is free.
    int max_players = 64;
    bool operator==(const PlayerOptions&) const = default;
};

/// Somebody has come or gone.
struct PlayerChange {
    int player = 0;
    int id = 0;
    bool joined = true;
    bool operator==(const PlayerChange&) const = default;
};

/// For `ctx.rumble`. Strengths are from 0 to 1.
struct Rumble {
    float seconds = 0.2f;  ///< Up to 10; 0 stops it.
    float low = 1;         ///< The heavy motor.
    float high = 1;
};

/// One player's controls during this tick. It is a view, valid as long as the Input that gave it.
/// An action or an axis that was never bound throws.
class PlayerInput {
public:
    // Who it is.

    int index() const { return player_; }
    /// From 1, and never given to anybody else, so keep scores by it. 0 while nobody is there.
    int id() const;
    bool is_present() const { return id() != 0; }
    /// Their phone or their machine has lost its connection, and their place is being held.
    bool is_away() const;
    bool has_pad() const;
    bool has_phone() const;
    bool has_tv_remote() const;

    // Actions and axes. Directions are in the world's convention.

    /// Held now, or tapped since the last tick.
    bool down(std::string_view action) const;
    /// Went down since the last tick.
    bool pressed(std::string_view action) const;
    /// Went up since the last tick.
    bool released(std::string_view action) const;
    /// Pressed, or held for `delay` seconds and then each `interval` more: for a cursor on a grid.
    bool repeated(std::string_view action, float delay = 0.4f, float interval = 0.08f) const;
    /// Seconds since the tick of its press, up to and including that of its release; otherwise 0.
    float held_time(std::string_view action) const;
    /// Never longer than 1.
    Vec2 axis(std::string_view name) const;
    /// The same with no dead zone.
    Vec2 raw_axis(std::string_view name) const;

    const std::vector<Control>& bindings(std::string_view action) const;
    /// Whether it is bound for this player. It never throws.
    bool has_axis(std::string_view name) const;
    /// Of an action or an axis; failing that, its name.
    std::string label(std::string_view name) const;
    /// What is printed on an action's button, on the device that this player last pressed: "Enter", "A" or "Cross".
    /// Empty if it is bound to none.
    std::string button_label(std::string_view action) const;
    /// The same for its first binding of that kind, as a screen of controls shows them. Empty if it has none.
    std::string button_label(std::string_view action, Control::Kind kind) const;

    /// Returns the pointer, in canvas pixels. Players at one machine share it, and in an online match each machine has
    /// its own.
    Vec2 pointer() const;
    /// Returns the UTF-8 text that this player has typed since the last tick. Reading it puts it in the recording.
    std::string_view text() const;

    // The devices themselves. In an online match, all but the mouse's buttons read as up and at rest.

    bool down(const Control& control) const;
    bool pressed(const Control& control) const;
    bool released(const Control& control) const;
    float held_time(const Control& control) const;
    /// All that is down, the oldest first.
    std::vector<Control> held() const;
    /// The phone's stick of that name, or if that is at rest, the pad's. Each half is from -1 to 1, with no dead zone.
    Vec2 stick(std::string_view name) const;
    /// A pad's cross, or the arrows of a keyboard or a remote. Each half is -1, 0 or 1.
    Vec2 dpad() const;
    /// With no pad, it has no name and no controls.
    const PadAbilities& pad_abilities() const;
    /// The pad's own reading, with no dead zone: see PadAxisEvent.
    float pad_axis(PadAxis axis) const;

    // From a phone. Anybody with the join URL can send anything, so check its shape.

    /// The `custom` part of its state; null if it has none.
    Json custom() const;
    /// What its page has sent once, since the last tick, in order.
    std::vector<Json> messages() const;
    /// To a prompt, in the tick in which it comes.
    std::optional<std::string> answer() const;

private:
    friend class Input;
    friend detail::InputState;
    PlayerInput(detail::InputState* state, int player) : state_(state), player_(player) {}

    detail::InputState* state_;
    int player_;
};

}  // namespace parlor
