#pragma once

#include "ui/state.hpp"
#include "ui/text/text_field.hpp"

namespace parlor::detail {

/// Works the screen keyboard of a secret text input outside the game, because the moves and taps would spell out the
/// secret. It has a UI of its own, which turns the events into strokes; only those go on to the text input.
class SecretKeyboard {
public:
    /// The input must outlive the keyboard.
    SecretKeyboard(const UiState& game_ui, const InputState& game_input);

    /// Takes out of `events` the pads, remotes and pointers of the players for whom `is_typist` is true, and adds their
    /// strokes to the field. A button that the keyboard has no use for stays.
    void run(TextField& field, std::vector<Event>& events, FunctionRef<bool(int player)> is_typist, float dt);
    /// Tells the game where the pointer and the sticks are, once the keyboard has closed.
    void hand_back(std::vector<Event>& events) const;
    bool is_busy() const { return ui_.is_busy(); }

private:
    class Keys;

    Input& copy_of_game_input();

    const InputState& game_input_;
    Input input_;
    UiState ui_;
    Keys& keys_;
    std::vector<Event> positions_;  ///< The latest of the pointer, and of each stick.
};

}  // namespace parlor::detail
