#include "physics/contact_rules.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "physics/seams.hpp"

namespace parlor::detail {

using namespace box2d;

namespace {

/// A body that is deeper than this in a one-way platform did not come down on it.
constexpr float deepest_landing = 8 * b2_linearSlop;
/// How far a contact's normal must point up for a one-way platform to hold: a slope of about 70 degrees.
constexpr float least_upward = 0.35f;

/// Where and how a contact's two fixtures touch, in the world and in metres.
class Touch {
public:
    explicit Touch(const b2Contact& contact) : count_(static_cast<std::size_t>(contact.GetManifold()->pointCount)) {
        contact.GetWorldManifold(&manifold_);
    }

    /// The normal out of the contact's first fixture, which is side 0, or out of its second.
    Vec2 out_of(std::size_t side) const { return side == 0 ? to_vec2(manifold_.normal) : -to_vec2(manifold_.normal); }
    float depth() const { return -std::min(manifold_.separations[0], manifold_.separations[count_ - 1]); }
    std::span<const b2Vec2> points() const { return {manifold_.points, count_}; }
    /// A point of that fixture's surface.
    Vec2 surface_of(std::size_t side) const {
        return to_vec2(manifold_.points[0]) - out_of(side) * (manifold_.separations[0] / 2);
    }
    Vec2 middle() const { return to_vec2(manifold_.points[0] + manifold_.points[count_ - 1]) / 2; }

private:
    b2WorldManifold manifold_;
    std::size_t count_;
};

const SolverBody& body_of(b2Fixture* fixture) { return piece_of(fixture).owner->body; }

bool is_in_groups_of(const ColliderOptions& listener, const ColliderOptions& other) {
    return (listener.collides_with & other.member_of) != 0;
}

/// Whether a piece may lie against others of the same surface.
bool may_have_seams(b2Fixture* fixture) {
    const b2Body* body = fixture->GetBody();
    return body->GetType() != b2_dynamicBody || body->GetFixtureList()->GetNext() != nullptr;
}

/// Whether any piece of the body is in the platform, and reaches below where the body would land on it.
bool is_partly_through(b2Body& body, const b2Fixture* platform, Vec2 landing, Vec2 normal) {
    for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
        b2Contact& contact = *edge->contact;
        if (!contact.IsTouching() || (contact.GetFixtureA() != platform && contact.GetFixtureB() != platform)) continue;
        const b2Fixture& own = *(contact.GetFixtureA() == platform ? contact.GetFixtureB() : contact.GetFixtureA());
        const Vec2 lowest = to_vec2(body.GetWorldPoint(foremost_point(own, to_box2d(-normal))));
        if (dot(landing - lowest, normal) + own.GetShape()->m_radius > deepest_landing) return true;
    }
    return false;
}

float pushing_impulse(const b2Manifold& manifold) {
    float sum = 0;
    for (int i = 0; i < manifold.pointCount; ++i) sum += manifold.points[i].normalImpulse;
    return sum;
}

}  // namespace

bool ContactRules::ShouldCollide(b2Fixture* first, b2Fixture* second) {
    const ColliderFixtures& a = *piece_of(first).owner;
    const ColliderFixtures& b = *piece_of(second).owner;
    if (a.body.carrier() == &b.body || b.body.carrier() == &a.body) return false;
    if (a.body.role() == SolverRole::character && b.body.role() == SolverRole::character) return false;
    // Whatever can be stopped must agree to it.
    return (a.body.role() == SolverRole::none || is_in_groups_of(a.source.options, b.source.options)) &&
           (b.body.role() == SolverRole::none || is_in_groups_of(b.source.options, a.source.options));
}

void ContactRules::mix_materials(b2Contact& contact) {
    const auto material_of = [](b2Fixture* fixture) {
        const SolverBody& body = body_of(fixture);
        return body.options() && body.role() != SolverRole::character ? &*body.options() : nullptr;
    };
    // A solid or a character has no material, and leaves it to the body that touches it.
    const RigidBodyOptions* a = material_of(contact.GetFixtureA());
    const RigidBodyOptions* b = material_of(contact.GetFixtureB());
    if (a == nullptr) a = b;
    if (b == nullptr) b = a;
    const bool has_body = body_of(contact.GetFixtureA()).role() == SolverRole::body ||
                          body_of(contact.GetFixtureB()).role() == SolverRole::body;
    const bool counts = has_body && a != nullptr;
    contact.SetFriction(counts ? b2MixFriction(a->friction, b->friction) : 0);
    contact.SetRestitution(counts ? b2MixRestitution(a->restitution, b->restitution) : 0);
}

void ContactRules::PreSolve(b2Contact* contact, const b2Manifold* old_manifold) {
    const bool was_pushing = pushing_impulse(*old_manifold) > 0;
    if (!is_blocking(*contact, was_pushing)) {
        contact->SetEnabled(false);
        b2Manifold& manifold = *contact->GetManifold();
        for (b2ManifoldPoint& point : manifold.points) point.normalImpulse = point.tangentImpulse = 0;
        return;
    }
    if (contact->GetRestitution() > 0) set_bounce_threshold(*contact, was_pushing);
    if (contact->GetRestitution() == 1) {
        // A perfect bounce loses nothing, so friction acts only once the body rests on the surface.
        mix_materials(*contact);
        if (!was_pushing) contact->SetFriction(0);
    }
    // Box2D tells of an impulse only after the bodies have flown apart, so the place of an impact is noted now.
    if (old_manifold->pointCount == 0) record(*contact, 0);
}

bool ContactRules::is_blocking(b2Contact& contact, bool was_pushing) const {
    const std::array fixtures{contact.GetFixtureA(), contact.GetFixtureB()};
    const auto is_plain = [](b2Fixture* each) { return !may_have_seams(each) && !piece_of(each).is_one_way; };
    if (is_plain(fixtures[0]) && is_plain(fixtures[1])) return true;

    Touch touch(contact);
    for (std::size_t side = 0; side < 2; ++side) {
        if (touch.depth() > deepest_seam || !may_have_seams(fixtures[side])) continue;
        if (!smooth_over_seams(contact, piece_of(fixtures[side]), touch.out_of(side), touch.points())) return false;
        touch = Touch(contact);
    }
    for (std::size_t side = 0; side < 2; ++side) {
        if (!piece_of(fixtures[side]).is_one_way) continue;
        if (dot(touch.out_of(side), world_.up) < least_upward) return false;
        b2Body& other = *fixtures[1 - side]->GetBody();
        const bool is_through = touch.depth() > deepest_landing ||
                                (may_have_seams(fixtures[1 - side]) &&
                                 is_partly_through(other, fixtures[side], touch.surface_of(side), touch.out_of(side)));
        if (is_through && !was_pushing) return false;
    }
    return true;
}

/// Box2D has one speed below which nothing bounces. All that must not bounce is the speed that gravity gives a resting
/// body in each step, so a slow ball still bounces off a wall, and off anything where there is no gravity.
void ContactRules::set_bounce_threshold(b2Contact& contact, bool was_pushing) const {
    const b2Body& a = *contact.GetFixtureA()->GetBody();
    const b2Body& b = *contact.GetFixtureB()->GetBody();
    const b2Vec2 gravity = a.GetWorld()->GetGravity();
    // In a heap, weight pushes sideways too.
    const float pull = was_pushing ? gravity.Length() : math::abs(dot(to_vec2(gravity), Touch(contact).out_of(0)));
    const float scale = std::max(math::abs(a.GetGravityScale()), math::abs(b.GetGravityScale()));
    contact.SetRestitutionThreshold(2 * pull * scale * world_.dt);
}

void ContactRules::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    record(*contact, impulse->normalImpulses[0] + (impulse->count > 1 ? impulse->normalImpulses[1] : 0));
}

void ContactRules::record(b2Contact& contact, float impulse) {
    const SolverBody& first = SolverBody::of(*contact.GetFixtureA()->GetBody());
    const SolverBody& second = SolverBody::of(*contact.GetFixtureB()->GetBody());
    if (!first.is_watched && !second.is_watched) return;
    // What a character and a solid do to each other is the character controller's business.
    if (first.role() != SolverRole::body && second.role() != SolverRole::body) return;

    const Piece& a = piece_of(contact.GetFixtureA());
    const Piece& b = piece_of(contact.GetFixtureB());
    const BodyCollider& of_a = a.owner->source;
    const BodyCollider& of_b = b.owner->source;
    const Touch touch(contact);
    if (!std::isfinite(impulse + touch.depth())) return;
    const Contact found{.a = of_a.collider,
                        .b = of_b.collider,
                        .owner_a = of_a.options.owner,
                        .owner_b = of_b.options.owner,
                        .normal = touch.out_of(1),
                        .depth = std::max(touch.depth() - b2_linearSlop, 0.0f) * world_.units_per_meter,
                        .point = touch.middle() * world_.units_per_meter,
                        .tile = of_a.tiles != nullptr ? a.tile : b.tile,
                        .a_hears = of_a.tiles == nullptr && is_in_groups_of(of_a.options, of_b.options),
                        .b_hears = of_b.tiles == nullptr && is_in_groups_of(of_b.options, of_a.options)};
    const Contact ordered = found.a.index() < found.b.index() ? found : found.swapped();
    order_.emplace_back(std::uint64_t{ordered.a.index()} << 32 | ordered.b.index(), records_.size());
    records_.push_back({{ordered, impulse * world_.units_per_meter}, &contact});
}

void ContactRules::begin_step() {
    records_.clear();
    order_.clear();
    contacts_.clear();
}

void ContactRules::end_step(b2World& world, bool was_skipped) {
    for (b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
        if (body->GetContactList() == nullptr || !SolverBody::of(*body).is_watched) continue;
        for (const b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next) {
            const bool was_solved = !was_skipped && (body->IsAwake() || edge->other->IsAwake());
            if (!was_solved && edge->contact->IsTouching() && edge->contact->IsEnabled()) record(*edge->contact, 0);
        }
    }

    merge_records();
}

/// Two colliders may touch with several of their pieces, and more than once in a step. The impulses add up, and the
/// first record of the pieces that pushed hardest gives the other figures.
void ContactRules::merge_records() {
    std::ranges::sort(order_);
    for (auto first = order_.begin(); first != order_.end();) {
        const Record* hardest = &records_[first->second];
        float impulse = 0;
        auto end = first;
        for (; end != order_.end() && end->first == first->first; ++end) {
            const Record& each = records_[end->second];
            impulse += each.solved.impulse;
            if (each.solved.impulse > hardest->solved.impulse) hardest = &each;
        }
        while (records_[first->second].source != hardest->source) ++first;
        contacts_.push_back({records_[first->second].solved.contact, impulse});
        first = end;
    }
}

}  // namespace parlor::detail
