#include <numeric>
#include <thread>

#include "gfx/random_scene.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

using namespace detail;

TEST(ThreadPool, RunsEachTaskOnceInEveryJobAndTheFirstBatchFirst) {
    ThreadPool pool(4);
    std::vector<int> prepared(3);
    std::vector<int> runs(37);
    std::vector<int> by_thread(4);
    for (int job = 1; job <= 500; ++job) {
        const auto prepare = [&](int task, int) { ++prepared[task]; };
        const auto work = [&](int task, int thread) {
            runs[task] += prepared[task % 3] == job ? 1 : 1000;
            ++by_thread.at(thread);
        };
        pool.run({3, prepare}, {37, work});
        ASSERT_THAT(runs, testing::Each(job));
    }
    EXPECT_EQ(std::accumulate(by_thread.begin(), by_thread.end(), 0), 37 * 500);
}

TEST(ThreadPool, CarriesAWorkersErrorToTheCaller) {
    ThreadPool pool(2);
    std::atomic<bool> worker_came = false;
    const auto task = [&](int, int thread) {
        if (thread != 0) {
            worker_came = true;
            throw Error("from a worker");
        }
        while (!worker_came) std::this_thread::yield();
    };
    const auto nothing = [](int, int) {};
    const auto never = [](int, int) { ADD_FAILURE(); };
    EXPECT_EQ(error_of([&] { pool.run({1, nothing}, {2, task}); }), "from a worker");
    worker_came = false;
    EXPECT_EQ(error_of([&] { pool.run({2, task}, {2, never}); }), "from a worker");
    EXPECT_EQ(error_of([&] { pool.run({1, nothing}, {2, nothing}); }), "(no error)");
}

TEST(Rasterizer, TwoWithTheirOwnPoolsRunAtOnce) {
    const auto draw_scenes = [](std::uint64_t first_seed) {
        Rasterizer rasterizer({.kernel = supported_kernels().front(), .threads = 3, .least_shared_work = 0});
        for (std::uint64_t seed = first_seed; seed < first_seed + 25; ++seed) {
            EXPECT_EQ(RandomScene(seed, 60).fault_of(rasterizer), "") << seed;
        }
    };
    const std::jthread other(draw_scenes, 100);
    draw_scenes(200);
}

}  // namespace
}  // namespace parlor::test
