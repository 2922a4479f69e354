#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/draw_guard.hpp"
#include "parlor/input/keyboard_layout.hpp"
#include "parlor/input/player.hpp"

namespace parlor {

/// What drives a named axis: the first to be pushed of a phone's stick, a pad's stick and four actions. Any may be
/// left out.
struct AxisBinding {
    std::string left{};
    std::string right{};
    std::string up{};
    std::string down{};
    std::string stick{};     ///< `Stick::left`, `Stick::right`, or any name that a phone's page uses.
    float dead_zone = 0.2f;  ///< The radius, below 1, within which the stick reads zero. The rest spans 0..1.
};

/// For `Input::start_rebinding`.
struct RebindOptions {
    int player = -1;  ///< Whose press it waits for, and whose bindings change; by default `Input::everyone`.
    /// Actions that must not share a control with it. One that has the new control loses it, and if that leaves it
    /// none on that kind of device, gets the old one.
    std::vector<std::string> rivals{};
    std::string give_up{};  ///< An action, such as "pause", whose controls give up as Escape does.
};

struct Finger {
    int id = 0;             ///< Stays the same from touch to lift.
    Vec2 position{};        ///< In canvas pixels.
    bool pressed = false;   ///< It touched during this tick.
    bool released = false;  ///< It lifted during this tick, and will be gone in the next.
};

/// What the players are doing during this tick. The calls that it inherits are player 0's.
/// In `draw`, a game's input can be read, and every call that would change it throws.
class Input : public PlayerInput, public detail::Guarded {
public:
    static constexpr int max_players = 64;
    /// As the `player` of a binding: all who have none of their own.
    static constexpr int everyone = -1;

    /// With the actions up, down, left, right, confirm, cancel, action and pause, and the axis move.
    explicit Input(YAxis y_axis = YAxis::down, int tick_rate = 60);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input();

    // Players.

    /// Counted from 0. A player who is not there holds nothing.
    PlayerInput player(int index) const;
    /// One more than the highest player who has ever been there; at least 1.
    int player_count() const;
    /// The lowest player who has just pressed it: for what anybody may do, such as to pause.
    std::optional<int> who_pressed(std::string_view action) const;
    /// Who has joined or left since the last tick, in order.
    std::span<const PlayerChange> player_changes() const;
    /// It holds for devices that have not been seen yet, so call it in `init`.
    void set_player_options(const PlayerOptions& options);
    /// Gives the arrows, Enter, Backspace, the right-hand modifiers and the keypad to a second player, who takes the
    /// lowest free index above 0. Returns that index.
    int split_keyboard();
    /// The same with those keys. None makes the keyboard whole again, and returns 0.
    int split_keyboard(const std::vector<Key>& keys);

    // The keyboard, the mouse and the screen.

    /// In canvas pixels. A camera turns it into a point of the world. In an online match it is player 0's.
    Vec2 pointer() const;
    /// How far it has gone since the last tick.
    Vec2 pointer_motion() const;
    /// Notches since the last tick: +x is right, and +y away from the player.
    Vec2 wheel() const;
    /// Oldest first. A window also sends the first finger as the pointer and its left button.
    std::span<const Finger> fingers() const;
    /// The UTF-8 text typed since the last tick, on the keyboard or a TV remote. Reading it puts it in the recording.
    std::string_view text() const;
    /// What an input method is still composing.
    const CompositionEvent& composition() const;
    bool has_focus() const;
    const KeyboardLayout& keyboard_layout() const;
    /// What players call a key or a button, in their layout and the game's language: "Z", "Espace" or "D-pad up".
    std::string control_label(const Control& control) const;
    /// Translates the names that `control_label` and `button_label` give. The function gets the English name, and may
    /// be called in `draw`. Where it returns that name unchanged, the built-in translation applies.
    void set_label_translator(std::function<std::string(std::string_view english)> translator);

    // Bindings.

    /// Makes an action, or replaces its bindings: `bind("jump", {Key::space, PadButton::south})`.
    void bind(std::string_view action, std::vector<Control> controls, int player = everyone);
    /// Makes an axis, or replaces its binding. The actions must exist.
    void bind_axis(std::string_view name, const AxisBinding& binding, int player = everyone);
    /// What to call an action or an axis on the screen. Phones show it on the button or stick that is bound to it.
    void set_label(std::string_view name, std::string_view label, int player = everyone);
    /// In the order that they were made.
    const std::vector<std::string>& action_names() const;
    const std::vector<std::string>& axis_names() const;

    /// "Press a key": the player's next press replaces the action's bindings on that kind of device. The mouse and
    /// the keyboard are two kinds. Neither the game nor the UI sees that press. Escape or a touch gives up. Menus go on
    /// working with the controls that the game bound. In an online match it does nothing.
    void start_rebinding(std::string_view action, const RebindOptions& options = {});
    void stop_rebinding();
    /// The action that is waiting for a press; empty if none is.
    std::string_view rebinding() const;
    /// Whether such a press has changed a binding since the last tick: the moment to save.
    bool was_rebound() const;
    /// Everybody's bindings, for a save. Labels are not part of them.
    Json save_bindings() const;
    /// Call it after making the game's own: those that the save does not name stay. If it throws, nothing changes.
    void load_bindings(const Json& saved);

    // Events.

    /// The events since the last tick, in order. Typed text is among them only while `set_text_events` is on, or if the
    /// last update called `text()` or `composition()`. Reading them puts every key and text among them in the
    /// recording.
    std::span<const Event> events() const;
    /// Sets whether `events()` and `Behavior::on_input` include typed text: TextEvent, CompositionEvent, and what is
    /// typed on a TV remote. It is off at first, so that a game which wants no text records none.
    void set_text_events(bool enabled);
    /// Whose it is; nothing if its device is gone. Events of no player's count as player 0's.
    std::optional<int> player_of(const Event& event) const;
    /// Starts a tick with the events that came since the last one. The engine calls this before each update.
    void advance(std::span<const Event> events);
};

}  // namespace parlor
