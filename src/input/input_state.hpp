#pragma once

#include <span>
#include <string>
#include <vector>

#include "input/bindings.hpp"
#include "input/player_state.hpp"
#include "input/roster.hpp"
#include "input/typing.hpp"

namespace parlor {

namespace detail {

/// Folds events into what Input reports. It depends on nothing but the events and the game's own calls.
class InputState {
public:
    /// An action that waits for a press.
    struct Rebinding : RebindOptions {
        std::string action;
    };

    InputState(YAxis world_y_axis, int ticks_per_second);
    InputState(const InputState&) = delete;
    InputState& operator=(const InputState&) = delete;

    static InputState& of(const Input& input);

    void advance(std::span<const Event> new_events);
    /// Adds one more event to this tick's state, but not to `events`.
    void take(const Event& event);
    /// These are for a second state, which sees the events that the first is kept from.
    void copy_devices(const InputState& other);
    void follow_bindings(const InputState& other);
    void follow_roster(const InputState& other);

    /// The player whose event it is, or nothing if its device is not connected.
    std::optional<int> player_of(const Event& event) const;
    /// Whether that player's next press is for `rebinding`.
    bool awaits_press(int player) const;
    bool gives_up_rebinding(const Event& event) const;
    /// A touch screen has no Escape key, and the click that a window makes of a touch is no mouse button.
    void give_up_rebinding_at_touch(std::span<const Event> coming);
    /// Whether the action that waits for a press is one that the game gave a mouse button.
    bool is_rebinding_a_mouse_action() const;
    /// To call after each change to `bindings`.
    void rebind();
    const PlayerState& player(int index) const { return index < std::ssize(players_) ? players_[index] : absent_; }

    /// Whether a press of the key has an effect even if the game never asks about that key.
    bool uses(Key key) const;
    /// Notifies the observer that typed text is about to affect the game.
    void note_text_read() const;
    /// Notifies the observer that the game is about to read one key, or with no key given, all of them.
    void note_key_read(std::optional<Key> key = std::nullopt) const;
    /// Notifies the observer of each key that `uses` is true for. Call it when that may have changed.
    void note_used_keys() const;
    /// This tick's events as the game gets them. The caller notifies the observer.
    std::span<const Event> visible_events() const;

    const YAxis y_axis;
    const int tick_rate;
    Bindings bindings;
    Roster roster;
    std::vector<PlayerChange> player_changes;
    std::optional<Rebinding> rebinding;
    bool was_rebound = false;
    Vec2 pointer;
    Vec2 previous_pointer;
    Vec2 wheel;
    std::vector<Finger> fingers;
    std::string text;
    CompositionEvent composition;
    bool focused = true;
    KeyboardLayout layout;
    std::function<std::string_view()> language;  ///< Of the game. Without an engine, labels are in English.
    std::function<std::string(std::string_view)> label_translator;
    std::vector<Event> events;
    /// An engine's recorder. Without one, nothing is recorded, so text events are always visible.
    TypingObserver* typing_observer = nullptr;
    bool has_text_events = false;   ///< The game has turned them on.
    bool is_reading_text = false;   ///< The game has asked for text since this was last cleared.
    bool was_reading_text = false;  ///< The game asked for text in its last update.
    /// A phone's messages and answers of this tick, with their players: it may have left since.
    std::vector<std::pair<int, RemoteTextEvent>> mail;

private:
    // Those that need their player get it, and are not called if their device is not connected.

    void apply(const KeyEvent& event, int player);
    void apply(const MouseButtonEvent& event, int player);
    void apply(const PadButtonEvent& event, int player);
    void apply(const PadAxisEvent& event, int player);
    void apply(const ActionEvent& event, int player);
    void apply(const AxisEvent& event, int player);
    void apply(const RemoteButtonEvent& event, int player);
    void apply(const RemoteStickEvent& event, int player);
    void apply(const RemoteTextEvent& event, int player);

    void apply(const PadEvent& event);
    void apply(const RemoteEvent& event);
    void apply(const TextEvent& event);
    void apply(const CompositionEvent& event) { composition = event; }
    void apply(const PointerEvent& event) { pointer = event.position; }
    void apply(const WheelEvent& event) { wheel += event.notches; }
    void apply(const FingerEvent& event);
    void apply(const FocusEvent& event);
    void apply(const KeyLabelEvent& event) { layout.set_label(event.key, event.label); }

    PlayerState& state_of(int player);
    void release(DeviceId id);
    void finish_rebinding(const Control& control, int presser);

    std::vector<PlayerState> players_;
    PlayerState absent_;
    std::vector<Event> events_without_text_;
    std::optional<Key> muting_;  ///< It has been taken for a binding, so the text that it makes is not typed.
};

}  // namespace detail

using detail::InputState;

}  // namespace parlor
