#include "net/tally.hpp"
#include "parlor/testing.hpp"

namespace parlor::test {
namespace {

const testing::NetworkConditions fair{.delay = 0.05, .jitter = 0.005, .loss = 0.02};
const testing::NetworkConditions poor{.delay = 0.1, .jitter = 0.03, .loss = 0.25};

TEST(Match, EachPressCountsOnceOnEveryMachineThoughAQuarterOfTheDatagramsAreLost) {
    SimulatedMatch match({}, tally(), 3, poor);
    start(match, 3);
    for (int round = 0; round < 20; ++round) {
        for (int machine = 0; machine < 3; ++machine) {
            if (round % (machine + 1) == 0) tap(match, machine, Key::j);
        }
        match.step(12);
    }
    match.step(120);
    for (int machine = 0; machine < 3; ++machine) {
        EXPECT_THAT(std::span(match.game<Tally>(machine).jumps).first(4), ::testing::ElementsAre(20, 10, 7, 0));
        EXPECT_GT(agreed_ticks(match, 0, machine), 300);
        EXPECT_GT(match.status(machine).rollbacks, 0);
    }
}

TEST(Match, OnAFairNetworkNoTickStallsAndLocalInputShowsWithinThreeTicks) {
    SimulatedMatch match({}, tally(), 3, fair);
    start(match, 3);
    for (int round = 1; round <= 60; ++round) {
        match.post(1, KeyEvent{Key::j, true});
        const std::int64_t first_tick = match.status(1).ticks;
        ASSERT_TRUE(match.step_until([&] { return match.game<Tally>(1).jumps[1] == round; }, 60));
        EXPECT_LE(match.status(1).ticks - first_tick, 3);
        match.post(1, KeyEvent{Key::j, false});
        match.step(20);
    }
    for (int machine = 0; machine < 3; ++machine) EXPECT_EQ(match.status(machine).stalled_ticks, 0);
    EXPECT_NEAR(match.status(0).machines[1].ping.value(), 0.1, 0.04);
}

TEST(Match, EightMachinesPlayAndANinthIsRefused) {
    SimulatedMatch match({}, tally(), 8, fair);
    start(match, 8, {"--monkey"});
    const int ninth = match.add_machine();
    match.step(200);
    EXPECT_THAT(match.status(ninth).notice, HasSubstr("is full"));
    EXPECT_GT(agreed_ticks(match, 0, 7), 150);
    EXPECT_EQ(match.context(7).input().player_count(), 8);
}

TEST(Match, AMachineCanHaveSeveralPlayers) {
    const auto apart = [](Tally&, Context& ctx) { ctx.input().set_player_options({.keyboard_apart = true}); };
    SimulatedMatch match({}, tally({}, apart), 2, fair);
    start(match, 2);
    tap(match, 1, Key::j);
    match.post(1, PadEvent{7});
    for (int press = 0; press < 6; ++press) {
        match.post(1, PadButtonEvent{7, PadButton::south, press % 2 == 0});
        match.step(3);
    }
    match.step(40);
    EXPECT_THAT(std::span(match.game<Tally>(0).jumps).first(3), ::testing::ElementsAre(0, 1, 3));
    EXPECT_TRUE(match.context(0).input().player(2).has_pad());
}

TEST(Match, ALateJoinerCatchesUpWhileTheOthersPlayOn) {
    SimulatedMatch match({}, tally(), 2, fair);
    start(match, 2, {"--monkey"});
    match.step(3000);
    const int late = match.add_machine();
    ASSERT_TRUE(match.step_until([&] { return match.status(late).phase == Phase::catching_up; }, 100));
    ASSERT_TRUE(match.step_until([&] { return match.status(late).progress > 0.3f; }, 100));
    ASSERT_TRUE(match.step_until([&] { return match.context(0).input().player(2).is_present(); }, 300));
    tap(match, late, Key::j);
    match.step(60);
    EXPECT_EQ(match.game<Tally>(1).jumps[2], 1);
    EXPECT_GT(agreed_ticks(match, 0, late), 3000);
    EXPECT_EQ(match.status(0).stalled_ticks, 0);
}

TEST(Match, ASilentMachineIsAwaitedThenAwayAndLaterCatchesUp) {
    SimulatedMatch match({}, tally(), 3, fair);
    start(match, 3);
    match.set_frozen(2, true);
    match.step(60);
    EXPECT_TRUE(match.status(0).machines[2].is_awaited && match.status(1).machines[2].is_awaited);
    EXPECT_FALSE(match.status(0).machines[1].is_awaited);
    const std::int64_t stopped_at = match.status(1).ticks;
    match.step(600);
    EXPECT_NEAR(static_cast<double>(match.status(1).ticks - stopped_at), 660 - 120, 30);
    EXPECT_TRUE(match.context(1).input().player(2).is_away());

    match.set_frozen(2, false);
    ASSERT_TRUE(match.step_until([&] { return !match.context(1).input().player(2).is_away(); }, 120));
    tap(match, 2, Key::j);
    match.step(60);
    EXPECT_EQ(match.game<Tally>(0).jumps[2], 1);
    EXPECT_EQ(match.game<Tally>(0).away_ticks, match.game<Tally>(2).away_ticks);
    EXPECT_GT(agreed_ticks(match, 0, 2), 600);
}

TEST(Match, AGuestOrTheHostComesBackToItsSeatAfterADroppedConnection) {
    for (const int dropped : {0, 1}) {
        SimulatedMatch match({}, tally(), 3, fair);
        start(match, 3);
        match.set_cut_off(dropped, true);
        match.step(400);
        EXPECT_TRUE(match.status(dropped).is_reconnecting);
        match.set_cut_off(dropped, false);
        match.step(300);
        for (int machine = 0; machine < 3; ++machine) tap(match, machine, Key::j);
        match.step(60);
        EXPECT_THAT(std::span(match.game<Tally>(2).jumps).first(4), ::testing::ElementsAre(1, 1, 1, 0)) << dropped;
        EXPECT_GT(agreed_ticks(match, 0, 1), 500);
    }
}

TEST(Match, EveryMachineSeesAPlayerLeaveInTheSameTick) {
    SimulatedMatch match({}, tally(), 3, poor);
    start(match, 3);
    match.post(1, QuitEvent{});
    match.step(240);
    EXPECT_TRUE(match.status(1).has_left);
    EXPECT_GT(match.game<Tally>(0).left_at[1], 0);
    EXPECT_EQ(match.game<Tally>(0).left_at, match.game<Tally>(2).left_at);
    EXPECT_EQ(match.status(2).phase, Phase::playing);
}

TEST(Match, WhenTheHostLeavesAGuestIsToldAndGoesOnAlone) {
    SimulatedMatch match({}, tally(), 2, fair);
    start(match, 2);
    match.post(0, QuitEvent{});
    match.step(60);
    EXPECT_TRUE(match.status(0).is_over() && match.status(1).is_alone);
    EXPECT_THAT(match.status(1).notice, HasSubstr("The host has left"));
    tap(match, 1, Key::j);
    match.step(10);
    EXPECT_EQ(match.game<Tally>(1).jumps[1], 1);
    EXPECT_GT(match.game<Tally>(1).left_at[0], 0);
}

TEST(Match, QuitEndsItOnEveryMachineAfterTheSameTick) {
    const auto quits = [](Tally& game, Context& ctx) {
        if (game.jumps[1] > 0) ctx.quit();
    };
    SimulatedMatch match({}, tally(quits), 2, fair);
    start(match, 2);
    match.post(1, KeyEvent{Key::j, true});
    match.step(90);
    for (const int machine : {0, 1})
        EXPECT_TRUE(match.status(machine).phase == Phase::ended && !match.status(machine).has_left);
    EXPECT_EQ(match.checksums(0), match.checksums(1));
}

TEST(Match, AnotherGameVersionOrSetOfAssetsIsRefusedWithASentence) {
    const Config own{.id = "tally", .version = "1.0", .files = memory_files({{"a.txt", "one"}})};
    SimulatedMatch match(own, tally(), 2);
    match.add_machine();
    const auto refusal_of = [&](const auto& change) {
        Config other = own;
        change(other);
        const int guest = match.add_machine(other, {});
        match.step(30);
        return match.status(guest).phase == Phase::failed ? match.status(guest).notice : "(let in)";
    };
    EXPECT_THAT(refusal_of([](Config& other) { other.id = "chess"; }),
                ::testing::AllOf(HasSubstr("chess"), HasSubstr("tally")));
    EXPECT_THAT(refusal_of([](Config& other) { other.version = "1.1"; }),
                ::testing::AllOf(HasSubstr("1.1"), HasSubstr("1.0")));
    EXPECT_THAT(refusal_of([](Config& other) { other.files = memory_files({{"a.txt", "two"}}); }), HasSubstr("assets"));
    EXPECT_EQ(match.status(0).phase, Phase::lobby);
    EXPECT_EQ(refusal_of([](Config&) {}), "(let in)");
}

TEST(Match, ADesyncStopsItWithTheTickAndTheSectionAndLeavesReplays) {
    const TempDir dir;
    const auto drifts = [](Tally&, Context& ctx) { ctx.watch("window", ctx.tick() < 40 ? 0 : ctx.config().window.w); };
    SimulatedMatch match({.id = "tally", .window = {640, 360}}, tally(drifts), 2, fair);
    match.add_machine({"--record", dir / "host.replay"});
    match.add_machine({.id = "tally", .window = {960, 540}}, {"--record", dir / "guest.replay"});
    match.step(400);
    for (const int machine : {0, 1}) {
        EXPECT_TRUE(match.status(machine).has_desynced);
        EXPECT_THAT(match.status(machine).notice,
                    HasSubstr("after tick 40, the machines differ in the watched values"));
    }
    EXPECT_FALSE(content_of(dir / "host.replay").empty() || content_of(dir / "guest.replay").empty());
}

TEST(Match, EachMachinesRecordingIsAnOrdinaryReplay) {
    const TempDir dir;
    for (const YAxis y_axis : {YAxis::down, YAxis::up}) {
        const Config config{.id = "tally", .y_axis = y_axis};
        SimulatedMatch match(config, tally(), 2, poor);
        for (const std::string name : {"0", "1"})
            match.add_machine({"--monkey", "--frames", "400", "--record", dir / name});
        ASSERT_TRUE(match.step_until([&] { return match.status(0).is_over() && match.status(1).is_over(); }, 2000));
        ASSERT_EQ(match.checksums(1).size(), 400U);
        for (const std::string name : {"0", "1"}) {
            testing::Playtest play(config, tally(), {"--replay", dir / name});
            play.step(400);
            EXPECT_EQ(play.engine().checksum(), match.checksums(0).back());
            EXPECT_NE(play.engine().game<Tally>().places[1], Vec2{});
        }
    }
}

TEST(Match, AFarLateJoinerGetsASeatBesideAHostThatWaitsForNobody) {
    SimulatedMatch match({}, tally(), 1, {.delay = 0.15});
    start(match, 1);
    match.step(300);
    match.add_machine();
    EXPECT_TRUE(match.step_until([&] { return match.context(0).input().player(1).is_present(); }, 200));
}

TEST(Match, TheLobbyKnowsWhoIsThereAndHowFarAway) {
    SimulatedMatch match({}, tally(), 3, {.delay = 0.1});
    match.add_machine();
    match.add_machine();
    match.step(120);
    for (const int machine : {0, 1}) {
        const MatchStatus& status = match.status(machine);
        EXPECT_TRUE(status.phase == Phase::lobby && status.machines.size() == 2 && status.machines_wanted == 3);
        EXPECT_NEAR(status.machines.at(1 - machine).ping.value(), 0.2, 0.02);
    }
}

TEST(Match, ADesyncLeavesReplaysThatNobodyHasAskedFor) {
    const TempDir dir;
    const auto drifts = [](Tally&, Context& ctx) { ctx.watch("window", ctx.tick() < 40 ? 0 : ctx.config().window.w); };
    const std::array configs{Config{.id = "tally", .window = {640, 360}}, Config{.id = "tally", .window = {960, 540}}};
    SimulatedMatch match(configs[0], tally(drifts), 2, fair);
    for (const int machine : {0, 1}) match.add_machine(configs[machine], {"--save-dir", dir / std::to_string(machine)});
    match.step(400);
    for (const int machine : {0, 1}) {
        ASSERT_TRUE(match.status(machine).has_desynced);
        const std::filesystem::directory_iterator replays(dir / std::to_string(machine) / "replays");
        ASSERT_NE(replays, end(replays));
        testing::Playtest play(configs[machine], tally(drifts), {"--replay", replays->path()});
        play.step(41);
        EXPECT_EQ(play.engine().checksum(), match.checksums(machine).at(40));
    }
}

TEST(Match, AHostWithAHighTickRateStaysWithinTheRelaysLimits) {
    SimulatedMatch match({.tick_rate = 240}, tally(), 8, {.delay = 0.005});
    start(match, 8);
    match.step(240 * 8);
    EXPECT_EQ(match.status(0).notice, "");
    EXPECT_GT(agreed_ticks(match, 0, 7), 240 * 7);
}

TEST(Match, AGuestIsTimedThoughManyHaveComeAndGoneBeforeIt) {
    SimulatedMatch match({}, tally(), 1, {.delay = 0.08});
    start(match, 1);
    for (int visit = 0; visit < 9; ++visit) {
        const int visitor = match.add_machine();
        match.step(60);
        match.post(visitor, QuitEvent{});
    }
    const int last = match.add_machine();
    match.step(240);
    EXPECT_NEAR(match.status(last).machines.front().ping.value_or(0), 0.16, 0.04);
    EXPECT_GT(match.status(last).input_delay, 0);
}

TEST(Match, AFriendCanJoinAHostWhoHasBeenAloneForLong) {
    SimulatedMatch match({.tick_rate = 4}, tally(), 1);
    start(match, 1);
    match.step(4 * 60 * 11);
    const int guest = match.add_machine();
    EXPECT_TRUE(match.step_until([&] { return !match.checksums(guest).empty(); }, 40)) << match.status(guest).notice;
}

TEST(Match, AMachineThatHasSleptPastItsPlaceIsToldAtOnce) {
    SimulatedMatch match({.tick_rate = 10}, tally(), 2);
    start(match, 2);
    match.set_frozen(1, true);
    match.set_cut_off(1, true);
    match.step(10 * 70);
    match.set_frozen(1, false);
    match.set_cut_off(1, false);
    match.step(10 * 3);
    EXPECT_TRUE(match.status(1).is_alone);
    EXPECT_THAT(match.status(1).notice, HasSubstr("away for too long"));
    EXPECT_EQ(match.status(0).machines.size(), 1U);
}

}  // namespace
}  // namespace parlor::test
