#include <cmath>

#include "gfx/canvas.hpp"

namespace parlor::test {
namespace {

class Sprites : public Canvas {
protected:
    Texture flag = texture_of({"rg#", "b  "});
};

TEST_F(Sprites, CornerIsAtTheNearestPixelWithHalvesGoingUp) {
    const Texture dot = texture_of({"#"});
    for (const auto& [position, pixel] : {std::pair{1.49f, 1}, {1.5f, 2}, {-0.5f, 0}, {0.49999997f, 0}}) {
        const Vec2 at{position, position};
        EXPECT_EQ(drawn_bounds(draw({4, 4}, [&](Renderer& r) { r.draw(dot, at); })), (Recti{pixel, pixel, 1, 1}));
    }
}

TEST_F(Sprites, ACentredOddSpriteKeepsItsSizeAtAnyFractionalPosition) {
    const Texture square = gfx.texture(Image(15, 15, Color::white));
    for (int step = 0; step <= 80; ++step) {
        const Vec2 at{20 + step / 40.0f, 20 - step / 80.0f};
        const auto bounds_at = [&](float rotation) {
            return drawn_bounds(draw(
                {40, 40}, [&](Renderer& r) { r.draw(square, at, {.rotation = rotation, .origin = {7.5f, 7.5f}}); }));
        };
        const Recti expected{math::floor_to_int(at.x - 7), math::floor_to_int(at.y - 7), 15, 15};
        ASSERT_EQ(bounds_at(0), expected);
        ASSERT_EQ(bounds_at(math::pi / 2).size(), expected.size());
    }
}

TEST_F(Sprites, FlipInPlaceWithoutAnOrigin) {
    expect_picture({"#gr.b..", "..b.rg#"}, [&](Renderer& r) {
        r.draw(flag, {0, 0}, {.flip_x = true});
        r.draw(flag, {4, 0}, {.flip_y = true});
    });
    expect_picture({"....bb", "....bb", "##ggrr", "##ggrr"},
                   [&](Renderer& r) { r.draw(flag, {}, {.scale = 2, .flip_x = true, .flip_y = true}); });
}

TEST_F(Sprites, TheOriginStaysPutThroughFlipsAndScale) {
    const Sprite standing{flag, {0, 0, 3, 2}, {1, 2}};
    expect_picture({".rg#", ".b.."}, [&](Renderer& r) { r.draw(standing, {2, 2}); });
    expect_picture({"#gr.", "..b."}, [&](Renderer& r) { r.draw(standing, {2, 2}, {.flip_x = true}); });
    expect_picture({"#gr.", "..b."}, [&](Renderer& r) { r.draw(standing, {2, 2}, {.scale = {-1, 1}}); });
    expect_picture({"##ggrr", "....bb"},
                   [&](Renderer& r) { r.draw(standing, {4, 2}, {.scale = {2, 1}, .flip_x = true}); });
    expect_picture({"rg#.", "b..."}, [&](Renderer& r) { r.draw(standing, {0, 0}, {.origin = {0, 0}}); });
}

TEST_F(Sprites, TurnFromXTowardY) {
    expect_picture({"br.", ".g.", ".#."}, [&](Renderer& r) { r.draw(flag, {2, 0}, {.rotation = math::pi / 2}); });
    expect_picture({"..b", "#gr"}, [&](Renderer& r) { r.draw(flag, {3, 2}, {.rotation = math::pi}); });
}

TEST_F(Sprites, QuarterTurnsAboutAHalfPixelLoseNoTexel) {
    const Texture square = texture_of({"rg#", "b#r", "ggb"});
    expect_picture({"gbr", "g#g", "br#"},
                   [&](Renderer& r) { r.draw(square, {2, 2}, {.rotation = math::pi / 2, .origin = {1.5f, 1.5f}}); });
    expect_picture({"bgg", "r#b", "#gr"},
                   [&](Renderer& r) { r.draw(square, {2, 2}, {.rotation = math::pi, .origin = {1.5f, 1.5f}}); });
}

TEST_F(Sprites, AnyTurnAndScaleShowsTheTexelUnderEachPixel) {
    Image numbered(23, 17);
    for (int i = 0; i < 23 * 17; ++i) numbered.set(i % 23, i / 23, {std::uint8_t(i % 23), std::uint8_t(i / 23), 255});
    const Texture texture = gfx.texture(numbered);
    Random random(3);
    for (int round = 0; round < 30; ++round) {
        const DrawOptions options{
            .rotation = random.angle(), .scale = {random.between(0.4f, 3), random.between(0.4f, 3)}, .origin = {9, 4}};
        const Image image = draw({70, 70}, [&](Renderer& r) { r.draw(texture, {35.25f, 30}, options); });
        const double cos = std::cos(options.rotation);
        const double sin = std::sin(options.rotation);
        for (int i = 0; i < 70 * 70; ++i) {
            const double dx = i % 70 + 0.5 - 35.25;
            const double dy = i / 70 % 70 + 0.5 - 30;  // NOLINT(bugprone-integer-division)
            const double u = (dx * cos + dy * sin) / options.scale.x + 9;
            const double v = (dy * cos - dx * sin) / options.scale.y + 4;
            if (std::abs(u - std::round(u)) < 0.01 || std::abs(v - std::round(v)) < 0.01) continue;
            const bool inside = u > 0 && u < 23 && v > 0 && v < 17;
            ASSERT_EQ(image.get(i % 70, i / 70), inside ? numbered.get(int(u), int(v)) : Color::black);
        }
    }
}

TEST_F(Sprites, StretchingGivesEachTexelItsExactShare) {
    Image ramp(250, 1);
    for (int x = 0; x < 250; ++x) ramp.set(x, 0, {std::uint8_t(x), 0, 0});
    const Texture texture = gfx.texture(ramp);
    for (const auto& [texels, pixels] : {std::pair{2, 3}, {7, 1280}, {250, 125}, {250, 375}, {100, 700}}) {
        const Sprite part{texture, {0, 0, texels, 1}};
        const Rect area = Rect::of({pixels, 1});
        const Image image = draw({pixels, 1}, [&](Renderer& r) { r.draw_stretched(part, area); });
        for (int x = 0; x < pixels; ++x)
            ASSERT_EQ(image.get(x, 0).r, (2 * x + 1) * texels / (2 * pixels)) << pixels << " " << x;
    }
}

TEST_F(Sprites, SamplingNeverLeavesTheRegion) {
    for (const Filter filter : {Filter::nearest, Filter::linear}) {
        const Sprite middle{texture_of({"rrrr", "rggr", "rggr", "rrrr"}, {filter}), {1, 1, 2, 2}};
        const Image image = draw({60, 60}, [&](Renderer& r) {
            r.draw(middle, {20.3f, 1.7f}, {.rotation = 0.7f, .scale = 11.3f});
            r.draw_triangles(middle, {{.position = {0, 30}, .uv = {-5, -5}},
                                      {.position = {60, 60}, .uv = {9, 0}},
                                      {.position = {0, 60}, .uv = {0, 9}}});
        });
        EXPECT_GT(count_of(image, green), 1200);
        EXPECT_EQ(count_of(image, green) + count_of(image, Color::black), 3600);
    }
}

TEST_F(Sprites, LinearFilteringMixesNeighbours) {
    const Texture pair = texture_of({".#"}, {Filter::linear});
    const Image image = draw({4, 1}, [&](Renderer& r) { r.draw(pair, {}, {.scale = 2}); });
    EXPECT_THAT((std::array{image.get(0, 0).r, image.get(1, 0).r, image.get(2, 0).r, image.get(3, 0).r}),
                testing::ElementsAre(0, 64, 191, 255));
}

TEST_F(Sprites, FilteredSpritesHaveNoDarkFringe) {
    const Texture dot = texture_of({"   ", " # ", "   "}, {Filter::linear});
    const auto body = [&](Renderer& r) {
        r.draw(dot, {16, 16}, {.rotation = 0.3f, .scale = 9.5f, .origin = {1.5f, 1.5f}});
    };
    EXPECT_EQ(count_of(draw({32, 32}, body, Color::white), Color::white), 32 * 32);
    EXPECT_GT(drawn_bounds(draw({32, 32}, body)).w, 15);
}

TEST_F(Sprites, TintMultiplies) {
    const Texture texture = gfx.texture(Image(1, 1, {200, 100, 50}));
    EXPECT_EQ(draw({1, 1}, [&](Renderer& r) { r.draw(texture, {}, {.tint = {128, 255, 3}}); }).get(0, 0),
              (Color{100, 100, 1}));
    EXPECT_EQ(draw(
                  {1, 1}, [&](Renderer& r) { r.draw(texture, {}, {.tint = half_white}); }, blue)
                  .get(0, 0),
              (Color{100, 50, 152}));
}

TEST_F(Sprites, TintAlphaZeroDrawsNothing) {
    const Color unseen{255, 200, 100, 0};
    for (const Blend blend :
         {Blend::alpha, Blend::add, Blend::multiply, Blend::screen, Blend::lighten, Blend::darken, Blend::erase}) {
        const auto body = [&](Renderer& r) {
            r.with_blend(blend, [&] {
                r.draw(flag, {}, {.tint = unseen});
                r.draw(flag, {1, 0}, {.tint = unseen, .rotation = 0.5f, .scale = 2});
                r.draw_stretched(flag, {0, 0, 4, 4}, {.tint = unseen});
            });
        };
        EXPECT_EQ(count_of(draw({4, 4}, body, {10, 90, 200}), {10, 90, 200}), 16);
    }
}

TEST_F(Sprites, TexturedTrianglesMapAndTint) {
    const auto quad = [](Color color) {
        const auto at = [&](float u, float v) { return Vertex{{u * 2, v}, color, {u, v}}; };
        return std::array{at(0, 0), at(3, 0), at(3, 2), at(0, 0), at(3, 2), at(0, 2)};
    };
    expect_picture({"rrgg##", "bb...."}, [&](Renderer& r) { r.draw_triangles(flag, quad(Color::white)); });
    expect_picture({"rr..rr", "......"}, [&](Renderer& r) { r.draw_triangles(flag, quad(red)); });
    EXPECT_THAT(error_of([&] { draw({1, 1}, [&](Renderer& r) { r.draw_triangles(flag, {{}, {}}); }); }),
                HasSubstr("2 vertices"));
}

TEST_F(Sprites, ReachTheFarCornerOfTheLargestTextureAndFrame) {
    Image wide(Image::max_side, 1, red);
    wide.set(Image::max_side - 1, 0, green);
    const Texture texture = gfx.texture(wide);
    const Image image = draw({Image::max_side, 2}, [&](Renderer& r) {
        r.draw(texture, {1 - Image::max_side, 0});
        r.draw(texture, {Image::max_side - 1, 1}, {.flip_x = true});
    });
    EXPECT_EQ(image.get(0, 0), green);
    EXPECT_EQ(image.get(Image::max_side - 1, 1), green);
    EXPECT_EQ(count_of(image, red), 0);
}

}  // namespace
}  // namespace parlor::test
