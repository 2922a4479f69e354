// Colliders that rotate and scale with their actors.
#include "scene/rig.hpp"

namespace parlor::test {
namespace {

struct RotatedColliders : ::testing::Test, Rig {
    bool is_solid_at(Vec2 point) const { return scene().collisions().find_at(point).has_value(); }
};

TEST_F(RotatedColliders, ARectangleStaysUprightUnlessItsOptionsSaySo) {
    const Actor plank = scene().spawn({.position = {100, 0}, .rotation = math::pi / 4});
    const Hitbox box = plank.add_collider(Rect{-10, -1, 20, 2});
    EXPECT_TRUE(is_solid_at({106, 6}) && is_solid_at({106, -6}));
    box.set_options({.rotates = true});
    EXPECT_TRUE(is_solid_at({106, 6}) && !is_solid_at({106, -6}));
    EXPECT_EQ(box.shape().kind(), ShapeKind::polygon);
    plank.set_spin(32 * math::pi);
    play.step(2);
    plank.set_rotation(-math::pi / 4);
    EXPECT_TRUE(!is_solid_at({106, 6}) && is_solid_at({106, -6}));
    plank.set_rotation(math::pi / 2);
    EXPECT_TRUE(box.shape() == (Rect{99, -10, 2, 20}));
}

TEST_F(RotatedColliders, FollowTheirParentsScaleAndMirror) {
    const Actor parent = scene().spawn({.position = {10, 0}, .scale = {-2, 2}});
    const Actor child = scene().spawn({.position = {5, 0}, .rotation = math::pi / 2, .parent = parent});
    EXPECT_TRUE(child.add_collider(Capsule{{}, {3, 0}, 1}).shape() == (Capsule{{0, 0}, {0, 6}, 2}));
    const Hitbox wedge = child.add_collider(CollisionShape::polygon({{0, 0}, {1, 0}, {0, 8}}));
    EXPECT_THAT(wedge.shape().points(), ElementsAre(Vec2{0, 0}, Vec2{0, 2}, Vec2{16, 0}));
    EXPECT_EQ(scene().collisions().raycast({8, 9}, {8, -9}).value().distance, 8);
}

TEST_F(RotatedColliders, FitAPolygonOrALineAsItChanges) {
    const Actor actor = scene().spawn();
    PolygonDrawable& drawn = actor.add_polygon({{0, 0}, {8, 0}, {0, 8}}, red, {.offset = {10, 0}, .flip_x = true});
    const Hitbox plain = actor.add_collider(drawn);
    EXPECT_TRUE(plain.shape() == (Rect{2, 0, 8, 8}));
    plain.remove();
    actor.add_collider(drawn, {.rotates = true});
    EXPECT_TRUE(is_solid_at({9, 6}) && !is_solid_at({3, 6}));
    drawn.points[0] = {8, 8};
    play.step();
    EXPECT_TRUE(!is_solid_at({9, 6}) && is_solid_at({3, 6}));
    EXPECT_TRUE(actor.add_collider(actor.add_line({0, 20}, {9, 20}, red), {.rotates = true}).shape() ==
                (Capsule{{0, 20}, {9, 20}, 0.5f}));
}

TEST_F(RotatedColliders, AConcaveOneGetsOneEnterAndOneExit) {
    spy("comb").add_collider(CollisionShape::polygon({{0, 0}, {9, 0}, {9, 9}, {6, 3}, {4, 9}, {2, 3}, {0, 9}}));
    spy("ball", {.position = {-3, 2}, .velocity = {64, 0}}).add_collider(Circle{{}, 1.5f});
    play.step(20);
    EXPECT_EQ(std::ranges::count(log, "ball enter comb"), 1);
    EXPECT_EQ(std::ranges::count(log, "ball stay comb"), 11);
    EXPECT_EQ(log.back(), "ball exit comb");
}

TEST_F(RotatedColliders, BadShapesNameTheActorAndLeaveNothing) {
    const Actor actor = scene().spawn({.name = "fence"});
    EXPECT_THAT(error_of([&] { actor.add_collider(LineSegment{}); }),
                AllOf(HasSubstr("fence"), HasSubstr("no length")));
    EXPECT_THAT(error_of([&] { actor.add_collider(Capsule{{}, {9, 9}, -1}); }), HasSubstr("radius"));
    EXPECT_THAT(error_of([&] { actor.add_collider(Capsule{{}, {NAN, 9}, 1}); }), HasSubstr("finite"));
    EXPECT_THAT(error_of([&] { actor.add_collider(actor.add_polygon({{0, 0}, {1, 1}}, red), {.rotates = true}); }),
                AllOf(HasSubstr("fence"), HasSubstr("no area")));
    EXPECT_TRUE(actor.colliders().empty() && scene().collisions().size() == 0);
}

TEST_F(RotatedColliders, ACharacterRidesASpinningWheelWithNoLag) {
    struct Rider : Behavior {
        void on_update(Context& ctx) override {
            set_velocity({0, velocity().y + 800 * ctx.dt()});
            on_ground = move_and_slide().on_ground;
        }
        bool on_ground = false;
    };
    const Actor plank = scene().spawn();
    plank.add_collider(Rect{-50, 0, 100, 4}, {.solid = true, .rotates = true});
    Rider& rider = scene().spawn<Rider>({.position = {40, -4}});
    rider.add_collider(Capsule{{0, -6}, {}, 4});
    play.step(3);
    plank.set_spin(1);
    play.step(32);
    EXPECT_TRUE(rider.on_ground);
    EXPECT_LT(distance(rider.position(), Vec2{40, -4}.rotated(plank.rotation())), 2.1f);
    EXPECT_NEAR(rider.position().rotated(-plank.rotation()).y, -4, 0.01);
}

TEST(ColliderView, DrawsEachShapesOwnOutline) {
    CollisionWorld world;
    world.add(CollisionShape::polygon({{0, 0}, {20, 0}, {0, 20}}), {2.5f, 2.5f}, {.solid = true});
    world.add(Capsule{{0, 0}, {0, 20}, 6}, {40, 12});
    world.add(LineSegment{{0, 0}, {20, 0}}, {2, 40.5f}, {.one_way = true});
    struct View : Game {
        explicit View(const CollisionWorld& shown) : world(shown) {}
        void draw(Context& /*ctx*/, Renderer& r) override { draw_colliders(r, world); }
        const CollisionWorld& world;
    } view(world);
    testing::Playtest play({.canvas = {64, 48}}, view);
    const Image frame = play.screenshot();
    EXPECT_EQ(frame.get(12, 12), (Color{255, 64, 64}));
    EXPECT_EQ(frame.get(22, 22), frame.get(63, 0)) << "the corner of the bounding box";
    EXPECT_EQ(box_of(frame, {64, 255, 96}), (Recti{34, 6, 12, 32}));
    EXPECT_EQ(box_of(frame, {255, 224, 64}).h, 1);
}

}  // namespace
}  // namespace parlor::test
