#include <fmt/format.h>
#include <xxhash.h>

#include <set>

#include "engine/launch/launch.hpp"
#include "run_with.hpp"

namespace parlor::test {
namespace {

using ::testing::StartsWith;

Launch launch_of(std::vector<const char*> words, Config config = {}) {
    words.insert(words.begin(), "C:\\games\\demo.exe");
    config.args = {static_cast<int>(words.size()), words.data()};
    return prepare_launch(config);
}

/// Its one pixel's red channel counts the ticks.
const Callbacks counter{.draw = [](Context& ctx, Renderer& r) {
    r.fill_rect({0, 0, 1, 1}, {static_cast<std::uint8_t>(ctx.tick()), 0, 0});
}};

TEST(Flags, OverrideTheConfig) {
    const Config config = launch_of({"--seed", "18446744073709551615", "--scale=2", "--scale=010", "--fullscreen",
                                     "--threads", "3", "--simd", "scalar", "--backend", "software"},
                                    {.threads = 1, .seed = 5})
                              .config;
    EXPECT_EQ(config.seed, UINT64_MAX);
    EXPECT_EQ(config.window, (Size{3200, 1800}));
    EXPECT_TRUE(config.fullscreen);
    EXPECT_FALSE(config.headless);
    EXPECT_EQ(config.threads, 3);
    EXPECT_EQ(config.simd, Simd::scalar);
    EXPECT_EQ(config.id, "demo");
    EXPECT_EQ(config.title, "demo");
    EXPECT_TRUE(launch_of({}, {.headless = true}).config.headless);
}

TEST(Flags, TheSeedIsOneUnlessSomeonePlays) {
    EXPECT_EQ(launch_of({"--headless"}).config.seed, 1u);
    EXPECT_EQ(launch_of({"--monkey"}).config.seed, 1u);
    EXPECT_EQ(launch_of({"--script", "a"}).config.seed, 1u);
    EXPECT_EQ(launch_of({"--headless", "--seed", "0"}).config.seed, 0u);
    EXPECT_EQ(launch_of({"--headless"}, {.seed = 7}).config.seed, 7u);
    EXPECT_GT(launch_of({}).config.seed, 1u);
}

TEST(Flags, ABadOneIsNamedAndExitsWithTwo) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"--frmaes", "3"}, "there is no flag \"--frmaes\"; did you mean \"--frames\"?"},
        {{"level.map"}, "there is no flag \"level.map\""},
        {{"--frames"}, "--frames"},
        {{"--frames", "-1"}, "--frames needs a whole number from 0 to 1000000000000, not \"-1\""},
        {{"--frames", "1e3"}, "not \"1e3\""},
        {{"--frames", "99999999999999999999"}, "--frames needs"},
        {{"--seed", "-1"}, "--seed needs"},
        {{"--scale", "0"}, "--scale needs a whole number from 1 to 51"},
        {{"--threads", "100000"}, "--threads needs"},
        {{"--backend", "metal"}, "--backend must be software or gpu, not \"metal\""},
        {{"--simd", "avx"}, "--simd must be scalar or best, not \"avx\""},
        {{"--capture", "--monkey"}, "--capture needs a file's name"},
        {{"--script", ""}, "--script"},
    };
    for (const auto& [flags, message] : cases) {
        const Outcome outcome = run_with(flags, {.init = [](Context&) { throw Error("it ran"); }});
        EXPECT_EQ(outcome.exit_code, 2) << flags[0];
        EXPECT_THAT(outcome.err, HasSubstr(message));
        EXPECT_EQ(outcome.out, "");
    }
}

TEST(Flags, AGameCanAddItsOwn) {
    bool phones = false;
    int port = 8888;
    std::string name = "nobody";
    const Config config{
        .title = "Demo",
        .version = "1.2",
        .flags = {{"--phones", phones, "Let phones join"}, {"--port", port, "Its port"}, {"--name", name, "Yours"}}};
    EXPECT_EQ(run_with({"--frames=0", "--phones", "--name", "Zoë K"}, {}, config).exit_code, 0);
    EXPECT_EQ(std::tie(phones, port, name), std::tuple(true, 8888, "Zoë K"));
    EXPECT_EQ(run_with({"--frames=0", "--port", "80"}, {}, config).exit_code, 0);
    EXPECT_EQ(port, 80);
    EXPECT_EQ(run_with({"--port", "http"}, {}, config).exit_code, 2);

    const Outcome help = run_with({"--help"}, {.init = [](Context&) { throw Error("it ran"); }}, config);
    EXPECT_EQ(help.exit_code, 0);
    EXPECT_THAT(help.out,
                testing::AllOf(StartsWith("Demo 1.2"), HasSubstr("--frames N"), HasSubstr("Let phones join")));

    const Outcome clash = run_with({}, {}, {.flags = {{"--seed", port, ""}}});
    EXPECT_EQ(clash.exit_code, 1);
    EXPECT_THAT(clash.err, HasSubstr("Config::flags: cannot add \"--seed\""));
}

TEST(Flags, FramesRunsThatManyTicksAndCaptureDrawsOnlyTheLast) {
    const TempDir dir;
    for (const int frames : {0, 1, 7}) {
        int updates = 0;
        int draws = 0;
        const Callbacks game{.update = [&](Context& ctx) { EXPECT_EQ(ctx.tick(), updates++); },
                             .draw =
                                 [&](Context& ctx, Renderer& r) {
                                     ++draws;
                                     counter.draw(ctx, r);
                                 }};
        EXPECT_EQ(run_with({"--frames", std::to_string(frames), "--scale=3", "--capture", dir / "é.png"}, game).err,
                  "");
        EXPECT_EQ(updates, frames);
        EXPECT_EQ(draws, 1);
        const Image image = Image::load(dir / "é.png");
        EXPECT_EQ(image.size(), (Size{320, 180}));
        EXPECT_EQ(image.get(0, 0).r, frames);
    }
}

TEST(Flags, HashesCoverTheSizeAndThePixelsOfEachTick) {
    const TempDir dir;
    std::string expected;
    for (std::uint8_t tick = 0; tick < 3; ++tick) {
        const std::uint8_t bytes[] = {1, 0, 0, 0, 2, 0, 0, 0, std::uint8_t(tick + 1), 0, 0, 255, 0, 0, 0, 255};
        expected += fmt::format("{} {:016x}\n", tick, XXH64(bytes, sizeof bytes, 0));
    }
    EXPECT_EQ(run_with({"--frames=3", "--hashes", dir / "h"}, counter, {.canvas = {1, 2}}).exit_code, 0);
    EXPECT_EQ(content_of(dir / "h"), expected);
    EXPECT_THAT(run_with({"--frames=3", "--hashes", "/dev/full"}).err, StartsWith("/dev/full: cannot be written"));
}

TEST(Flags, AnUnwritableOutputIsAnErrorBeforeTheGameStarts) {
    const TempDir dir;
    for (const std::string flag : {"--capture", "--hashes"}) {
        const Callbacks game{.init = [](Context&) { throw Error("it ran"); }};
        const Outcome outcome = run_with({flag, dir / "no/out"}, game);
        EXPECT_EQ(outcome.exit_code, 1);
        EXPECT_EQ(outcome.err, (dir / "no/out").string() + ": cannot be written: its folder does not exist\n");
        EXPECT_THAT(run_with({flag, dir.path()}, game).err, HasSubstr("cannot be written"));

        EXPECT_EQ(run_with({flag, dir.write("old", "precious")}, game).err, "it ran\n");
        EXPECT_EQ(content_of(dir / "old"), "precious");
        EXPECT_EQ(run_with({flag, dir / "new"}, game).err, "it ran\n");
        EXPECT_FALSE(std::filesystem::exists(dir / "new"));
    }
}

TEST(Flags, WorkForAnEngineToo) {
    const TempDir dir;
    const std::string file = dir / "last.png";
    const char* args[] = {"game", "--headless", "--frames=4", "--capture", file.c_str()};
    {
        Engine engine({.args = {5, args}}, counter);
        while (engine.running()) engine.step();
    }
    EXPECT_EQ(Image::load(file).get(0, 0).r, 4);
}

TEST(Monkey, IsSeededTriesEverythingAndIgnoresQuit) {
    std::set<std::string> tried;
    const auto play = [&](const std::string& seed) {
        std::string log;
        Random untouched(std::stoi(seed));
        int ticks = 0;
        const auto update = [&](Context& ctx) {
            ++ticks;
            ctx.quit();
            EXPECT_EQ(ctx.random().next(), untouched.next());
            const Input& input = ctx.input();
            for (const std::string& action : input.action_names()) {
                if (input.released(action)) tried.insert(action);
            }
            if (!input.text().empty()) tried.insert("text");
            if (input.pressed(MouseButton::left)) tried.insert("click");
            log += fmt::format("{} {} {};", input.axis("move").x, input.pointer().y, input.down("own"));
        };
        run_with({"--monkey", "--frames=2000", "--seed", seed},
                 {.init = [](Context& ctx) { ctx.input().bind("own", {}); }, .update = update});
        EXPECT_EQ(ticks, 2000);
        return log;
    };
    EXPECT_TRUE(play("1") == play("1"));
    EXPECT_EQ(tried.size(), 11u);
    EXPECT_FALSE(play("1") == play("2"));
}

}  // namespace
}  // namespace parlor::test
