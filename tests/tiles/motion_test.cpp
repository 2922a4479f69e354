// Bodies, contacts and queries against tile maps, in both y conventions.
#include <cmath>

#include "parlor/collision.hpp"
#include "parlor/tiles.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

constexpr float dt = 1.0f / 60;
constexpr Rect box_body{-5, -5, 10, 10};
constexpr Circle round_body{{}, 5};

/// Its tests speak in screen coordinates, with +y down, and it converts them.
class Room : public testing::TestWithParam<YAxis> {
protected:
    void build(const std::vector<std::string>& rows) {
        const TileSet tiles{{1, {.solidity = Solidity::solid}},
                            {2, {.solidity = Solidity::solid, .slope = {0, 1}}},
                            {3, {.solidity = Solidity::one_way}},
                            {4, {.boxes = {{0, 0.5f, 1, 0.5f}}, .flags = tile_flag::hazard}},
                            {5, {.flags = tile_flag::water}},
                            {6, {.solidity = Solidity::solid, .boxes = {{0.5f, 0, 1.0f / 64, 1}}}},
                            {7, {.solidity = Solidity::solid, .slope = {0, 0.5f}}},
                            {8, {.solidity = Solidity::solid, .slope = {0.5f, 1}}},
                            {9, {.solidity = Solidity::solid, .flags = tile_flag::custom}},
                            {10, {.solidity = Solidity::solid, .slope = {0.25f, 0.25f}}}};
        const TileLegend legend{{'#', 1},
                                {'/', 2},
                                {'`', {2, {.x = true}}},
                                {'-', 3},
                                {'^', 4},
                                {'~', 5},
                                {'|', 6},
                                {'a', 7},
                                {'b', 8},
                                {'L', 9},
                                {'_', 10},
                                {'7', {2, {.y = true}}},
                                {'s', {8, {.diagonal = true}}}};
        map = TileMap(tiles, GetParam());
        height = map.add(TileLayer::from_ascii(rows, legend)).bounds().h;
        world = CollisionWorld(GetParam());
        grid = world.add(map);
    }
    Vec2 way(Vec2 v) const { return GetParam() == YAxis::down ? v : Vec2{v.x, -v.y}; }
    Vec2 at(Vec2 p) const { return GetParam() == YAxis::down ? p : Vec2{p.x, height - p.y}; }
    Vec2 where() const { return at(world.position(body)); }

    void place(Vec2 position, CollisionShape shape = box_body) {
        if (world.alive(body)) world.remove(body);
        body = world.add(shape, at(position));
        footing = {};
        fall = 0;
    }
    Motion move(Vec2 offset, const MoveOptions& options = {}) {
        return world.move_and_slide(body, footing, way(offset), 1, options);
    }
    /// A tick of running, under gravity.
    Motion run(float speed, const MoveOptions& options = {}) {
        const Motion motion = world.move_and_slide(body, footing, way({speed, fall + 900 * dt}), dt, options);
        fall = way(motion.velocity).y;
        world.step();
        return motion;
    }
    Motion run_for(int ticks, float speed, const MoveOptions& options = {}) {
        while (--ticks > 0) run(speed, options);
        return run(speed, options);
    }
    testing::AssertionResult is_at(Vec2 expected) const {
        return testing::AssertionResult(distance(where(), expected) < 0.01f) << "it is at " << where();
    }

    TileMap map;
    CollisionWorld world;
    Collider grid;
    Collider body;
    Footing footing;
    float height = 0;
    float fall = 0;
};

INSTANTIATE_TEST_SUITE_P(Both, Room, testing::Values(YAxis::down, YAxis::up),
                         [](const auto& test) { return test.param == YAxis::up ? "up" : "down"; });

TEST_P(Room, ABodyLandsStopsAtAWallAndBumpsItsHead) {
    build({"####", "...#", "...#", "####"});
    place({8, 24});
    Motion motion = move({0, 100});
    EXPECT_TRUE(motion.landed && motion.on_ground && !motion.on_wall);
    EXPECT_EQ(where(), (Vec2{8, 43}));
    ASSERT_EQ(motion.touches().size(), 1);
    EXPECT_EQ(motion.touches()[0].tile.cell, (Vec2i{0, 3}));
    EXPECT_EQ(footing.normal, way({0, -1}));

    motion = move({100, 3});
    EXPECT_TRUE(motion.on_wall && motion.on_ground && !motion.landed);
    EXPECT_EQ(where(), (Vec2{43, 43}));
    EXPECT_EQ(motion.velocity, Vec2{});
    EXPECT_EQ(motion.wall_normal, (Vec2{-1, 0}));
    EXPECT_TRUE(world.step().empty());

    motion = move({-10, -100});
    EXPECT_TRUE(motion.on_ceiling && !motion.on_ground && !footing.on_ground);
    EXPECT_TRUE(is_at({33, 21}));
    EXPECT_EQ(motion.velocity, (Vec2{-10, 0}));
}

TEST_P(Room, NothingSnagsOnJointsNearOrFar) {
    Random random(3);
    for (int trial = 0; trial < 40; ++trial) {
        build({std::string(40, '.'), std::string(20, '#') + "--##--" + std::string(14, '#')});
        const Vec2 home = trial % 2 == 0 ? Vec2{} : random.point_in_circle({}, 30000);
        world.teleport(grid, way(home));
        const float half = trial < 8 ? 4 : random.between(1, 7);
        place(home + Vec2{8, 16 - half}, trial % 4 < 2 ? CollisionShape(Circle{{}, half}) : Rect{}.grown(half));
        const float speed = trial < 8 ? 120 : random.between(20, 600);
        for (int tick = 1; tick <= 60; ++tick) {
            const Motion motion = run(speed);
            ASSERT_TRUE(motion.on_ground && !motion.on_wall && motion.velocity.x == speed) << trial << " " << tick;
        }
        ASSERT_NEAR(where().x - home.x, 8 + speed, 0.1);
        ASSERT_NEAR(where().y - home.y, 16 - half, 0.02);
    }
    build(std::vector<std::string>(12, ".#"));
    place({11, 5});
    for (int tick = 0; tick < 30; ++tick) ASSERT_FALSE(run(60).on_ground);
    EXPECT_NEAR(where().y, 5 + 0.25 * 30 * 31 / 2, 0.01);
}

TEST_P(Room, ABodyWalksOverHillsWithoutLeavingTheGroundOrSlowing) {
    build({"..................", "....../`..........", "...../##`....ab#`.", "##################"});
    for (const CollisionShape& shape : {CollisionShape(box_body), CollisionShape(round_body)}) {
        for (const float speed : {17.0f, 60.0f, 120.0f, 333.0f, 1500.0f, -60.0f, -250.0f}) {
            place({speed > 0 ? 8.0f : 284.0f, 43}, shape);
            run(0);
            const float start = where().x;
            float highest = 43;
            for (int tick = 1; tick * std::abs(speed) * dt < 270; ++tick) {
                const Motion motion = run(speed);
                ASSERT_TRUE(motion.on_ground && !motion.on_wall) << speed << " at " << where();
                ASSERT_NEAR(where().x, start + tick * speed * dt, 0.05) << speed;
                highest = std::min(highest, where().y);
            }
            EXPECT_NEAR(highest, 11, std::abs(speed) * dt);
        }
    }
}

TEST_P(Room, ABodyRestsOnASlopeUnlessItIsTooSteep) {
    build({"....", ".../", "../#", "####"});
    place({35, 10});
    run_for(60, 0);
    EXPECT_TRUE(is_at({35, 35}));
    EXPECT_NEAR(footing.normal.x, -std::sqrt(0.5), 1e-6);

    const MoveOptions gentle{.max_slope = math::radians(30)};
    run_for(40, 0, gentle);
    EXPECT_NEAR(where().y, 43, 0.01);
    EXPECT_TRUE(run_for(60, 60, gentle).on_wall);
    EXPECT_TRUE(is_at({27, 43}));
}

TEST_P(Room, AOneWayLedgeHoldsOnlyFromAboveAndCanBeDroppedThrough) {
    build({"....", ".--.", "....", "####"});
    place({5, 24});
    EXPECT_FALSE(move({27, 0}).on_wall);
    EXPECT_FALSE(move({0, -20}).on_ceiling);
    run_for(30, 0);
    EXPECT_TRUE(is_at({32, 11}));
    move({}, {.drop_through = true});
    run_for(30, 0);
    EXPECT_TRUE(is_at({32, 43}));
    EXPECT_TRUE(run(0, {.drop_through = true}).on_ground);
    EXPECT_TRUE(is_at({32, 43}));
}

TEST_P(Room, FlagsAreReportedEvenAtSpeed) {
    build({"..^...~~..", "#########L"});
    place({8, 11});
    EXPECT_EQ(move({15, 1}).flags, 0);
    Motion motion = move({85, 1});
    EXPECT_EQ(motion.flags, tile_flag::hazard | tile_flag::water);
    EXPECT_EQ(motion.inside_flags, tile_flag::water);
    move({31, 1});
    EXPECT_EQ(move({0, 1}).flags, 0);
    EXPECT_EQ(move({1, 1}).flags, tile_flag::custom);
}

TEST_P(Room, ABodyClimbsStepsAsHighAsItIsAllowed) {
    build({"..__..", "######"});
    place({8, 11});
    EXPECT_TRUE(run_for(40, 60, {.step_height = 3}).on_wall);
    EXPECT_TRUE(is_at({27, 11}));
    for (int tick = 0; tick < 50; ++tick) ASSERT_TRUE(run(60, {.step_height = 4}).on_ground);
    EXPECT_TRUE(is_at({77, 11}));
}

TEST_P(Room, PlatformsCarryTheirRidersWhicheverMovesFirst) {
    build({"...."});
    for (int variant = 0; variant < 4; ++variant) {
        const Collider lift = world.add(Rect{-20, -1, 40, 2}, at({0, 50}), {.solid = true, .one_way = variant < 2});
        place({3, 44});
        run(0);
        for (int tick = 1; tick < 120; ++tick) {
            const Vec2 position = Vec2{0, 50} + Vec2{60 * math::sin(tick * 0.1f), 90 * math::sin(tick * 0.17f)};
            if (variant % 2 == 0) run(0);
            world.set_position(lift, at(position));
            ASSERT_TRUE((variant % 2 == 0 ? world.move_and_slide(body, footing, {}, 0) : run(0)).on_ground);
            ASSERT_TRUE(is_at(position + Vec2{3, -6})) << variant << " " << tick;
        }
        const Vec2 before = where();
        world.teleport(lift, {500, 500});
        EXPECT_FALSE(move({}).on_ground);
        EXPECT_TRUE(is_at(before));
        world.remove(lift);
    }
}

TEST_P(Room, ARisingOneWayPlatformCatchesABodyUntilItDrops) {
    build({"...."});
    const Collider lift = world.add(Rect{-20, -1, 40, 2}, at({0, 100}), {.one_way = true});
    const auto rise = [&](const MoveOptions& options) {
        world.set_position(lift, world.position(lift) + way({0, -4}));
        return run(0, options);
    };
    place({0, 40});
    for (int tick = 0; tick < 30; ++tick) rise({});
    EXPECT_TRUE(is_at({0, -26}));
    rise({.drop_through = true});
    for (int tick = 0; tick < 10; ++tick) ASSERT_FALSE(rise({}).on_ground);
}

TEST_P(Room, ASolidPushesABodyAndCrushesItButNeverThroughAWall) {
    build({"...|..", "######"});
    place({30, 11});
    const Collider ram = world.add(Rect{-1, -8, 2, 16}, at({20, 8}), {.solid = true});
    world.set_position(ram, at({33, 8}));
    Motion motion = run(0);
    EXPECT_TRUE(is_at({39, 11}));
    EXPECT_TRUE(!motion.crushed && motion.touches()[0].collider == ram);
    for (float x = 35; x < 48; x += 2) {
        world.set_position(ram, at({x, 8}));
        motion = run(0);
    }
    EXPECT_TRUE(motion.crushed);
    EXPECT_TRUE(is_at({51, 11}));
}

TEST_P(Room, SolidCirclesBlockButTriggersOwnersAndOtherGroupsDoNot) {
    build({"."});
    body = world.add(box_body, {}, {.collides_with = 1, .owner = 5});
    world.add(Circle{{20, 0}, 4});
    world.add(Circle{{40, 0}, 4}, {}, {.solid = true, .owner = 5});
    world.add(Circle{{60, 0}, 4}, {}, {.member_of = 2, .solid = true});
    world.add(Circle{{80, 0}, 4}, {}, {.solid = true, .owner = 6});
    const Motion motion = move({500, 0}, {.view = MoveView::top_down});
    EXPECT_NEAR(motion.position.x, 71, 1e-4);
    EXPECT_EQ(motion.touches()[0].owner, 6);
}

TEST_P(Room, TopDownABodySlidesAlongWallsAndSlipsIntoDoorways) {
    build({"......", "###.##", "......"});
    const MoveOptions top_down{.view = MoveView::top_down};
    place({8, 8});
    const Motion motion = move({20, 20}, top_down);
    EXPECT_TRUE(motion.on_wall && !motion.on_ground);
    EXPECT_TRUE(is_at({28, 11}));
    for (const auto& [start, end] :
         {std::pair{50.0f, Vec2{53, 35}}, {62.0f, {59, 35}}, {48.5f, {48.5f, 11}}, {19.0f, {19, 11}}}) {
        place({start, 8});
        for (int tick = 0; tick < 30; ++tick) move({0, 1}, top_down);
        EXPECT_TRUE(is_at(end)) << start;
    }
}

TEST_P(Room, NoBodyEverEndsInASolidOrLeavesAClosedRoom) {
    Random random(11);
    for (int trial = 0; trial < 120; ++trial) {
        std::vector<std::string> rows(10, std::string(10, '#'));
        const std::string letters = "..............##/`-|ab_7s";
        for (int cell = 0; cell < 64; ++cell) rows[1 + cell / 8][1 + cell % 8] = random.pick(letters);
        rows[1][1] = '.';
        build(rows);
        for (int i = 0; i < 4; ++i) world.add(Circle{{}, 6}, at(random.point_in({50, 50, 90, 90})), {.solid = true});
        const float half = random.between(0.5f, 7);
        const CollisionShape shape = trial % 2 == 0 ? CollisionShape(Circle{{}, half}) : Rect{}.grown(half);
        place({24, 24}, shape);
        const MoveOptions options{.view = trial % 4 < 2 ? MoveView::side_on : MoveView::top_down,
                                  .step_height = trial % 3 == 0 ? 5.0f : 0.0f};
        for (int tick = 0; tick < 150; ++tick) {
            const float reach = math::pow(10, random.between(-1, tick % 10 == 0 ? 9 : 2));
            const Motion motion = move(random.direction() * reach, options);
            ASSERT_FALSE(motion.crushed) << trial << " " << tick;
            ASSERT_TRUE((Rect{16, 16, 128, 128}.contains(where()))) << trial << " " << tick << where();
            world.each_in(shape.moved(motion.position), [&](const Hit& hit) {
                ASSERT_TRUE(hit.collider == body || hit.tile.id == 3 || hit.depth < 0.01f) << trial << " " << tick;
            });
        }
    }
}

TEST_P(Room, NeitherABodyNorABulletSkipsAThinWall) {
    build({"..|...|."});
    for (const float speed : {100.0f, 1e4f, 1e9f}) {
        place({8, 8});
        move({speed, 0});
        EXPECT_TRUE(is_at({35, 8}));
    }
    world.remove(body);
    const Collider bullet = world.add(Circle{{}, 1}, at({139, 8}), {.fast = true});
    world.set_position(bullet, at({-861, 8}));
    ASSERT_EQ(world.step().size(), 1);
    const Contact contact = world.contacts()[0].swapped();
    EXPECT_TRUE(contact.a == bullet && contact.a_hears && !contact.b_hears);
    EXPECT_EQ(contact.tile.cell, (Vec2i{6, 0}));
    EXPECT_EQ(contact.normal, (Vec2{1, 0}));
    EXPECT_NEAR(contact.time, 0.03375, 1e-6);
}

TEST_P(Room, QueriesHitTiles) {
    build({".7.~.", "../-.", "#####"});
    EXPECT_EQ(world.find_at(at({46, 30}))->tile.id, 2);
    EXPECT_FALSE(world.find_at(at({34, 18})));
    EXPECT_TRUE(world.find_at(at({30, 2})) && !world.find_at(at({18, 14})));
    EXPECT_FALSE(world.find_at(at({56, 8})));
    EXPECT_TRUE(world.find_at(at({56, 8}), {.tile_flags = tile_flag::water}));
    int count = 0;
    world.each_in(Circle{at({16, 40}), 6}, [&](const Hit&) { ++count; });
    world.each_at(at({16, 40}), [&](const Hit&) { count += 10; });
    world.each_on_ray(at({-50, 40}), at({900, 40}), [&](const Hit&) { count += 100; });
    EXPECT_EQ(count, 512);

    EXPECT_EQ(world.raycast(at({0, 24}), at({80, 24}))->point, at({40, 24}));
    EXPECT_EQ(world.raycast(at({56, 0}), at({56, 80}))->tile.id, 3);
    EXPECT_FALSE(world.raycast(at({56, 30}), at({56, 0})));
    for (const float x : {8.0f, 16.0f, 24.0f}) {
        const std::optional<Hit> on_joint = world.raycast(at({x, 24}), at({32 - x, 40}));
        EXPECT_EQ(on_joint->normal, way({0, -1})) << x;
        EXPECT_EQ(on_joint->point, at({16, 32}));
    }
    map.layer(0).set({0, 2}, 0);
    EXPECT_FALSE(world.find_at(at({8, 40})));
    CollisionWorld other(GetParam() == YAxis::up ? YAxis::down : YAxis::up);
    EXPECT_THAT(error_of([&] { other.add(map); }), HasSubstr("y axis"));
}

}  // namespace
}  // namespace parlor::test
