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

    void advance(std::span<const Event> new_events);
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

    /// The player of that index, who is added if new.
    PlayerState& join(int index);
    PlayerState* player_with(std::optional<int> pad);

    std::vector<PlayerState> players_;
    PlayerState absent_;
};

/// Throws unless there can be such a player.
void check_player(int index);

}  // namespace parlor
