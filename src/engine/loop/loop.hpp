#pragma once

#include <optional>

#include "engine/loop/pacing.hpp"
#include "engine/loop/runtime.hpp"

namespace parlor {

class Inspector;

/// Runs a started game in real time, by its host's clock.
class Loop {
public:
    /// The inspector, if there is one, can pause and step the game.
    explicit Loop(Runtime& runtime, Inspector* inspector = nullptr);

    /// Takes the input, runs the ticks that are due, draws, and waits for the next frame.
    /// A game that is minimised or idle sleeps instead, for a quarter of a second at most.
    void frame();
    /// Runs one tick, at once; but in real time while the game listens for players.
    void headless_tick();

private:
    /// Polls the host, and gives the inspector its share of the new events.
    void poll();
    /// Carries out what was asked for in the inspector, and returns whether the game is paused.
    bool obey_inspector();
    int ticks_due(const DisplayStatus& display);
    bool resting() const;

    Runtime& runtime_;
    Host& host_;
    Inspector* inspector_;
    TickPacer pacer_;
    FrameLimiter limiter_;
    std::optional<double> last_time_;
    double next_tick_time_ = 0;  ///< Of a headless run.
    bool slept_ = false;         ///< Since `last_time_`.
};

}  // namespace parlor
