// Children of scaled and rotated parents.
#include "scene/rig.hpp"

namespace parlor::test {
namespace {

class Hierarchy : public ::testing::TestWithParam<YAxis> {
protected:
    Rig rig{GetParam()};
    Scene& scene = rig.scene();
};

INSTANTIATE_TEST_SUITE_P(Both, Hierarchy, ::testing::Values(YAxis::down, YAxis::up));

TEST_P(Hierarchy, ARotatedChildIsStretchedAlongItsParentsAxes) {
    const Actor parent = scene.spawn({.position = {32, 24}, .scale = {2, 1}});
    const Actor child = scene.spawn({.rotation = math::pi / 2, .parent = parent});
    const Hitbox hitbox = child.add_collider(child.add_rect({40, 10}, red));
    rig.play.step();
    EXPECT_EQ(box_of(rig.play.screenshot(), red), (Recti{22, 4, 20, 40}));
    EXPECT_EQ(hitbox.shape().bounds(), (Rect{22, 4, 20, 40}));

    child.set_parent({});
    rig.play.step();
    EXPECT_EQ(hitbox.shape().bounds(), (Rect{22, 4, 20, 40})) << "it keeps its looks when it is detached";
    child.set_parent(parent);
    EXPECT_NEAR(child.scale().x, 1, 1e-5);
    EXPECT_NEAR(child.scale().y, 1, 1e-5);
}

TEST_P(Hierarchy, AChildAtAnyAngleCoversWhatTheChainOfTransformsSays) {
    const Transform outer{{32, 24}, 0.3f, {-2, 0.75f}};
    const Transform middle{{2, 1}, 0.8f, {1, 1.5f}};
    const Transform inner{{-1, 2}, -2, {1.2f, 1}};
    Actor last;
    for (const Transform& each : {outer, middle, inner})
        last = scene.spawn({.position = each.position, .rotation = each.rotation, .scale = each.scale, .parent = last});
    const Hitbox hitbox = last.add_collider(last.add_rect({12, 8}, red));
    rig.play.step();

    Vec2 low{1e9f, 1e9f};
    Vec2 high = -low;
    const Image frame = rig.play.screenshot();
    const auto in_world = [&](Vec2 point) { return outer.apply(middle.apply(inner.apply(point))); };
    const auto color_at = [&](Vec2 point) {
        const Vec2i pixel = Vec2i::floor(scene.camera().world_to_screen(in_world(point)));
        return frame.get(pixel.x, pixel.y);
    };
    for (const Vec2 corner : {Vec2{-6, -4}, Vec2{6, -4}, Vec2{6, 4}, Vec2{-6, 4}}) {
        low = {std::min(low.x, in_world(corner).x), std::min(low.y, in_world(corner).y)};
        high = {std::max(high.x, in_world(corner).x), std::max(high.y, in_world(corner).y)};
        EXPECT_EQ(color_at(corner * 0.65f), red);
        EXPECT_NE(color_at(corner * 1.35f), red);
    }
    EXPECT_LT(distance(hitbox.shape().bounds().position(), low), 1e-3f);
    EXPECT_LT(distance(hitbox.shape().bounds().end(), high), 1e-3f);
}

TEST_P(Hierarchy, ARotatedCircleTakesItsParentsLargerScale) {
    const Actor child = scene.spawn({.rotation = 0.7f, .parent = scene.spawn({.scale = {3, 1}})});
    EXPECT_NEAR(child.add_collider(Circle{{}, 5}).shape().radius(), 15, 1e-4);
}

}  // namespace
}  // namespace parlor::test
