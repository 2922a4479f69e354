#include "physics/physics_world.hpp"

#include <algorithm>

#include "physics/contact_rules.hpp"
#include "physics/tile_fixtures.hpp"

namespace parlor::detail {

using namespace box2d;

namespace {

// These are for 60 ticks a second, or more.
constexpr int velocity_iterations = 8;
constexpr int position_iterations = 3;
/// A body that goes fewer metres in a step cannot knock another beyond the tiles that are always kept round that one.
constexpr float shortest_fast_step = 0.1f;

/// Returns how many times the usual iterations a step needs. Bodies sink into each other by the square of its length.
int effort_for(float dt) { return math::floor_to_int(math::clamp(3600 * dt * dt + 0.9f, 1, 16)); }

}  // namespace

PhysicsWorld::PhysicsWorld(YAxis y_axis, float step_seconds, float units_in_a_meter)
    : up{0, y_axis == YAxis::up ? 1.0f : -1.0f},
      dt(step_seconds),
      units_per_meter(units_in_a_meter),
      rules_(std::make_unique<ContactRules>(*this)),
      world_(std::make_unique<b2World>(b2Vec2{0, 0})) {
    world_->SetContactFilter(rules_.get());
    world_->SetContactListener(rules_.get());
    const b2BodyDef ground;
    ground_ = world_->CreateBody(&ground);
}

PhysicsWorld::~PhysicsWorld() = default;

float PhysicsWorld::max_speed() const { return b2_maxTranslation * units_per_meter / dt; }
float PhysicsWorld::max_spin() const { return b2_maxRotation / dt; }
std::span<const SolvedContact> PhysicsWorld::contacts() const { return rules_->contacts(); }

void PhysicsWorld::set_gravity(Vec2 gravity) {
    const b2Vec2 scaled = to_box2d(gravity * meters_per_unit);
    if (scaled == world_->GetGravity()) return;
    world_->SetGravity(scaled);
    for (b2Body* body = world_->GetBodyList(); body != nullptr; body = body->GetNext()) body->SetAwake(true);
}

void PhysicsWorld::step() {
    if (!tile_maps_.empty()) load_tiles();
    rules_->begin_step();
    const int effort = effort_for(dt);
    world_->Step(dt, velocity_iterations * effort, position_iterations * effort);
    rules_->end_step(*world_);
}

void PhysicsWorld::skip_step() {
    world_->ClearForces();
    rules_->begin_step();
    rules_->end_step(*world_, true);
}

void PhysicsWorld::load_tiles() {
    for (TileFixtures* tiles : tile_maps_) tiles->begin_step();
    const auto want_tiles_near = [&](const b2Body& body, float travel) {
        const SolverBody& owner = SolverBody::of(body);
        const float reach = owner.radius() + travel * units_per_meter;
        for (TileFixtures* tiles : tile_maps_) tiles->want(to_vec2(body.GetPosition()) * units_per_meter, reach);
    };
    for (const b2Body* body = world_->GetBodyList(); body != nullptr; body = body->GetNext()) {
        if (body->GetType() == b2_staticBody || !body->IsEnabled()) continue;
        // It may bounce in any direction, and what it hits may fly off at twice its speed.
        const float travel = SolverBody::of(*body).take_speed_bound() * dt;
        if (body->GetType() == b2_dynamicBody) want_tiles_near(*body, travel);
        if (travel < shortest_fast_step) continue;
        for (const b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next) {
            if (edge->other->GetType() == b2_dynamicBody) want_tiles_near(*edge->other, 2 * travel);
        }
    }
    for (TileFixtures* tiles : tile_maps_) tiles->update();
}

}  // namespace parlor::detail
