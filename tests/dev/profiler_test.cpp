#include "core/profiler.hpp"

#include <nlohmann/json.hpp>
#include <thread>

#include "engine/console/stats.hpp"
#include "parlor/parlor.hpp"
#include "parlor/testing.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

using ::testing::DoubleEq;
using ::testing::ElementsAre;
using ::testing::Pair;

TEST(Profiler, CollectsOnlyWhileItLivesAndFromEveryThread) {
    std::optional<ProfileZone> early(std::in_place, "early");
    Profiler profiler;
    early.reset();
    {
        const ProfileZone outer(std::string("made at run time"));
        std::thread([] { const ProfileZone other("other thread"); }).join();
    }
    std::vector<ZoneRecord> zones;
    profiler.take(zones);
    ASSERT_EQ(zones.size(), 2u);
    EXPECT_STREQ(zones[0].name, "other thread");
    EXPECT_STREQ(zones[1].name, "made at run time");
    EXPECT_NE(zones[0].thread, zones[1].thread);
    EXPECT_TRUE(zones[1].start <= zones[0].start && zones[0].end <= zones[1].end);
}

TEST(Profiler, AZonesOwnTimeLeavesOutTheZonesInsideIt) {
    constexpr std::int64_t second = 1'000'000'000;
    const std::vector<ZoneRecord> zones{{"leaf", 2 * second, 3 * second, 1}, {"branch", second, 4 * second, 1},
                                        {"leaf", 5 * second, 7 * second, 1}, {"elsewhere", 0, 9 * second, 2},
                                        {"trunk", 0, 10 * second, 1},        {"leaf", 11 * second, 12 * second, 1}};
    EXPECT_THAT(Stats::own_times(zones, 1),
                ElementsAre(Pair("branch", DoubleEq(2)), Pair("leaf", DoubleEq(4)), Pair("trunk", DoubleEq(5))));
}

struct Thinker : Scene {
    void on_update(Context& /*ctx*/) override { const ProfileZone zone("think \"hard\"\n\xff"); }
};

TEST(Profiler, TheTraceHasTheGamesZonesInsideTheEnginesAndChangesNoResult) {
    const TempDir dir;
    const auto play = [&](std::vector<std::string> flags) {
        Stage stage;
        stage.push<Thinker>();
        testing::Playtest test({}, stage, flags);
        test.step(5);
    };
    play({"--checksums", dir / "plain"});
    play({"--checksums", dir / "profiled", "--profile", dir / "trace.json"});
    EXPECT_EQ(content_of(dir / "plain"), content_of(dir / "profiled"));

    std::map<std::string, std::vector<std::pair<double, double>>> spans;
    const Json trace = Json::parse(content_of(dir / "trace.json"));
    for (const Json& event : trace.at("traceEvents")) {
        if (event["ph"] != "X") continue;
        const double start = event["ts"];
        spans[event["name"].get<std::string>()].emplace_back(start, start + event["dur"].get<double>());
    }
    for (const char* name : {"tick", "update", "collision", "draw", "rasterise"})
        ASSERT_EQ(spans[name].size(), 5u) << name;
    const auto& thoughts = spans["think \"hard\"\n\uFFFD"];
    ASSERT_EQ(thoughts.size(), 5u);
    for (std::size_t tick = 0; tick < 5; ++tick)
        EXPECT_TRUE(spans["tick"][tick].first <= thoughts[tick].first &&
                    thoughts[tick].second <= spans["tick"][tick].second);
}

TEST(Profiler, AGameWithZonesPassesTheSyncTest) {
    const TempDir dir;
    EXPECT_NO_THROW(testing::sync_test<Thinker>({}, 30, {"--profile", dir / "trace.json"}));
    EXPECT_THAT(content_of(dir / "trace.json"), HasSubstr("\"restore\""));
}

}  // namespace
}  // namespace parlor::test
