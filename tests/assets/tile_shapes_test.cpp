#include "assets/levels/tile_shapes.hpp"

#include "parlor/collision.hpp"
#include "parlor/tiles.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

/// A floor of 16-pixel tiles along y = 32, with a tile of that shape standing on it from x = 32 to 48.
struct ShapedGround {
    ShapedGround(const detail::Outline& outline, YAxis y_axis, TileFlips flips = {}) : world(y_axis) {
        TileType shaped;
        detail::set_tile_shape(shaped, {&outline, 1}, {0, 0, 16, 16}, {16, 16}, true);
        map = TileMap({{1, {.solidity = Solidity::solid}}, {2, shaped}}, y_axis);
        map.add(TileLayer::from_ascii({"      ", "  m   ", "######"}, {{'#', 1}, {'m', {2, flips}}}));
        world.add(map);
    }

    /// Converts a point with +y down, in either direction.
    Vec2 at(Vec2 point) const { return map.y_axis() == YAxis::down ? point : Vec2{point.x, 48 - point.y}; }

    TileMap map;
    CollisionWorld world;
};

TEST(TileShapes, AWalkerCrossesAnyGentleMoundAtFullSpeed) {
    Random random(3);
    for (int trial = 0; trial < 250; ++trial) {
        detail::Outline mound{{0, 16}};
        // No side is steeper than 45 degrees, the last included.
        for (Vec2 point = mound[0]; (point.x += random.between(1.5f, 5)) < 15;) {
            const float reach = point.x - mound.back().x;
            point.y = std::clamp(point.y + random.between(-reach, reach / 2), std::min(point.x, 15.9f), 15.9f);
            mound.push_back(point);
        }
        mound.push_back({16, 16});
        const YAxis y_axis = trial % 2 == 0 ? YAxis::down : YAxis::up;
        ShapedGround ground(mound, y_axis, {.x = trial % 3 == 0});
        const std::array<CollisionShape, 5> shapes{Rect{-4, -4, 8, 8}, Circle{{}, 4}, Capsule{{-2, 0}, {2, 0}, 4},
                                                   Capsule{{0, -1}, {0, 1}, 3},
                                                   CollisionShape::polygon({{0, 4}, {3, 0}, {0, -4}, {-3, 0}})};
        const CollisionShape& shape = shapes[trial % 5];
        const Collider walker = ground.world.add(shape, ground.at({8, 28}));
        Footing footing;
        for (int tick = 0; tick < 70; ++tick) {
            const Motion motion =
                ground.world.move_and_slide(walker, footing, {60, y_axis == YAxis::up ? -13.0f : 13.0f}, 1 / 60.0f);
            ASSERT_TRUE(motion.on_ground && !motion.on_wall) << "trial " << trial << " at " << motion.position;
        }
        EXPECT_LT(distance(ground.at(ground.world.position(walker)), {78, 28}), 0.01f) << trial;
    }
}

TEST(TileShapes, CapsulesAndPolygonsWalkOverPlainSlopes) {
    for (int trial = 0; trial < 4; ++trial) {
        const YAxis y_axis = trial % 2 == 0 ? YAxis::down : YAxis::up;
        TileMap map({{1, {.solidity = Solidity::solid}}, {2, {.solidity = Solidity::solid, .slope = {0, 1}}}}, y_axis);
        map.add(
            TileLayer::from_ascii({"       ", "  /#b  ", "#######"}, {{'#', 1}, {'/', 2}, {'b', {2, {.x = true}}}}));
        CollisionWorld world(y_axis);
        world.add(map);
        const Vec2 start{8, y_axis == YAxis::down ? 28.0f : 20.0f};
        const CollisionShape diamond = CollisionShape::polygon({{0, 4}, {3, 0}, {0, -4}, {-3, 0}});
        const Collider walker = world.add(trial < 2 ? diamond : Capsule{{0, -1}, {0, 1}, 3}, start);
        Footing footing;
        for (int tick = 1; tick <= 90; ++tick) {
            const Motion motion =
                world.move_and_slide(walker, footing, {60, y_axis == YAxis::up ? -13.0f : 13.0f}, 1 / 60.0f);
            ASSERT_TRUE(motion.on_ground && !motion.on_wall) << "trial " << trial << " at " << motion.position;
            if (tick == 48) {
                EXPECT_NEAR(std::abs(motion.position.y - start.y), 16, 0.01);
            }
        }
        EXPECT_LT(distance(world.position(walker), start + Vec2{90, 0}), 0.01f);
    }
}

TEST(TileShapes, APolygonFlipsWithAPictureThatIsLargerThanItsCell) {
    const CollisionShape wedge = CollisionShape::polygon({{0, -1}, {2, 1}, {0, 1}});
    TileMap map({{1, {.solidity = Solidity::solid, .picture_area = {0, -1, 2, 2}, .polygons = {wedge}}}});
    map.add(TileLayer::from_ascii({"  ", "w "}, {{'w', {1, {.x = true}}}}));
    CollisionWorld world;
    world.add(map);
    EXPECT_TRUE(world.find_at({30, 4}) && world.find_at({4, 30}) && !world.find_at({4, 20}));
    EXPECT_THAT(error_of([] { TileSet().set(1, {.polygons = {Circle{{}, 1}}}); }),
                HasSubstr("CollisionShape::polygon"));
    EXPECT_THAT(error_of([&] { TileSet().set(1, {.polygons = {wedge.moved({20, 0})}}); }),
                HasSubstr("within 16 cells"));
}

TEST(TileShapes, APolygonIsSolidExactlyWhereItWasDrawnHoweverItIsFlipped) {
    const detail::Outline arrowhead{{1, 9}, {9, 1}, {15, 5}, {8, 8}, {13, 14}, {4, 15}};
    const auto is_inside = [&](Vec2 point) {
        bool result = false;
        for (std::size_t i = 0; i < arrowhead.size(); ++i) {
            const Vec2 a = arrowhead[i];
            const Vec2 b = arrowhead[(i + 1) % arrowhead.size()];
            result ^=
                (a.y <= point.y) != (b.y <= point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
        }
        return result;
    };
    for (int way = 0; way < 16; ++way) {
        const TileFlips flips{(way & 1) != 0, (way & 2) != 0, (way & 4) != 0};
        const ShapedGround ground(arrowhead, way < 8 ? YAxis::down : YAxis::up, flips);
        for (int index = 0; index < 256; ++index) {
            const Vec2 drawn = Vec2(Vec2i{index % 16, index / 16}) + Vec2{0.45f, 0.6f};
            Vec2 shown = flips.diagonal ? Vec2{drawn.y, drawn.x} : drawn;
            shown = Vec2{flips.x ? 16 - shown.x : shown.x, flips.y ? 16 - shown.y : shown.y} + Vec2{32, 16};
            bool is_solid = false;
            ground.world.each_at(ground.at(shown), [&](const Hit&) { is_solid = true; });
            EXPECT_EQ(is_solid, is_inside(drawn)) << drawn << ", way " << way;
        }
    }
}

}  // namespace
}  // namespace parlor::test
