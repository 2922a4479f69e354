// `move_and_slide` with capsules, segments, polygons and chains.
#include "collision/outlines.hpp"

namespace parlor::test {
namespace {

constexpr float dt = 1.0f / 60;

/// Each stands on (0, 0), with +y down.
std::vector<CollisionShape> walkers() {
    return {Rect{-4, -12, 8, 12}, Circle{{0, -4}, 4}, Capsule{{0, -10}, {0, -4}, 4},
            CollisionShape::polygon({{0, 0}, {4, -8}, {0, -14}, {-4, -8}}),
            CollisionShape::polygon({{-3, 0}, {3, 0}, {5, -6}, {1, -6}, {1, -12}, {-1, -12}, {-1, -6}, {-5, -6}})};
}

/// A world that is described with +y down, and mirrored if it has +y up.
struct Course {
    explicit Course(YAxis y_axis) : world(y_axis), down(y_axis == YAxis::down ? 1 : -1) {}

    Collider add(const CollisionShape& shape, Vec2 at, const ColliderOptions& options = {.solid = true}) {
        return world.add(shape.transformed({.scale = {1, down}}), {at.x, at.y * down}, options);
    }
    void walk(float speed, const MoveOptions& options = {}) {
        motion = world.move_and_slide(hero, footing, {speed, motion.velocity.y + 800 * dt * down}, dt, options);
        world.step();
    }
    Vec2 place() const { return {motion.position.x, motion.position.y * down}; }

    CollisionWorld world;
    float down;
    Collider hero;
    Footing footing;
    Motion motion;
};

TEST(Characters, OfAnyShapeCrossAnyGentleHillsAtFullSpeed) {
    Random random(1);
    for (int trial = 0; trial < 240; ++trial) {
        // Whole numbers put a walker's corners exactly on the ground's.
        const bool is_whole = trial % 4 < 2;
        Points ground{{0, 0}, {20, 0}};
        while (ground.back().x < 130) {
            const int run = random.integer(1, 12);
            Vec2 step = Vec2i{run, random.integer(-run, run)};
            if (!is_whole) step *= random.between(0.3f, 1);
            ground.push_back(ground.back() + step);
        }
        Course course(trial % 2 == 0 ? YAxis::down : YAxis::up);
        const bool is_chain = trial % 3 == 0;
        if (!is_chain) ground.insert(ground.end(), {{ground.back().x, 150}, {0, 150}});
        course.add(is_chain ? CollisionShape::chain(ground) : CollisionShape::polygon(ground), {});
        course.hero = course.add(walkers()[trial % 5], {10, 0}, {});
        for (int tick = 0; tick < 220; ++tick) {
            course.walk(tick < 110 ? 60 : -60);
            ASSERT_TRUE(course.motion.on_ground && !course.motion.on_wall && course.world.contacts().empty())
                << "trial " << trial << " at " << course.place() << ", " << course.motion.wall_normal;
        }
        ASSERT_LT(distance(course.place(), {10, 0}), 0.01f) << trial;
    }
}

TEST(Characters, APointedOneStandsOnTheJointOfTwoBoxes) {
    Course course(YAxis::down);
    course.add(Rect{-16, 0, 16, 16}, {});
    course.add(Rect{0, 0, 16, 16}, {});
    course.hero = course.add(walkers()[3], {0, -3}, {});
    for (int tick = 0; tick < 20; ++tick) course.walk(0);
    EXPECT_TRUE(course.motion.on_ground && course.footing.normal == (Vec2{0, -1}));
    EXPECT_LT(course.place().length(), 0.001f);
}

TEST(Characters, StopAtASteepSideAndClimbStairsThatAreOnePolygon) {
    for (const CollisionShape& walker : walkers()) {
        Course cliff(YAxis::down);
        cliff.add(CollisionShape::polygon({{0, 0}, {30, 0}, {40, -40}, {60, -40}, {60, 9}, {0, 9}}), {});
        cliff.hero = cliff.add(walker, {10, 0}, {});
        for (int tick = 0; tick < 60; ++tick) cliff.walk(60, {.step_height = 3});
        EXPECT_TRUE(cliff.motion.on_wall && cliff.place().x < 30 && cliff.place().y > -0.01f) << cliff.place();
    }
    Course stairs(YAxis::up);
    stairs.add(Rect{0, 0, 99, 9}, {});
    stairs.add(CollisionShape::polygon({{20, 0}, {20, -3}, {40, -9}, {40, -12}, {99, -12}, {99, 0}}), {});
    stairs.hero = stairs.add(walkers()[0], {10, 0}, {});
    for (int tick = 0; tick < 60; ++tick) stairs.walk(60, {.step_height = 3});
    EXPECT_LT(distance(stairs.place(), {70, -12}), 0.01f) << stairs.place();
}

TEST(Characters, NeverEndInsideAnythingAtAnySpeed) {
    Random random(2);
    for (int trial = 0; trial < 40; ++trial) {
        CollisionWorld world;
        std::vector<CollisionShape> solids{
            CollisionShape::chain({{-60, -50}, {50, -60}, {60, 50}, {-50, 60}, {-60, -50}})};
        for (int i = 0; i < 8; ++i) {
            const Vec2 at = Vec2::from_angle(random.angle()) * 40;
            solids.push_back(random_shape(random).moved(at));
        }
        for (const CollisionShape& solid : solids) world.add(solid, {}, {.solid = true});
        const CollisionShape shape = walkers()[trial % 5];
        const Collider hero = world.add(shape, {0, 6});
        Footing footing;
        for (int tick = 0; tick < 40; ++tick) {
            const Vec2 velocity = random.point_in_circle({}, tick % 5 == 0 ? 90000 : 900);
            const Motion motion = world.move_and_slide(
                hero, footing, velocity, dt, {.view = trial % 2 == 0 ? MoveView::side_on : MoveView::top_down});
            ASSERT_TRUE(encloses(solids[0].points(), motion.position + Vec2{0, -4}) && !motion.crushed) << trial;
            ASSERT_LT(world.find_in(shape.moved(motion.position), {.solid_only = true}).value_or(Hit{}).depth, 0.002f)
                << trial;
        }
    }
}

TEST(Characters, JumpThroughASlantedOneWaySegmentAndLandOnIt) {
    Course course(YAxis::down);
    course.add(LineSegment{{-20, -18}, {20, -22}}, {}, {.one_way = true});
    course.hero = course.add(walkers()[0], {}, {});
    course.motion.velocity.y = -250;
    for (int tick = 0; tick < 60; ++tick) course.walk(0);
    EXPECT_TRUE(course.motion.on_ground);
    EXPECT_NEAR(course.place().y, -20.4, 0.001);
}

TEST(Characters, StandOnAOneWaySlopeByTheirOwnShapes) {
    // On the line y = -x / 2, a round foot of radius 4 has its centre 4 / cos(slope) above the line.
    const float round_foot = 4 - 4 * std::sqrt(1.25f);
    const std::array heights{-2.0f, round_foot, round_foot, 0.0f, -1.5f};
    for (int trial = 0; trial < 10; ++trial) {
        Course course(trial < 5 ? YAxis::down : YAxis::up);
        course.add(LineSegment{{-40, 20}, {40, -20}}, {}, {.one_way = true});
        const CollisionShape shape = walkers()[trial % 5].transformed({.scale = {1, course.down}});
        const std::optional<Hit> hit = course.world.cast(shape.moved({0, -30 * course.down}), {0, 60 * course.down});
        EXPECT_NEAR(hit.value().distance, 30 + heights[trial % 5], 0.002) << trial;

        course.hero = course.add(walkers()[trial % 5], {0, 30}, {});
        course.motion.velocity.y = -300 * course.down;
        for (int tick = 0; tick < 60; ++tick) course.walk(0);
        EXPECT_TRUE(course.motion.on_ground) << trial;
        EXPECT_LT(distance(course.place(), {0, heights[trial % 5]}), 0.002) << trial << ": " << course.place();
        for (int tick = 0; tick < 30; ++tick) course.walk(0, {.drop_through = tick == 0});
        EXPECT_GT(course.place().y, 30) << trial;
    }
}

TEST(Characters, CrossAOneWayHillAndNeverCatchOnItsJointsFromWithin) {
    for (int trial = 0; trial < 10; ++trial) {
        Course course(trial < 5 ? YAxis::down : YAxis::up);
        course.add(CollisionShape::chain({{-10, 0}, {20, 0}, {40, -15}, {50, -15}, {60, -20}, {80, 0}, {200, 0}}), {},
                   {.one_way = true});
        course.hero = course.add(walkers()[trial % 5], {}, {});
        for (int tick = 0; tick < 100; ++tick) {
            course.walk(60);
            ASSERT_TRUE(course.motion.on_ground && !course.motion.on_wall) << trial << " at " << course.place();
        }
        EXPECT_LT(distance(course.place(), {100, 0}), 0.01) << trial << ": " << course.place();

        // A body that is a unit deep in a row of planks goes along it freely.
        for (int plank = 0; plank < 12; ++plank)
            course.add(CollisionShape::polygon({{0, 0}, {8, 0}, {8, 4}, {0, 4}}), Vec2i{8 * plank, 100},
                       {.one_way = true});
        course.world.teleport(course.hero, {4, 101 * course.down});
        course.footing = {};
        for (const float speed : {60.0f, 2400.0f}) {
            course.motion = course.world.move_and_slide(course.hero, course.footing, {speed, 0}, 0.25f * 60 / speed);
            EXPECT_TRUE(course.motion.touches().empty()) << trial;
        }
        EXPECT_LT(distance(course.place(), {34, 101}), 0.001) << trial << ": " << course.place();
    }
}

TEST(Characters, FallPastAOneWayLedgeThatOnlyTheirBoundingBoxesReach) {
    for (const int walker : {2, 3}) {
        Course course(YAxis::down);
        course.add(Rect{-40, 0, 40, 4}, {}, {.one_way = true});
        course.hero = course.add(walkers()[walker], {3.5f, -20}, {});
        for (int tick = 0; tick < 60; ++tick) course.walk(0);
        EXPECT_GT(course.place().y, 50) << walker;
        EXPECT_EQ(course.place().x, 3.5f) << walker;
    }
}

TEST(Characters, AreStoppedByASteepOneWaySlope) {
    for (const CollisionShape& walker : walkers()) {
        Course course(YAxis::down);
        course.add(CollisionShape::chain({{-10, 0}, {30, 0}, {50, -40}}), {}, {.one_way = true});
        course.hero = course.add(walker, {}, {});
        for (int tick = 0; tick < 60; ++tick) course.walk(60);
        EXPECT_TRUE(course.motion.on_ground && course.motion.on_wall && course.place().x < 30.01f) << course.place();
    }
}

TEST(Characters, RideARotatingPlank) {
    for (int trial = 0; trial < 20; ++trial) {
        Course course(trial % 2 == 0 ? YAxis::down : YAxis::up);
        const CollisionShape plank = Rect{-80, trial % 2 == 0 ? 0.0f : -4, 160, 4};
        const Collider seesaw = course.world.add(plank, {}, {.solid = true, .one_way = trial >= 10});
        course.world.set_shape(seesaw, plank, {});
        course.hero = course.add(walkers()[trial % 5], {60, 0}, {});
        course.walk(0);
        for (int tick = 1; tick <= 120; ++tick) {
            course.world.set_shape(seesaw, plank,
                                   {.rotation = 0.4f * math::sin(static_cast<float>(tick) * math::pi / 60)});
            course.walk(0);
            ASSERT_TRUE(course.motion.on_ground && !course.motion.landed) << trial << " in tick " << tick;
        }
        EXPECT_LT(distance(course.place(), {60, 0}), 0.5f) << trial << ": " << course.place();
    }
}

}  // namespace
}  // namespace parlor::test
