#pragma once

#include <optional>
#include <parlor/core.hpp>

#include "settings.hpp"

namespace topple {

class Tower;

/// What a player, or a computer, does in one tick.
struct Controls {
    float move = 0;  ///< From -1, left, to 1.
    bool rotate = false;
    bool drop = false;
    bool trick = false;
};

/// A computer player. It has the controls that a person has, and sees the tower only through raycasts.
class Bot {
public:
    explicit Bot(Skill skill) : skill_(skill) {}

    Controls play(const Tower& tower, parlor::Random& random, float dt);

private:
    /// How to put down the piece that the balloon holds.
    struct Plan {
        int quarter_turns = 0;
        float offset = 0;  ///< From the middle of the deck.
    };

    static Plan best_plan(const Tower& tower, parlor::Random& random);

    Skill skill_;
    std::optional<Plan> plan_;
    float wait_ = 0;  ///< The time until it next presses a button.
};

}  // namespace topple
