#pragma once

#include "engine/devices/devices.hpp"
#include "ui/state.hpp"

namespace parlor {

/// The console on the screen: a UI of its own, which takes the keyboard and the mouse before the game's does.
class ConsoleView {
public:
    ConsoleView(const detail::Simulation& game, detail::Devices& devices, detail::UiHost host);

    /// Removes from `events` those that it has used.
    /// While a text input of the game's has the focus, the backquote key types there.
    void take_input(std::vector<Event>& events, float dt, bool is_game_typing);
    void finish_tick();
    void draw(Renderer& r) const;

    const detail::UiState& ui() const { return ui_; }
    bool shows_stats = false;

private:
    class Prompt;
    class Log;

    bool take(const Event& event, std::vector<Event>& own);
    void set_open(bool is_open);

    const detail::Simulation& game_;
    detail::Devices& devices_;
    Input input_;  ///< It has the events that the console takes, and the default bindings, whatever the game has made
                   ///< of its own.
    detail::UiState ui_;
    Widget* panel_ = nullptr;
    TextInput* prompt_ = nullptr;
    std::vector<Control> taken_;  ///< Their releases are its too.
    bool is_toggle_held_ = false;
    bool is_game_typing_ = false;
    bool is_game_composing_ = false;
    Vec2 pointer_;
};

}  // namespace parlor
