#include "gfx/canvas.hpp"

namespace parlor::test {
namespace {

constexpr Color orange{200, 100, 50};

class Post : public OnBothBackEnds {
protected:
    Image finished(const PostSettings& post, Color color, Size size = {1, 1}) {
        return draw(size, [&](Renderer& r) { r.set_post(post); }, color);
    }

    /// Its squares hold `change` of each colour.
    template <typename Change>
    Texture table(int side, Change change) {
        const auto level = [&](int cell) { return static_cast<std::uint8_t>(cell * 255 / (side - 1)); };
        return gfx.texture(Image::generate(side * side, side, [&](int x, int y) {
            return change(Color{level(x % side), level(y), level(x / side)});
        }));
    }
};
RUN_ON_BOTH_BACK_ENDS(Post);

TEST_P(Post, TheDefaultChangesNothingAndDrawsNothing) {
    EXPECT_EQ(finished(default_post(), orange).get(0, 0), orange);
    EXPECT_EQ(gfx.draw_count(), 0);
    EXPECT_EQ(gfx.draw_calls(), 0);
}

TEST_P(Post, ZeroMeansZero) {
    EXPECT_EQ(finished({.exposure = 0}, orange).get(0, 0), Color::black);
    EXPECT_EQ(finished({.exposure = 2}, orange).get(0, 0), (Color{255, 200, 100}));
    EXPECT_EQ(finished({.saturation = 0}, orange).get(0, 0), (Color{118, 118, 118}));
    EXPECT_EQ(finished({.contrast = 0}, orange).get(0, 0), (Color{128, 128, 128}));
    EXPECT_EQ(finished({NAN, {INFINITY, NAN, INFINITY}, -1, 1, {NAN, NAN}, {}, {}, {INFINITY, -5}}, orange).get(0, 0),
              Color::black);
}

TEST_P(Post, ConfiguringKeepsTheRestAndSettingDoesNot) {
    const auto plain = [&] { return draw({1, 1}, [](Renderer&) {}, orange).get(0, 0); };
    gfx.set_post({.exposure = 0.5f});
    gfx.configure_post([](PostSettings& post) { post.saturation = 0; });
    EXPECT_EQ(plain(), (Color{59, 59, 59}));
    const auto brighten = [](Renderer& r) { r.configure_post([](PostSettings& post) { post.exposure = 1; }); };
    EXPECT_EQ(draw({1, 1}, brighten, orange).get(0, 0), (Color{118, 118, 118}));
    EXPECT_EQ(plain(), (Color{59, 59, 59}));
    gfx.set_post({.contrast = 1});
    EXPECT_EQ(plain(), orange);
}

TEST_P(Post, TheLastSettingsHoldForTheWholeFrameAndATargetGetsThemOnce) {
    const RenderTarget target = gfx.target({1, 1});
    const Image frame = draw({2, 1}, [&](Renderer& r) {
        r.set_post({.saturation = 0});
        r.fill_rect({0, 0, 1, 1}, orange);
        r.with_layer(1, [&] { r.set_post({.exposure = 0.5f}); });
        r.draw_to(target, [&] { r.clear(orange); });
        r.draw(target, {1, 0});
    });
    EXPECT_EQ(count_of(frame, {100, 50, 25}), 2);
    EXPECT_EQ(gfx.read(target).get(0, 0), orange);
}

TEST_P(Post, ATargetCanHaveAPassOfItsOwn) {
    const RenderTarget target = gfx.target({2, 1});
    gfx.draw_to(target, {.exposure = 0.5f, .contrast = 1}, [](Renderer& r) { r.fill_rect({0, 0, 1, 1}, orange); });
    EXPECT_EQ(gfx.read(target).get(0, 0), (Color{100, 50, 25}));
    EXPECT_EQ(gfx.read(target).get(1, 0), Color::transparent);
}

TEST_P(Post, TheUiIsLeftOutUnlessAskedFor) {
    for (const int scale : {1, 2}) {
        for (const bool includes_ui : {false, true}) {
            gfx.set_post({.saturation = 0, .includes_ui = includes_ui});
            gfx.render({2, 1}, orange, [](Renderer&) {}, scale, [](Renderer& r) { r.fill_rect({1, 0, 1, 1}, orange); });
            EXPECT_EQ(count_of(gfx.screenshot(), {118, 118, 118}), scale * scale * (includes_ui ? 2 : 1));
            EXPECT_EQ(count_of(gfx.screenshot(), orange), includes_ui ? 0 : scale * scale);
        }
    }
}

TEST_P(Post, VignetteAndScanlinesDarkenTheirPlaces) {
    const Image vignetted = finished({.vignette = {1}}, Color::white, {41, 21});
    EXPECT_EQ(vignetted.get(20, 10), Color::white);
    EXPECT_EQ(vignetted.get(40, 20), Color::black);
    // The middle of a side is 1/sqrt(2) of the way out: smoothstep(0.512) = 0.518.
    EXPECT_THAT(vignetted.get(0, 10), IsAbout(Color{123, 123, 123}));
    EXPECT_EQ(vignetted.get(0, 10), vignetted.get(20, 0));
    EXPECT_EQ(rows_of(finished({.scanlines = {1, 3}}, red, {1, 7})), (Rows{"r", "r", ".", "r", "r", ".", "r"}));
}

TEST_P(Post, BloomSpreadsOnlyWhatIsBrightAndKeepsItsLight) {
    const auto glow_of = [&](Color color, float radius) {
        return draw({128, 128}, [&](Renderer& r) {
            r.set_post({.bloom = {1, 0.5f, radius}});
            r.fill_rect({48, 48, 32, 32}, color);
        });
    };
    EXPECT_EQ(count_of(glow_of({120, 120, 120}, 8), Color::black), 128 * 128 - 32 * 32);
    const Image near = glow_of({255, 100, 0}, 4);
    const Image wide = glow_of({255, 100, 0}, 16);
    EXPECT_GT(near.get(47, 64).r, 64);
    EXPECT_EQ(near.get(47, 64).g, 0);
    EXPECT_EQ(near.get(36, 64).r, 0);
    EXPECT_GT(wide.get(36, 64).r, 4);
    EXPECT_THAT(wide.get(36, 64), IsAbout(wide.get(64, 91)));
    // An even picture is its own blur.
    EXPECT_NEAR(finished({.bloom = {1.5f, 0, 16}}, {80, 0, 0}, {64, 64}).get(30, 30).r, 200, 4);
}

TEST_P(Post, ATargetsGlowReachesBeyondWhatWasDrawnAndOutlivesLaterSteps) {
    const RenderTarget target = gfx.target({32, 32});
    gfx.draw_to(target, {.bloom = {2}, .saturation = 0}, [](Renderer& r) { r.fill_circle({16, 16}, 6, Color::white); });
    const Color halo = gfx.read(target).get(16, 8);
    EXPECT_EQ(halo.with_alpha(255), Color::white);
    EXPECT_THAT(halo.a, testing::AllOf(testing::Gt(20), testing::Lt(200)));
}

TEST_P(Post, AnEditOfTheLastingSettingsKeepsThoseOfTheFrame) {
    const Image frame = draw(
        {1, 1},
        [&](Renderer& r) {
            r.set_post({.saturation = 0});
            gfx.configure_post([](PostSettings& post) { post.exposure = 0.5f; });
        },
        orange);
    EXPECT_EQ(frame.get(0, 0), (Color{59, 59, 59}));
    EXPECT_EQ(gfx.post(), (PostSettings{.exposure = 0.5f}));
    gfx.set_post({.palette = texture_of({"r"})});
    gfx.destroy(gfx.post().palette);
    EXPECT_THAT(error_of([&] { draw({1, 1}, [](Renderer&) {}); }), HasSubstr("PostSettings::palette was destroyed"));
}

TEST_P(Post, ALookUpTableIsMixedBetweenItsCells) {
    EXPECT_EQ(finished({.lut = table(16, [](Color c) { return c; })}, orange).get(0, 0), orange);
    const Texture turning = table(2, [](Color c) { return Color{c.b, c.r, c.g}; });
    EXPECT_THAT(finished({.lut = turning}, orange).get(0, 0), IsAbout(Color{50, 200, 100}));
    EXPECT_EQ(finished({.lut = turning}, {255, 0, 0, 51}).get(0, 0), (Color{0, 255, 0, 51}));
    EXPECT_THAT(error_of([&] { gfx.set_post({.lut = gfx.texture(Image(16, 16))}); }), HasSubstr("lut is 16x16"));
    EXPECT_EQ(gfx.post().lut, Texture{});
}

TEST_P(Post, APaletteGivesItsNearestColour) {
    const Texture palette = texture_of({"r ", "b#"});
    EXPECT_EQ(finished({.palette = palette}, orange).get(0, 0), red);
    EXPECT_EQ(finished({.palette = palette}, {0, 0, 9}).get(0, 0), blue);
    EXPECT_EQ(finished({.palette = palette}, {200, 200, 180}).get(0, 0), Color::white);
    EXPECT_THAT(error_of([&] { gfx.set_post({.palette = gfx.texture(Image(257, 1))}); }), HasSubstr("at most 256"));
}

}  // namespace
}  // namespace parlor::test
