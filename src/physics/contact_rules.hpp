#pragma once

#include <span>
#include <vector>

#include "physics/pieces.hpp"

namespace parlor::detail {

/// Tells Box2D which contacts count and how they behave, and keeps a record of those of each step.
class ContactRules final : public box2d::b2ContactFilter, public box2d::b2ContactListener {
public:
    explicit ContactRules(const PhysicsWorld& world) : world_(world) {}

    /// Gives a contact the friction and the restitution of its two bodies.
    static void mix_materials(box2d::b2Contact& contact);

    void begin_step();
    /// Adds the contacts of sleeping bodies to the record, or all contacts if the step was skipped, and sorts it.
    void end_step(box2d::b2World& world, bool was_skipped = false);
    std::span<const SolvedContact> contacts() const { return contacts_; }

private:
    struct Record {
        SolvedContact solved;
        const box2d::b2Contact* source;  ///< It is only ever compared.
    };

    bool ShouldCollide(box2d::b2Fixture* first, box2d::b2Fixture* second) override;
    void BeginContact(box2d::b2Contact* contact) override { mix_materials(*contact); }
    void PreSolve(box2d::b2Contact* contact, const box2d::b2Manifold* old_manifold) override;
    void PostSolve(box2d::b2Contact* contact, const box2d::b2ContactImpulse* impulse) override;

    bool is_blocking(box2d::b2Contact& contact, bool was_pushing) const;
    void set_bounce_threshold(box2d::b2Contact& contact, bool was_pushing) const;
    void record(box2d::b2Contact& contact, float impulse);
    void merge_records();

    const PhysicsWorld& world_;
    std::vector<Record> records_;
    std::vector<std::pair<std::uint64_t, std::size_t>> order_;  ///< Each record's pair of colliders, and its index.
    std::vector<SolvedContact> contacts_;
};

}  // namespace parlor::detail
