// The solid colliders of a body's descendants, as shapes of that body.
#include "physics/lab.hpp"

namespace parlor::test {
namespace {

class ChildShapes : public Lab {
protected:
    Actor square_on(const Actor& parent, Vec2 position, const ColliderOptions& options = {.solid = true}) {
        Actor child = scene().spawn({.position = seen(position), .parent = parent});
        child.add_collider(Rect::centered({}, {16, 16}), options);
        return child;
    }
};

INSTANTIATE_TEST_SUITE_P(, ChildShapes, ::testing::Values(YAxis::down, YAxis::up), name_of_y_axis);

TEST_P(ChildShapes, AddTheirMassWhereTheyAre) {
    const Actor box = crate({});
    const Actor child = square_on(box, {16, 0});
    const Actor grandchild = square_on(child, {0, 16});
    child.set_rotation(-down * math::pi / 2);
    square_on(box, {0, 50}, {});
    square_on(box, {0, 100}).add_rigid_body();
    // The three squares make a bar of 48 by 16.
    EXPECT_NEAR(box.rigid_body().mass(), 768, 0.01);
    EXPECT_NEAR(box.rigid_body().inertia(), 768 * (48 * 48 + 16 * 16) / 12.0, 2);
    EXPECT_LT(distance(box.rigid_body().center_of_mass(), {16, 0}), 0.001);
    box.set_scale(2);
    EXPECT_NEAR(box.rigid_body().mass(), 4 * 768, 0.1);
    EXPECT_LT(distance(box.rigid_body().center_of_mass(), {32, 0}), 0.001);
    grandchild.set_enabled(false);
    EXPECT_NEAR(box.rigid_body().mass(), 4 * 512, 0.1);
    child.destroy();
    EXPECT_NEAR(box.rigid_body().mass(), 4 * 256, 0.1);
}

TEST_P(ChildShapes, HoldTheirBodyUpAndGetTheirOwnContacts) {
    ground();
    const Actor top = crate({0, -40}, {.can_sleep = false});
    const Actor leg = square_on(top, {0, 16});
    const Spy& spy = leg.add<Spy>(rig.log, "leg");
    step(100);
    EXPECT_LT(distance(where(top), {0, -24}), 0.2);
    EXPECT_NEAR(spy.last.impulse, 512 * gravity * dt, 20);
    EXPECT_EQ(std::ranges::count(rig.taken(), "leg enter "), 1);

    // A leg that stops being solid is a sensor, which the body lets sink into the ground.
    leg.colliders().front().set_options({});
    step(100);
    EXPECT_LT(distance(where(top), {0, -8}), 0.2);
    EXPECT_NEAR(spy.last.depth, 16, 0.2);
    EXPECT_EQ(spy.last.impulse, 0);
}

TEST_P(ChildShapes, GoWithAChildToAnotherBody) {
    ground();
    const Actor first = crate({0, -24});
    const Actor leg = square_on(first, {0, 16});
    step(100);
    EXPECT_TRUE(first.rigid_body().is_asleep());
    const Actor second = crate({100, -30});
    leg.set_parent(second);
    leg.teleport(seen(Vec2{0, 16}));
    step(100);
    EXPECT_NEAR(where(first).y, -8, 0.2);
    EXPECT_NEAR(where(second).y, -24, 0.2);

    // On its own it is a solid, which stays where it is.
    leg.set_parent({});
    leg.teleport(seen(Vec2{0, -50}));
    first.teleport(seen(Vec2{0, -80}));
    step(100);
    EXPECT_NEAR(where(first).y, -66, 0.2);
    EXPECT_NEAR(where(second).y, -8, 0.2);
}

TEST_P(ChildShapes, ShareTheMomentumOfAnImpact) {
    physics().set_gravity({});
    const Actor ram = crate({});
    square_on(ram, {16, 0});
    const Actor target = crate({60, 0}, {.restitution = 1});
    ram.set_velocity({90, 0});
    step(64);
    // In a perfect collision with half its mass, a body keeps a third of its speed, and gives four thirds.
    EXPECT_NEAR(ram.velocity().x, 30, 0.5);
    EXPECT_NEAR(target.velocity().x, 120, 0.5);
}

TEST_P(ChildShapes, CanBePushedByACharacter) {
    ground();
    const Actor cart = crate({56, -8}, {.density = 0.2f});
    square_on(cart, {-16, 0});
    const Actor hero = spawn({0, -8});
    hero.add_collider(Rect::centered({}, {16, 16}));
    hero.add<Driver>([&] {
        hero.set_velocity(seen(Vec2{64, 10}));
        hero.move_and_slide();
    });
    step(128);
    EXPECT_GT(where(hero).x, 80);
    EXPECT_NEAR(where(cart).x - where(hero).x, 32, 1);
}

}  // namespace
}  // namespace parlor::test
