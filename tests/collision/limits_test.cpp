#include "support/limits.hpp"

#include "parlor/collision.hpp"

namespace parlor::test {
namespace {

TEST(Limits, ACollidersCoordinate) {
    CollisionWorld world;
    expect_range(-1e18f, 1e18f, "1e+18", [&](float x) {
        world.add(Circle{{x, 0}, 0});
        world.step();
    });
}

TEST(Limits, TheSteepestSlope) {
    CollisionWorld world;
    const Collider box = world.add(Rect{0, 0, 1, 1});
    Footing footing;
    expect_edge(85.0f, 85.1f, "85 degrees", [&](float degrees) {
        world.move_and_slide(box, footing, {}, 1, {.max_slope = math::radians(degrees)});
    });
}

}  // namespace
}  // namespace parlor::test
