// Queries, characters and rigid bodies. Each world is as dense at any size.
#include <box2d/box2d.h>

#include <memory>

#include "features/jobs.hpp"

namespace bench {

using namespace parlor;

namespace {

Rect world_for(int colliders) {
    const float side = 60 * math::sqrt(static_cast<float>(colliders));
    return {0, 0, side, side};
}

/// Makes as many queries as there are boxes. A processor would learn a few that were repeated, so there are many.
Job at_fresh_spots(int count, const std::function<void(const Spot&)>& ask) {
    return {[=, spots = spots_in(std::max(count, 40'000), world_for(count).moved({50, 50})),
             next = std::size_t{0}]() mutable {
        for (int i = 0; i < count; ++i) ask(spots[next++ % spots.size()]);
    }};
}

JobOfSize querying(void (*ask)(const CollisionWorld& world, const Spot& spot)) {
    return [=](int count) -> Job {
        const auto world = std::make_shared<CollisionWorld>();
        for (const Spot& spot : spots_in(count, world_for(count))) world->add(spot.box(), {}, {.solid = true});
        world->step();
        return at_fresh_spots(count, [=](const Spot& spot) { ask(*world, spot); });
    };
}

Vec2 ray_of(const Spot& spot) { return Vec2::from_angle(spot.angle) * 200; }
b2Vec2 in_box2d(Vec2 point) { return {point.x / 32, point.y / 32}; }

class NearestHit final : public b2RayCastCallback {
    float ReportFixture(b2Fixture* /*fixture*/, const b2Vec2& /*point*/, const b2Vec2& /*normal*/,
                        float fraction) override {
        return fraction;
    }
};

class EveryFixture final : public b2QueryCallback {
    bool ReportFixture(b2Fixture* /*fixture*/) override { return true; }
};

JobOfSize querying_box2d(void (*ask)(const b2World& world, const Spot& spot)) {
    return [=](int count) -> Job {
        const auto world = std::make_shared<b2World>(b2Vec2{0, 0});
        const b2BodyDef fixed;
        b2Body& ground = *world->CreateBody(&fixed);
        for (const Spot& spot : spots_in(count, world_for(count))) {
            b2PolygonShape box;
            const b2Vec2 half = in_box2d(spot.box().size() / 2);
            box.SetAsBox(half.x, half.y, in_box2d(spot.box().center()), 0);
            ground.CreateFixture(&box, 0);
        }
        return at_fresh_spots(count, [=](const Spot& spot) { ask(*world, spot); });
    };
}

/// Characters that run about among solid boxes, seen from above.
Job running_about(int count) {
    const auto enter = [=](Scene& scene, Context&) {
        for (const Spot& spot : spots_in(count, world_for(count))) {
            scene.spawn().add_collider(spot.box(), {.collides_with = 0, .solid = true});
            scene.spawn({.position = spot.at - Vec2{8, 8}, .spin = 0.5f, .tags = {"runner"}})
                .add_collider(Circle{{}, 6}, {.member_of = 2, .collides_with = 1});
        }
    };
    const auto update = [](Scene& scene, Context&) {
        scene.each("runner", [](const Actor& runner) {
            runner.set_velocity(Vec2::from_angle(runner.rotation()) * 90);
            runner.move_and_slide({.view = MoveView::top_down});
        });
    };
    return playing({.enter = enter, .update = update, .draws = false});
}

/// Makes a level's walls as the colliders of one actor, and then disables and removes each.
Job building_walls(int count) {
    return playing({.update =
                        [spots = spots_in(count, world_for(count))](Scene& scene, Context&) {
                            const Actor walls = scene.spawn();
                            for (const Spot& spot : spots)
                                walls.add_collider(walls.add_rect({8, 8}, spot.color, {.offset = spot.at}));
                            for (const Hitbox& wall : walls.colliders()) wall.set_enabled(false);
                            for (const Hitbox& wall : walls.colliders()) wall.remove();
                            walls.destroy();
                        },
                    .draws = false});
}

/// Ticks of a level whose walls are the colliders of one actor, and stand still.
Job keeping_walls(int count) {
    return playing({.enter =
                        [=](Scene& scene, Context&) {
                            const Actor walls = scene.spawn();
                            for (const Spot& spot : spots_in(count, world_for(count)))
                                walls.add_collider(spot.box(), {.solid = true});
                        },
                    .draws = false});
}

/// Balls that roll on a floor, and never sleep.
Job rolling_balls(int count) {
    return playing(
        {.enter =
             [=](Scene& scene, Context&) {
                 for (int i = 0; i < count; ++i) {
                     const Vec2 place = Vec2i{i % 20 * 17, i / 20 * 40};
                     if (i % 20 == 0)
                         scene.spawn({.position = place}).add_collider(Rect{-20, 8, 400, 8}, {.solid = true});
                     const Actor ball = scene.spawn({.position = place});
                     ball.add_collider(Circle{{}, 8});
                     ball.add_rigid_body({.can_sleep = false});
                 }
             },
         .draws = false});
}

Job rolling_balls_in_box2d(int count) {
    const auto world = std::make_shared<b2World>(in_box2d({0, 980}));
    for (int i = 0; i < count; ++i) {
        b2BodyDef body;
        body.position = in_box2d(Vec2i{i % 20 * 17, i / 20 * 40});
        b2PolygonShape floor;
        floor.SetAsBox(200.0f / 32, 4.0f / 32, in_box2d({180, 12}), 0);
        if (i % 20 == 0) world->CreateBody(&body)->CreateFixture(&floor, 0);
        b2CircleShape ball;
        ball.m_radius = 8.0f / 32;
        body.type = b2_dynamicBody;
        body.allowSleep = false;
        world->CreateBody(&body)->CreateFixture(&ball, 1);
    }
    return {[world] { world->Step(1.0f / 60, 8, 3); }};
}

Job copying_colliders(int count) { return copying(std::size_t{100} * count); }

}  // namespace

Features collision_features() {
    const JobOfSize rays =
        querying([](const CollisionWorld& world, const Spot& s) { keep(world.raycast(s.at, s.at + ray_of(s))); });
    const auto box2d_ray = [](const b2World& world, const Spot& s) {
        NearestHit nearest;
        world.RayCast(&nearest, in_box2d(s.at), in_box2d(s.at + ray_of(s)));
    };
    const auto box2d_area = [](const b2World& world, const Spot& s) {
        EveryFixture every;
        world.QueryAABB(&every, {in_box2d(s.at), in_box2d(s.box().end())});
    };
    constexpr const char* floor = "a copy of 100 bytes each";
    return {
        {"query-rays", "boxes and rays", 20, 2000, rays, "Box2D", querying_box2d(box2d_ray), as_fast(2)},
        {"query-areas", "boxes and areas", 20, 2000, querying([](const CollisionWorld& world, const Spot& s) {
             world.each_in(s.box(), [](const Hit& hit) { keep(hit); });
         }),
         "Box2D, which tests only boxes", querying_box2d(box2d_area), as_fast(1)},
        {"query-casts", "boxes and casts", 20, 2000,
         querying([](const CollisionWorld& world, const Spot& s) { keep(world.cast(Circle{s.at, 6}, ray_of(s))); }),
         "rays", rays},
        {"characters", "characters", 10, 1000, running_about, floor, copying_colliders},
        {"walls-built", "colliders", 20, 1000, building_walls, floor, copying_colliders},
        {"walls-still", "colliders", 20, 3000, keeping_walls, floor, copying_colliders},
        {"rigid-balls", "bodies", 20, 1000, rolling_balls, "bare Box2D", rolling_balls_in_box2d},
    };
}

}  // namespace bench
