#include <malloc.h>

#include <typeinfo>

#include "examples/programs.hpp"
#include "platform/system/sanitizer.hpp"
#include "support/games.hpp"

#ifdef PARLOR_ASAN
// NOLINTNEXTLINE(bugprone-reserved-identifier): g++ has the function, but not its header.
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
#endif

namespace parlor::test {
namespace {

using parlor::testing::Playtest;

/// What all threads hold, C libraries included.
std::int64_t heap_in_use() {
#ifdef PARLOR_ASAN
    return static_cast<std::int64_t>(__sanitizer_get_current_allocated_bytes());
#else
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
#endif
}

struct Lap {
    std::int64_t peak_heap = 0;
    std::int64_t heap_left = 0;  ///< Once its scenes have ended.
};

class MonkeyPlay {
public:
    MonkeyPlay(const std::string& name, std::vector<std::string> flags)
        : game_(make_game(name)), play_(game_.config, *game_.stage, std::move(flags)) {}

    /// Shares the ticks among the starts. Its memory is looked at, and a frame is drawn, once in `draw_every`.
    Lap lap(int ticks, int draw_every) {
        Lap lap;
        int ticks_in_play = 0;
        const std::vector<Start> starts = starts_of(*game_.stage);
        const int stay = ticks / static_cast<int>(starts.size()) + 1;
        for (const Start& start : starts) {
            start();
            for (int tick = 1; tick <= stay; ++tick) {
                play_.step();
                if (game_.is_in_play()) ++ticks_in_play;
                if (tick % draw_every != 0) continue;
                play_.engine().draw();
                lap.peak_heap = std::max(lap.peak_heap, heap_in_use());
            }
            clear_stage();
        }
        lap.heap_left = heap_in_use();
        std::cout << "tick " << play_.context().tick() << ": " << 100 * std::int64_t{ticks_in_play} / ticks
                  << "% in play; the heap's peak is " << lap.peak_heap << " bytes, and " << lap.heap_left << " are left"
                  << std::endl;
        EXPECT_TRUE(play_.engine().running()) << "a Quit button has stopped the monkey";
        EXPECT_GE(ticks_in_play, ticks / 5) << "the monkey is kept out of the game";
        return lap;
    }

    void close() { play_.engine().close(); }

private:
    /// It asks again until a change that the game had begun is over too.
    void clear_stage() {
        Stage& stage = *game_.stage;
        const auto is_clear = [&] {
            const Scene& top = stage.top();
            return typeid(top) == typeid(Scene);
        };
        do {
            stage.replace_all<Scene>();
            play_.step(100);
        } while (!is_clear());
    }

    GameUnderTest game_;
    Playtest play_;
};

/// Caches fill and lists find their lengths in the first half. The second must need no more.
void expect_no_growth(MonkeyPlay& play, int ticks, int draw_every) {
    constexpr int laps_in_a_half = 2;
    std::array<Lap, 2> halves;
    for (Lap& half : halves) {
        for (int count = 0; count < laps_in_a_half; ++count) {
            const Lap lap = play.lap(ticks / (2 * laps_in_a_half), draw_every);
            half = {std::max(half.peak_heap, lap.peak_heap), lap.heap_left};
        }
    }
    play.close();
    const auto& [early, late] = halves;
    EXPECT_LE(late.heap_left, early.heap_left + (64 << 10));
    EXPECT_LE(late.peak_heap, early.peak_heap + early.peak_heap / 10);
}

using Monkey = ::testing::TestWithParam<std::string>;
using LongMonkey = Monkey;
const auto folder_name = [](const auto& test) { return test.param; };
INSTANTIATE_TEST_SUITE_P(All, Monkey, ::testing::ValuesIn(game_names()), folder_name);
INSTANTIATE_TEST_SUITE_P(Slow, LongMonkey, ::testing::ValuesIn(game_names()), folder_name);

TEST_P(Monkey, PlaysEachPartOfTheGame) {
    MonkeyPlay play(GetParam(), {"--monkey"});
    play.lap(3000, 50);
}

TEST_P(LongMonkey, PlaysAMillionTicks) {
    MonkeyPlay play(GetParam(), {"--monkey"});
    expect_no_growth(play, 1'000'000, 20);
}

/// For the sanitizers, so it takes another seed, and the mixer runs too. Topple plays longer, for its rigid bodies.
TEST_P(LongMonkey, PlaysAloud) {
    const TempDir dir;
    MonkeyPlay play(GetParam(), {"--monkey", "--seed", "2", "--wav", dir / "sound.wav"});
    expect_no_growth(play, GetParam() == "topple" ? 200'000 : 50'000, 20);
}

}  // namespace
}  // namespace parlor::test
