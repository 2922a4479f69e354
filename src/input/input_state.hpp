#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "input/bindings.hpp"
#include "input/player_state.hpp"

namespace parlor {

/// Folds events into what Input reports. It depends on nothing but the events and the bindings.
class InputState {
public:
    explicit InputState(YAxis world_y_axis);
    InputState(const InputState&) = delete;
    InputState& operator=(const InputState&) = delete;

    static InputState& of(const Input& input);

    void advance(std::span<const Event> new_events);
    /// Adds one more event to this tick's state, but not to `events`.
    void take(const Event& event);
    /// These are for a second state, which sees the events that the first is kept from.
    void copy_devices(const InputState& other);
    void follow_bindings(const InputState& other);
    /// The player whose event it is, or nothing if its pad is not connected.
    std::optional<int> player_of(const Event& event) const;
    /// To call after each change to `bindings`.
    void rebind();
    const PlayerState& player(int index) const { return index < player_count() ? players_[index] : absent_; }
    int player_count() const { return static_cast<int>(players_.size()); }

    const YAxis y_axis;
    Bindings bindings;
    Vec2 pointer;
    Vec2 wheel;
    std::vector<Finger> fingers;
    std::string text;
    CompositionEvent composition;
    bool focused = true;
    std::array<std::string, 256> key_labels;
    std::vector<Event> events;

private:
    void apply(const KeyEvent& event) { players_[0].set_control(event.key, event.down); }
    void apply(const TextEvent& event);
    void apply(const CompositionEvent& event) { composition = event; }
    void apply(const PointerEvent& event) { pointer = event.position; }
    void apply(const MouseButtonEvent& event) { players_[0].set_control(event.button, event.down); }
    void apply(const WheelEvent& event) { wheel += event.notches; }
    void apply(const FingerEvent& event);
    void apply(const PadEvent& event);
    void apply(const PadButtonEvent& event);
    void apply(const PadAxisEvent& event);
    void apply(const ActionEvent& event);
    void apply(const AxisEvent& event);
    void apply(const FocusEvent& event);
    void apply(const KeyLabelEvent& event) { key_labels[static_cast<std::size_t>(event.key)] = event.label; }
    // These are the engine's business.
    void apply(const CanvasEvent&) {}
    void apply(const FullscreenEvent&) {}
    void apply(const QuitEvent&) {}
    void apply(const LanguageEvent&) {}
    void apply(const DataEvent&) {}
    void apply(const LoadEvent&) {}
    void apply(const ReloadEvent&) {}
    void apply(const CommandEvent&) {}

    /// The player of that index, who is added if new.
    PlayerState& join(int index);
    PlayerState* player_with(std::optional<int> pad);

    std::vector<PlayerState> players_;
    PlayerState absent_;
    int edition_ = 0;  ///< Of the bindings.
};

/// Throws unless there can be such a player.
void check_player(int index);

}  // namespace parlor
