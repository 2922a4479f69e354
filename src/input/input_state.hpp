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

class InputState;

/// What only one machine of an online match knows of its input. It belongs to the devices.
class LocalInput {
public:
    virtual ~LocalInput() = default;

    virtual InputState& state() const = 0;
    /// Returns the index in `state()` of one of the match's players, or nothing if they are at another machine.
    virtual std::optional<int> index_of(const InputState& match, int player) const = 0;

    mutable std::optional<Control> first_raw_control;  ///< The first key or button that the game has asked about.
};

/// Folds events into what Input reports. It depends on nothing but the events and the game's own calls.
///
/// A tick's events go through it in two steps. Each is first sensed, which keeps track of who is there and what is
/// really held. The UI reads that, and may use the event up. Those that are passed on are then applied to what the game
/// sees.
class InputState {
public:
    /// An action that waits for a press.
    struct Rebinding : RebindOptions {
        std::string action;
    };

    /// Whose an event was as it came. Its device may have left by the tick's end.
    struct Sender {
        std::optional<int> player{};
        bool is_phone = false;
    };

    InputState(YAxis world_y_axis, int ticks_per_second);
    InputState(const InputState&) = delete;
    InputState& operator=(const InputState&) = delete;

    static InputState& of(const Input& input);

    /// Senses a tick's events, passes them all on, and applies them.
    void advance(std::span<const Event> new_events);

    // The same in steps, for a UI.

    void start_sensing();
    /// Takes note of an event, and returns whose it is. That is nothing if its device is not connected.
    Sender sense(const Event& event);
    /// Ends the sensing of an event that the game is not to see.
    void use_up(const Event& event, const Sender& sender) { note_activity(event, sender); }
    /// Ends the sensing of an event that the game is to see, perhaps changed.
    void pass_on(Event event, const Sender& sender);
    void apply_passed_events();

    /// Starts from another state's bindings, players and devices.
    void copy_devices(const InputState& other);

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
    /// What a player holds, as far as the game has been told.
    const PlayerState& player(int index) const { return index < std::ssize(players_) ? players_[index] : absent_; }
    /// The controls and sticks that a player really holds, whatever the UI has used. Its actions are not kept up.
    const PlayerState& sensed(int index) const { return index < std::ssize(sensed_) ? sensed_[index] : absent_; }

    /// Whether a press of the key has an effect even if the game never asks about that key.
    bool uses(Key key) const;
    /// Says that the game wants typed text, and notifies the observer.
    void ask_for_text();
    /// Notifies the observer that typed text is about to affect the game.
    void note_text_read() const;
    /// Notifies the observer that the game is about to read one key, or with no key given, all of them.
    void note_key_read(std::optional<Key> key = std::nullopt) const;
    /// Notifies the observer of each key that `uses` is true for. Call it when that may have changed.
    void note_used_keys() const;
    /// This tick's events as the game gets them. The caller notifies the observer.
    std::span<const Event> visible_events() const;

    /// Returns whether this is the input of an online match.
    bool is_online() const { return bindings.are_applied_elsewhere; }
    /// Says that the game has asked about a key or a button in an online match, where those read as up.
    void note_raw_control(const Control& control) const;

    const YAxis y_axis;
    const int tick_rate;
    Bindings bindings;
    Roster roster;
    std::vector<PlayerChange> player_changes;
    std::optional<Rebinding> rebinding;
    bool was_rebound = false;
    Vec2 pointer;
    Vec2 previous_pointer;
    Vec2 sensed_pointer;  ///< Where the pointer was at the event that was last sensed.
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
    /// Null unless an online match is being played. Only `draw` and effects may depend on it.
    const LocalInput* local = nullptr;
    bool has_text_events = false;   ///< The game has turned them on.
    bool is_reading_text = false;   ///< The game has asked for text since this was last cleared.
    bool was_reading_text = false;  ///< The game asked for text in its last update.
    /// A phone's messages and answers of this tick, with their players: it may have left since.
    std::vector<std::pair<int, RemoteTextEvent>> mail;

private:
    using Players = std::vector<PlayerState>;

    void note_activity(const Event& event, const Sender& sender);
    /// Changes what the players hold, by any kind of event that does so. Returns whether the event is one of a
    /// player's.
    bool change_holds(Players& players, const Event& event, const Sender& sender);
    void apply(const Event& event, const Sender& sender);
    void apply_finger(const FingerEvent& event);
    void apply_focus(const FocusEvent& event);
    void add_text(const std::string& typed, int player);
    void apply_remote_text(const RemoteTextEvent& event, int player);
    PlayerState& state_of(Players& players, int player);
    void finish_rebinding(const Control& control, int presser);

    Players players_;
    Players sensed_;
    std::vector<std::pair<Event, Sender>> passed_;
    PlayerState absent_;
    std::vector<Event> events_without_text_;
    int speaker_ = 0;            ///< The player of the last SeatEvent of this tick.
    std::optional<Key> muting_;  ///< It has been taken for a binding, so the text that it makes is not typed.
};

}  // namespace detail

using detail::InputState;

}  // namespace parlor
