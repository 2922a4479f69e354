// Rigid bodies as actors of a scene: their calls, their contacts, their lifetimes and their pictures.
#include "physics/lab.hpp"

namespace parlor::test {
namespace {

IN_BOTH_Y_CONVENTIONS(BodyActors);

TEST_P(BodyActors, TheActorsOwnCallsKeepWorking) {
    ground();
    const Actor box = spawn({0, -20});
    box.add_rigid_body();
    box.add_collider(box.add_rect({16, 16}, red));
    step(100);
    ASSERT_TRUE(box.rigid_body().is_asleep());
    box.set_position(seen(Vec2{100, -500}));
    box.set_velocity({64, 0});
    box.set_rotation(1);
    box.set_spin(2);
    step(32);
    EXPECT_NEAR(box.position().x, 132, 1e-3f);
    EXPECT_NEAR(box.rotation(), 2, 1e-4f);
    box.teleport(seen(Vec2{-100, -30}));
    box.set_rotation(0);
    *box.get<Velocity>() = {};
    box.set_scale(2);
    step(100);
    EXPECT_LT(distance(where(box), {-100, -16}), 0.2f);
}

TEST_P(BodyActors, ABodyRotatesAboutItsCentreOfMass) {
    physics().set_gravity({});
    const Actor arm = body(Rect{20, -2, 20, 4}, {});
    arm.set_spin(math::pi);
    step(64);
    EXPECT_LT(distance(arm.position(), {60, 0}), 0.01f);
    EXPECT_LT(distance(arm.rigid_body().center_of_mass(), {30, 0}), 0.01f);
}

TEST_P(BodyActors, AConcaveBodyHoldsWhatFallsIntoIt) {
    ground();
    std::vector<Vec2> cup{{-20, -30}, {-16, -30}, {-16, -4}, {16, -4}, {16, -30}, {20, -30}, {20, 0}, {-20, 0}};
    std::vector<Vec2> round;
    for (Vec2& point : cup) point = seen(point);
    for (int i = 0; i < 40; ++i) round.push_back(Vec2::from_angle(math::tau * i / 40) * 8);
    const Actor vessel = spawn({});
    vessel.add_collider(vessel.add_polygon(cup, red));
    vessel.add_rigid_body();
    const Actor marble = body(CollisionShape::polygon(round), {0, -80});
    step(200);
    EXPECT_NEAR(where(marble).y, -12, 0.3f);
}

TEST_P(BodyActors, AContactEntersWithItsImpulseStaysAndExits) {
    physics().set_gravity({});
    Spy& wall = rig.spy("wall");
    wall.add_collider(Rect{50, -50, 10, 100}, {.solid = true});
    Spy& bouncer = rig.spy("ball", {.velocity = {300, 0}});
    bouncer.add_collider(Circle{{}, 8});
    bouncer.add_rigid_body({.mass = 2, .restitution = 0.5f});
    ASSERT_TRUE(rig.play.step_until([&] { return !rig.log.empty(); }, 20));
    EXPECT_THAT(rig.taken(), ElementsAre("wall enter ball", "ball enter wall"));
    EXPECT_NEAR(bouncer.last.impulse, 2 * 450, 0.1f);
    EXPECT_EQ(wall.last.impulse, bouncer.last.impulse);
    EXPECT_EQ(bouncer.last.normal, (Vec2{-1, 0}));
    EXPECT_EQ(wall.last.normal, (Vec2{1, 0}));
    EXPECT_LT(distance(bouncer.last.point, {50, 0}), 0.3f);
    step(5);
    EXPECT_THAT(rig.taken(), ElementsAre("wall exit ball", "ball exit wall"));
}

TEST_P(BodyActors, ARestingContactCarriesTheWeightAndLastsThroughSleep) {
    tiles({"####"});
    Spy& box = rig.spy("box", {.position = seen(Vec2{16, -8})});
    box.add_collider(Rect{-8, -8, 16, 16});
    box.add_rigid_body();
    step(20);
    EXPECT_NEAR(box.last.impulse, 256 * gravity * dt, 1);
    EXPECT_EQ(box.last.tile.id, 1u);
    EXPECT_LT(distance(seen(box.last.normal), {0, -1}), 1e-4f);
    step(80);
    ASSERT_TRUE(box.rigid_body().is_asleep());
    EXPECT_EQ(std::ranges::count(rig.log, "box enter "), 1);
    EXPECT_EQ(std::ranges::count(rig.log, "box stay "), 99);
    EXPECT_EQ(rig.log.size(), 100u);
}

TEST_P(BodyActors, TriggersAndQueriesSeeBodiesAsTheyAre) {
    Spy& sensor = rig.spy("sensor");
    sensor.add_collider(seen(Rect{-50, 50, 100, 10}));
    const Actor diamond = crate({}, {.gravity_scale = 0}, 20);
    diamond.set_name("diamond");
    diamond.set_spin(math::pi / 4);
    step(64);
    const std::optional<Hit> hit = scene().collisions().raycast({-100, 5}, {100, 5}, {.solid_only = true});
    ASSERT_TRUE(hit);
    EXPECT_EQ(scene().actor(*hit), diamond);
    EXPECT_NEAR(hit->point.x, 5 - 10 * math::sqrt(2), 0.01f);

    diamond.rigid_body().set_options({});
    step(64);
    EXPECT_EQ(rig.log.front(), "sensor enter diamond");
    EXPECT_EQ(rig.log.back(), "sensor exit diamond");
    EXPECT_EQ(sensor.last.impulse, 0);
    EXPECT_NEAR(velocity_of(diamond).y, gravity, 0.01f);
}

TEST_P(BodyActors, ACallbackMayDestroyAndMakeBodiesAndJoints) {
    ground();
    int made = 0;
    std::function<void(Vec2)> drop = [&](Vec2 position) {
        Spy& spy = rig.spy("box", {.position = seen(position)});
        spy.add_collider(Rect{-4, -4, 8, 8});
        spy.add_rigid_body();
        const Joint rope = physics().add_rope_joint(spy, crate(position + Vec2{3, -9}, {}, 8));
        spy.hook = [&, rope](const std::string& what) {
            if (what == "destroy" && ++made < 200) drop({made % 7 * 5.0f, -30});
            if (what != "enter") return;
            if (made % 2 == 0) rope.destroy();
            rope.second().destroy();
            if (spy.last.other && spy.last.other.has_rigid_body()) spy.last.other.destroy();
            if (made % 3 == 0) spy.rigid_body().remove();
            spy.destroy();
        };
    };
    for (int i = 0; i < 20; ++i) drop({i * 6.0f, -30 - 5.0f * i});
    step(1000);
    EXPECT_EQ(made, 219);
}

TEST_P(BodyActors, BodiesStopWhileTheirSceneIsPausedOrTheyAreDisabled) {
    const Actor box = crate({});
    const Actor twin = crate({100, 0});
    step(10);
    const Vec2 position = box.position();
    scene().pause();
    for (int tick = 0; tick < 10; ++tick) rig.tick([&] { box.rigid_body().apply_force({1e6f, 0}); });
    EXPECT_EQ(box.position(), position);
    scene().resume();
    twin.set_enabled(false);
    step(10);
    EXPECT_NEAR(velocity_of(box).y, gravity * 20 * dt, 0.01f);
    EXPECT_EQ(box.velocity().x, 0);
    EXPECT_EQ(twin.position().y, position.y);
    twin.set_enabled(true);
    step(10);
    EXPECT_NEAR(velocity_of(twin).y, gravity * 20 * dt, 0.01f);
}

TEST_P(BodyActors, ABodyCanChangeItsTypeSleepAndBeRemoved) {
    const Actor box = crate({}, {.type = BodyType::kinematic});
    const RigidBody held = box.rigid_body();
    box.set_velocity({64, 0});
    step(10);
    EXPECT_EQ(box.position(), (Vec2{10, 0}));
    held.set_options({});
    step(10);
    EXPECT_LT(distance(velocity_of(box), {64, gravity * 10 * dt}), 0.01f);
    held.sleep();
    const Vec2 position = box.position();
    step(10);
    EXPECT_EQ(box.position(), position);
    held.wake();
    step();
    EXPECT_NEAR(velocity_of(box).y, gravity * dt, 0.01f);

    held.remove();
    const Actor rider = crate(where(box) + Vec2{0, -30}, {.can_sleep = false});
    step(100);
    EXPECT_NEAR(where(rider).y, where(box).y - 16, 0.2f);
    EXPECT_FALSE(rider.rigid_body().is_asleep());
    EXPECT_FALSE(held.alive());
    EXPECT_THAT(error_of([&] { held.mass(); }), HasSubstr("has no rigid body"));
}

TEST_P(BodyActors, AChildCanBeABodyAndABodysSolidChildDoesNotPushIt) {
    const Actor level = scene().spawn({.position = {500, 0}, .rotation = math::pi, .scale = 2});
    level.add_collider(seen(Rect{-50, -10, 100, 10}), {.solid = true});
    const Actor child = scene().spawn({.position = seen(Vec2{10, 20}), .parent = level});
    child.add_collider(Rect{-4, -4, 8, 8});
    child.add_rigid_body();
    scene().spawn({.parent = child}).add_collider(Circle{{}, 2}, {.solid = true});
    step(100);
    EXPECT_LT(distance(seen(child.global_position()), {480, -8}), 0.2f);
    EXPECT_TRUE(child.rigid_body().is_asleep());
}

TEST_P(BodyActors, PersistentBodiesTakeTheirJointsToTheNextScene) {
    const Actor nail = scene().spawn({.persistent = true});
    const Actor kept = crate({0, 40});
    const Actor freed = crate({100, 40});
    kept.set_persistent(true);
    freed.set_persistent(true);
    const Joint both = physics().add_rope_joint(nail, kept);
    const Joint one = physics().add_rope_joint(spawn({100, 0}), freed);
    step(10);
    rig.stage.replace<Hooked>();
    step(60);
    EXPECT_TRUE(both.alive());
    EXPECT_FALSE(one.alive());
    EXPECT_NEAR(where(kept).y, 40, 0.2f);
    EXPECT_GT(where(freed).y, 200);
}

TEST_P(BodyActors, TheChecksumCoversWhatOnlyTheSolverHolds) {
    const auto checksum_with = [&](const std::function<void(Scene&, const Actor&)>& change) {
        Rig other(GetParam());
        other.scene().physics().set_gravity({});
        const Actor box = other.scene().spawn();
        box.add_collider(Rect{0, 0, 8, 8});
        box.add_rigid_body();
        change(other.scene(), box);
        other.play.step();
        return other.play.engine().checksum();
    };
    const std::uint64_t plain = checksum_with([](Scene&, const Actor&) {});
    EXPECT_EQ(checksum_with([](Scene&, const Actor&) {}), plain);
    EXPECT_NE(checksum_with([](Scene&, const Actor& box) { box.rigid_body().sleep(); }), plain);
    EXPECT_NE(checksum_with([](Scene&, const Actor& box) { box.rigid_body().set_options({.mass = 1}); }), plain);
    EXPECT_NE(checksum_with([](Scene& in, const Actor& box) { in.physics().add_mouse_joint(box); }), plain);
}

TEST_P(BodyActors, TheColliderViewShowsBodiesAndJoints) {
    physics().set_gravity({});
    scene().camera().center_on({});
    physics().add_rope_joint(crate({-20, 0.5f}, {}, 10), crate({20, 0.5f}, {}, 10));
    step();
    EXPECT_TRUE(box_of(rig.play.screenshot(), {64, 255, 255}).empty());
    scene().show_colliders(true);
    const Image frame = rig.play.screenshot();
    EXPECT_NEAR(box_of(frame, {255, 64, 64}).w, 50, 1);
    EXPECT_NEAR(box_of(frame, {64, 255, 255}).w, 45, 1);
}

TEST_P(BodyActors, ANewBodyMovesFromTheNextTickAndIsDrawnBetweenTicks) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    struct Tethered : Behavior {
        void on_draw(Renderer&) const override { drawn_anchor = rope.second_anchor(); }
        Joint rope;
        mutable Vec2 drawn_anchor;
    };
    Stage windowed;
    windowed.push<Hooked>();
    Engine engine({.canvas = {64, 48}, .y_axis = GetParam(), .tick_rate = 64, .flight_recorder = false}, windowed);
    auto& top = static_cast<Hooked&>(windowed.top());
    Tethered* box = nullptr;
    top.next = [&] {
        box = &top.spawn<Tethered>({.position = {11, 10}, .velocity = {8 * 64, 0}});
        box->add_collider(box->add_rect({2, 2}, red));
        box->add_rigid_body({.gravity_scale = 0});
        box->rope = top.physics().add_rope_joint(top.spawn(), *box, {.length = 100});
    };
    engine.step();
    EXPECT_EQ(box->position(), (Vec2{11, 10}));
    engine.step();
    engine.draw(0.25f);
    EXPECT_EQ(box_of(engine.screenshot(), red).x, 12);
    EXPECT_EQ(box->drawn_anchor, (Vec2{13, 10}));
    EXPECT_EQ(box->rope.second_anchor(), (Vec2{19, 10}));
}

TEST_P(BodyActors, DrawMayReadBodiesButNotChangeThem) {
    struct Painter : Behavior {
        void on_draw(Renderer&) const override {
            EXPECT_EQ(rigid_body().mass(), 64);
            EXPECT_THAT(error_of([&] { rigid_body().apply_force({1, 0}); }), HasSubstr("draw"));
            EXPECT_THAT(error_of([&] { scene().physics().set_gravity({}); }), HasSubstr("draw"));
            EXPECT_THAT(error_of([&] { scene().physics().add_mouse_joint(*this); }), HasSubstr("draw"));
            EXPECT_THAT(error_of([&] { hand.destroy(); }), HasSubstr("draw"));
            ++draws;
        }
        Joint hand;
        mutable int draws = 0;
    };
    auto& painter = crate({}, {}, 8).add<Painter>();
    painter.hand = physics().add_mouse_joint(painter);
    const std::uint64_t before = rig.play.engine().checksum();
    rig.play.screenshot();
    EXPECT_EQ(painter.draws, 1);
    EXPECT_EQ(rig.play.engine().checksum(), before);
}

TEST_P(BodyActors, BadShapesAndValuesAreErrorsThatChangeNothing) {
    const float nan = std::numeric_limits<float>::quiet_NaN();
    const Actor flat = scene().spawn({.name = "flat"});
    const Hitbox line = flat.add_collider(Rect{0, 0, 10, 0});
    EXPECT_THAT(error_of([&] { flat.add_rigid_body(); }), AllOf(HasSubstr("\"flat\""), HasSubstr("must have an area")));
    EXPECT_FALSE(flat.has_rigid_body());
    EXPECT_FALSE(line.options().solid);
    line.set_shape(Rect{0, 0, 10, 1});
    EXPECT_THAT(error_of([&] { flat.add_rigid_body({.density = 0}); }), HasSubstr("the density is 0"));
    EXPECT_THAT(error_of([&] { flat.add_rigid_body({.friction = nan}); }), HasSubstr("the friction is nan"));

    const RigidBody added = flat.add_rigid_body();
    EXPECT_THAT(error_of([&] { flat.add_rigid_body(); }), HasSubstr("has one already"));
    EXPECT_THAT(error_of([&] { flat.add_collider(Circle{}); }), HasSubstr("must have an area"));
    EXPECT_THAT(error_of([&] { line.set_shape(Rect{}); }), HasSubstr("must have an area"));
    EXPECT_THAT(error_of([&] { flat.add_collider(flat.add_tile_map(TileMap({}, GetParam()))); }),
                HasSubstr("make it kinematic"));
    EXPECT_THAT(error_of([&] { added.apply_force({nan, 0}); }), HasSubstr("the force is (nan, 0)"));
    EXPECT_THAT(error_of([&] { added.apply_impulse({1, 0}, {0, 1e30f}); }), HasSubstr("the point is"));
    EXPECT_THAT(error_of([&] { added.apply_torque(nan); }), HasSubstr("the torque is nan"));
    EXPECT_THAT(error_of([&] { physics().set_gravity({0, nan}); }), HasSubstr("the gravity is"));
    EXPECT_THAT(error_of([&] { flat.move_and_slide(); }), HasSubstr("is a dynamic rigid body"));
    EXPECT_EQ(added.mass(), 10);
    step(64);
    EXPECT_LT(distance(velocity_of(flat), {0, gravity}), 0.01f);
    flat.set_velocity({1e20f, 0});
    EXPECT_THAT(error_of([&] { step(); }), AllOf(HasSubstr("\"flat\""), HasSubstr("the speed is")));
}

TEST_P(BodyActors, TinyThinAndShrinkingShapesAreNoErrors) {
    ground();
    solid({0, -1, 0, 0});
    const std::vector<Actor> bodies{crate({0, -20}, {}, 0.01f), ball({20, -20}, {}, 0.001f),
                                    body(Rect{0, 0, 30, 0.01f}, {40, -20}), crate({100, -20}),
                                    body(CollisionShape::polygon({{0, 0}, {30, 0}, {15, 0.05f}}), {140, -20})};
    bodies[3].tween_scale(0, Ticks{30});
    step(200);
    for (const Actor& each : bodies) EXPECT_NEAR(where(each).y, 0, 1.5f) << each.position();
}

}  // namespace
}  // namespace parlor::test
