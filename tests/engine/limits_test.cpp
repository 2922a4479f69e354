#include "support/limits.hpp"

#include "parlor/audio.hpp"
#include "parlor/engine.hpp"
#include "parlor/image.hpp"

namespace parlor::test {
namespace {

void run_a_frame(Config config, const std::vector<std::string>& flags = {}) {
    std::vector<const char*> words{"game", "--headless"};
    for (const std::string& flag : flags) words.push_back(flag.c_str());
    config.args = {static_cast<int>(words.size()), words.data()};
    Engine engine(config, Callbacks{});
    engine.step();
    EXPECT_EQ(engine.screenshot().width(), config.canvas.w * config.ui_scale);
}

TEST(Limits, TheConfig) {
    expect_range(1, 16384, "canvas.w", [](int side) { run_a_frame({.canvas = {side, 1}}); });
    expect_range(1, 16384, "canvas.h", [](int side) { run_a_frame({.canvas = {1, side}}); });
    expect_range(1, 240, "tick_rate", [](int rate) { run_a_frame({.tick_rate = rate}); });
    expect_range(1, 8, "ui_scale", [](int scale) { run_a_frame({.canvas = {8, 8}, .ui_scale = scale}); });
    expect_limit(128, "128 bytes", [](int size) { run_a_frame({.id = std::string(size, 'a')}); });
}

TEST(Limits, TheTimeScale) {
    Engine engine({.headless = true}, Callbacks{});
    Context& ctx = engine.context();
    expect_range(0.01f, 100.0f, "from 0.01 to 100", [&](float scale) { ctx.set_time_scale(scale); });
    EXPECT_EQ(ctx.time_scale(), 100);
}

TEST(Limits, Windows) {
    int updates = 0;
    Engine engine({.headless = true}, Callbacks{});
    const auto open = [&] { engine.context().open_window({}, {.update = [&](Context&) { ++updates; }}); };
    for (int count = 0; count < 64; ++count) open();
    EXPECT_THAT(error_of(open), HasSubstr("at most 64 more windows"));
    engine.step();
    updates = 0;
    engine.step();
    EXPECT_EQ(updates, 64);
}

TEST(Limits, AScriptsPlayers) {
    const TempDir dir;
    expect_range(1, 64, "p1 to p64", [&](int player) {
        run_a_frame({}, {"--script", dir.write("a.script", "0 p" + std::to_string(player) + " press confirm")});
    });
}

TEST(SlowLimits, AScriptsSize) {
    const TempDir dir;
    expect_limit(64 * mebibyte, "a.script: the file is too large", [&](int size) {
        run_a_frame({}, {"--script", dir.write("a.script", padded(times(size / 16, "+1 press action\n"), size))});
    });
}

TEST(SlowLimits, TheLargestCanvas) { run_a_frame({.canvas = {16384, 16384}}); }

TEST(SlowLimits, ARecordingsLength) {
    Engine engine({.headless = true}, Callbacks{});
    Audio& audio = engine.context().audio();
    audio.set_microphone(synthesize({}));
    expect_limit(1200.0f, "max_seconds",
                 [&](float seconds) { EXPECT_TRUE(audio.record({.max_seconds = seconds}).is_recording()); });
}

}  // namespace
}  // namespace parlor::test
