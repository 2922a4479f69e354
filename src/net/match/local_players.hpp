#pragma once

#include <map>

#include "engine/launch/autopilot.hpp"
#include "engine/simulation/simulation.hpp"
#include "input/input_state.hpp"
#include "net/match/typing_queue.hpp"

namespace parlor::net {

/// Turns the events of this machine's devices into frames, with this machine's own bindings. No key leaves it.
class LocalPlayers final : public detail::LocalInput {
public:
    /// The launch is this machine's own, with its own seed for the monkey.
    LocalPlayers(const Launch& launch, int member);

    detail::InputState& state() const override { return InputState::of(input_); }
    std::optional<int> index_of(const InputState& match, int player) const override;

    /// Keeps the controls that the player has chosen for themselves, from an input that has loaded their settings.
    void keep_own_controls(const InputState& loaded);
    /// Reads one tick's events, after adding those of a script or the monkey. `game` is the match as this machine shows
    /// it.
    InputFrame read(std::vector<Event> events, const detail::Simulation& game);

    bool has_read_quit = false;  ///< The window was closed, or the script has ended.

private:
    void follow_bindings(const InputState& game);
    /// Moves what goes into a text input from `events` to `typing`, so that it holds no action.
    void take_typing(std::vector<Event>& events, const detail::Simulation& game, std::vector<Event>& typing);
    PlayerFrame frame_of(int index) const;
    void take_phone_text();

    Input input_;
    int member_;
    Autopilot autopilot_;
    std::int64_t ticks_read_ = 0;
    int bindings_edition_ = -1;
    std::map<std::pair<std::string, int>, std::vector<Control>> own_controls_;  ///< By action and player.
    std::set<Key> editing_keys_;                                                ///< Those whose presses have been sent.
    TypingQueue typing_;
    InputFrame last_;
};

}  // namespace parlor::net
