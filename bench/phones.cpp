#include "phones.hpp"

#include <fmt/format.h>

#include <atomic>
#include <deque>
#include <numeric>
#include <parlor/parlor.hpp>
#include <thread>

#include "../tests/support/loopback.hpp"
#include "timing.hpp"

namespace bench {

using namespace parlor;

namespace {

using Clock = std::chrono::steady_clock;

constexpr int phone_count = 32;
constexpr int rate = 60;
constexpr std::chrono::nanoseconds period{1'000'000'000 / rate};

/// Each message moves the stick, and presses or releases a button. The phones take turns, evenly through the tick.
void play(const std::string& url, int messages) {
    std::deque<test::WebSocket> phones;
    for (int n = 0; n < phone_count; ++n) phones.emplace_back(url);
    Clock::time_point due = Clock::now();
    for (int n = 0; n < messages; ++n) {
        const Vec2 push = Vec2::from_angle(static_cast<float>(n) * 0.1f);
        const std::string state = fmt::format(
            R"({{"buttons":{{"ok":{},"b":false,"back":false}},"sticks":{{"1":{{"x":{:.2f},"y":{:.2f}}}}}}})",
            n % 2 == 0, push.x, push.y);
        for (test::WebSocket& phone : phones) {
            std::this_thread::sleep_until(due += period / phone_count);
            phone.say(state);
            while (phone.hear()) {
            }
        }
    }
    for (test::WebSocket& phone : phones) {
        phone.say_goodbye(1000);
        while (phone.hear(test::Connection::patience_ms)) {
        }
    }
}

/// Reads every player, as a game would.
struct Counter final : Game {
    void update(Context& ctx) override {
        for (int player = 0; player < phone_count; ++player) {
            const PlayerInput input = ctx.input().player(player);
            presses += input.pressed("confirm") ? 1 : 0;
            travel += input.axis("move");
        }
    }

    int presses = 0;
    Vec2 travel;
};

/// The milliseconds of each tick, by the wall clock, so that waiting for a lock counts. They are sorted.
std::vector<double> time_ticks(Engine& engine, FunctionRef<bool(std::size_t ticks)> goes_on) {
    std::vector<double> times;
    for (Clock::time_point due = Clock::now(); goes_on(times.size());) {
        std::this_thread::sleep_until(due += period);
        const double start = wall_ms();
        engine.step();
        times.push_back(wall_ms() - start);
    }
    std::ranges::sort(times);
    return times;
}

double mean_of(const std::vector<double>& times) {
    return std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size());
}

}  // namespace

PhonesResult measure_phones(int rounds) {
    const int messages = 2 * rate * rounds;
    Counter game;
    Engine engine({.headless = true, .tick_rate = rate}, game);
    const std::vector<double> idle = time_ticks(engine, [](std::size_t ticks) { return ticks < rate; });

    const std::string url = remote::open_phones(engine.context(), {.address = "127.0.0.1", .port = 0}).url();
    std::atomic<bool> is_playing = true;
    const std::jthread room([&] {
        play(url, messages);
        is_playing = false;
    });
    const std::vector<double> busy = time_ticks(engine, [&](std::size_t) { return is_playing.load(); });
    // For the taps that are still waiting their turn.
    for (int tick = 0; tick < rate; ++tick) engine.step();
    return {phone_count,  rate, phone_count * messages / 2, game.presses, mean_of(busy), busy[busy.size() * 99 / 100],
            mean_of(idle)};
}

}  // namespace bench
