#pragma once

#include <vector>

#include "parlor/core/random.hpp"
#include "parlor/input/input.hpp"

namespace parlor {

/// Plays at random as player 0: actions, axes, keys, text and the mouse.
class Monkey {
public:
    explicit Monkey(std::uint64_t seed);

    /// Appends one tick's events.
    void play(const Input& input, Size canvas, std::vector<Event>& queue);

private:
    /// Presses one of the game's actions, or another control, and plans its release.
    template <typename Press>
    void hold(Press press, std::vector<Event>& queue);

    struct Hold {
        int ticks_left;
        Event release;
    };

    Random random_;
    std::vector<Hold> holds_;
};

}  // namespace parlor
