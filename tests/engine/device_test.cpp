#include <SDL.h>

#include "parlor/parlor.hpp"
#include "support/virtual_display.hpp"

namespace parlor::test {
namespace {

/// A game with a target that it draws once, and something of each kind that must outlive a loss.
struct Mural : Game {
    void init(Context& ctx) override {
        wall = ctx.gfx().target({4, 4});
        dot = ctx.gfx().texture(Image(1, 1, {255, 0, 0}));
        paint(ctx);
        voice = ctx.audio().play(synthesize(tones::hit()), {.loop = true});
        ctx.cleanup([this] { ++cleanups; });
    }
    void update(Context&) override { ++updates; }
    void draw(Context& ctx, Renderer& r) override {
        r.draw(wall, {});
        r.draw(dot, {5, 0});
        ctx.font().draw(r, "Hi", {0, 6});
    }
    void recover(Context& ctx) override {
        ++recoveries;
        if (meddles) ctx.random();
        paint(ctx);
    }
    void paint(Context& ctx) {
        ctx.gfx().draw_to(wall, [](Renderer& r) { r.fill_circle({2, 2}, 2, {0, 255, 0, 128}); });
    }

    RenderTarget wall;
    Texture dot;
    Voice voice;
    bool meddles = false;
    int updates = 0;
    int recoveries = 0;
    int cleanups = 0;
};

const Config on_gpu{.canvas = {16, 16}, .backend = Backend::gpu, .headless = true, .console = true};

TEST(DeviceLoss, TheGameCarriesOnAfterItsRealContextIsDestroyed) {
    Mural mural;
    Engine engine(on_gpu, mural);
    int commands = 0;
    engine.context().console().command("count", "", [&](Console::Arguments) { ++commands; });
    engine.step();
    const Image before = engine.screenshot();
    ASSERT_EQ(before.get(1, 1), (Color{0, 128, 0}));

    ASSERT_NE(SDL_GL_GetCurrentContext(), nullptr);
    SDL_GL_DeleteContext(SDL_GL_GetCurrentContext());
    EXPECT_TRUE(engine.screenshot() == before);
    engine.context().gfx().lose_device();
    engine.post(CommandEvent{"count"});
    engine.step();
    engine.draw();
    EXPECT_TRUE(engine.screenshot() == before);
    EXPECT_EQ(std::tie(mural.recoveries, mural.updates, mural.cleanups, commands), std::tuple(2, 2, 0, 1));
    EXPECT_TRUE(mural.voice.is_playing());
    EXPECT_TRUE(engine.running());
}

TEST(DeviceLoss, ARecoverThatThrowsEndsTheGame) {
    Mural mural;
    mural.meddles = true;
    Engine engine(on_gpu, mural);
    engine.context().gfx().lose_device();
    EXPECT_THAT(error_of([&] { engine.step(); }), HasSubstr("ctx.random()"));
    EXPECT_FALSE(engine.running());
    engine.close();
    EXPECT_EQ(mural.cleanups, 1);
}

TEST(DeviceLoss, IsOneWindowsAlone) {
    Mural first;
    Mural second;
    Engine engine(on_gpu, first);
    const ChildWindow child = engine.context().open_window({.canvas = {16, 16}}, second);
    EXPECT_EQ(child.context().gfx().backend(), Backend::gpu);
    child.context().gfx().lose_device();
    engine.step();
    engine.draw();
    EXPECT_EQ(std::tie(first.recoveries, second.recoveries), std::tuple(0, 1));
    EXPECT_TRUE(child.screenshot() == engine.screenshot());
}

TEST(NoGpu, IsExplainedOrFallenBackFrom) {
    // A driver that cannot be had at all.
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    const Outcome outcome = run_command({program("example-hello"), "--headless", "--frames", "1", "--backend", "gpu"});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.err, HasSubstr("the GPU cannot be had: on SDL's \"dummy\" driver,\n  OpenGL 3.3: "));
    EXPECT_THAT(outcome.err, HasSubstr("--backend software"));
    for (const bool headless : {true, false}) {
        const Config config{.backend = Backend::prefer_gpu, .headless = headless, .flight_recorder = false};
        EXPECT_THAT(
            errors_of([&] { EXPECT_EQ(Engine(config, Callbacks{}).context().gfx().backend(), Backend::software); }),
            HasSubstr("drawing in software, because"));
    }
}

TEST(PreferredGpu, IsUsedWhereThereIsOne) {
    EXPECT_EQ(Engine({.backend = Backend::prefer_gpu, .headless = true}, Callbacks{}).context().gfx().backend(),
              Backend::gpu);
}

TEST(ShaderFiles, AFailedHotReloadKeepsTheOldShader) {
    const TempDir dir;
    const auto write = [&](const std::string& result) {
        dir.write("a.glsl", "vec4 shade(Fragment f) {\nreturn " + result + ";\n}");
    };
    write("vec4(1, 0, 0, 1)");
    Engine engine({.canvas = {1, 1},
                   .backend = Backend::gpu,
                   .headless = true,
                   .files = open_folder(dir.path()),
                   .hot_reload = true},
                  {.draw = [](Context& ctx, Renderer& r) {
                      r.with_shader(ctx.assets().shader("a.glsl"), [&] { r.fill_rect({0, 0, 1, 1}, Color::white); });
                  }});
    const auto next_color = [&] {
        engine.step();
        engine.draw();
        return engine.screenshot().get(0, 0);
    };
    EXPECT_EQ(next_color(), (Color{255, 0, 0}));
    write("oops");
    std::string warning;
    EXPECT_TRUE(eventually([&] { return !(warning = errors_of([&] { next_color(); })).empty(); }));
    EXPECT_THAT(warning, HasSubstr("a.glsl:2: "));
    EXPECT_EQ(next_color(), (Color{255, 0, 0}));
    write("vec4(0.0, 0.0, 1.0, 1.0)");
    EXPECT_TRUE(eventually([&] { return next_color() == Color{0, 0, 255}; }));
}

}  // namespace
}  // namespace parlor::test
