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

/// How devices are assigned to players, for `Input::set_player_options`.
struct PlayerOptions {
    /// Makes the first phone and the first gamepad or TV remote both player 0. A party game turns this off.
    bool share_first_player = true;
    /// Makes every gamepad and TV remote player 0, which suits a single-player game.
    bool combine_local_devices = false;
    /// Reserves player 0 for the keyboard and the mouse, so that the first gamepad or phone is another player. It
    /// overrides `share_first_player` and `combine_local_devices`.
    bool keyboard_apart = false;
    /// Lets a device become player 0 only when that index is empty and no other is free, so that the keyboard keeps it.
    bool protect_first_player = false;
    /// How many players there is room for, from 1 to 64. Further devices wait, and get a place when one is free.
    int max_players = 64;
    bool operator==(const PlayerOptions&) const = default;
};

/// A player has joined or left.
struct PlayerChange {
    int player = 0;      ///< The player's index, which is reused after the player leaves.
    int id = 0;          ///< The player's id, which is never given to anybody else.
    bool joined = true;  ///< True if the player has joined, and false if they have left.
    bool operator==(const PlayerChange&) const = default;
};

/// A vibration, for `ctx.rumble`.
struct Rumble {
    float seconds = 0.2f;  ///< The duration, up to 10. 0 stops a vibration.
    float low = 1;         ///< The strength of the heavy, low-frequency motor, from 0 to 1.
    float high = 1;        ///< The strength of the light, high-frequency motor, from 0 to 1.
};

/// One player's controls in this tick. It is a view, which is valid as long as the Input that returned it. Asking about
/// an action or an axis that was never bound throws.
class PlayerInput {
public:
    // The player.

    /// Returns the player's index, counted from 0. It is reused after the player leaves.
    int index() const { return player_; }
    /// Returns the player's id, or 0 while the index is empty. Ids count from 1 and are never reused, so store scores
    /// by id.
    int id() const;
    /// Returns whether a player has this index now.
    bool is_present() const { return id() != 0; }
    /// Returns whether the player's phone or machine has lost its connection, while their place is being held.
    bool is_away() const;
    bool has_pad() const;
    bool has_phone() const;
    bool has_tv_remote() const;

    // Actions and axes.

    /// Returns whether the action is held now, or was tapped since the last tick.
    bool down(std::string_view action) const;
    /// Returns whether the action went down since the last tick.
    bool pressed(std::string_view action) const;
    /// Returns whether the action went up since the last tick.
    bool released(std::string_view action) const;
    /// Returns true when the action is pressed, again after `delay` seconds, and then every `interval` seconds while it
    /// is held. It suits a cursor on a grid.
    bool repeated(std::string_view action, float delay = 0.4f, float interval = 0.08f) const;
    /// Returns the seconds since the action was pressed, up to and including the tick of its release, and otherwise 0.
    float held_time(std::string_view action) const;
    /// Returns the axis's direction, in the world's y convention. It is never longer than 1.
    Vec2 axis(std::string_view name) const;
    /// Returns the axis's direction with no dead zone, in the world's y convention.
    Vec2 raw_axis(std::string_view name) const;

    /// Returns the keys and buttons that are bound to the action for this player.
    const std::vector<Control>& bindings(std::string_view action) const;
    /// Returns whether an axis of that name is bound for this player. It never throws.
    bool has_axis(std::string_view name) const;
    /// Returns the label that was set for an action or an axis, or else its name.
    std::string label(std::string_view name) const;
    /// Returns the name of the action's button on the device that this player last pressed, such as "Enter", "A" or
    /// "Cross". It is empty if the action is bound to none.
    std::string button_label(std::string_view action) const;
    /// Returns the name of the action's first binding on that kind of device, or an empty text if it has none there.
    std::string button_label(std::string_view action, Control::Kind kind) const;

    /// Returns the pointer, in canvas pixels. Players at one machine share it, and in an online match each machine has
    /// its own.
    Vec2 pointer() const;
    /// Returns the UTF-8 text that this player has typed since the last tick. Reading it puts it in the recording.
    std::string_view text() const;

    // The devices themselves. In an online match, all but the mouse's buttons read as up and at rest.

    /// Returns whether the key or button is held now, or was tapped since the last tick. Online, use actions instead.
    bool down(const Control& control) const;
    /// Returns whether the key or button went down since the last tick. Online, use actions instead.
    bool pressed(const Control& control) const;
    /// Returns whether the key or button went up since the last tick. Online, use actions instead.
    bool released(const Control& control) const;
    /// Returns the seconds since the key or button was pressed, up to and including the tick of its release, or 0.
    float held_time(const Control& control) const;
    /// Returns all the keys and buttons that are down, the oldest first.
    std::vector<Control> held() const;
    /// Returns the phone's stick of that name, or the gamepad's if the phone's is at rest. Each coordinate is from -1
    /// to 1, in the world's y convention, with no dead zone.
    Vec2 stick(std::string_view name) const;
    /// Returns the direction of a gamepad's d-pad, or of the arrows of a keyboard or a TV remote. Each coordinate is
    /// -1, 0 or 1, in the world's y convention.
    Vec2 dpad() const;
    /// Returns the name and the controls of the player's gamepad. With no gamepad, it has no name and no controls.
    const PadAbilities& pad_abilities() const;
    /// Returns a gamepad's raw reading, with no dead zone: -1 (left, up) to 1 for a stick, and 0 to 1 for a trigger.
    float pad_axis(PadAxis axis) const;

    // Data from a phone.

    /// Returns the `custom` part of the phone's state, or null. A phone can send anything, so check its shape.
    Json custom() const;
    /// Returns the messages that the phone's page has sent since the last tick, in order. A phone can send anything, so
    /// check their shape.
    std::vector<Json> messages() const;
    /// Returns the phone's answer to `Phones::prompt` in the tick in which it arrives, and otherwise std::nullopt.
    std::optional<std::string> answer() const;

private:
    friend class Input;
    friend detail::InputState;
    PlayerInput(detail::InputState* state, int player) : state_(state), player_(player) {}

    detail::InputState* state_;
    int player_;
};

}  // namespace parlor
