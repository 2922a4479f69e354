#include "support/games.hpp"

#include "net/tally.hpp"

namespace parlor::test {
namespace {

class EachOnlineGame : public ::testing::TestWithParam<std::string> {
protected:
    /// Plays with three monkeys, and returns the share of ticks that stalled.
    double play(int ticks, const testing::NetworkConditions& network) {
        const auto factory = [name = GetParam()] { return make_game(name).stage; };
        const GameUnderTest sample = make_game(GetParam());
        SimulatedMatch match(sample.config, factory, 3, network);
        start(match, 3, {"--monkey", "--frames", std::to_string(ticks)});
        int frames_in_play = 0;
        const auto is_over = [&] {
            if (!match.status(0).is_over()) frames_in_play += sample.is_play(match.game<Stage>(0).top()) ? 1 : 0;
            return match.status(0).is_over() && match.status(1).is_over() && match.status(2).is_over();
        };
        EXPECT_TRUE(match.step_until(is_over, 2 * ticks));
        std::int64_t stalled = 0;
        for (int machine = 0; machine < 3; ++machine) {
            EXPECT_EQ(agreed_ticks(match, 0, machine), ticks) << match.status(machine).notice;
            stalled += match.status(machine).stalled_ticks;
        }
        const double share = static_cast<double>(stalled) / (3.0 * ticks);
        std::printf("%.2f%% of ticks stalled, and %d frames were of the play itself\n", 100 * share, frames_in_play);
        return share;
    }

    const testing::NetworkConditions fair{.delay = 0.05, .jitter = 0.01, .loss = 0.02};
    const testing::NetworkConditions poor{.delay = 0.1, .jitter = 0.02, .loss = 0.25};
};

using EachOnlineGameAtLength = EachOnlineGame;
constexpr int ten_minutes = 10 * 60 * 60;

TEST_P(EachOnlineGame, EndsWithEqualChecksumsOnAPoorNetwork) { EXPECT_LT(play(900, poor), 0.1); }
TEST_P(EachOnlineGameAtLength, EndsWithEqualChecksumsOnAPoorNetwork) { EXPECT_LT(play(ten_minutes, poor), 0.1); }
TEST_P(EachOnlineGameAtLength, NeverStallsOnAFairNetwork) { EXPECT_EQ(play(ten_minutes, fair), 0); }

std::vector<std::string> online_games() {
    std::vector<std::string> names{"lantern", "rocks"};
#ifndef PARLOR_NO_PHYSICS
    names.emplace_back("topple");
#endif
    return names;
}

INSTANTIATE_TEST_SUITE_P(Games, EachOnlineGame, ::testing::ValuesIn(online_games()),
                         [](const auto& each) { return each.param; });
INSTANTIATE_TEST_SUITE_P(Slow, EachOnlineGameAtLength, ::testing::ValuesIn(online_games()),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace parlor::test
