// Rigid bodies among solids, tiles and characters.
#include "physics/lab.hpp"

namespace parlor::test {
namespace {

IN_BOTH_Y_CONVENTIONS(Surroundings);

class Seams : public Lab {
protected:
    /// Frictionless bodies of several shapes slide along a floor at that height, and must keep their speed.
    void expect_smooth_floor(float top) {
        for (const float speed : {5.0f, 60.0f, 700.0f}) {
            for (const CollisionShape& shape : {CollisionShape(Rect{-8, -8, 16, 16}), CollisionShape(Circle{{}, 8}),
                                                CollisionShape(Capsule{{-6, 0}, {6, 0}, 8})}) {
                const Actor slider = body(shape, {20, top - 12}, {.friction = 0});
                step(20);
                slider.set_velocity({speed, 0});
                for (int tick = 0; tick < 400 && slider.position().x < 600; ++tick) {
                    step();
                    ASSERT_NEAR(slider.velocity().x, speed, 0.05f) << slider.position();
                    ASSERT_NEAR(where(slider).y, top - 8, 0.2f) << slider.position();
                }
                slider.destroy();
            }
        }
    }
};
INSTANTIATE_TEST_SUITE_P(, Seams, ::testing::Values(YAxis::down, YAxis::up), name_of_y_axis);

TEST_P(Seams, NothingCatchesOnTheSeamsOfTiles) {
    tiles({std::string(42, '#'), std::string(42, '#')});
    expect_smooth_floor(0);
}

TEST_P(Seams, NothingCatchesBetweenSolidAndOneWayTiles) {
    tiles({"##--#-#-#---#####-----####--#-#-#-#-###----#"});
    expect_smooth_floor(0);
}

TEST_P(Seams, NothingCatchesOnARowOfSolids) {
    for (int i = 0; i < 60; ++i) solid({11.0f * i, 30, 11, 2.0f + 7 * (i % 3)});
    expect_smooth_floor(30);
}

TEST_P(Seams, NothingCatchesOnAChainOrOnTheCutsOfAConcavePolygon) {
    std::vector<Vec2> points;
    for (int i = 0; i <= 33; ++i) points.push_back(seen(Vec2{20.0f * i, 100}));
    const Actor chain = spawn({});
    chain.add_collider(CollisionShape::chain(points), {.solid = true});
    expect_smooth_floor(99.85f);
    chain.destroy();
    for (int i = 33; i >= 0; --i) points.push_back(seen(Vec2{20.0f * i, i % 2 == 0 ? 110.0f : 140.0f}));
    spawn({}).add_collider(CollisionShape::polygon(points), {.solid = true});
    expect_smooth_floor(100);
}

TEST_P(Seams, ABallOrACornerThatFallsRightOnASeamIsHeld) {
    tiles({"######"});
    const CollisionShape diamond = CollisionShape::polygon({{-4, 0}, {0, -4}, {4, 0}, {0, 4}});
    for (const float speed : {0.0f, 3000.0f}) {
        for (float x = 47.5f; x < 48.5f; x += 0.0625f) {
            for (const CollisionShape& shape : {diamond, CollisionShape(Circle{{}, 4})}) {
                const Actor falling = body(shape, {x, -10}, {.fixed_rotation = true});
                falling.set_velocity(seen(Vec2{0, speed}));
                for (int tick = 0; tick < 30; ++tick) {
                    step();
                    ASSERT_LT(where(falling).y, -3.5f) << x << " " << speed;
                }
                EXPECT_LT(distance(where(falling), {x, -4}), 0.3f) << x << " " << speed;
                falling.destroy();
            }
        }
    }
}

TEST_P(Seams, ABoxThatIsPressedIntoTilesStillSlidesOverThem) {
    tiles({std::string(60, '#')});
    const Actor box = crate({20, -8}, {.friction = 0, .gravity_scale = 10, .fixed_rotation = true});
    crate({20, -24}, {.density = 20, .friction = 0, .gravity_scale = 10, .fixed_rotation = true}).set_velocity({90, 0});
    box.set_velocity({90, 0});
    step(500);
    EXPECT_NEAR(box.velocity().x, 90, 0.1f);
}

TEST_P(Seams, ABoxSlidesDownAWallOfTilesAndFitsAShaftOfItsOwnWidth) {
    std::vector<std::string> rows(20, "#.#..#");
    rows.emplace_back("######");
    tiles(rows);
    const Actor snug = crate({24, 10}, {.friction = 0});
    const Actor leaning = crate({72, 10}, {.friction = 0});
    leaning.add<Driver>([&] { leaning.rigid_body().apply_force({256 * 2000, 0}); });
    step(45);
    EXPECT_NEAR(velocity_of(snug).y, gravity * 45 * dt, 1);
    EXPECT_NEAR(velocity_of(leaning).y, gravity * 45 * dt, 1);
    step(100);
    EXPECT_LT(distance(where(snug), {24, 312}), 0.2f);
    EXPECT_LT(distance(where(leaning), {72, 312}), 0.2f);
}

TEST_P(Seams, BodiesRunUpAndDownSlopesOfTiles) {
    tiles({"............/#", ".........../##", "........../###", "........./####", "......../#####", "##############"});
    const Actor box = crate({0, 0}, {.friction = 0}, 10);
    box.teleport(seen(Vec2{200, 8} + Vec2{-5, -5} * math::sqrt(0.5f)));
    box.set_rotation(-math::pi / 4 * down);
    step(25);
    EXPECT_NEAR(box.velocity().length(), gravity * math::sqrt(0.5f) * 25 * dt, 2);
    box.destroy();

    // The foot of the ramp takes only the speed that points into it.
    const Actor climber = crate({100, 75}, {.friction = 0, .fixed_rotation = true}, 10);
    climber.set_velocity({400, 0});
    ASSERT_TRUE(rig.play.step_until([&] { return where(climber).y < 70; }, 20));
    EXPECT_GT(climber.velocity().x, 170);
}

TEST_P(Surroundings, BodiesFollowChangedTilesEvenWhileTheySleep) {
    TileMap& map = tiles({"###", "...", "...", "###"});
    const Actor box = crate({24, -6}, {}, 12);
    const Actor neighbor = crate({40, -6}, {}, 12);
    step(100);
    ASSERT_TRUE(box.rigid_body().is_asleep());
    dig(map, {24, 8});
    dig(map, {24, 40}, 1);
    step(100);
    EXPECT_NEAR(where(box).y, 26, 0.2f);
    EXPECT_NEAR(where(neighbor).y, -6, 0.2f);
    map.tile_set().set(1, {.solidity = Solidity::open});
    step(30);
    EXPECT_GT(where(box).y, 100);
}

TEST_P(Surroundings, ConcaveTilesAndObjectsFromTiledHoldBodiesInTheirHollows) {
    const TempDir dir;
    Image(32, 32).save(dir / "tile.png");
    dir.write("cups.tmx", R"(<map orientation="orthogonal" width="4" height="1" tilewidth="32" tileheight="32">
        <tileset firstgid="1" tilewidth="32" tileheight="32" tilecount="1" columns="1">
            <image source="tile.png" width="32" height="32"/>
            <tile id="0"><objectgroup><object id="1" x="0" y="0">
                <polygon points="0,0 16,16 32,0 32,32 0,32"/></object></objectgroup></tile></tileset>
        <layer width="4" height="1"><data encoding="csv">1,0,0,0</data></layer>
        <objectgroup><object id="1" type="Cup" x="64" y="0"><polygon points="0,0 16,16 32,0 32,32 0,32"/></object>
        </objectgroup></map>)");
    Stage stage;
    stage.push<Scene>();
    parlor::testing::Playtest play({.y_axis = GetParam(), .files = open_folder(dir.path())}, stage);
    MapLevel level = play.context().assets().level("cups.tmx");
    Scene& cups = stage.top();
    level.spawn("Cup", [&](const MapObject& cup) {
        cups.spawn({.position = cup.position}).add_collider(cup.collision_shape(), {.solid = true});
    });
    const Actor land = cups.spawn();
    land.add_collider(land.add_tile_map(level.map));
    const float top = down > 0 ? 0 : 32;
    for (const float x : {16.0f, 80.0f}) {
        const Actor marble = cups.spawn({.position = {x + 6, top - 10 * down}});
        marble.add_collider(Circle{{}, 4});
        marble.add_rigid_body();
        play.step(200);
        EXPECT_LT(distance(marble.position(), {x, top + (16 - 4 * math::sqrt(2)) * down}), 0.3f) << x;
    }
}

TEST_P(Surroundings, AFastBodyMeetsTilesThatAreFarFromWhereItStarted) {
    physics().set_gravity({});
    tiles({"#" + std::string(400, '.') + "#"});
    const Actor bullet = ball({3000, 8}, {.restitution = 1}, 2);
    bullet.set_velocity({50000, 0});
    for (int tick = 0; tick < 100; ++tick) {
        step();
        ASSERT_TRUE(bullet.position().x > 16 && bullet.position().x < 401 * 16) << bullet.position();
    }
    EXPECT_NEAR(bullet.velocity().length(), 50000, 1);
}

TEST_P(Surroundings, AOneWayPlatformHoldsOnlyWhatComesDownOnIt) {
    tiles({"----------"});
    solid({200, 0, 200, 4}, {.one_way = true});
    for (const float x : {40.0f, 240.0f}) {
        const Actor jumper = crate({x, 50});
        jumper.set_velocity(seen(Vec2{0, -500}));
        const Actor too_weak = body(Capsule{{0, -10}, {0, 10}, 4}, {x + 30, 50}, {.fixed_rotation = true});
        too_weak.set_velocity(seen(Vec2{0, -340}));
        const Actor fast = ball({x + 60, -500});
        fast.set_velocity(seen(Vec2{0, 9000}));
        step(100);
        EXPECT_NEAR(where(jumper).y, -8, 0.2f);
        EXPECT_NEAR(where(fast).y, -8, 0.2f);
        EXPECT_GT(where(too_weak).y, 100);
    }
    const Actor from_the_side = crate({180, 2}, {.gravity_scale = 0});
    from_the_side.set_velocity({20, 0});
    step(64);
    EXPECT_LT(distance(where(from_the_side), {200, 2}), 0.01f);
}

TEST_P(Surroundings, MovingSolidsCarryAndPushBodies) {
    ground();
    const Actor lift = solid({-30, -60, 60, 10});
    const Actor rider = crate({0, -68});
    const Actor plough = solid({1000, -20, 10, 20});
    const Actor pushed = crate({1030, -8});
    step(100);
    ASSERT_TRUE(rider.rigid_body().is_asleep());
    lift.tween_position(seen(Vec2{100, -50}), Seconds{2}, {.ease = Ease::in_out_sine});
    plough.set_velocity({50, 0});
    step(192);
    EXPECT_LT(distance(where(rider), {100, -118}), 0.5f);
    EXPECT_NEAR(pushed.position().x, 1168, 0.5f);

    lift.teleport({300, 0});
    step(100);
    EXPECT_LT(distance(where(rider), {100, -8}), 0.5f);
}

TEST_P(Surroundings, AMovingTileMapCarriesBodies) {
    tiles({"####"});
    const Actor rider = crate({30, -8});
    step(64);
    scene().actor(*scene().collisions().find_at(seen(Vec2{8, 8}))).set_velocity(seen(Vec2{20, -30}));
    step(128);
    EXPECT_LT(distance(where(rider), {70, -68}), 0.5f);
}

TEST_P(Surroundings, AKinematicBodyKeepsItsCourseAndLendsItsMaterial) {
    const Actor ice = body(seen(Rect{-500, 0, 1000, 10}), {}, {.type = BodyType::kinematic, .friction = 0});
    const Actor slider = crate({0, -8});
    slider.set_velocity({50, 0});
    const Actor ram = crate({-100, -100}, {.type = BodyType::kinematic});
    ram.set_velocity({64, 0});
    const Actor target = crate({-60, -100}, {.density = 1000, .gravity_scale = 0});
    ram.rigid_body().apply_impulse({0, 1000});
    step(64);
    EXPECT_NEAR(slider.velocity().x, 50, 1e-3f);
    EXPECT_EQ(ice.position(), Vec2{});
    EXPECT_EQ(where(ram), (Vec2{-36, -100}));
    EXPECT_NEAR(target.velocity().x, 64, 0.01f);
}

TEST_P(Surroundings, GroupsDecideWhatStopsABody) {
    solid({-100, 0, 200, 10}, {.member_of = 2, .solid = true});
    solid({-100, -40, 200, 10}, {});
    const Actor stopped = crate({0, -100});
    const Actor ghost = crate({0, -130});
    ghost.colliders()[0].set_options({.member_of = 4, .collides_with = 2});
    const Actor falling = crate({50, -100});
    falling.colliders()[0].set_options({.collides_with = 1});
    step(100);
    EXPECT_NEAR(where(stopped).y, -8, 0.2f);
    EXPECT_NEAR(where(ghost).y, -8, 0.2f);
    EXPECT_GT(where(falling).y, 100);
    stopped.colliders()[0].set_options({.collides_with = 0});
    step(30);
    EXPECT_GT(where(stopped).y, 50);
}

/// A character of 10 by 20 whose feet are at its position.
struct Character : Behavior {
    void on_create() override { add_collider(Rect{-5, up() > 0 ? 0.0f : -20.0f, 10, 20}); }
    void on_update(Context& ctx) override {
        const float x = math::approach(velocity().x, speed, acceleration * ctx.dt());
        set_velocity({x, velocity().y - up() * 980 * ctx.dt()});
        motion = move_and_slide({.mass = mass});
    }
    float up() const { return context().y_axis() == YAxis::up ? 1 : -1; }

    float speed = 0;
    float acceleration = 1e6f;
    float mass = 0;
    Motion motion;
};

TEST_P(Surroundings, ACharacterStandsOnABodyAndRidesIt) {
    ground();
    const Actor box = crate({0, -8}, {.friction = 0});
    auto& character = scene().spawn<Character>({.position = seen(Vec2{0, -60})});
    step(200);
    EXPECT_TRUE(character.motion.on_ground);
    EXPECT_LT(distance(where(character), {0, -16}), 0.4f);
    EXPECT_LT(distance(where(box), {0, -8}), 0.2f);
    box.set_velocity({30, 0});
    step(128);
    EXPECT_GT(box.position().x, 55);
    EXPECT_NEAR(character.position().x, box.position().x, 1);
}

TEST_P(Surroundings, ACharacterPushesLightBodiesButNotHeavyOnes) {
    tiles({std::string(80, '#')});
    float x = -300;
    for (const float acceleration : {1e6f, 600.0f}) {
        const Actor light = crate({(x += 400) + 30, -8});
        auto& pusher = scene().spawn<Character>({.position = {x, 0}});
        pusher.speed = 60;
        pusher.acceleration = acceleration;
        step(128);
        EXPECT_GT(light.position().x, x + 110) << acceleration;
        EXPECT_NEAR(light.position().x - pusher.position().x, 13, 0.5f);
        EXPECT_NEAR(light.rotation(), 0, 0.01f);
        EXPECT_TRUE(pusher.motion.on_ground);
        pusher.destroy();
    }
    const Actor heavy = crate({1030, -8}, {.density = 100});
    auto& weakling = scene().spawn<Character>({.position = {1000, 0}});
    weakling.speed = 60;
    step(128);
    EXPECT_NEAR(heavy.position().x, 1030, 0.3f);
    EXPECT_NEAR(weakling.position().x, 1017, 0.3f);
}

TEST_P(Surroundings, ACharacterStandsSteadilyOnAStackAndTipsASeesaw) {
    ground();
    for (int i = 0; i < 3; ++i) crate({0, -6 - 12.0f * i}, {}, 12);
    auto& on_stack = scene().spawn<Character>({.position = seen(Vec2{1, -80})});
    const Actor seesaw = body(Rect{-60, -2, 120, 4}, {300, -15});
    physics().add_revolute_joint(spawn({}), seesaw);
    auto& on_seesaw = scene().spawn<Character>({.position = seen(Vec2{340, -30})});
    step(100);
    for (int tick = 0; tick < 300; ++tick) {
        step();
        ASSERT_TRUE(on_stack.motion.on_ground && on_seesaw.motion.on_ground) << tick;
        ASSERT_LT(distance(where(on_stack), {1, -36}), 0.6f) << tick;
    }
    EXPECT_NEAR(60 * math::sin(seesaw.rotation() * down) + 2 * math::cos(seesaw.rotation()), 15, 0.3f);
}

TEST_P(Surroundings, ATopDownCharacterPushesABodyAlongItsWay) {
    physics().set_gravity({});
    const Actor box = crate({0, 30}, {.linear_damping = 8});
    const Actor pusher = spawn({});
    pusher.add_collider(Circle{{}, 6}, {.solid = true});
    pusher.add<Driver>([&] {
        pusher.set_velocity(seen(Vec2{0, 64}));
        pusher.move_and_slide({.view = MoveView::top_down});
    });
    step(100);
    EXPECT_GT(where(pusher).y, 85);
    EXPECT_LT(distance(where(box), where(pusher) + Vec2{0, 14}), 0.5f);
}

TEST_P(Surroundings, ACharacterCannotPushABodyIntoAWall) {
    ground();
    solid({60, -50, 10, 50});
    const Actor box = crate({30, -8});
    auto& pusher = scene().spawn<Character>();
    pusher.speed = 100;
    step(300);
    EXPECT_LT(distance(where(box), {52, -8}), 0.4f);
    EXPECT_NEAR(pusher.position().x, 39, 0.6f);
}

TEST_P(Surroundings, ACharacterWeighsOnWhatItStandsOnAndHoldsWhatFallsOnIt) {
    const Actor plank = body(Rect{-30, -2, 60, 4}, {0, 2}, {.mass = 100});
    const Joint scales = physics().add_weld_joint(spawn({}), plank);
    auto& character = scene().spawn<Character>({.position = seen(Vec2{0, -5})});
    character.mass = 70;
    step(100);
    EXPECT_NEAR(seen(scales.force()).y, -170 * gravity, 170);

    solid({400, 0, 200, 10});
    auto& porter = scene().spawn<Character>({.position = {500, 0}});
    const Actor load = crate({500, -40}, {}, 8);
    step(100);
    EXPECT_LT(distance(where(load), {500, -24}), 0.4f);
    EXPECT_LT(distance(where(porter), {500, 0}), 0.01f);
    porter.speed = 30;
    step(64);
    EXPECT_NEAR(load.position().x, porter.position().x, 2);
}

}  // namespace
}  // namespace parlor::test
