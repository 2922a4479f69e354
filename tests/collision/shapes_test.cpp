#include <bit>

#include "collision/outlines.hpp"

namespace parlor::test {
namespace {

using ::testing::ElementsAre;

Points points_of(const ConvexShape& part) { return {part.points.begin(), part.points.begin() + part.count}; }

/// Checks that the parts are convex, use the polygon's own corners, and cover it once.
void expect_good_split(const Points& polygon, Random& random) {
    const std::vector<ConvexShape> parts = split_into_convex(polygon);
    double area = 0;
    for (const ConvexShape& part : parts) {
        ASSERT_TRUE(part.count >= 3 && part.count <= 8);
        area += area_of(points_of(part));
        for (int i = 0; i < part.count; ++i) {
            const Vec2 a = part.points[i], b = part.points[(i + 1) % part.count];
            ASSERT_GT(side_of(a, b, part.points[(i + 2) % part.count]), 0);
            ASSERT_GT(std::ranges::count(polygon, a), 0);
            const Vec2 beyond = lerp(a, b, 0.37f) - (b - a).perpendicular().normalized() * 1e-4f;
            if ((part.inner_edges >> i & 1) != 0) {
                ASSERT_TRUE(encloses(polygon, beyond)) << a << " to " << b;
            }
        }
    }
    ASSERT_NEAR(area, area_of(polygon), 1e-6 * area);
    const Rect bounds = CollisionShape::polygon(polygon).bounds();
    for (int sample = 0; sample < 30; ++sample) {
        const Vec2 point = random.point_in(bounds);
        const auto holds = [&](const ConvexShape& part) { return encloses(points_of(part), point); };
        ASSERT_EQ(std::ranges::count_if(parts, holds), encloses(polygon, point) ? 1 : 0) << point;
    }
}

TEST(ConvexSplit, KnownShapesGiveTheFewestParts) {
    EXPECT_EQ(split_into_convex({{0, 0}, {0, 0}, {2, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}}).at(0).count, 4);
    const std::vector<ConvexShape> ell = split_into_convex({{0, 0}, {1, 0}, {1, 2}, {3, 2}, {3, 3}, {0, 3}});
    ASSERT_EQ(ell.size(), 2u);
    EXPECT_EQ(std::popcount(ell[0].inner_edges) + std::popcount(ell[1].inner_edges), 2);
    Random random(1);
    EXPECT_EQ(split_into_convex(random_star(random, 8, 5, 5)).size(), 1u);
    EXPECT_EQ(split_into_convex(random_star(random, 9, 5, 5)).size(), 2u);
}

TEST(ConvexSplit, CoversAnyStarExactly) {
    Random random(2);
    for (int trial = 0; trial < 300; ++trial) {
        const int corners = random.integer(3, 40);
        ASSERT_NO_FATAL_FAILURE(expect_good_split(random_star(random, corners, trial % 3 == 0 ? 12 : 1, 12), random))
            << trial;
    }
}

TEST(ConvexSplit, CoversAnyPolygonOnALatticeWhereManyCornersAreInLine) {
    Random random(3);
    for (int trial = 0; trial < 300; ++trial) {
        // The land between two ragged coasts.
        Points polygon;
        const int width = random.integer(1, 12);
        for (int x = 0; x <= width; ++x) {
            for (int n = random.integer(1, 2); n > 0; --n) polygon.push_back(Vec2i{x, random.integer(1, 3)});
        }
        for (int x = width; x >= 0; --x) polygon.push_back(Vec2i{x, random.integer(-2, 0)});
        ASSERT_NO_FATAL_FAILURE(expect_good_split(polygon, random)) << trial;
    }
}

TEST(ConvexSplit, TakesSpiralsKeyholesAndTheLargestPolygon) {
    Random random(4);
    Points spiral;
    for (int i = 0; i < 80; ++i) {
        const auto step = static_cast<float>(i < 40 ? i : 79 - i);
        spiral.push_back(Vec2::from_angle(step / 2) * (2 + step / 4 + (i < 40 ? 0.0f : 1.0f)));
    }
    expect_good_split(spiral, random);
    // A frame, whose outline goes in along a line, round the hole, and out along that line again.
    expect_good_split({{0, 0}, {6, 0}, {6, 6}, {0, 6}, {0, 0}, {2, 2}, {2, 4}, {4, 4}, {4, 2}, {2, 2}}, random);
    // Two squares that share a corner.
    expect_good_split({{0, 0}, {2, 0}, {2, 2}, {4, 2}, {4, 4}, {2, 4}, {2, 2}, {0, 2}}, random);
    Points ground{{4093, -9}, {0, -9}};
    for (int x = 0; x < 4094; ++x) ground.push_back(Vec2i{x, random.integer(0, 5)});
    double area = 0;
    for (const ConvexShape& part : split_into_convex(ground)) area += area_of(points_of(part));
    EXPECT_EQ(area, area_of(ground));
}

TEST(ConvexSplit, AnyPointsAtAllAreSplitOrRefused) {
    Random random(5);
    int refused = 0;
    for (int trial = 0; trial < 20000; ++trial) {
        Points points(random.integer(0, 9));
        for (Vec2& point : points) point = Vec2i{random.integer(0, 3), random.integer(0, 3)};
        try {
            const std::vector<ConvexShape> parts = split_into_convex(points);
            double area = 0;
            for (const ConvexShape& part : parts) area += area_of(points_of(part));
            ASSERT_FALSE(parts.empty());
            ASSERT_EQ(area, area_of(points)) << ::testing::PrintToString(points);
        } catch (const Error&) {
            ++refused;
        }
    }
    EXPECT_TRUE(refused > 5000 && refused < 17000) << refused;
}

TEST(Shapes, DegenerateOnesAreRefusedWithTheirCause) {
    const auto polygon_error = [](const Points& points) { return error_of([&] { CollisionShape::polygon(points); }); };
    EXPECT_THAT(polygon_error({}), HasSubstr("no area"));
    EXPECT_THAT(polygon_error({{0, 0}, {1, 1}, {3, 3}}), HasSubstr("3 points that are not in line"));
    EXPECT_THAT(polygon_error({{0, 0}, {4, 4}, {4, 0}, {0, 4}}),
                HasSubstr("(0, 0) to (4, 4) crosses the one from (4, 0)"));
    EXPECT_THAT(polygon_error({{0, 0}, {NAN, 1}, {3, 0}}), HasSubstr("point 1 of the polygon is (nan, 1)"));
    EXPECT_THAT(polygon_error(Points(4097)), HasSubstr("4096 at most"));
    EXPECT_THAT(error_of([] { CollisionShape::chain({{1, 1}, {1, 1}}); }), HasSubstr("no length"));
    EXPECT_THAT(error_of([] { CollisionShape().part(1); }), HasSubstr("no part 1"));

    CollisionWorld world;
    EXPECT_THAT(error_of([&] { world.add(LineSegment{{1, 2}, {1, 2}}); }), HasSubstr("both of its ends are at (1, 2)"));
    EXPECT_THAT(error_of([&] { world.add(Capsule{{}, {1, 0}, -2}); }), HasSubstr("capsule's radius is -2"));
    EXPECT_THAT(error_of([&] { world.find_in(Capsule{{}, {INFINITY, 0}, 1}); }), HasSubstr("capsule's end"));
    EXPECT_EQ(world.size(), 0);
    const CollisionShape line = LineSegment{{}, {3, 4}};
    const Collider collider = world.add(line);
    EXPECT_THAT(error_of([&] { world.set_shape(collider, line, {.rotation = NAN}); }), HasSubstr("rotation"));
    EXPECT_THAT(error_of([&] { world.set_shape(collider, line, {.scale = 1e18f}); }), HasSubstr("scaled shape"));
    EXPECT_TRUE(world.info(collider).shape == line);
    Footing footing;
    EXPECT_THAT(error_of([&] { world.move_and_slide(collider, footing, {}, 1); }), HasSubstr("no area"));
}

TEST(Shapes, AreValuesThatCanBeMovedAndTransformed) {
    constexpr CollisionShape pill = CollisionShape(Capsule{{0, -2}, {0, 2}, 1}).moved({1, 0});
    static_assert(pill.kind() == ShapeKind::capsule && pill == Capsule{{1, -2}, {1, 2}, 1});
    EXPECT_EQ(pill.bounds(), (Rect{0, -3, 2, 6}));
    EXPECT_TRUE(pill.transformed({.scale = {2, 5}}) == (Capsule{{2, -10}, {2, 10}, 2}));

    const CollisionShape wedge = CollisionShape::polygon({{0, 0}, {4, 0}, {0, 2}});
    EXPECT_TRUE(wedge.moved({1, 1}) == CollisionShape::polygon({{1, 1}, {5, 1}, {1, 3}}));
    EXPECT_FALSE(wedge.moved({1, 1}) == wedge);
    EXPECT_EQ(wedge.moved({1, 1}).bounds(), (Rect{1, 1, 4, 2}));
    const CollisionShape mirrored = wedge.transformed({{10, 0}, math::pi / 2, {-1, 1}});
    EXPECT_THAT(mirrored.points(), ElementsAre(Vec2{10, 0}, Vec2{10, -4}, Vec2{8, 0}));
    const ConvexShape part = mirrored.part(0);
    EXPECT_GT(side_of(part.points[0], part.points[1], part.points[2]), 0);

    const CollisionShape box = Rect{0, 0, 4, 2};
    EXPECT_TRUE(box.transformed({.rotation = math::pi / 2}) == (Rect{-2, 0, 2, 4}));
    EXPECT_EQ(box.transformed({.rotation = 1}).kind(), ShapeKind::polygon);
    EXPECT_NEAR(area_of(box.transformed({.rotation = 1, .scale = 2, .shear = 1}).points()), 32, 1e-4);
}

TEST(Shapes, ATilePieceGivesItsOutline) {
    EXPECT_EQ(area_of(points_of(TilePiece{.box = {0, 0, 4, 2}}.shape())), 8);
    EXPECT_THAT(points_of(TilePiece{{0, 0, 4, 4}, {0, 4}, {4, 0}}.shape()),
                ElementsAre(Vec2{0, 4}, Vec2{4, 0}, Vec2{4, 4}));
    EXPECT_THAT(points_of(TilePiece{{0, 0, 4, 4}, {2, 0}, {4, 1}}.shape()),
                ElementsAre(Vec2{2, 0}, Vec2{4, 1}, Vec2{4, 4}, Vec2{0, 4}, Vec2{0, 0}));
}

}  // namespace
}  // namespace parlor::test
