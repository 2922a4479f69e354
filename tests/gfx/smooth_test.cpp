// Anti-aliasing, mipmaps and frames finer than their canvas, held to answers that are known from geometry.
#include <numbers>

#include "gfx/canvas.hpp"

namespace parlor::test {
namespace {

constexpr double pi = std::numbers::pi;

class Smooth : public Canvas, public testing::WithParamInterface<Backend> {
protected:
    Smooth() : Canvas({.gpu = GetParam() == Backend::gpu ? open_gpu() : nullptr, .smooth = true}) {}

    /// The area that is painted white, in pixels.
    double area_of(FunctionRef<void(Renderer&)> body, Size size = {140, 140}) {
        double sum = 0;
        const Image image = draw(size, body);
        for (const Color pixel : image.pixels()) sum += pixel.r / 255.0;
        return sum;
    }

    /// The largest gap, in levels, between what is drawn and the share of 32x32 samples of each pixel that are inside.
    int worst_gap(FunctionRef<void(Renderer&)> body, FunctionRef<bool(double x, double y)> is_inside) {
        const Image image = draw({40, 40}, body);
        int worst = 0;
        for (int pixel = 0; pixel < 40 * 40; ++pixel) {
            const int x = pixel % 40;
            const int y = pixel / 40;
            int inside = 0;
            for (int i = 0; i < 1024; ++i) inside += is_inside(x + (i + 0.5) / 1024, y + (i * 397 % 1024 + 0.5) / 1024);
            worst = std::max(worst, std::abs(image.pixels()[pixel].r - (inside * 255 + 512) / 1024));
        }
        return worst;
    }

    Texture checkers(int side) {
        return gfx.texture(
            Image::generate(side, side, [](int x, int y) { return (x + y) % 2 == 0 ? Color::white : Color::black; }));
    }

    static std::pair<int, int> range_of_red(const Image& image) {
        const auto [least, most] = std::ranges::minmax(image.pixels(), {}, &Color::r);
        return {least.r, most.r};
    }
};
RUN_ON_BOTH_BACK_ENDS(Smooth);

TEST_P(Smooth, ARectangleCoversItsShareOfEachPixel) {
    const Image image = draw({4, 3}, [](Renderer& r) { r.fill_rect({0.25f, 0.5f, 2.5f, 1.5f}, Color::white); });
    const std::vector<int> expected{96, 128, 96, 0, 191, 255, 191, 0, 0, 0, 0, 0};
    for (int i = 0; i < 12; ++i) EXPECT_EQ(image.pixels()[i].r, expected[i]) << i;
}

TEST_P(Smooth, EachPixelOfADiscOrATriangleHasItsTrueCoverage) {
    for (const float radius : {0.4f, 2.3f, 3.0f, 4.7f, 17.6f}) {
        EXPECT_LE(worst_gap([&](Renderer& r) { r.fill_circle({20.3f, 19.8f}, radius, Color::white); },
                            [&](double x, double y) { return std::hypot(x - 20.3, y - 19.8) < radius; }),
                  6)
            << radius;
    }
    EXPECT_LE(worst_gap([](Renderer& r) { r.fill_triangle({-10, 3.2f}, {50, 9.2f}, {-10, 153.2f}, Color::white); },
                        [](double x, double y) { return y > 4.2 + x / 10 && y < 129.2 - 2.4 * x; }),
              3);
}

TEST_P(Smooth, ShapesHaveTheirAreas) {
    const Color white = Color::white;
    EXPECT_NEAR(area_of([&](Renderer& r) { r.fill_ellipse({70.2f, 70}, {60, 25}, white); }), pi * 60 * 25, 1);
    EXPECT_NEAR(area_of([&](Renderer& r) { r.stroke_circle({70, 70}, 50, white, 0.5f); }), pi * (50 * 50 - 49.5 * 49.5),
                1);
    EXPECT_NEAR(area_of([&](Renderer& r) { r.fill_rounded_rect({5.5f, 5, 100, 60}, 20, white); }),
                6000 - (4 - pi) * 400, 1);
    EXPECT_NEAR(area_of([&](Renderer& r) { r.line({10, 10}, {70, 90}, white, 0.3f); }), 30, 0.5);
    EXPECT_NEAR(area_of([&](Renderer& r) { r.fill_pie({70, 70}, 60, 1, 3, white); }), 3600, 3);
    EXPECT_NEAR(area_of([&](Renderer& r) { r.stroke_arc({70, 70}, 60, 3, 1, white, 10); }), 3600 - 2500, 2);
    // A parabola encloses two thirds of the triangle of its control points.
    const VectorPath arch = VectorPath().move_to({10, 130}).quadratic_to({70, 10}, {130, 130});
    EXPECT_NEAR(area_of([&](Renderer& r) { r.fill_path(arch, white); }), 120 * 60 * 2 / 3.0, 3);
    EXPECT_EQ(arch.bounds().w, 120);
    EXPECT_NEAR(arch.bounds().h, 60, 1e-3);
}

TEST_P(Smooth, AnEdgeIsOnePixelWideAtAnyZoomOrResolution) {
    const auto slope = [](Renderer& r) { r.fill_triangle({0, 0}, {2.1f, 0}, {0, 400}, Color::white); };
    gfx.render({4, 4}, {100, 100}, Color::black, slope, [](Renderer&) {});
    const Image fine = gfx.screenshot();
    const Image zoomed = draw({100, 100}, [&](Renderer& r) { r.with_transform({.scale = 25}, [&] { slope(r); }); });
    EXPECT_TRUE(fine == zoomed);
    EXPECT_EQ(fine.get(51, 0), Color::white);
    EXPECT_NEAR(fine.get(52, 0).r, 127, 2);
    EXPECT_EQ(fine.get(53, 0), Color::black);
}

TEST_P(Smooth, FillRulesDecideWhetherAnInnerOutlineIsAHole) {
    const VectorPath frame = VectorPath().add_rect({10.5f, 10, 100, 100}).add_rect({30, 30.5f, 20, 20});
    for (const bool smooth : {true, false}) {
        const auto area = [&](FillRule rule) {
            return area_of(
                [&](Renderer& r) { r.with_smoothing(smooth, [&] { r.fill_path(frame, Color::white, rule); }); });
        };
        EXPECT_NEAR(area(FillRule::non_zero), 10000, 1);
        EXPECT_NEAR(area(FillRule::even_odd), 9600, 1);
    }
    EXPECT_NEAR(area_of([&](Renderer& r) {
                    r.with_mask(frame, FillRule::even_odd, [&] { r.fill_rect({0, 0, 140, 140}, Color::white); });
                }),
                9600, 1);
}

TEST_P(Smooth, JoinsCapsAndDashesHaveTheirAreas) {
    const VectorPath corner = VectorPath().move_to({20, 20}).line_to({100, 20}).line_to({100, 100});
    const auto area = [&](const VectorPath& path, const StrokeOptions& options) {
        return area_of([&](Renderer& r) {
            r.with_transform({{9, -3}, 0.1f}, [&] { r.stroke_path(path, Color::white, options); });
        });
    };
    EXPECT_NEAR(area(corner, {20, LineJoin::miter}), 3200, 2);
    EXPECT_NEAR(area(corner, {20, LineJoin::bevel}), 3150, 2);
    EXPECT_NEAR(area(corner, {.width = 20, .miter_limit = 1.4f}), 3150, 2);
    EXPECT_NEAR(area(corner, {20, LineJoin::round}), 3100 + 25 * pi, 2);
    EXPECT_NEAR(area(corner, {20, LineJoin::miter, LineCap::square}), 3600, 2);
    EXPECT_NEAR(area(corner, {20, LineJoin::miter, LineCap::round}), 3200 + 100 * pi, 2);
    EXPECT_NEAR(area(corner, {.width = 4, .dashes = {15, 5}}), 4 * 120, 2);
    EXPECT_NEAR(area(corner, {.width = 4, .dashes = {50}, .dash_offset = -20}), 4 * 90, 2);
    EXPECT_NEAR(area(corner, {.width = 6, .cap = LineCap::round, .dashes = {0, 25}}), 7 * 9 * pi, 3);

    const VectorPath square = VectorPath().add_rect({30, 30, 60, 60});
    EXPECT_NEAR(area(square, {10}), 2400, 2);
    EXPECT_NEAR(area(square, {.width = 10, .dashes = {40, 20}, .dash_offset = 20}), 1600, 2);
    EXPECT_NEAR(area(square, {.width = 10, .dashes = {400, 20}}), 2400, 2);
    EXPECT_NEAR(area(VectorPath().add_circle({60, 60}, 40), {12}), 2 * pi * 40 * 12, 3);
    EXPECT_NEAR(area(VectorPath().add_circle({60, 60}, 5), {30, LineJoin::round}), pi * 400, 4);
}

TEST_P(Smooth, ATranslucentStrokeNeverBlendsWithItself) {
    const std::vector<Vec2> zigzag{{10, 10}, {90, 80}, {90, 10}, {10, 80}, {14, 76}, {50, 5}};
    EXPECT_EQ(range_of_red(draw({100, 100}, [&](Renderer& r) { r.polyline(zigzag, half_white, 9); })).second, 128);
    EXPECT_EQ(range_of_red(draw({100, 100}, [&](Renderer& r) { r.spline(zigzag, half_white, 9); })).second, 128);
}

TEST_P(Smooth, TheTrianglesOfOneCallShowNoSeamAndHaveSoftEdges) {
    const Vertex a{{10.3f, 20}, half_white}, b{{110, 8.6f}, half_white}, c{{120, 120}, half_white},
        d{{5, 110}, half_white};
    const Image quad = draw(
        {130, 130}, [&](Renderer& r) { r.fill_polygon({a.position, b.position, c.position, d.position}, half_white); });
    const Image halves = draw({130, 130}, [&](Renderer& r) { r.fill_triangles({a, b, c, a, d, c}); });
    for (int i = 0; i < 130 * 130; ++i) ASSERT_NEAR(halves.pixels()[i].r, quad.pixels()[i].r, 2) << i;
}

TEST_P(Smooth, ASpriteHasSubPixelPositionsAndSoftEdgesUnlessTheyAreHard) {
    const Texture square = gfx.texture(Image(20, 20, Color::white));
    const Image moved = draw({30, 1}, [&](Renderer& r) { r.draw(square, {2.25f, 0}); });
    EXPECT_EQ(moved.get(2, 0).r, 191);
    EXPECT_EQ(moved.get(22, 0).r, 64);
    const auto rotated = [&](Renderer& r) { r.draw(square, {20, 20}, {.rotation = 0.5f, .origin = {10, 10}}); };
    EXPECT_LE(worst_gap(rotated,
                        [](double x, double y) {
                            const Vec2 own =
                                (Vec2{static_cast<float>(x), static_cast<float>(y)} - Vec2{20, 20}).rotated(-0.5f);
                            return std::abs(own.x) < 10 && std::abs(own.y) < 10;
                        }),
              3);

    const Image tiles = draw({30, 10}, [&](Renderer& r) {
        r.with_hard_edges([&] {
            for (const float x : {-5.5f, 14.5f}) r.draw(square, {x, -1.5f});
        });
    });
    EXPECT_EQ(count_of(tiles, Color::white), 300);
}

TEST_P(Smooth, AShrunkSpriteShowsItsMeanAndFollowsItsTexture) {
    const Texture texture = checkers(240);
    const auto shrunk = [&](const Sprite& sprite, Vec2 scale) {
        return range_of_red(draw({8, 8}, [&](Renderer& r) { r.draw(sprite, {-1.3f, -1.1f}, {.scale = scale}); }));
    };
    for (const Vec2 scale : {Vec2{0.5f, 0.5f}, Vec2{0.31f, 0.31f}, Vec2{0.07f, 0.07f}, Vec2{1, 0.2f}}) {
        EXPECT_NEAR(shrunk(texture, scale).first, 128, 2);
        EXPECT_NEAR(shrunk(texture, scale).second, 128, 2);
    }
    gfx.update(texture, Image(240, 240, {40, 0, 0}));
    EXPECT_EQ(shrunk(texture, {0.31f, 0.31f}), std::pair(40, 40));
    gfx.replace(texture, Image(240, 240, {90, 0, 0}));
    EXPECT_EQ(shrunk(texture, {0.31f, 0.31f}), std::pair(90, 90));

    const RenderTarget target = gfx.target({240, 240});
    for (const std::uint8_t level : {10, 200}) {
        gfx.draw_to(target, [&](Renderer& r) { r.clear({level, 0, 0}); });
        EXPECT_EQ(shrunk(target, {0.1f, 0.1f}).first, level);
    }
}

TEST_P(Smooth, ARegionsNeighboursNeverBleedIntoIt) {
    Image sheet(128, 128, red);
    sheet.fill_rect({33, 21, 51, 77}, green);
    const Sprite region(gfx.texture(sheet), {33, 21, 51, 77});
    for (const float scale : {3.3f, 0.9f, 0.4f, 0.11f, 0.02f}) {
        const Image image =
            draw({60, 60}, [&](Renderer& r) { r.draw(region, {20.4f, 3}, {.rotation = 0.3f, .scale = scale}); });
        EXPECT_EQ(range_of_red(image).second, 0) << scale;
        EXPECT_LT(count_of(image, Color::black), 3600) << scale;
    }
}

TEST_P(Smooth, ATextureRepeatsInABrushAndOnTriangles) {
    const Sprite pair(texture_of({"bbbbb", "brg#b"}, {Filter::nearest, true}), {1, 1, 3, 1});
    const VectorPath all = VectorPath().add_rect({0, 0, 8, 1});
    expect_picture({"g#rg#rg#"}, [&](Renderer& r) { r.fill_path(all, Brush::texture(pair, {{2, 5}})); });
    expect_picture({"#rg#rg#r"}, [&](Renderer& r) {
        r.draw_triangles(
            pair,
            {{{0, -1}, Color::white, {-4, 0}}, {{32, -1}, Color::white, {28, 0}}, {{0, 9}, Color::white, {-4, 9}}});
    });
}

TEST_P(Smooth, GradientsPassThroughTheirStops) {
    const std::vector<GradientStop> stops{{0, red}, {0.25f, green}, {1, blue}};
    const VectorPath all = VectorPath().add_rect({0, 0, 140, 140});
    for (const Brush& brush :
         {Brush::linear_gradient({20.5f, 0}, {100.5f, 0}, stops), Brush::radial_gradient({20.5f, 20.5f}, 80, stops)}) {
        const Image image = draw({140, 140}, [&](Renderer& r) { r.fill_path(all, brush); });
        const std::vector<std::pair<int, Color>> known{
            {20, red}, {30, {128, 128, 0}}, {40, green}, {70, {0, 128, 128}}, {139, blue}};
        for (const auto& [x, color] : known) EXPECT_LE(level_gap(image.get(x, 20), color), 2) << x;
        EXPECT_LE(level_gap(image.get(50, 60),
                            brush.kind == Brush::Kind::radial_gradient ? Color{0, 128, 128} : Color{0, 212, 43}),
                  2);
    }
    const auto fill = [&](std::vector<GradientStop> bad) {
        draw({1, 1}, [&](Renderer& r) { r.fill_path(all, Brush::linear_gradient({}, {1, 0}, bad)); });
    };
    EXPECT_THAT(error_of([&] { fill({}); }), HasSubstr("at least one stop"));
    EXPECT_THAT(error_of([&] { fill({{0.5f, red}, {0.25f, red}}); }), HasSubstr("a stop at 0.25"));
}

TEST_P(Smooth, CurvesThatAreHugeDegenerateOrNotFiniteDrawNothing) {
    for (const float odd : {NAN, INFINITY, 3e38f, -1e9f}) {
        EXPECT_EQ(area_of([&](Renderer& r) {
                      for (const VectorPath& path : {VectorPath().move_to({9, 9}).cubic_to({odd, 9}, {50, 90}, {90, 9}),
                                                     VectorPath().arc({9, 9}, odd, 0, 5)}) {
                          r.fill_path(path, Color::white);
                          r.stroke_path(path, Color::white, {5, LineJoin::round, LineCap::round});
                          r.stroke_path(path, Color::white, {.dashes = {1}});
                      }
                      r.stroke_path(VectorPath().move_to({9, 9}).line_to({90, 90}), Color::white, {.width = odd});
                      r.fill_circle({9, 9}, odd, Color::white);
                  }),
                  0)
            << odd;
    }
    EXPECT_EQ(area_of([](Renderer& r) {
                  r.stroke_path(VectorPath().move_to({9, 9}).cubic_to({9, 9}, {9, 9}, {9, 9}), Color::white, {8});
                  r.stroke_path(VectorPath().move_to({9, 9}).line_to({90, 9}), Color::white, {.dashes = {1e-20f}});
                  for (const float odd : {NAN, INFINITY, -INFINITY}) {
                      r.fill_pie({50, 50}, 30, 0, odd, Color::white);
                      r.fill_pie({50, 50}, 30, odd, 0, Color::white);
                      r.stroke_arc({50, 50}, 30, 0, odd, Color::white);
                      r.stroke_path(VectorPath().arc({50, 50}, 30, 0, odd), Color::white);
                  }
                  r.fill_path({}, Color::white);
              }),
              0);
}

TEST_P(Smooth, AVastCircleHasItsEdgeInPlace) {
    for (const float radius : {5e3f, 3e4f, 1e5f, 3e5f}) {
        for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
            // The edge touches the middle of a square of 40, and falls away from there by x * x / (2 * radius).
            const double area = area_of(
                [&](Renderer& r) { r.fill_circle(Vec2{20, 20} + way * radius, radius, Color::white); }, {40, 40});
            EXPECT_NEAR(area / 40, 20 - 400 / (6 * radius), 0.06) << radius << " toward " << way;
        }
    }
}

TEST_P(Smooth, ASpritesOutlineHasAWidth) {
    const Texture square = gfx.texture(Image(20, 20, Color::white));
    // It reaches 6.5 from the centres of the outer pixels, which span a square of 19, and leaves out what is inside
    // those.
    EXPECT_NEAR(area_of([&](Renderer& r) { r.draw_outline(square, {30, 30}, {}, 6); }),
                19 * 19 + 4 * 19 * 6.5 + pi * 6.5 * 6.5 - 18 * 18, 1);
}

}  // namespace
}  // namespace parlor::test
