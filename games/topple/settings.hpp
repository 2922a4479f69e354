#pragma once

#include <optional>
#include <parlor/engine.hpp>

namespace topple {

enum class Skill { clumsy, steady, masterly };

/// What the options screen changes. It is kept between plays.
struct Settings {
    static constexpr int most_wins = 5;
    static constexpr int highest_frame_cap = 240;

    /// Leaves the defaults if there is no save, or it is damaged.
    void load(parlor::Saves& saves);
    void save(parlor::Saves& saves) const;
    void apply_volumes(parlor::Audio& audio) const;
    void apply_frame_options(const parlor::GameWindow& window) const;

    int wins_needed = 3;
    Skill computer_skill = Skill::steady;
    float music_volume = 0.6f;
    float effects_volume = 0.8f;
    bool screen_shake = true;
    bool vsync = true;
    int frame_cap = 0;  ///< 0 is the display's rate.
    bool pause_without_focus = false;
    std::optional<parlor::Recti> window_area{};  ///< Nothing until the player has been to the display options.
};

}  // namespace topple
