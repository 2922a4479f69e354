#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "timing.hpp"

namespace bench {

/// Does the next tick or frame of a job. It gives a figure, such as a count, on which both sides must agree; or 0,
/// if their results were compared beforehand.
using Work = std::function<std::uint64_t()>;

struct Sides {
    Work parlor;
    Work baseline;
    std::optional<double> memory_ratio{};  ///< Parlor's over the baseline's, if that was measured.
};

/// How a duel's ratio is taken.
enum class Ratio {
    speedup,  ///< The baseline's time over Parlor's: higher is better.
    cost,     ///< Parlor's time over the baseline's: lower is better.
};

/// Work other than drawing a scene, timed beside a baseline. To add one, write a file in duels/ and list it below.
struct Duel {
    std::string name;
    std::string baseline;
    Ratio ratio = Ratio::speedup;
    int repeats = 1;                  ///< How many times a turn does the work. Both sides do the very same ticks.
    std::function<Sides()> set_up{};  ///< Called only if the duel is run.
    double (*clock)() = cpu_ms;
};

std::vector<Duel> body_duels();
std::vector<Duel> chaser_duels();
std::vector<Duel> contact_duels();
std::vector<Duel> entity_duels();
std::vector<Duel> frame_copy_duels();
std::vector<Duel> lantern_duels();
std::vector<Duel> post_duels();
std::vector<Duel> scaling_duels();
std::vector<Duel> smooth_duels();
std::vector<Duel> space_duels();
std::vector<Duel> tile_map_duels();
std::vector<Duel> voice_duels();

inline std::vector<Duel> make_duels() {
    std::vector<Duel> all;
    for (const std::vector<Duel>& some :
         {chaser_duels(), contact_duels(), body_duels(), entity_duels(), frame_copy_duels(), lantern_duels(),
          post_duels(), scaling_duels(), smooth_duels(), space_duels(), tile_map_duels(), voice_duels()}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

struct DuelResult {
    Duel duel;
    Timing parlor{};
    Timing baseline{};
    std::optional<double> memory_ratio{};

    double ratio() const {
        return duel.ratio == Ratio::speedup ? baseline.best_ms / parlor.best_ms : parlor.best_ms / baseline.best_ms;
    }
};

/// Times the two sides in turns, after one turn to warm up. Throws if their figures ever differ.
DuelResult measure(const Duel& duel, int rounds);

}  // namespace bench
