#include "scene/rig.hpp"

namespace parlor::test {
namespace {

constexpr float lift_speed = 150;

/// The height of a body's feet over a rising one-way lift, in each tick. It starts `gap` over it, and jumps.
std::vector<float> heights_after_jump(YAxis y_axis, bool in_a_scene, float gap, float jump_speed) {
    constexpr float dt = 1 / 64.0f;
    const float up = y_axis == YAxis::up ? 1 : -1;
    const Rect deck = Rect::centered({0, -2 * up}, {60, 4});
    const Rect figure = Rect::centered({0, 6 * up}, {12, 12});
    std::vector<float> heights;
    if (in_a_scene) {
        Rig rig(y_axis);
        const Actor lift = rig.scene().spawn({.velocity = {0, lift_speed * up}});
        lift.add_collider(deck, {.one_way = true});
        const Actor body = rig.scene().spawn({.position = {0, gap * up}, .velocity = {0, jump_speed * up}});
        body.add_collider(figure);
        for (int tick = 0; tick < 90; ++tick) {
            rig.tick([&] {
                body.set_velocity(body.velocity() - Vec2{0, 800 * dt * up});
                body.move_and_slide();
            });
            heights.push_back((body.position().y - lift.position().y) * up);
        }
        return heights;
    }
    CollisionWorld world(y_axis);
    const Collider lift = world.add(deck, {}, {.one_way = true});
    const Collider body = world.add(figure, {0, gap * up});
    Footing footing;
    Vec2 velocity{0, jump_speed * up};
    for (int tick = 0; tick < 90; ++tick) {
        world.set_position(lift, world.position(lift) + Vec2{0, lift_speed * dt * up});
        velocity = world.move_and_slide(body, footing, velocity - Vec2{0, 800 * dt * up}, dt).velocity;
        world.step();
        heights.push_back((world.position(body).y - world.position(lift).y) * up);
    }
    return heights;
}

TEST(Lifts, ABodyThatJumpsFromARisingOneWayLiftLandsOnItAgain) {
    for (const YAxis y_axis : {YAxis::down, YAxis::up}) {
        for (const bool in_a_scene : {false, true}) {
            for (const float jump_speed : {60.0f, 165.0f, 250.0f, 400.0f}) {
                const std::vector<float> heights = heights_after_jump(y_axis, in_a_scene, 0, jump_speed);
                EXPECT_NEAR(heights.back(), 0, 0.01) << jump_speed << ", " << in_a_scene;
                EXPECT_GT(std::ranges::min(heights), -0.01) << jump_speed << ", " << in_a_scene;
            }
        }
    }
}

TEST(Lifts, ABodyFromBelowGetsNoBoostAndLandsOnlyIfItsFeetClearTheTop) {
    for (const bool in_a_scene : {false, true}) {
        // Relative to the lift it starts at 250, and so rises about 250 * 250 / 1600 - 250 / 128, which is 37.1.
        const std::vector<float> through = heights_after_jump(YAxis::down, in_a_scene, -20, 400);
        EXPECT_NEAR(std::ranges::max(through), 17.1, 0.1);
        EXPECT_NEAR(through.back(), 0, 0.01);
        EXPECT_LT(heights_after_jump(YAxis::down, in_a_scene, -42, 400).back(), -100);
    }
}

}  // namespace
}  // namespace parlor::test
