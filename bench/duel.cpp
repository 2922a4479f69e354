#include "duel.hpp"

#include <fmt/format.h>

#include <parlor/core.hpp>

namespace bench {
namespace {

/// Milliseconds for each time that it does the work.
double time_turn(const Work& work, std::vector<std::uint64_t>& figures, double (*clock)()) {
    const double start = clock();
    for (std::uint64_t& figure : figures) figure = work();
    return (clock() - start) / static_cast<double>(figures.size());
}

}  // namespace

DuelResult measure(const Duel& duel, int rounds) {
    const Sides sides = duel.set_up();
    std::vector<std::uint64_t> ours(duel.repeats);
    std::vector<std::uint64_t> theirs(duel.repeats);
    std::vector<double> our_turns;
    std::vector<double> their_turns;
    for (int round = 0; round <= rounds; ++round) {
        const double our_ms = time_turn(sides.parlor, ours, duel.clock);
        const double their_ms = time_turn(sides.baseline, theirs, duel.clock);
        if (const auto [our, their] = std::ranges::mismatch(ours, theirs); our != ours.end()) {
            throw parlor::Error(
                fmt::format("{}: Parlor gave {}, but {} gave {}", duel.name, *our, duel.baseline, *their));
        }
        if (round == 0) continue;
        our_turns.push_back(our_ms);
        their_turns.push_back(their_ms);
    }
    DuelResult result{.duel = duel};
    result.parlor.set_from(our_turns);
    result.baseline.set_from(their_turns);
    return result;
}

}  // namespace bench
