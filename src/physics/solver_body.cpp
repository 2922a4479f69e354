#include "physics/solver_body.hpp"

#include <algorithm>
#include <utility>

#include "physics/contact_rules.hpp"
#include "physics/pieces.hpp"
#include "physics/solver_joint.hpp"
#include "physics/tile_fixtures.hpp"

namespace parlor::detail {

using namespace box2d;

namespace {

struct Waker final : b2QueryCallback {
    bool ReportFixture(b2Fixture* fixture) override {
        fixture->GetBody()->SetAwake(true);
        return true;
    }
};

}  // namespace

ColliderFixtures::ColliderFixtures(const SolverBody& owner, BodyCollider given)
    : body(owner), source(std::move(given)) {}
ColliderFixtures::~ColliderFixtures() = default;

SolverBody::SolverBody(PhysicsWorld& world, BodyPose pose) : world_(world), target_(pose) {
    b2BodyDef definition;
    definition.position = to_box2d(pose.position * world.meters_per_unit);
    definition.angle = pose.rotation;
    definition.userData.owner = this;
    body_ = world.world_->CreateBody(&definition);
}

SolverBody::~SolverBody() { world_.world_->DestroyBody(body_); }

SolverBody& SolverBody::of(const b2Body& body) {
    // Box2D has no such call for a body that is const.
    return *const_cast<b2Body&>(body).GetUserData().owner;
}

bool SolverBody::has_colliders(std::span<const BodyCollider> colliders) const {
    return std::ranges::equal(colliders_, colliders, {},
                              [](const auto& each) -> const BodyCollider& { return each->source; });
}

void SolverBody::each_collider(FunctionRef<void(const BodyCollider&)> visit) const {
    for (const auto& each : colliders_) visit(each->source);
}

void SolverBody::define(SolverRole role, const std::optional<RigidBodyOptions>& options,
                        std::span<const BodyCollider> colliders) {
    const bool is_same_body = role == role_ && options == options_;
    const bool is_same_role = std::exchange(role_, role) == role;
    options_ = options;
    if (!is_same_role) {
        target_ = pose();
        is_driven_ = false;
        body_->SetType(role == SolverRole::none ? b2_staticBody : b2_dynamicBody);
    }
    const MassProperties before = mass_;
    MassProperties mass;
    if (role != SolverRole::none) {
        MassSum sum(world_.line_width());
        for (const BodyCollider& each : colliders) sum.add(each);
        mass = sum.total(options.value_or(RigidBodyOptions{}));
    }
    // Box2D forgets a body's mass whenever it loses a fixture, so the mass is set last.
    const BodyPose now = pose();
    mass_.center = mass.center;
    if (mass.center != before.center) {
        body_->SetLinearVelocity(
            to_box2d(velocity_at(now.position + mass.center.rotated(now.rotation)) * world_.meters_per_unit));
        place(now);
    }
    replace_colliders(colliders, is_same_role && mass.center == before.center);
    apply_options();
    apply_mass(mass);
    if (!is_same_role || mass != before) {
        for (SolverJoint* joint : joints_) joint->rebuild();
    }
    set_awake(true);
    if (!is_same_body) wake_neighbors();
}

void SolverBody::apply_options() {
    const RigidBodyOptions options = role_ == SolverRole::body
                                         ? options_.value_or(RigidBodyOptions{})
                                         : RigidBodyOptions{.gravity_scale = 0, .fixed_rotation = true};
    body_->SetLinearDamping(options.linear_damping);
    body_->SetAngularDamping(options.angular_damping);
    body_->SetGravityScale(options.gravity_scale);
    body_->SetSleepingAllowed(options.can_sleep);
    body_->SetBullet(role_ == SolverRole::body &&
                     (options.bullet ||
                      std::ranges::any_of(colliders_, [](const auto& each) { return each->source.options.fast; })));
    if (role_ != SolverRole::none) body_->SetFixedRotation(options.fixed_rotation);
    for (b2ContactEdge* edge = body_->GetContactList(); edge != nullptr; edge = edge->next)
        ContactRules::mix_materials(*edge->contact);
}

void SolverBody::apply_mass(const MassProperties& mass) {
    mass_ = mass;
    const b2MassData data{mass.mass, {0, 0}, mass.inertia * world_.meters_per_unit * world_.meters_per_unit};
    body_->SetMassData(&data);
}

void SolverBody::replace_colliders(std::span<const BodyCollider> colliders, bool keeps_unchanged) {
    std::vector<std::unique_ptr<ColliderFixtures>> old = std::exchange(colliders_, {});
    // Colliders keep their order, so each search goes on from where the last one ended.
    auto next = old.begin();
    for (const BodyCollider& collider : colliders) {
        const auto found =
            std::find_if(next, old.end(), [&](const auto& each) { return each->source.collider == collider.collider; });
        const bool is_kept = keeps_unchanged && found != old.end() && (*found)->source == collider;
        colliders_.push_back(is_kept ? std::move(*found) : create_fixtures(collider));
        if (found != old.end()) next = found + 1;
    }
    // From the last, which Box2D finds soonest.
    for (; !old.empty(); old.pop_back()) {
        if (old.back()) destroy_fixtures(*old.back());
    }

    radius_ = 0;
    for (const auto& collider : colliders_) {
        for (const Piece& piece : collider->pieces) {
            for (int i = 0; i < piece.outline.count; ++i)
                radius_ = std::max(radius_, piece.outline.points[i].length() + piece.outline.radius);
        }
    }
    radius_ *= world_.units_per_meter;
}

std::unique_ptr<ColliderFixtures> SolverBody::create_fixtures(const BodyCollider& collider) {
    auto made = std::make_unique<ColliderFixtures>(*this, collider);
    if (collider.tiles != nullptr) {
        made->tiles = std::make_unique<TileFixtures>(*this, *made);
        return made;
    }
    const CollisionShape shape = collider.shape.transformed(collider.transform);
    for (int i = 0; i < shape.part_count(); ++i) {
        for (const ConvexShape& outline :
             solver_outlines(placed_part(shape.part(i), -mass_.center, world_.meters_per_unit)))
            made->pieces.push_back({.outline = outline, .owner = made.get(), .is_one_way = collider.options.one_way});
    }
    for (Piece& piece : made->pieces) {
        create_fixture(piece, *body_);
        wake_neighbors(piece);
    }
    return made;
}

void SolverBody::destroy_fixtures(ColliderFixtures& fixtures) {
    if (fixtures.tiles) fixtures.tiles->clear();
    for (; !fixtures.pieces.empty(); fixtures.pieces.pop_back()) body_->DestroyFixture(fixtures.pieces.back().fixture);
}

void SolverBody::wake_neighbors(const Piece& piece) const {
    if (!body_->IsEnabled()) return;
    Waker waker;
    world_.world_->QueryAABB(&waker, piece.fixture->GetAABB(0));
}

void SolverBody::wake_neighbors() const {
    for (b2Fixture* fixture = body_->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
        wake_neighbors(piece_of(fixture));
}

void SolverBody::set_carrier(const SolverBody* carrier) {
    if (std::exchange(carrier_, carrier) == carrier) return;
    for (b2Fixture* fixture = body_->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
        fixture->Refilter();
}

void SolverBody::set_enabled(bool enabled) {
    if (enabled == body_->IsEnabled()) return;
    body_->SetEnabled(enabled);
    set_awake(true);
    wake_neighbors();
}

bool SolverBody::is_enabled() const { return body_->IsEnabled(); }
bool SolverBody::is_awake() const { return body_->IsAwake(); }

void SolverBody::set_awake(bool awake) {
    body_->SetAwake(awake);
    // Box2D would not pass it on from a static body.
    for (b2JointEdge* edge = body_->GetJointList(); awake && edge != nullptr; edge = edge->next)
        edge->other->SetAwake(true);
}

BodyPose SolverBody::pose() const {
    const b2Transform& transform = body_->GetTransform();
    return {to_vec2(transform.p) * world_.units_per_meter - to_vec2(b2Mul(transform.q, to_box2d(mass_.center))),
            body_->GetAngle() - winding_};
}

void SolverBody::place(BodyPose pose) {
    const float angle = pose.rotation + winding_;
    const Vec2 center = pose.position + to_vec2(b2Mul(b2Rot(angle), to_box2d(mass_.center)));
    body_->SetTransform(to_box2d(center * world_.meters_per_unit), angle);
}

void SolverBody::teleport(BodyPose pose) {
    if (role_ == SolverRole::none) {
        if (pose == target_ && !is_driven_) return;
        wake_neighbors();
        set_velocity({}, 0);
        is_driven_ = false;
    }
    target_ = pose;
    place(pose);
    set_awake(true);
    if (role_ == SolverRole::none) wake_neighbors();
}

void SolverBody::drive_to(BodyPose pose) {
    if (pose == target_) return teleport(pose);
    const Vec2 velocity = (pose.position - target_.position) / world_.dt;
    if (velocity.length() > world_.max_speed()) return teleport(pose);
    if (body_->GetType() == b2_staticBody) {
        body_->SetType(b2_kinematicBody);
        // This has Box2D find its contacts again before the step, and not after.
        place(target_);
    }
    // An angle that has wrapped round goes the short way.
    const float turn = pose.rotation - target_.rotation;
    if (math::abs(turn) > math::pi) winding_ += math::wrap(turn, -math::pi, math::pi) - turn;
    const BodyPose now = this->pose();
    set_velocity((pose.position - now.position) / world_.dt, (pose.rotation - now.rotation) / world_.dt);
    target_ = pose;
    is_driven_ = true;
}

// An impulse can leave Box2D's velocities beyond the limits, which it applies in the next step.

Vec2 SolverBody::velocity() const {
    return (to_vec2(body_->GetLinearVelocity()) * world_.units_per_meter).limited(world_.max_speed());
}

float SolverBody::spin() const {
    return math::clamp(body_->GetAngularVelocity(), -world_.max_spin(), world_.max_spin());
}

Vec2 SolverBody::velocity_at(Vec2 point) const {
    const b2Vec2 velocity = body_->GetLinearVelocityFromWorldPoint(to_box2d(point * world_.meters_per_unit));
    return to_vec2(velocity) * world_.units_per_meter;
}

void SolverBody::set_velocity(Vec2 velocity, float spin) {
    body_->SetLinearVelocity(to_box2d(velocity * world_.meters_per_unit));
    body_->SetAngularVelocity(spin);
}

float SolverBody::take_speed_bound() {
    const b2Vec2 gravity = body_->GetGravityScale() * world_.world_->GetGravity();
    const float acceleration =
        gravity.Length() + std::exchange(force_, {}).length() / mass_.mass * world_.meters_per_unit;
    return std::min(body_->GetLinearVelocity().Length() + acceleration * world_.dt, b2_maxTranslation / world_.dt);
}

void SolverBody::apply_force(Vec2 force, float torque) {
    if (force == Vec2{} && torque == 0) return;
    const float scale = world_.meters_per_unit;
    body_->SetAwake(true);
    body_->ApplyForceToCenter(to_box2d(force * scale), true);
    body_->ApplyTorque(torque * scale * scale, true);
    if (!world_.tile_maps_.empty()) force_ += force;
}

void SolverBody::apply_impulse(Vec2 impulse, float angular_impulse) {
    if (impulse == Vec2{} && angular_impulse == 0) return;
    const float scale = world_.meters_per_unit;
    body_->SetAwake(true);
    body_->ApplyLinearImpulseToCenter(to_box2d(impulse * scale), true);
    body_->ApplyAngularImpulse(angular_impulse * scale * scale, true);
    set_velocity(velocity(), spin());
}

}  // namespace parlor::detail
