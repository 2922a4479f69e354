#include <csignal>

#include "parlor/parlor.hpp"
#include "support/allocations.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

constexpr Color red{255, 0, 0};
const Config tiny{.canvas = {8, 4}, .headless = true};

static_assert(std::is_constructible_v<Engine, Config, Game&> && !std::is_constructible_v<Engine, Config, Game>);

/// Logs each stage, and throws in those that are named.
struct Stages : Game {
    explicit Stages(std::string names = "") : failing(std::move(names)) {}

    void stage(const std::string& name) {
        log += name + " ";
        if (failing.find(name) != std::string::npos) throw Error(name + " failed");
    }
    void init(Context& ctx) override {
        const Texture texture = ctx.gfx().texture(Image(1, 1));
        ctx.cleanup([this, &ctx, texture] { stage(ctx.gfx().alive(texture) ? "old" : "no devices"); });
        ctx.cleanup([this] { stage("new"); });
        stage("init");
    }
    void update(Context& ctx) override {
        stage("update");
        if (ctx.tick() == 1) ctx.quit();
    }
    void draw(Context&, Renderer&) override { stage("draw"); }
    void shutdown(Context&) override { stage("shutdown"); }

    std::string failing;
    std::string log;
};

TEST(Teardown, HasThreeStepsHoweverTheGameEnds) {
    struct Case {
        std::string failing, log, errors;
    };
    for (const Case& each : std::vector<Case>{
             {"", "init update update shutdown new old ", ""},
             {"init", "init new old ", "init failed\n"},
             {"update", "init update shutdown new old ", "update failed\n"},
             {"shutdown", "init update update shutdown new old ", "shutdown failed\n"},
             {"new", "init update update shutdown new old ", "new failed\n"},
             {"update shutdown new old", "init update shutdown new old ",
              "update failed\nshutdown failed\nnew failed\nold failed\n"},
         }) {
        Stages game(each.failing);
        testing::internal::CaptureStderr();
        EXPECT_EQ(run(tiny, game), each.failing.empty() ? 0 : 1);
        EXPECT_EQ(testing::internal::GetCapturedStderr(), each.errors);
        EXPECT_EQ(game.log, each.log);
    }
}

TEST(Teardown, IsTheSameForAnEngine) {
    Stages broken("init");
    EXPECT_EQ(error_of([&] { Engine(tiny, broken).step(); }), "init failed");
    EXPECT_EQ(broken.log, "init new old ");

    Stages game("draw new");
    {
        Engine engine(tiny, game);
        EXPECT_EQ(error_of([&] { engine.draw(); }), "draw failed");
        engine.step();
        EXPECT_EQ(error_of([&] { engine.close(); }), "new failed");
        EXPECT_FALSE(engine.running());
        EXPECT_THAT(error_of([&] { engine.step(); }), HasSubstr("after the engine had closed"));
        EXPECT_THAT(error_of([&] { engine.context().gfx(); }), HasSubstr("after the engine had closed"));
    }
    EXPECT_EQ(game.log, "init draw update shutdown new old ");
}

TEST(Teardown, SurvivesAnyExceptionAndRunsLateCleanups) {
    bool ran = false;
    testing::internal::CaptureStderr();
    EXPECT_EQ(run(tiny, {.init = [&](Context& ctx) { ctx.cleanup([&] { ctx.cleanup([&] { ran = true; }); }); },
                         .update = [](Context&) { throw 7; }}),
              1);
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("not a std::exception"));
    EXPECT_TRUE(ran);
}

TEST(Teardown, CtrlCAsksTheGameToEndAndThenKillsIt) {
    const auto interrupt = [](Context&) { std::raise(SIGINT); };
    int ticks = 0;
    EXPECT_EQ(run(tiny, {.init = interrupt, .update = [&](Context&) { ++ticks; }}), 0);
    EXPECT_EQ(ticks, 1);
    const auto hang = [&](Context& ctx) {
        for (;;) interrupt(ctx);
    };
    EXPECT_EXIT(run(tiny, {.update = hang}), testing::KilledBySignal(SIGINT), "");
}

TEST(Engine, StepsAndDrawsOnlyWhenAsked) {
    int draws = 0;
    Engine engine({.canvas = {8, 4}, .headless = true, .background = {1, 2, 3}, .tick_rate = 50},
                  {.draw = [&](Context& ctx, Renderer& r) {
                      ++draws;
                      EXPECT_EQ(ctx.alpha(), 1);
                      r.fill_rect({static_cast<float>(ctx.tick()), 0, 1, 1}, red);
                  }});
    EXPECT_EQ(engine.context().dt(), 0.02f);
    engine.step();
    engine.step();
    EXPECT_EQ(draws, 0);

    Image expected(8, 4, {1, 2, 3});
    expected.set(2, 0, red);
    EXPECT_EQ(engine.screenshot(), expected);
    engine.step();
    EXPECT_EQ(engine.screenshot(), expected) << "it is the last frame that was drawn";
    EXPECT_EQ(draws, 1);
    engine.draw(0.5f);
    EXPECT_EQ(engine.screenshot().get(3, 0), red);
}

TEST(Engine, TwoShareNothing) {
    Engine first(tiny, {});
    Engine second(tiny, {});
    first.post(KeyEvent{Key::space});
    first.post(QuitEvent{});
    first.step();
    second.step();
    EXPECT_TRUE(first.context().input().pressed("action"));
    EXPECT_FALSE(second.context().input().pressed("action"));
    EXPECT_FALSE(first.running());
    EXPECT_TRUE(second.running());
    EXPECT_EQ(first.context().random().next(), Random(1).next());
    EXPECT_EQ(second.context().random().next(), Random(1).next());
}

TEST(Engine, RefusesToSimulateInDraw) {
    std::function<void(Context&)> misuse;
    Engine engine(tiny, {.draw = [&](Context& ctx, Renderer&) { misuse(ctx); }});
    const auto error_from = [&](std::function<void(Context&)> call) {
        misuse = std::move(call);
        return error_of([&] { engine.draw(); });
    };
    EXPECT_THAT(error_from([](Context& ctx) { ctx.random(); }), HasSubstr("ctx.random() was called in draw"));
    EXPECT_THAT(error_from([](Context& ctx) { ctx.quit(); }), HasSubstr("in draw"));
    EXPECT_THAT(error_from([](Context& ctx) { ctx.cleanup([] {}); }), HasSubstr("in draw"));
    EXPECT_THAT(error_from([](Context& ctx) { ctx.set_time_scale(2); }), HasSubstr("in draw"));
    EXPECT_THAT(error_from([](Context& ctx) { ctx.set_fullscreen(true); }), HasSubstr("in draw"));
    EXPECT_THAT(error_from([&](Context&) { engine.step(); }), HasSubstr("inside the game's own callback"));
    EXPECT_THAT(error_from([&](Context&) { engine.close(); }), HasSubstr("inside the game's own callback"));
    EXPECT_EQ(error_of([&] { engine.context().random(); }), "(no error)");
}

TEST(Engine, NamesTheSettingAtFault) {
    const auto error_from = [](const Config& config) { return error_of([&] { Engine(config, {}).step(); }); };
    EXPECT_EQ(error_from({.canvas = {0, 9}}), "Config::canvas.w is 0; it must be from 1 to 16384");
    EXPECT_THAT(error_from({.window = {9, 99999}}), HasSubstr("Config::window.h is 99999"));
    EXPECT_THAT(error_from({.threads = -1}), HasSubstr("Config::threads is -1"));
    EXPECT_THAT(error_from({.tick_rate = 0}), HasSubstr("Config::tick_rate is 0"));

    Engine engine({.window = {-1, 500}, .headless = true}, {});
    EXPECT_EQ(engine.context().config().window, (Size{1280, 500}));
    for (const float scale : {0.0f, -1.0f, NAN, 101.0f}) {
        EXPECT_THAT(error_of([&] { engine.context().set_time_scale(scale); }), HasSubstr("from 0.01 to 100"));
    }
}

TEST(Engine, UpMovesUpTheScreenInBothConventions) {
    for (const YAxis y_axis : {YAxis::down, YAxis::up}) {
        Vec2 position{4, 4};
        Engine engine({.canvas = {8, 8}, .y_axis = y_axis, .headless = true},
                      {.update = [&](Context& ctx) { position += ctx.input().axis("move"); },
                       .draw =
                           [&](Context& ctx, Renderer& r) {
                               r.with_camera(ctx.camera(), [&] { r.fill_rect(Rect::centered(position, {2, 2}), red); });
                           }});
        engine.post(KeyEvent{Key::up});
        for (int i = 0; i < 3; ++i) engine.step();
        Image expected(8, 8, Color::black);
        expected.fill_rect({3, 0, 2, 2}, red);
        EXPECT_EQ(engine.screenshot(), expected);
    }
}

TEST(Engine, KeepsTheCameraFittedAndShaking) {
    Engine engine(tiny, {});
    Context& ctx = engine.context();
    ctx.camera().set_shake_options({.decay = 6});
    ctx.camera().shake(1);
    engine.post(CanvasEvent{{20, 10}});
    EXPECT_EQ(ctx.canvas(), (Size{8, 4}));
    engine.step();
    EXPECT_EQ(ctx.canvas(), (Size{20, 10}));
    EXPECT_EQ(ctx.camera().view_size(), (Size{20, 10}));
    EXPECT_EQ(engine.screenshot().size(), (Size{20, 10}));
    EXPECT_FLOAT_EQ(ctx.camera().trauma(), 0.9f);
}

TEST(Engine, ASteadyFrameAllocatesNothing) {
    Vec2 ship;
    const char* args[] = {"game", "--headless", "--hashes", "/dev/null"};
    Engine engine({.args = {4, args}}, {.update = [&](Context& ctx) { ship += ctx.input().axis("move"); },
                                        .draw = [&](Context&, Renderer& r) { r.fill_circle(ship, 6, red); }});
    const auto play = [&] {
        for (int i = 0; i < 10; ++i) {
            engine.post(KeyEvent{Key::right, i % 2 == 0});
            engine.post(PointerEvent{ship});
            engine.step();
            engine.draw();
        }
    };
    play();
    ASSERT_GT(std::exchange(allocations, 0), 0);
    play();
    EXPECT_EQ(allocations, 0);
}

TEST(Hello, FliesItsShipUnderAGreeting) {
    const TempDir dir;
    const Outcome outcome = run_command({program("example-hello"), "--headless", "--capture", dir / "out.png",
                                         "--script", dir.write("s", "0 hold right 60\n+60 hold up 30")});
    ASSERT_EQ(outcome.exit_code, 0) << outcome.err;

    Graphics gfx;
    const Font font = Font::builtin(gfx);
    gfx.render({320, 180}, Color::black, [&](Renderer& r) {
        r.fill_circle({160 + 60, 90 - 30}, 6, Color::hex("ffec27"));
        font.draw(r, "Hello, world", {4, 4});
    });
    EXPECT_EQ(Image::load(dir / "out.png"), gfx.screenshot());
}

}  // namespace
}  // namespace parlor::test
