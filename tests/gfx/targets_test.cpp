#include "gfx/canvas.hpp"

namespace parlor::test {
namespace {

using Targets = OnBothBackEnds;
RUN_ON_BOTH_BACK_ENDS(Targets);

TEST_P(Targets, StartTransparentAndKeepWhatIsDrawn) {
    const RenderTarget target = gfx.target({3, 2});
    EXPECT_EQ(rows_of(gfx.read(target)), (Rows{"   ", "   "}));
    gfx.draw_to(target, [](Renderer& r) { r.fill_rect({0, 0, 1, 1}, red); });
    gfx.draw_to(target, [](Renderer& r) { r.fill_rect({2, 1, 1, 1}, half_white); });
    gfx.update(target, image_of({"g"}), {1, 0});
    gfx.draw_to(target, [](Renderer& r) { r.fill_rect({0, 1, 1, 1}, blue); });
    EXPECT_EQ(rows_of(gfx.read(target)), (Rows{"rg ", "b ?"}));
    EXPECT_EQ(gfx.read(target).get(2, 1), half_white);
    expect_picture({"rg.", "b.+"}, [&](Renderer& r) { r.draw(target, {}); });
    gfx.draw_to(target, [](Renderer& r) { r.clear(Color::transparent); });
    EXPECT_EQ(count_of(gfx.read(target), Color::transparent), 6);
}

TEST_P(Targets, EachDrawInAFrameShowsWhatItHeldThen) {
    const RenderTarget target = gfx.target({2, 1});
    for (int frame = 0; frame < 3; ++frame) {
        expect_picture({"r.", "rg", "bb"}, [&](Renderer& r) {
            r.draw_to(target, [&] {
                r.clear(Color::transparent);
                r.fill_rect({0, 0, 1, 1}, red);
            });
            r.draw(target, {0, 0});
            r.draw_to(target, [&] { r.fill_rect({1, 0, 1, 1}, green); });
            r.draw(target, {0, 1});
            r.draw_to(target, [&] { r.clear(blue); });
            r.draw(target, {0, 2});
        });
    }
}

TEST_P(Targets, HaveNoneOfTheOuterScopesAndGiveThemBack) {
    const RenderTarget outer = gfx.target({2, 2});
    const RenderTarget inner = gfx.target({1, 1});
    expect_picture({"...", ".b.", "..."}, [&](Renderer& r) {
        r.with_transform({.position = {1, 1}}, [&] {
            r.with_clip({1, 1, 1, 1}, [&] {
                r.draw_to(outer, [&] {
                    EXPECT_EQ(r.size(), (Size{2, 2}));
                    r.fill_rect({0, 0, 1, 1}, red);
                    r.draw_to(inner, [&] { r.clear(green); });
                    r.draw(inner, {1, 1});
                });
                r.fill_rect({0, 0, 9, 9}, blue);
            });
        });
    });
    EXPECT_EQ(rows_of(gfx.read(outer)), (Rows{"r ", " g"}));
}

TEST_P(Targets, AreUprightWithTheirClipsInBothConventions) {
    const Texture arrow = texture_of({"r", "g"});
    for (const YAxis axis : {YAxis::down, YAxis::up}) {
        const RenderTarget target = gfx.target({4, 4});
        Camera2D camera({4, 4}, axis);
        camera.center_on({0, 0});
        gfx.draw_to(target, [&](Renderer& r) {
            r.with_clip({0, 0, 1, 1}, [&] { r.clear(Color::white); });
            r.with_camera(camera, [&] {
                r.fill_rect({1, 1, 1, 1}, blue);
                r.draw(arrow, {-1, 0});
            });
        });
        const Rows expected =
            axis == YAxis::down ? Rows{"#...", "....", ".r..", ".g.b"} : Rows{"#..b", "....", ".r..", ".g.."};
        expect_picture(expected, [&](Renderer& r) { r.draw(target, {}); });
        EXPECT_EQ(gfx.read(target).get(0, 0), Color::white);
    }
}

TEST_P(Targets, RefuseToBeDrawnIntoThemselvesAndStayAsTheyWere) {
    const RenderTarget target = gfx.target({1, 1});
    const RenderTarget other = gfx.target({1, 1});
    gfx.draw_to(target, [](Renderer& r) { r.clear(red); });
    const auto fault = [&](FunctionRef<void(Renderer&)> body) {
        return error_of([&] {
            gfx.draw_to(target, [&](Renderer& r) {
                r.clear(blue);
                body(r);
            });
        });
    };
    EXPECT_THAT(fault([&](Renderer& r) { r.draw(target, {}); }),
                HasSubstr("cannot be drawn while it is being drawn to"));
    EXPECT_THAT(fault([&](Renderer& r) { r.draw_to(other, [&] { r.draw(target, {}); }); }),
                HasSubstr("being drawn to"));
    EXPECT_THAT(fault([&](Renderer& r) { r.draw_to(target, [] {}); }), HasSubstr("already being drawn to"));
    EXPECT_THAT(fault([&](Renderer&) { gfx.render({1, 1}, red, [](Renderer&) {}); }),
                HasSubstr("cannot start a frame"));
    EXPECT_THAT(fault([&](Renderer& r) { r.set_post({}); }), HasSubstr("none is being drawn"));
    expect_picture({"r"}, [&](Renderer& r) { r.draw(target, {}); });
    EXPECT_THAT(fault([&](Renderer&) { gfx.destroy(target); }), HasSubstr("was destroyed"));
}

TEST_P(Targets, MisuseIsNamed) {
    EXPECT_THAT(error_of([&] { gfx.target({0, 5}); }), HasSubstr("0x5 target"));
    EXPECT_THAT(error_of([&] { gfx.draw_to({}, [](Renderer&) {}); }), HasSubstr("handle is empty"));
    EXPECT_THAT(error_of([&] { gfx.draw_to({texture_of({"r"})}, [](Renderer&) {}); }), HasSubstr("not a target"));
    EXPECT_THAT(error_of([&] { gfx.replace(gfx.target({1, 1}), Image(2, 2)); }), HasSubstr("cannot be replaced"));
    EXPECT_THAT(error_of([&] { gfx.read(Graphics().target({1, 1})); }), HasSubstr("another Graphics"));
}

TEST_P(Targets, HaveOutlinesThatFollowTheirContent) {
    const RenderTarget target = gfx.target({2, 1});
    gfx.draw_to(target, [](Renderer& r) { r.fill_rect({0, 0, 1, 1}, red); });
    expect_picture({".#..", "#.#.", ".#.."}, [&](Renderer& r) { r.draw_outline(target, {1, 1}); });
    gfx.draw_to(target, [](Renderer& r) { r.clear(red); });
    expect_picture({".##.", "#..#", ".##."}, [&](Renderer& r) { r.draw_outline(target, {1, 1}); });
}

TEST_P(Targets, AreEmptiedByALossWhichAllElseSurvives) {
    const Texture texture = texture_of({"rg"});
    const RenderTarget target = gfx.target({1, 1});
    const auto scene = [&](Renderer& r) {
        r.draw(texture, {0, 0});
        r.draw(target, {2, 0});
    };
    gfx.draw_to(target, [](Renderer& r) { r.clear(blue); });
    expect_picture({"rgb"}, scene);
    EXPECT_FALSE(gfx.recover());
    gfx.lose_device();
    expect_picture({"rg."}, scene);
    EXPECT_TRUE(gfx.recover());
    EXPECT_FALSE(gfx.recover());
    gfx.draw_to(target, [](Renderer& r) { r.clear(Color::white); });
    expect_picture({"rg#"}, scene);
}

/// Draws a picture in one of the ways that read a texture.
void draw_somehow(Renderer& r, const Sprite& sprite, Random random) {
    const Vec2 at = Vec2i::floor(random.point_in({-10, -10, 80, 60}));
    const DrawOptions flips{.flip_x = random.chance(0.5f), .flip_y = random.chance(0.5f)};
    const auto plainly = [&] { r.draw(sprite, at, flips); };
    switch (random.integer(0, 7)) {
    case 0: return r.draw(sprite, at, {.rotation = random.angle(), .scale = 0.7f});
    case 1: return r.draw(sprite, at, {.scale = 2});
    case 2: return r.with_blend(static_cast<Blend>(random.integer(0, 7)), plainly);
    case 3: return r.with_layer(random.integer(-3, 3), plainly);
    case 4: return r.with_color_matrix(ColorMatrix::invert(), plainly);
    case 5: return r.with_mask(plainly, [&] { r.fill_rect({0, 0, 90, 70}, half_white); });
    case 6: plainly(); return r.with_clip({20, 20, 9, 9}, [&] { r.clear(blue); });
    default: return plainly();
    }
}

TEST_P(Targets, OneThatIsReusedDrawsWhatSeparateOnesDo) {
    constexpr Size side{64, 48};
    for (int seed = 0; seed < 40; ++seed) {
        const TextureOptions options{seed % 2 == 0 ? Filter::nearest : Filter::linear};
        const auto frame = [&](bool is_reused) {
            Random random(seed);
            RenderTarget target = gfx.target(side, options);
            return draw({90, 70}, [&](Renderer& r) {
                for (int use = 0; use < 12; ++use) {
                    if (!is_reused) target = gfx.target(side, options);
                    const Vec2 center = random.point_in(Rect::of(side));
                    r.draw_to(target, [&] {
                        r.clear(use % 5 == 4 ? blue : Color::transparent);
                        r.fill_circle(center, random.between(1, 12), Color::hsv(random.unit(), 1, 1).faded(0.8f));
                    });
                    const Recti part = Recti::of(side).intersection(
                        {static_cast<int>(center.x) - 7, static_cast<int>(center.y) - 9, 15, 13});
                    for (int times = random.integer(1, 2); times > 0; --times) {
                        const Sprite sprite = random.chance(0.5f) ? Sprite(target) : Sprite(target, part);
                        draw_somehow(r, sprite, Random(random.next()));
                    }
                }
            });
        };
        ASSERT_EQ(frame(true), frame(false)) << seed;
    }
}

TEST_P(Targets, EachDrawOfATextureThatIsPatchedShowsWhatItHeldThen) {
    const Texture texture = gfx.texture(Image(40, 40, blue));
    expect_picture({"bbrbgb"}, [&](Renderer& r) {
        const Sprite corner(texture, {30, 20, 2, 1});
        r.draw(corner, {0, 0});
        gfx.update(texture, Image(1, 1, red), {30, 20});
        r.draw(corner, {2, 0});
        gfx.update(texture, Image(1, 1, green), {30, 20});
        r.draw(corner, {4, 0});
    });
}

TEST_P(Targets, PostProcessingATargetAboveTheFrameLeavesTheFrameAlone) {
    const RenderTarget target = gfx.target({8, 8});
    gfx.set_post({.exposure = 2});
    gfx.render(
        {8, 8}, red, [](Renderer&) {}, 1,
        [&](Renderer& r) { r.draw_to(target, {.exposure = 2}, [&] { r.clear(blue); }); });
    EXPECT_EQ(gfx.screenshot().pixels()[0], red);
}

TEST_P(Targets, AClearWipesAllThatEarlierPassesAndUpdatesLeft) {
    const RenderTarget target = gfx.target({40, 40});
    gfx.draw_to(target, [](Renderer& r) { r.fill_rect({1, 1, 2, 2}, red); });
    gfx.draw_to(target, [](Renderer& r) { r.fill_rect({5, 5, 2, 2}, red); });
    gfx.update(target, Image(1, 1, red), {9, 12});
    gfx.draw_to(target, [](Renderer& r) {
        r.clear(Color::transparent);
        r.with_layer(-5, [&] { r.fill_rect({2, 2, 1, 1}, green); });
    });
    const Image image = gfx.read(target);
    EXPECT_EQ(image.get(2, 2), green);
    EXPECT_EQ(count_of(image, Color::transparent), 40 * 40 - 1);
}

}  // namespace
}  // namespace parlor::test
