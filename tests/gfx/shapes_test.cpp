#include <cmath>

#include "gfx/canvas.hpp"

namespace parlor::test {
namespace {

using Shapes = Canvas;
constexpr Color once{128, 128, 128};

TEST_F(Shapes, RectanglesCoverPixelCentresByTheTopLeftRule) {
    expect_picture({"##..", "....", ".#.."}, [](Renderer& r) {
        r.fill_rect({0.5f, 0.5f, 2, 1}, Color::white);
        r.fill_rect({0.6f, 1.6f, 1, 1}, Color::white);
        r.fill_rect({3.6f, 0, 0.8f, 3}, Color::white);
        r.fill_rect({4, 3, -2, -2}, Color::white);
    });
}

TEST_F(Shapes, TrianglesFollowTheTopLeftRuleInEitherWinding) {
    const Rows expected{"###.", "##..", "#...", "...."};
    expect_picture(expected,
                   [](Renderer& r) { r.fill_triangle({0.5f, 0.5f}, {3.5f, 0.5f}, {0.5f, 3.5f}, Color::white); });
    expect_picture(expected,
                   [](Renderer& r) { r.fill_triangle({0.5f, 0.5f}, {0.5f, 3.5f}, {3.5f, 0.5f}, Color::white); });
}

TEST_F(Shapes, TrianglesThatShareEdgesCoverEachPixelOnce) {
    Random random(5);
    for (int round = 0; round < 200; ++round) {
        const auto coordinate = [&] { return round % 2 == 0 ? random.between(0, 40) : random.integer(0, 80) / 2.0f; };
        const Vec2 hub{coordinate(), coordinate()};
        const std::array<Vec2, 6> rim{{{0, 0}, {coordinate(), 0}, {40, 0}, {40, 40}, {0, 40}, {0, coordinate()}}};
        const Image image = draw({40, 40}, [&](Renderer& r) {
            for (std::size_t i = 0; i < rim.size(); ++i)
                r.fill_triangle(hub, rim[i], rim[(i + 1) % rim.size()], half_white);
        });
        ASSERT_EQ(count_of(image, once), 1600) << hub;
    }
}

TEST_F(Shapes, PolygonsMayBeConcaveOrCrossThemselves) {
    expect_picture({"+..+", "+..+", "++++"}, [](Renderer& r) {
        r.fill_polygon({{0, 0}, {1, 0}, {1, 2}, {3, 2}, {3, 0}, {4, 0}, {4, 3}, {0, 3}}, half_white);
    });
    std::vector<Vec2> star;
    for (int i = 0; i < 5; ++i) star.push_back(Vec2{20, 20} + Vec2::from_angle(i * 2 * math::tau / 5) * 18);
    EXPECT_EQ(draw({40, 40}, [&](Renderer& r) { r.fill_polygon(star, half_white); }).get(20, 20), once);
}

TEST_F(Shapes, CirclesAndEllipses) {
    expect_picture({".####.", "######", "######", "######", "######", ".####."},
                   [](Renderer& r) { r.fill_circle({3, 3}, 3, Color::white); });
    expect_picture({".++++.", "++..++", "+....+", "+....+", "++..++", ".++++."},
                   [](Renderer& r) { r.stroke_circle({3, 3}, 3, half_white); });
    expect_picture({"..####..", "########", "########", "..####.."},
                   [](Renderer& r) { r.fill_ellipse({4, 2}, {3.7f, 2}, Color::white); });
}

TEST_F(Shapes, RingsAreThePixelsBetweenTwoRadii) {
    const Vec2 center{40.3f, 39.9f};
    const Image image = draw({80, 80}, [&](Renderer& r) { r.stroke_circle(center, 37.2f, half_white, 4.5f); });
    for (int y = 0; y < 80; ++y) {
        for (int x = 0; x < 80; ++x) {
            const double reach = std::hypot(x + 0.5 - center.x, y + 0.5 - center.y);
            ASSERT_EQ(image.get(x, y), reach < 37.2 && reach >= 32.7 ? once : Color::black);
        }
    }
}

TEST_F(Shapes, ATurnedEllipseKeepsItsAreaAndDirection) {
    const Image image = draw({100, 100}, [](Renderer& r) {
        r.with_transform({.position = {50, 50}, .rotation = math::pi / 4},
                         [&] { r.fill_ellipse({}, {45, 12}, half_white); });
    });
    EXPECT_NEAR(count_of(image, once), math::pi * 45 * 12, 15);
    EXPECT_EQ(image.get(78, 78), once);
    EXPECT_EQ(image.get(65, 35), Color::black);
}

TEST_F(Shapes, OutlinesLieInsideAndPanelsDoNotOverlapTheirBorder) {
    expect_picture({"+++++", "+...+", "+++++"}, [](Renderer& r) { r.stroke_rect({0, 0, 5, 3}, half_white); });
    expect_picture({"++++.", "++++.", "++++."}, [](Renderer& r) { r.stroke_rect({0, 0, 4, 3}, half_white, 7); });
    expect_picture({"+++++", "+rrr+", "+++++"},
                   [](Renderer& r) { r.panel({0, 0, 5, 3}, {.fill = red, .border = half_white}); });
    expect_picture({"rrr"}, [](Renderer& r) { r.panel({0, 0, 3, 1}, {.fill = red, .border_width = 0}); });
    expect_picture({".+++++.", "+rrrrr+", "+rrrrr+", "+rrrrr+", ".+++++."},
                   [](Renderer& r) { r.panel({0, 0, 7, 5}, {.fill = red, .border = half_white, .corner_radius = 2}); });
}

TEST_F(Shapes, ThinLinesIncludeBothEndsAndHaveOnePixelAStep) {
    expect_picture({"++.....", "..+++..", ".....++"}, [](Renderer& r) { r.line({0, 0}, {6, 2}, half_white); });
    expect_picture({"...", ".+."}, [](Renderer& r) { r.line({1.2f, 1.9f}, {1.2f, 1.9f}, half_white); });
    Random random(9);
    for (int round = 0; round < 200; ++round) {
        const Vec2i from{random.integer(0, 49), random.integer(0, 49)};
        const Vec2i to{random.integer(0, 49), random.integer(0, 49)};
        const Image image = draw({50, 50}, [&](Renderer& r) { r.line(from, to, half_white); });
        ASSERT_EQ(count_of(image, once), std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) + 1);
        ASSERT_EQ(image.get(from.x, from.y), once);
        ASSERT_EQ(image.get(to.x, to.y), once);
    }
}

TEST_F(Shapes, ThickLinesAreCentredWithMitredCorners) {
    expect_picture({".....", ".+++.", ".+++.", ".+++.", "....."},
                   [](Renderer& r) { r.line({1, 2}, {4, 2}, half_white, 3); });
    expect_picture({"+++++++", "+++++++", "++...++", "+++++++", "+++++++"},
                   [](Renderer& r) { r.stroke_polygon({{1, 1}, {6, 1}, {6, 1}, {6, 4}, {1, 4}}, half_white, 2); });
}

TEST_F(Shapes, StrokesPaintEachPixelOnceAndLeaveNoGapAtCorners) {
    Random random(2);
    for (int round = 0; round < 100; ++round) {
        std::array<Vec2, 5> points;
        for (Vec2& point : points) point = random.point_in({5, 5, 50, 50});
        const Image image =
            draw({60, 60}, [&](Renderer& r) { r.stroke_polygon(points, half_white, round % 2 == 0 ? 1 : 7); });
        ASSERT_EQ(count_of(image, once) + count_of(image, Color::black), 3600);
        for (const Vec2 point : points) ASSERT_EQ(image.get(int(point.x), int(point.y)), once);
    }
}

TEST_F(Shapes, GradientsAreSampledAtPixelCentres) {
    const Image across =
        draw({1000, 1}, [](Renderer& r) { r.fill_gradient({0, 0, 1000, 1}, red, blue, GradientDirection::right); });
    for (int x = 0; x < 1000; ++x) {
        ASSERT_NEAR(across.get(x, 0).b, (x + 0.5) * 0.255, 0.51);
        ASSERT_NEAR(across.get(x, 0).r, 255 - (x + 0.5) * 0.255, 0.51);
        ASSERT_EQ(across.get(x, 0).a, 255);
    }
    const Image down =
        draw({1, 2}, [](Renderer& r) { r.fill_gradient({0, 0, 1, 2}, Color::white, Color::transparent); }, red);
    EXPECT_EQ(down.get(0, 0), (Color{255, 191, 191}));
    EXPECT_EQ(down.get(0, 1), (Color{255, 64, 64}));
}

TEST_F(Shapes, RadialGradientsFadeWithDistance) {
    const Image image =
        draw({80, 80}, [](Renderer& r) { r.fill_radial_gradient({40, 40}, 40, Color::white, Color::transparent); });
    for (int y = 0; y < 80; ++y) {
        for (int x = 0; x < 80; ++x) {
            ASSERT_NEAR(image.get(x, y).r, std::max(255 * (1 - std::hypot(x - 39.5, y - 39.5) / 40), 0.0), 1.1);
        }
    }
}

TEST_F(Shapes, TrianglesMixTheirColours) {
    const Image image = draw({20, 20}, [](Renderer& r) {
        r.fill_triangles({{{0.5f, 0.5f}, red}, {{15.5f, 0.5f}, green}, {{0.5f, 15.5f}, blue}});
    });
    EXPECT_EQ(image.get(0, 0), red);
    EXPECT_EQ(image.get(5, 5), (Color{85, 85, 85}));
    EXPECT_EQ(image.get(3, 9), (Color{51, 51, 153}));
}

TEST_F(Shapes, NonFiniteAndHugeCoordinatesDrawNothing) {
    const Texture texture = texture_of({"##", "##"});
    for (const float bad : {NAN, INFINITY, -INFINITY, 3e38f, -1e9f, 2.2e6f}) {
        const Image image = draw({8, 8}, [&](Renderer& r) {
            r.fill_rect({0, 0, bad, 8}, red);
            r.stroke_rect({0, 0, 8, bad}, red);
            r.panel({0, 0, bad, 8}, {.corner_radius = 3});
            r.fill_circle({4, 4}, bad, red);
            r.stroke_ellipse({bad, 4}, {3, 3}, red);
            r.fill_triangle({0, 0}, {8, 0}, {0, bad}, red);
            r.line({0, 0}, {bad, 4}, red);
            r.polyline({{0, 0}, {8, 8}, {bad, 4}}, red, 3);
            r.fill_gradient({0, 0, bad, 8}, red, blue);
            r.fill_radial_gradient({4, 4}, bad, red, blue);
            r.draw(texture, {bad, 0});
            r.draw(texture, {4, 4}, {.scale = bad});
            r.draw(texture, {4, 4}, {.origin = {bad, 0}});
            r.draw_stretched(texture, {0, 0, 8, bad});
            r.with_transform({.position = {0, bad}}, [&] { r.fill_rect({0, 0, 8, 8}, red); });
        });
        EXPECT_EQ(count_of(image, Color::black), 64) << bad;
    }
}

TEST_F(Shapes, ShapesJustInsideTheLimitAreExact) {
    expect_picture({"###", ".##", "..#"},
                   [](Renderer& r) { r.fill_triangle({-2e6f, -2e6f}, {2e6f, -2e6f}, {2e6f, 2e6f}, Color::white); });
    expect_picture({"...", "###"}, [](Renderer& r) { r.fill_circle({1, 1e6f + 1}, 1e6f, Color::white); });
}

}  // namespace
}  // namespace parlor::test
