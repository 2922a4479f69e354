#include "core/warning_sink.hpp"
#include "physics/lab.hpp"

namespace parlor::test {
namespace {

IN_BOTH_Y_CONVENTIONS(Joints);

TEST_P(Joints, AHingeStopsAtItsLimitsAndItsMotorTurnsIt) {
    const Actor door = body(Rect{0, -2, 40, 4}, {});
    const Joint hinge = physics().add_revolute_joint(spawn({}), door, {.limits = JointLimits{-0.5f, 0.5f}});
    step(100);
    EXPECT_NEAR(hinge.angle() * down, 0.5f, 0.04f);
    EXPECT_LT(door.position().length(), 0.2f);
    EXPECT_NEAR(seen(hinge.force()).y, -160 * gravity, 160);
    EXPECT_NEAR(hinge.torque() * down, -160 * gravity * 20 * math::cos(hinge.angle()), 160 * gravity * 0.1f);

    hinge.set_limits(std::nullopt);
    hinge.set_motor(JointMotor{.speed = 3});
    const float start = hinge.angle();
    step(256);
    EXPECT_NEAR(hinge.angle() - start, 12, 0.05f);
}

TEST_P(Joints, AMotorLiftsOnlyWhatItIsStrongEnoughFor) {
    for (const float strength : {0.9f, 1.1f}) {
        const Actor car = crate({strength * 1000, 0});
        const Joint lift =
            physics().add_prismatic_joint(spawn({}), car,
                                          {.axis = seen(Vec2{0, -3}),
                                           .limits = JointLimits{-20, 50},
                                           .motor = JointMotor{.speed = 40, .max_force = strength * 256 * gravity}});
        car.rigid_body().apply_impulse({5000, 0}, car.position() + Vec2{0, 8});
        step(200);
        EXPECT_NEAR(lift.translation(), strength > 1 ? 50 : -20, 0.2f);
        EXPECT_LT(distance(where(car), {strength * 1000, -lift.translation()}), 0.2f);
        EXPECT_NEAR(car.rotation(), 0, 1e-3f);
    }
}

TEST_P(Joints, ARodKeepsItsLengthAndARopeOnlyPulls) {
    const Actor nail = spawn({});
    const Actor on_rod = ball({1, -50});
    const Actor on_rope = ball({1, -30}, {}, 2);
    on_rope.colliders()[0].set_options({.collides_with = 0});
    const Joint rod = physics().add_distance_joint(nail, on_rod);
    const Joint rope = physics().add_rope_joint(nail, on_rope, {.length = 80});
    step(16);
    EXPECT_NEAR(velocity_of(on_rope).y, gravity / 4, 0.01f);
    for (int tick = 0; tick < 200; ++tick) {
        step();
        ASSERT_NEAR(rod.translation(), 50, 0.2f);
        ASSERT_LT(rope.translation(), 80.2f);
    }
    EXPECT_NEAR(rope.translation(), 80, 0.2f);
    rod.set_length(70);
    rope.set_length(40);
    step(60);
    EXPECT_NEAR(rod.translation(), 70, 0.2f);
    EXPECT_LT(rope.translation(), 40.2f);
}

TEST_P(Joints, ASpringSagsAndSwingsByItsFrequencyWhateverTheMass) {
    const Actor weight = crate({0, 100});
    const Joint spring = physics().add_distance_joint(spawn({}), weight, {.spring = JointSpring{1, 1}});
    const float sag = gravity / (math::tau * math::tau);
    step(300);
    EXPECT_NEAR(spring.translation(), 100 + sag, 0.1f);
    weight.rigid_body().set_options({.density = 30});
    step(300);
    EXPECT_NEAR(spring.translation(), 100 + sag, 0.1f);

    spring.set_spring({.frequency = 1, .damping_ratio = 0});
    weight.set_velocity(seen(Vec2{0, 100}));
    step(32);
    EXPECT_NEAR(spring.translation(), 100 + sag, 0.5f);
    EXPECT_LT(velocity_of(weight).y, -80);
}

TEST_P(Joints, WeldedBodiesMoveAsOneAndKeepTheirAnchorsAsTheirShapesChange) {
    physics().set_gravity({});
    const Actor a = crate({0, 0});
    const Actor b = crate({16, 0});
    b.set_rotation(0.5f);
    const Joint weld = physics().add_weld_joint(a, b, {.anchor = Vec2{8, 0}});
    a.rigid_body().apply_impulse({0, 5120});
    step(64);
    EXPECT_NEAR((a.velocity() + b.velocity()).y, 20, 0.01f);
    b.add_collider(Circle{{30, 0}, 6});
    step(64);
    EXPECT_NEAR(distance(a.position(), b.position()), 16, 0.05f);
    EXPECT_NEAR(b.rotation() - a.rotation(), 0.5f, 0.005f);
    EXPECT_GT(math::abs(a.rotation()), 0.3f);
    EXPECT_LT(distance(weld.first_anchor(), weld.second_anchor()), 0.05f);
}

TEST_P(Joints, AWeldHoldsASmallBodyToAFarActorWhicheverComesFirst) {
    const Actor land = spawn({});
    const Actor a = crate({5000, 0}, {}, 8);
    const Actor b = crate({5000, 100}, {}, 8);
    physics().add_weld_joint(a, land);
    physics().add_weld_joint(land, b);
    a.set_spin(50);
    b.set_spin(50);
    step(100);
    EXPECT_LT(distance(where(a), {5000, 0}), 0.01f);
    EXPECT_LT(distance(where(b), {5000, 100}), 0.01f);
}

TEST_P(Joints, ACarDrivesAtItsWheelsSpeed) {
    ground();
    const Actor car = body(Rect{-30, -4, 60, 8}, {0, -20});
    std::vector<Joint> axles;
    for (const float x : {-22.0f, 22.0f}) {
        axles.push_back(physics().add_wheel_joint(car, ball({x, -10}, {.friction = 1}, 10),
                                                  {.motor = JointMotor{.speed = 8 * down, .max_force = 1e6f}}));
    }
    step(256);
    EXPECT_NEAR(car.velocity().x, 80, 1);
    EXPECT_NEAR(car.rotation(), 0, 0.01f);
    // Each spring holds half the car, and is as stiff as its frequency makes it for the two bodies' reduced mass.
    const float wheel = 100 * math::pi;
    const float stiffness = 480 * wheel / (480 + wheel) * (4 * math::tau) * (4 * math::tau);
    EXPECT_NEAR(axles[0].translation() * down, -240 * gravity / stiffness, 0.1f);
}

TEST_P(Joints, AMouseJointDragsAPointToItsTarget) {
    const Actor box = crate({}, {.angular_damping = 5});
    const Joint hand = physics().add_mouse_joint(box, {.anchor = Vec2{8, 8}});
    hand.set_target({200, -100});
    step(600);
    // It sags as any spring does.
    EXPECT_LT(distance(hand.second_anchor(), Vec2{200, -100} + seen(Vec2{0, gravity / (25 * math::tau * math::tau)})),
              0.1f);
    EXPECT_NEAR(box.position().x, 200, 0.5f);
    EXPECT_EQ(hand.first_anchor(), (Vec2{200, -100}));
}

TEST_P(Joints, AnActorWithNoBodyTakesItsEndAlong) {
    const Actor hook = spawn({});
    const Actor load = crate({0, 40}, {.linear_damping = 4});
    physics().add_rope_joint(hook, load);
    step(100);
    ASSERT_TRUE(load.rigid_body().is_asleep());
    hook.tween_position(seen(Vec2{100, -60}), Seconds{1});
    step(400);
    EXPECT_LT(distance(where(load), {100, -20}), 0.5f);
}

TEST_P(Joints, AJointBreaksBeyondItsStrengthAndSaysWhere) {
    const Actor nail = spawn({});
    const Actor load = crate({0, 30});
    const Joint rope = physics().add_rope_joint(nail, load, {.breaking_force = 1.05f * 256 * gravity});
    std::vector<Vec2> breaks;
    rope.on_break([&, rope](Vec2 point) {
        EXPECT_FALSE(rope.alive());
        breaks.push_back(seen(point));
        nail.destroy();
    });
    step(100);
    ASSERT_TRUE(rope.alive());
    load.rigid_body().set_options({.density = 1.1f});
    step(30);
    EXPECT_TRUE(rope.is_broken());
    ASSERT_EQ(breaks.size(), 1u);
    EXPECT_LT(distance(breaks[0], {0, 15}), 0.2f);
    EXPECT_GT(where(load).y, 100);
    EXPECT_THAT(error_of([&] { rope.force(); }), HasSubstr("has been destroyed, or has broken"));

    // The shelf's weight acts 20 units from the wall.
    for (const float lever : {19.0f, 21.0f}) {
        const Actor shelf = body(Rect{0, -2, 40, 4}, {lever * 100, 0});
        const Joint weld = physics().add_weld_joint(
            spawn({}), shelf, {.anchor = shelf.position(), .breaking_torque = 160 * gravity * lever});
        step(30);
        EXPECT_EQ(weld.is_broken(), lever < 20);
    }
}

TEST_P(Joints, AJointEndsWithEitherActor) {
    const Actor nail = spawn({});
    const Actor load = crate({0, 30});
    const Joint rope = physics().add_rope_joint(nail, load);
    rope.on_break([](Vec2) { ADD_FAILURE() << "it did not break"; });
    step(100);
    nail.destroy();
    EXPECT_FALSE(rope.alive());
    EXPECT_FALSE(rope.is_broken());
    rope.destroy();
    step(30);
    EXPECT_GT(where(load).y, 100);
    EXPECT_EQ(rope.second(), load);
}

TEST_P(Joints, JoinedBodiesCollideOnlyIfAsked) {
    physics().set_gravity({});
    for (const bool collide : {false, true}) {
        const Actor a = crate({0, collide * 100.0f});
        const Actor b = crate({10, collide * 100.0f});
        physics().add_rope_joint(a, b, {.length = 50, .collide_connected = collide});
        step(60);
        EXPECT_NEAR(distance(a.position(), b.position()), collide ? 16 : 10, 0.3f);
    }
}

TEST_P(Joints, MisuseIsAnErrorThatChangesNothing) {
    const Actor a = crate({});
    const Actor b = crate({30, 0});
    const Actor dead = scene().spawn({.name = "gone"});
    dead.destroy();
    const float nan = std::numeric_limits<float>::quiet_NaN();
    EXPECT_THAT(error_of([&] { physics().add_weld_joint(a, dead); }), HasSubstr("(\"gone\") has been destroyed"));
    step();
    EXPECT_THAT(error_of([&] { physics().add_mouse_joint(dead); }), HasSubstr("(\"gone\") has been destroyed"));
    EXPECT_THAT(error_of([&] { physics().add_weld_joint({}, a); }), HasSubstr("an actor is empty"));
    EXPECT_THAT(error_of([&] { physics().add_weld_joint(a, a); }), HasSubstr("joined to itself"));
    EXPECT_THAT(error_of([&] { physics().add_weld_joint(spawn({}), spawn({})); }), HasSubstr("has no rigid body"));
    EXPECT_THAT(error_of([&] { physics().add_weld_joint(a, b, {.anchor = Vec2{nan, 0}}); }),
                HasSubstr("anchor is (nan"));
    EXPECT_THAT(error_of([&] { physics().add_prismatic_joint(a, b, {.axis = {}}); }), HasSubstr("no direction"));
    EXPECT_THAT(error_of([&] { physics().add_revolute_joint(a, b, {.limits = JointLimits{1, -1}}); }),
                HasSubstr("the upper limit is -1"));
    EXPECT_THAT(error_of([&] { physics().add_rope_joint(a, b, {.length = -1}); }), HasSubstr("the length is -1"));
    EXPECT_THAT(error_of([&] { physics().add_rope_joint(a, b, {.breaking_force = nan}); }),
                HasSubstr("breaking force"));
    EXPECT_THAT(error_of([&] { Joint().set_length(1); }), HasSubstr("empty Joint"));

    const Joint rod = physics().add_distance_joint(a, b);
    EXPECT_THAT(error_of([&] { rod.set_motor(JointMotor{}); }), HasSubstr("a distance joint has no motor"));
    EXPECT_THAT(error_of([&] { rod.set_spring({.frequency = nan}); }), HasSubstr("frequency is nan"));
    a.set_velocity({-100, 0});
    step(10);
    EXPECT_NEAR(rod.translation(), 30, 0.01f);
}

TEST_P(Joints, OneThatCannotBeMetGetsOneWarning) {
    const auto note = [&](std::string_view line) { rig.log.emplace_back(line); };
    const WarningSink sink(note);
    // These hold: a slack rope, a stretched spring, a long slide, and a hand that is too weak.
    physics().add_rope_joint(spawn({0, 0}), crate({0, -50}), {.length = 900});
    physics().add_distance_joint(spawn({100, 0}), crate({100, 50}), {.spring = JointSpring{.frequency = 0.5f}});
    physics().add_prismatic_joint(spawn({200, 0}), crate({200, 0}), {.axis = seen(Vec2{1, 1})});
    physics().add_mouse_joint(crate({-100, 0}), {.max_force = 1});
    step(200);
    EXPECT_THAT(rig.log, IsEmpty());

    // Two ropes of 20 cannot span 200 units. The solver meets the one that it takes last.
    const Actor box = crate({-900, 0}, {.gravity_scale = 0});
    physics().add_rope_joint(spawn({-1000, 0}), box, {.length = 20});
    physics().add_rope_joint(spawn({-800, 0}), box, {.length = 20});
    step(60);
    EXPECT_THAT(rig.log, IsEmpty());
    step(300);
    EXPECT_THAT(rig.log,
                ElementsAre(AllOf(HasSubstr("the joint between actor"), HasSubstr("is 160 units from holding"))));
}

}  // namespace
}  // namespace parlor::test
