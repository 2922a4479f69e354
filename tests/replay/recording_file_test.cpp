// The file that a play is recorded in: when it replaces an older one, and what a long play costs.
#include <malloc.h>

#include "engine/replay/writer.hpp"
#include "engine/run_with.hpp"
#include "files/os/os.hpp"
#include "replay/recorded.hpp"

namespace parlor::test {
namespace {

using ::testing::ElementsAre;

TEST(RecordingFile, AnOlderOneStaysUntilTheFirstTickHasRun) {
    const TempDir dir;
    const std::string file = dir.write("bug.replay", "older");
    const std::string script = dir.write("typo.script", "10 press confrim");
    const auto fail = [](auto&...) { throw Error("the bug"); };
    EXPECT_EQ(run_with({"--record", file, "--script", script}).exit_code, 1);
    EXPECT_EQ(run_with({"--record", file}, {.init = fail}).exit_code, 1);
    EXPECT_EQ(run_with({"--record", file, "--frames", "0"}).exit_code, 0);
    EXPECT_THAT(os::names_in(dir.path()), ElementsAre("bug.replay", "typo.script"));

    EXPECT_THAT(run_with({"--record", file}, {.update = fail}).err, HasSubstr("recorded in " + file + ".first-tick"));
    EXPECT_EQ(run_with({"--replay", file + ".first-tick"}, {.update = fail}).err, "the bug\n");
    EXPECT_EQ(content_of(file), "older");

    EXPECT_EQ(run_with({"--record", file, "--frames", "100"}).exit_code, 0);
    EXPECT_EQ(replay::Replay::load(file).ticks, 100);
    EXPECT_THAT(os::names_in(dir.path()), ElementsAre("bug.replay", "typo.script"));
}

TEST(RecordingFile, ALongPlayTakesNoMoreMemoryAndNeverRewritesItsStart) {
    const TempDir dir;
    replay::Writer writer({});
    writer.attach(dir / "a", replay::Writer::OnFault::fail);
    Random random;
    const auto play = [&](int ticks) {
        for (; ticks > 0; --ticks)
            writer.add_tick(std::vector<Event>(4, PointerEvent{random.point_in({0, 0, 99, 99})}));
        const struct mallinfo2 heap = mallinfo2();
        return heap.uordblks + heap.hblkhd;
    };
    const std::size_t early = play(10'000);
    // A second name follows the file only for as long as nothing replaces it.
    std::filesystem::create_hard_link(dir / "a", dir / "b");
    EXPECT_LT(play(100'000), early + 50'000);
    EXPECT_GT(std::filesystem::file_size(dir / "b"), 700'000u);
    writer.finish({});
    EXPECT_EQ(replay::Replay::load(dir / "b").ticks, 110'000);
}

}  // namespace
}  // namespace parlor::test
