// Rigid bodies against the answers that physics gives.
#include "physics/lab.hpp"

namespace parlor::test {
namespace {

IN_BOTH_Y_CONVENTIONS(Mechanics);

TEST_P(Mechanics, BodiesOfAnyMassFallByHalfGTSquared) {
    const Actor light = crate({0, 0});
    const Actor heavy = ball({100, 0}, {.density = 50});
    const Actor floating = crate({200, 0}, {.gravity_scale = -0.5f});
    step(128);
    // Each step moves a body at the speed that it has at the step's end, which adds half a step of falling.
    const float fall = gravity * 2 * 2 / 2 + gravity * 2 * dt / 2;
    EXPECT_NEAR(where(light).y, fall, 0.05f);
    EXPECT_NEAR(where(heavy).y, fall, 0.05f);
    EXPECT_NEAR(where(floating).y, -fall / 2, 0.05f);
    EXPECT_NEAR(velocity_of(light).y, gravity * 2, 0.05f);
}

TEST_P(Mechanics, GravityIsInWorldUnitsAtAnyScale) {
    physics().set_gravity(seen(Vec2{3, 10}));
    const Actor falling = crate({-50, 0}, {}, 1);
    const Actor resting = crate({0, -1}, {}, 1);
    solid({-10, 0, 20, 1});
    step(2);
    physics().set_units_per_meter(1);
    step(62);
    EXPECT_LT(distance(velocity_of(falling), {3, 10}), 1e-3f);
    EXPECT_NEAR(where(resting).y, -0.5f, 0.006f);
}

TEST_P(Mechanics, APendulumSwingsWithThePeriodOfItsLength) {
    for (const float length : {50.0f, 200.0f}) {
        const Actor nail = spawn({length * 10, 0});
        const Actor bob = ball(where(nail) + Vec2{0, length}.rotated(0.1f), {}, 4);
        physics().add_revolute_joint(nail, bob, {.anchor = nail.position()});
        std::vector<float> crossings;
        for (int tick = 0; crossings.size() < 5 && tick < 2000; ++tick) {
            const float before = bob.position().x - nail.position().x;
            step();
            const float after = bob.position().x - nail.position().x;
            if (before < 0 && after >= 0) crossings.push_back((tick + before / (before - after)) * dt);
        }
        ASSERT_EQ(crossings.size(), 5u);
        const float period = math::tau * math::sqrt((length * length + 4.0f * 4 / 2) / (gravity * length));
        EXPECT_NEAR((crossings[4] - crossings[0]) / 4, period, period * 0.003f);
    }
}

TEST_P(Mechanics, ABoxSlidesOnceTheSlopesTangentExceedsItsFriction) {
    float x = 0;
    for (const float friction : {0.2f, 0.5f, 0.8f}) {
        for (const float extra : {-1.0f, 1.0f}) {
            const float angle = math::atan2(friction, 1) + math::radians(extra);
            // The ramp is a plain rectangle, which only rigid bodies see rotated.
            const Actor ramp = scene().spawn({.position = {x += 2000, 0}, .rotation = angle * down});
            ramp.add_collider(seen(Rect{-400, 0, 800, 20}), {.solid = true});
            const Actor box =
                body(Rect{-16, -4, 32, 8}, Vec2{x, 0} + Vec2{0, -4}.rotated(angle), {.friction = friction});
            box.set_rotation(angle * down);
            step(128);
            const float speed = std::max(gravity * (math::sin(angle) - friction * math::cos(angle)) * 2, 0.0f);
            EXPECT_NEAR(box.velocity().length(), speed, 0.3f) << friction << " " << extra;
        }
    }
}

TEST_P(Mechanics, ADiscRollsDownASlopeAtTwoThirdsOfTheAcceleration) {
    ground();
    physics().set_gravity(seen(Vec2{150, 900}));
    const Actor disc = ball({0, -16}, {}, 16);
    step(64);
    EXPECT_NEAR(disc.velocity().x, 100, 0.5f);
    EXPECT_NEAR(disc.spin() * down, 100.0f / 16, 0.05f);
}

TEST_P(Mechanics, MassAndInertiaFollowFromTheShapes) {
    const RigidBody box = body(Rect{10000, 0, 30, 10}, {}, {.density = 2}).rigid_body();
    EXPECT_FLOAT_EQ(box.mass(), 600);
    EXPECT_NEAR(box.inertia(), 600.0f * (30 * 30 + 10 * 10) / 12, 0.5f);
    EXPECT_LT(distance(box.center_of_mass(), {10015, 5}), 0.01f);

    const RigidBody disc = ball({0, 100}, {.mass = 5}, 10).rigid_body();
    EXPECT_FLOAT_EQ(disc.mass(), 5);
    EXPECT_FLOAT_EQ(disc.inertia(), 5.0f * 10 * 10 / 2);
    EXPECT_NEAR(body(Capsule{{0, 0}, {20, 0}, 5}, {0, 200}).rigid_body().mass(), 200 + 25 * math::pi, 0.01f);

    const Actor corner = body(CollisionShape::polygon({{0, 0}, {20, 0}, {20, 10}, {10, 10}, {10, 20}, {0, 20}}), {});
    EXPECT_FLOAT_EQ(corner.rigid_body().mass(), 300);
    EXPECT_LT(distance(corner.rigid_body().center_of_mass(), Vec2{25, 25} / 3), 1e-4f);
    corner.set_scale(2);
    EXPECT_FLOAT_EQ(corner.rigid_body().mass(), 1200);
}

TEST_P(Mechanics, ForcesAndImpulsesObeyNewtonsSecondLaw) {
    physics().set_gravity({});
    const Actor pushed = crate({0, 0});
    const Actor kicked = crate({0, 1000});
    const float inertia = 256.0f * (16 * 16 + 16 * 16) / 12;
    kicked.rigid_body().apply_impulse({512, 0}, kicked.position() + Vec2{0, 8});
    EXPECT_EQ(kicked.velocity(), (Vec2{2, 0}));
    EXPECT_NEAR(kicked.spin(), -512 * 8 / inertia, 1e-5f);
    EXPECT_NEAR(kicked.rigid_body().velocity_at(kicked.position() + Vec2{0, 8}).x, 2 + 8 * 512 * 8 / inertia, 1e-4f);
    kicked.rigid_body().apply_angular_impulse(512 * 8);
    EXPECT_NEAR(kicked.spin(), 0, 1e-5f);
    for (int tick = 0; tick < 64; ++tick) {
        rig.tick([&] {
            pushed.rigid_body().apply_force({0, 2560});
            pushed.rigid_body().apply_torque(3 * inertia);
        });
    }
    step(10);
    EXPECT_NEAR(pushed.velocity().y, 10, 1e-3f);
    EXPECT_NEAR(pushed.spin(), 3, 1e-3f);
}

TEST_P(Mechanics, DampingSlowsABodyExponentially) {
    physics().set_gravity({});
    const Actor puck = ball({}, {.linear_damping = 1, .angular_damping = 2});
    puck.set_velocity({100, 0});
    puck.set_spin(10);
    step(64);
    EXPECT_NEAR(puck.velocity().x, 100 * math::exp(-1), 0.5f);
    EXPECT_NEAR(puck.spin(), 10 * math::exp(-2), 0.05f);
}

TEST_P(Mechanics, AnElasticCollisionKeepsMomentumAndEnergy) {
    physics().set_gravity({});
    const Actor light = ball({0, 0}, {.mass = 1, .restitution = 1});
    const Actor heavy = ball({50, 0}, {.mass = 3});
    light.set_velocity({100, 0});
    step(64);
    EXPECT_NEAR(light.velocity().x, -50, 0.01f);
    EXPECT_NEAR(heavy.velocity().x, 50, 0.01f);
}

TEST_P(Mechanics, APerfectBounceKeepsItsSpeedHoweverSlowOrFast) {
    physics().set_gravity({});
    solid({-30, -10, 10, 1000});
    solid({20, -10, 10, 1000});
    float y = 0;
    for (const float speed : {2.0f, 20.0f, 300.0f, 5000.0f}) {
        const Actor bouncing = ball({10, y += 50}, {.restitution = 1});
        bouncing.set_velocity({speed, 0});
        ASSERT_TRUE(rig.play.step_until([&] { return bouncing.velocity().x < 0; }, 100)) << speed;
        step(200);
        EXPECT_NEAR(bouncing.velocity().length(), speed, speed * 1e-4f);
        EXPECT_LT(math::abs(bouncing.position().x), 13);
    }
}

TEST_P(Mechanics, APerfectBounceKeepsItsSpeedAtAnyAngle) {
    physics().set_gravity({});
    tiles({"########", "#......#", "#......#", "#../\\..#", "########"});
    for (float angle = 0.05f; angle < math::tau; angle += 0.5f) {
        const Actor bouncing = ball({40, 30}, {.restitution = 1}, 4);
        bouncing.set_velocity(Vec2::from_angle(angle) * 200);
        step(640);
        // A bounce off the floor and a slope at once is solved by iteration, to within about 0.2%.
        EXPECT_NEAR(bouncing.velocity().length(), 200, 1) << angle;
        bouncing.destroy();
    }
}

TEST_P(Mechanics, ABallBouncesBackToItsHeightTimesItsRestitutionSquared) {
    ground();
    const Actor perfect = ball({0, -208}, {.restitution = 1});
    const Actor lossy = ball({100, -208}, {.restitution = 0.5f});
    const auto next_height = [&](const Actor& actor) {
        EXPECT_TRUE(rig.play.step_until([&] { return velocity_of(actor).y < 0; }, 200));
        EXPECT_TRUE(rig.play.step_until([&] { return velocity_of(actor).y >= 0; }, 200));
        return -8 - where(actor).y;
    };
    EXPECT_NEAR(next_height(lossy), 50, 4);
    for (int bounce = 0; bounce < 100; ++bounce) ASSERT_NEAR(next_height(perfect), 200, 11) << bounce;
    EXPECT_TRUE(lossy.rigid_body().is_asleep());
}

TEST_P(Mechanics, ABulletFliesAtTheSpeedThatItWasGivenAndPassesThroughNothing) {
    physics().set_gravity({});
    const Actor bullet = ball({}, {.bullet = true}, 1);
    bullet.set_velocity({64000, 0});
    bullet.set_spin(400);
    const Actor plank = body(Rect{0, -50, 2, 100}, {10500, 0}, {.density = 100});
    const Actor plain = ball({0, 500}, {}, 1);
    plain.set_velocity({64000, 0});
    solid({10500, 400, 1, 200});
    step(10);
    EXPECT_EQ(bullet.position().x, 10000);
    EXPECT_EQ(bullet.velocity().x, 64000);
    EXPECT_EQ(bullet.spin(), 400);
    step(3);
    EXPECT_LT(bullet.position().x, plank.position().x);
    EXPECT_GT(plank.velocity().x, 5);
    EXPECT_NEAR(plain.position().x, 10499, 0.3f);
}

TEST_P(Mechanics, ShapesAtRestTouchAndFallAsleep) {
    ground();
    const std::vector<Actor> bodies{crate({0, -50}, {}, 8),
                                    crate({300, -150}, {}, 200),
                                    ball({600, -50}, {}, 4),
                                    body(Capsule{{-10, 0}, {10, 0}, 6}, {700, -50}),
                                    body(CollisionShape::polygon({{-10, 10}, {0, -10}, {10, 10}, {0, 20}}), {800, -50}),
                                    body(LineSegment{{-10, 0}, {10, 0}}, {900, -50})};
    bodies[4].set_rotation(0.3f);
    step(300);
    for (const Actor& each : bodies) {
        const float gap = -seen(each.colliders()[0].shape().bounds()).end().y;
        EXPECT_NEAR(gap, 0, each == bodies.back() ? 0.3f : 0.17f) << each.position();
        EXPECT_TRUE(each.rigid_body().is_asleep()) << each.position();
    }
}

TEST_P(Mechanics, AStackOfTenStandsAtItsTrueHeight) {
    ground();
    Actor top;
    for (int i = 0; i < 10; ++i) top = crate({0, -8 - 16.0f * i});
    step(600);
    // Each contact may sink by the solver's tolerance, which is 0.16 units.
    EXPECT_NEAR(where(top).y, -152, 10 * 0.16f);
    EXPECT_NEAR(where(top).x, 0, 0.5f);
    EXPECT_TRUE(top.rigid_body().is_asleep());
}

TEST(Stacks, StandAtAnyTickRate) {
    for (const int rate : {15, 20, 30, 40, 50, 60}) {
        for (const auto& [side, count] : {std::pair(8.0f, 10), std::pair(16.0f, 15)}) {
            Stage stage;
            stage.push<Hooked>();
            testing::Playtest play({.canvas = {64, 48}, .tick_rate = rate}, stage);
            stage.top().spawn({}).add_collider(Rect{-500, 0, 1000, 50}, {.solid = true});
            Actor top;
            for (int i = 0; i < count; ++i) {
                top = stage.top().spawn({.position = {0, -side * (static_cast<float>(i) + 0.5f)}});
                top.add_collider(Rect::centered({}, {side, side}));
                top.add_rigid_body();
            }
            const Vec2 start = top.position();
            play.step(20 * rate);
            EXPECT_NEAR(top.position().y, start.y, side / 4) << side << " units at " << rate;
            EXPECT_TRUE(top.rigid_body().is_asleep()) << side << " units at " << rate;
        }
    }
}

}  // namespace
}  // namespace parlor::test
