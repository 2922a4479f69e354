// A pile-up whose result is pinned for every platform. Any difference in any bit grows, since the heap never rests.
// This file runs it on the solver alone, which the build for Arm has; pile_up_in_a_scene.hpp runs it as actors.
#pragma once

#include <bit>
#include <deque>

#include "parlor/core.hpp"
#include "physics/solver_joint.hpp"

namespace parlor::test::pile_up {

inline constexpr int ticks = 10'000;
inline constexpr std::uint64_t pinned_checksum = 0xa416c732df207afbu;

struct Thing {
    CollisionShape shape;
    Vec2 position;
    std::optional<RigidBodyOptions> body{};  ///< Empty for a solid.
};

// The things that the others are told from.
inline constexpr std::size_t bin = 0;
inline constexpr std::size_t piston = 1;
inline constexpr std::size_t paddle = 2;
inline constexpr std::size_t weight = 3;
inline constexpr JointMotor paddle_motor{.speed = 1.5f};
inline constexpr JointSpring weight_spring{.frequency = 1.5f, .damping_ratio = 0.1f};

/// A concave bin, in which a piston and a paddle stir sixty bodies of every shape. A weight hangs in it on a spring.
inline std::vector<Thing> things() {
    std::vector<Thing> all{{CollisionShape::polygon({{-200, -900},
                                                     {-150, -900},
                                                     {-150, 50},
                                                     {-90, 100},
                                                     {90, 100},
                                                     {150, 50},
                                                     {150, -900},
                                                     {200, -900},
                                                     {200, 160},
                                                     {-200, 160}}),
                            {}},
                           {Circle{{}, 24}, {-150, 0}},
                           {Capsule{{-55, 0}, {55, 0}, 6}, {}, RigidBodyOptions{.density = 5}},
                           {Circle{{}, 12}, {90, -20}, RigidBodyOptions{}}};
    Random random(27);
    for (int i = 0; i < 60; ++i) {
        const float a = random.between(5.0f, 12.0f);
        const float b = random.between(5.0f, 12.0f);
        const std::array<CollisionShape, 5> shapes{
            Rect{-a, -b, 2 * a, 2 * b}, Circle{{}, a}, Capsule{{-a, 0}, {a, 0}, b / 2},
            CollisionShape::polygon({{-a, b}, {a, b}, {0, -b}}),
            CollisionShape::polygon({{-a, -b}, {0, -b}, {0, 0}, {a, 0}, {a, b}, {-a, b}})};
        all.push_back({shapes[i % 5], Vec2i{i % 8 * 34 - 120, -80 - i / 8 * 34},
                       RigidBodyOptions{.friction = a / 12, .restitution = i % 3 == 0 ? b / 20 : 0, .bullet = i == 1}});
    }
    return all;
}

inline Vec2 piston_position(int tick) { return {-150 + 20 * math::sin(static_cast<float>(tick) / 25), 0}; }

/// Hashes each body's pose and velocity after each tick.
class Checksum {
public:
    void add(Vec2 position, float rotation, Vec2 velocity, float spin) {
        for (const float value : {position.x, position.y, rotation, velocity.x, velocity.y, spin})
            hash_ = (hash_ ^ std::bit_cast<std::uint32_t>(value)) * 1099511628211u;
        is_in_the_bin_ &= math::abs(position.x) < 150 && position.y < 100;
    }
    /// It is 0 if a body has ever left the bin.
    std::uint64_t value() const { return is_in_the_bin_ ? hash_ : 0; }

private:
    std::uint64_t hash_ = 14695981039346656037u;
    bool is_in_the_bin_ = true;
};

inline std::uint64_t checksum_on_the_solver() {
    using namespace detail;
    PhysicsWorld world(YAxis::down, 1.0f / 60, 32);
    world.set_gravity({0, 980});
    const std::vector<Thing> all = things();
    std::deque<SolverBody> bodies;
    for (const Thing& thing : all) {
        const std::array colliders{BodyCollider{.shape = thing.shape}};
        bodies.emplace_back(world, BodyPose{thing.position})
            .define(thing.body ? SolverRole::body : SolverRole::none, thing.body, colliders);
        if (thing.body) bodies.back().teleport({thing.position});
    }
    const SolverJoint axle(bodies[bin], bodies[paddle], {.motor = paddle_motor});
    const SolverJoint spring(bodies[bin], bodies[weight],
                             {.kind = JointKind::distance,
                              .first_anchor = {90, -120},
                              .length = 100,
                              .spring = weight_spring,
                              .collide_connected = true});

    Checksum checksum;
    for (int tick = 0; tick < ticks; ++tick) {
        bodies[piston].drive_to({piston_position(tick)});
        world.step();
        for (std::size_t i = paddle; i < bodies.size(); ++i)
            checksum.add(bodies[i].pose().position, bodies[i].pose().rotation, bodies[i].velocity(), bodies[i].spin());
    }
    return checksum.value();
}

}  // namespace parlor::test::pile_up
