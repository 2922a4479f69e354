// The games of bench/games, beside the same on release 1.0.0. Each side runs in a program of its own.
#include <memory>

#include "duel.hpp"
#include "features/jobs.hpp"
#include "partner.hpp"

namespace bench {
namespace {

Work playing_in(const std::filesystem::path& program, const std::string& game) {
    const auto partner = std::make_shared<Partner>(std::vector<std::string>{program, game});
    return [partner] { return partner->take_turn(), 0; };
}

}  // namespace

std::vector<Duel> game_duels(const std::filesystem::path& old_games) {
    const auto duel = [&](const std::string& game, double gain, parlor::Size frame) {
        const auto set_up = [=] {
            const Work copy = [job = copying_frame(frame)] { return job.run(), 0; };
            return Sides{playing_in(PROGRAMS_FOLDER "/bench-games", game),
                         old_games.empty() ? copy : playing_in(old_games, game)};
        };
        return old_games.empty() ? Duel{game, "a copy of the frame", floor_only, 5, set_up, wall_ms}
                                 : Duel{game, "release 1.0.0", as_fast(gain), 5, set_up, wall_ms};
    };
    constexpr parlor::Size full{1920, 1080};
    constexpr parlor::Size ultra{3840, 2160};
    return {duel("survivors", 2.5, full), duel("bloom-1080", 4, full),     duel("bloom-4k", 4, ultra),
            duel("window-4k", 4, ultra),  duel("window-4k-fit", 4, ultra), duel("texts-2k", 5, full),
            duel("walkers-5k", 5, hd),    duel("churn-10k", 5, hd),        duel("bullets-10k", 5, hd),
            duel("movers-10k", 3, hd)};
}

}  // namespace bench
