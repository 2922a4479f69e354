#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "engine/loop/loop.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

/// Its wait ignores the time limit, so a wake that goes missing fails the test instead of slowing it.
class SleepyHost : public Host {
public:
    void poll(std::vector<Event>&) override {
        const std::lock_guard lock(mutex_);
        nudged_ = false;
    }
    void present(const Frame&, Size /*canvas*/) override {}
    DisplayStatus display() const override { return {}; }
    void set_fullscreen(bool) override {}
    double now() const override { return time_; }
    void sleep(double seconds) override { time_ += seconds; }

    void wait(double) override {
        std::unique_lock lock(mutex_);
        if (!changed_.wait_for(lock, std::chrono::minutes(1), [&] { return nudged_; })) throw Error("never woken");
    }

    void wake() override {
        const std::lock_guard lock(mutex_);
        nudged_ = true;
        changed_.notify_one();
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    bool nudged_ = false;
    double time_ = 0;
};

TEST(Wake, FromAnotherThreadAlwaysBringsATickThatSeesItsWork) {
    constexpr int jobs = 500;
    std::atomic<int> done = 0;
    std::atomic<int> seen = 0;
    std::thread worker;
    const auto init = [&](Context& ctx) {
        worker = std::thread([&] {
            for (int job = 1; job <= jobs; ++job) {
                done = job;
                ctx.wake();
                while (seen < job) std::this_thread::yield();
            }
        });
        ctx.cleanup([&] {
            seen = jobs;
            worker.join();
        });
    };
    Runtime runtime(prepare_launch({.canvas = {4, 4}, .idle = true}),
                    Callbacks{.init = init, .update = [&](Context&) { seen = done.load(); }});
    runtime.start(std::make_unique<SleepyHost>());
    Loop loop(runtime);
    while (seen < jobs) loop.frame();
    EXPECT_LE(runtime.context().tick(), jobs + 1);
}

}  // namespace
}  // namespace parlor::test
