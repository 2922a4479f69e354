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

/// The sources of a named axis: a phone's stick, a gamepad's stick, and four actions. The axis reads the first of those
/// that is pushed. Any source may be left out.
struct AxisBinding {
    std::string left{};      ///< The action that pushes the axis left.
    std::string right{};     ///< The action that pushes the axis right.
    std::string up{};        ///< The action that pushes the axis up the screen.
    std::string down{};      ///< The action that pushes the axis down the screen.
    std::string stick{};     ///< The stick: `Stick::left`, `Stick::right`, or any name that a phone's page uses.
    float dead_zone = 0.2f;  ///< The radius, below 1, in which the stick reads zero. The rest is scaled to 0..1.
};

/// The options of `Input::start_rebinding`.
struct RebindOptions {
    /// The player whose press is awaited, and whose bindings change. By default it is `Input::everyone`.
    int player = -1;
    /// Actions that must not share a control with the rebound one. A rival that has the new control loses it. If it
    /// then has none on that kind of device, it gets the rebound action's old control.
    std::vector<std::string> rivals{};
    std::string give_up{};  ///< An action, such as "pause", whose controls cancel the rebinding as Escape does.
};

/// One finger on a touch screen.
struct Finger {
    int id = 0;             ///< Identifies the finger, from its touch until it lifts.
    Vec2 position{};        ///< The finger's position, in canvas pixels.
    bool pressed = false;   ///< Whether the finger touched the screen in this tick.
    bool released = false;  ///< Whether the finger lifted in this tick. It will be gone in the next.
};

/// What the players are doing during this tick. The calls that it inherits are player 0's.
/// In `draw`, a game's input can be read, and every call that would change it throws.
class Input : public PlayerInput, public detail::Guarded {
public:
    static constexpr int max_players = 64;  ///< The most players that a game can have.
    /// As the `player` of a binding, stands for all players who have no binding of their own.
    static constexpr int everyone = -1;

    /// Makes an input with the default actions (up, down, left, right, confirm, cancel, action and pause) and the axis
    /// move. A game uses `ctx.input()` instead.
    explicit Input(YAxis y_axis = YAxis::down, int tick_rate = 60);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input();

    // Players.

    /// Returns the controls of the player at that index, counted from 0. An absent player holds nothing.
    PlayerInput player(int index) const;
    /// Returns one more than the highest index that a player has ever had, and at least 1.
    int player_count() const;
    /// Returns the lowest index of a player who has just pressed the action, or std::nullopt. Use it for things that
    /// anybody may do, such as pausing.
    std::optional<int> who_pressed(std::string_view action) const;
    /// Returns the players who have joined or left since the last tick, in order.
    std::span<const PlayerChange> player_changes() const;
    /// Sets how devices are assigned to players. It affects only devices that join later, so call it in `init`.
    void set_player_options(const PlayerOptions& options);
    /// Gives the arrows, Enter, Backspace, the right-hand modifiers and the keypad to a second player, who takes the
    /// lowest free index above 0. Returns that index. In an online match, it only warns, and returns 0.
    int split_keyboard();
    /// Gives these keys to a second player, and returns that player's index. An empty list ends the split, and returns
    /// 0. In an online match, it only warns, and returns 0.
    int split_keyboard(const std::vector<Key>& keys);

    // The keyboard, the mouse and the screen.

    /// Returns the mouse's position in canvas pixels. A camera's `screen_to_world` converts it to the world. In an
    /// online match, it is player 0's.
    Vec2 pointer() const;
    /// Returns how far the mouse has moved since the last tick, in canvas pixels.
    Vec2 pointer_motion() const;
    /// Returns the wheel's notches since the last tick. +x is right, and +y is away from the player.
    Vec2 wheel() const;
    /// Returns the fingers on the screen, the oldest first. A window also reports the first finger as the pointer and
    /// its left button.
    std::span<const Finger> fingers() const;
    /// Returns the UTF-8 text that was typed since the last tick, on the keyboard or a TV remote. Reading it puts it in
    /// the recording.
    std::string_view text() const;
    /// Returns the text that an input method (IME) is still composing, with its caret.
    const CompositionEvent& composition() const;
    /// Returns whether the window has the keyboard focus.
    bool has_focus() const;
    /// Returns the labels of the keys in the player's keyboard layout.
    const KeyboardLayout& keyboard_layout() const;
    /// Returns the name by which players know a key or a button, in their layout and the game's language, such as "Z",
    /// "Espace" or "D-pad up".
    std::string control_label(const Control& control) const;
    /// Translates the names that `control_label` and `button_label` give. The function gets the English name, and may
    /// be called in `draw`. Where it returns that name unchanged, the built-in translation applies.
    void set_label_translator(std::function<std::string(std::string_view english)> translator);

    // Bindings.

    /// Creates an action, or replaces its bindings: `bind("jump", {Key::space, PadButton::south})`.
    void bind(std::string_view action, std::vector<Control> controls, int player = everyone);
    /// Creates an axis, or replaces its binding. The actions that the binding names must exist.
    void bind_axis(std::string_view name, const AxisBinding& binding, int player = everyone);
    /// Sets the name to show for an action or an axis. Phones show it on the button or stick that is bound to it.
    void set_label(std::string_view name, std::string_view label, int player = everyone);
    /// Returns the names of all the actions, in the order in which they were created.
    const std::vector<std::string>& action_names() const;
    /// Returns the names of all the axes, in the order in which they were created.
    const std::vector<std::string>& axis_names() const;

    /// Waits for the player's next press, which replaces the action's bindings on that kind of device. The mouse and
    /// the keyboard are different kinds. Neither the game nor the UI receives that press. Escape or a touch cancels.
    /// Menus still respond to the controls that the game bound. In an online match, this does nothing.
    void start_rebinding(std::string_view action, const RebindOptions& options = {});
    /// Cancels `start_rebinding`, and leaves the bindings as they were.
    void stop_rebinding();
    /// Returns the action that is waiting for a press after `start_rebinding`, or an empty text.
    std::string_view rebinding() const;
    /// Returns whether a rebinding has been completed since the last tick, which is the moment to save the bindings.
    bool was_rebound() const;
    /// Returns all the players' bindings as JSON, for a save. Labels are not included.
    Json save_bindings() const;
    /// Applies the result of `save_bindings`. Call it after creating the game's own actions and axes, since those that
    /// the save does not name stay as they are. A bad save throws, and changes nothing.
    void load_bindings(const Json& saved);

    // Events.

    /// Returns the events since the last tick, in order. Typed text is included only while `set_text_events` is on, or
    /// if the last update called `text()` or `composition()`. Reading the events puts every key and text among them in
    /// the recording.
    std::span<const Event> events() const;
    /// Sets whether `events()` and `Behavior::on_input` include typed text: TextEvent, CompositionEvent, and what is
    /// typed on a TV remote. It is off at first, so that a game which wants no text records none.
    void set_text_events(bool enabled);
    /// Returns the index of the player that an event belongs to, or std::nullopt if its device has gone. An event that
    /// belongs to no player counts as player 0's.
    std::optional<int> player_of(const Event& event) const;
    /// Starts a tick with the events that came since the last one. The engine calls this before each update.
    void advance(std::span<const Event> events);
};

}  // namespace parlor
