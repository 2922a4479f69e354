#pragma once

#include <array>
#include <deque>
#include <optional>

#include "input/input_state.hpp"
#include "ui/input/focus.hpp"

namespace parlor::detail {

/// Turns events into widgets' input and moves of the focus, and keeps from the game those that it has used.
class Router {
public:
    Router(UiState& state, Input& input);

    /// Has the input sense each event, and passes on to it those that no widget has used.
    void filter(std::span<const Event> events, float dt);
    bool is_busy() const { return is_busy_; }
    /// Whether confirm went down on it, and is still held.
    bool presses(const UiNode& node) const;
    /// A pointer has gone down on that widget, or on none.
    void note_press(int player, const UiNode* node);
    void forget_gone();
    /// Returns the focus that the player's keys and buttons go to. It changes nothing, so the devices may ask.
    Focus& focus_of(int player);

private:
    /// Something that is up or down.
    struct Source {
        enum class Kind { control, action, axis };

        Kind kind{};
        int index = 0;  ///< An action's; or for a named axis that an event holds, a direction's.
        Control control = Key{};
        std::optional<DeviceId> device{};  ///< Of a button. Two may hold the same one, and each has its own release.

        static Source of(const Control& control, std::optional<DeviceId> device = {}) {
            return {.control = control, .device = device};
        }
        bool operator==(const Source&) const = default;
    };

    struct Hold {
        Source source{};
        bool is_used = false;
        Vec2 steering{};  ///< Of the cursor.
        UiNode* confirmed = nullptr;
        bool clicks = false;
    };

    struct Repeat {
        Source source{};
        UiInput input{};
        float wait = 0;
        bool only_steps = false;  ///< It has moved the cursor, which must not stick on a slider that it crosses.
    };

    /// One player.
    struct Seat {
        int player = 0;
        std::vector<Hold> holds{};
        std::optional<Repeat> repeat{};  ///< The latest press takes it over.
        Vec2 taps{};                     ///< Steering that began in this tick, and may have ended.
        Vec2 forced_cursor{};
        bool is_typing_in_shared = false;
        bool has_used_action = false;      ///< A widget has used the press of one, in this tick.
        std::vector<Event> kept_sticks{};  ///< The readings that the game has been told are zero.
    };

    // Events. These return whether it was used; those of axes set it to zero instead.

    bool take(const KeyEvent& event, Seat& seat);
    bool take(const TextEvent& event, Seat& seat);
    bool take(const CompositionEvent& event, Seat& seat);
    bool take(const PointerEvent& event, Seat& seat);
    bool take(const MouseButtonEvent& event, Seat& seat);
    bool take(const WheelEvent& event, Seat& seat);
    bool take(const FingerEvent& event, Seat& seat);
    bool take(const PadEvent& event, Seat& seat);
    bool take(const PadButtonEvent& event, Seat& seat);
    bool take(const ActionEvent& event, Seat& seat);
    bool take(AxisEvent& event, Seat& seat);
    bool take(const FocusEvent& event, Seat& seat);
    bool take(const RemoteEvent& event, Seat& seat);
    bool take(const RemoteButtonEvent& event, Seat& seat);
    bool take(const RemoteTextEvent& event, Seat& seat);
    bool type(Seat& seat, std::string_view text);
    /// Offers a key, text or a composition to the focused widget, and lets the recorder know if that reads it.
    bool offer_typing(const Focus& focus, const UiInput& input) const;
    /// SDL sends the click that it makes of a touch just before that touch. A widget must get the touch first, or it
    /// would act as for a mouse.
    void press_finger_first(std::span<const Event> events);
    bool route(Event& event, int player);
    Seat& seat_of(int player);

    // Sticks.

    bool take(PadAxisEvent& event, Seat& seat);
    bool take(RemoteStickEvent& event, Seat& seat);
    bool take_stick(Seat& seat, const std::array<Source, 4>& sources, Vec2 reading, bool steers);
    /// Up, down, left and right.
    bool set_directions(Seat& seat, const std::array<Source, 4>& sources, Vec2 reading);
    /// Once the menu has gone. A stick that is held still would send nothing more by itself.
    void give_back_sticks(Seat& seat);

    // Presses.

    /// `press` acts on a new one, and returns whether it was used. A release is used if its press was.
    bool set(Seat& seat, const Source& source, bool down, FunctionRef<bool(Hold&)> press);
    bool set_button(Seat& seat, const Source& source, bool down);
    bool press_key(Seat& seat, Hold& hold, Key key);
    bool press_button(Seat& seat, Hold& hold);
    /// Changes the tab, for the actions `tab_left` and `tab_right`, or the shoulder buttons if there are none such.
    bool press_tab_button(Seat& seat, const Source& source);
    bool press_confirm(Seat& seat, Hold& hold, const UiInput& input);
    bool press_direction(Seat& seat, Hold& hold, const UiInput& input);

    bool offer_direction(const Focus& focus, const UiInput& input) const;
    void navigate(Focus& focus, const UiInput& input);
    void let_go(Seat& seat, FunctionRef<bool(const Source&)> is_lost);
    /// Of all that a device took with it; with none, all that the loss of the focus did.
    void let_go_of_vanished(Seat& seat, std::optional<DeviceId> device = {});
    void run_repeat(Seat& seat, float dt);

    Focus& focus_of(const Seat& seat);
    UiInput input_from(const Seat& seat, const Source& source, UiInput::Kind kind) const;
    bool is_bound(const Seat& seat, const Source& source, std::size_t action) const;
    std::optional<UiInput::Kind> meaning_of(const Seat& seat, const Source& source) const;

    // The cursor's axis.

    /// Null unless one drives the cursor.
    const Bindings::Axis* cursor_axis(const Seat& seat) const;
    Vec2 steering_of(const Seat& seat, const Source& source) const;
    void steer(Seat& seat, float dt);

    UiState& state_;
    InputState& input_;
    std::deque<Seat> seats_;
    std::optional<Key> muting_;  ///< It has navigated, so the text that it makes is not typed.
    bool is_busy_ = false;
};

/// A unit on the screen; zero unless it is a direction.
Vec2 direction_of(UiInput::Kind kind);

}  // namespace parlor::detail
