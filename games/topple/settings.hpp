#pragma once

#include <parlor/engine.hpp>

namespace topple {

enum class Skill { clumsy, steady, masterly };

/// What the options screen changes. It is kept between plays.
struct Settings {
    static constexpr int most_wins = 5;

    /// Leaves the defaults if there is no save, or it is damaged.
    void load(parlor::Saves& saves);
    void save(parlor::Saves& saves) const;
    void apply_volumes(parlor::Audio& audio) const;

    int wins_needed = 3;
    Skill computer_skill = Skill::steady;
    float music_volume = 0.6f;
    float effects_volume = 0.8f;
    bool screen_shake = true;
};

}  // namespace topple
