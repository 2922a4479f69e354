#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "target.hpp"
#include "timing.hpp"

namespace bench {

/// Does the next tick or frame of a job. It gives a figure, such as a count, on which both sides must agree; or 0,
/// if their results were compared beforehand.
using Work = std::function<std::uint64_t()>;

struct Sides {
    Work parlor;
    Work baseline;
};

/// Work of one fixed size, timed beside a baseline. To add one, write a file in duels/ and list it below.
struct Duel {
    std::string name;
    std::string baseline;
    Target target;
    int repeats = 1;                  ///< How many times a turn does the work. Both sides do the very same ticks.
    std::function<Sides()> set_up{};  ///< Called only if the duel is run.
    double (*clock)() = cpu_ms;
};

std::vector<Duel> body_duels();
std::vector<Duel> chaser_duels();
std::vector<Duel> contact_duels();
std::vector<Duel> entity_duels();
std::vector<Duel> frame_copy_duels();
/// `old_games` is bench-games as built on release 1.0.0. If it is empty, these rows stand beside a copy of the frame.
std::vector<Duel> game_duels(const std::filesystem::path& old_games);
std::vector<Duel> lantern_duels();
std::vector<Duel> post_duels();
std::vector<Duel> smooth_duels();
std::vector<Duel> space_duels();
std::vector<Duel> voice_duels();

inline std::vector<Duel> make_duels(const std::filesystem::path& old_games) {
    std::vector<Duel> all;
    for (const std::vector<Duel>& some :
         {smooth_duels(), space_duels(), lantern_duels(), post_duels(), frame_copy_duels(), game_duels(old_games),
          contact_duels(), body_duels(), entity_duels(), chaser_duels(), voice_duels()}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

struct DuelResult {
    Duel duel;
    Timing parlor{};
    Timing baseline{};

    double ratio() const { return duel.target.ratio_of(parlor.best_ms, baseline.best_ms); }
};

/// Times the two sides in turns, after one turn to warm up. Throws if their figures ever differ.
DuelResult measure(const Duel& duel, int rounds);

}  // namespace bench
