#pragma once

#include "room.hpp"

namespace keep {

/// What sets one kind of foe apart.
struct Breed {
    std::string_view name;
    parlor::AnimationClip (Art::*clip)() const;
    int health;
    float speed;
    float sight;  ///< How far off it notices the hero.
    float weave;  ///< How far it swerves from its way, in radians.
    bool is_boss = false;
};

/// Waits until it sees the hero, and then follows her round any wall. Its object's "kind" names its breed.
class Foe final : public Dweller {
public:
    explicit Foe(const parlor::MapObject& object) : Foe(object.properties.get<std::string>("kind")) {}
    explicit Foe(std::string_view kind);

    void on_create() override;
    void on_update(parlor::Context& ctx) override;
    void on_collision_enter(const parlor::Collision& collision) override;

    void wake();
    bool is_awake() const { return is_awake_; }

private:
    bool sees_hero() const;
    parlor::Vec2 way_to_hero() const;
    void fall();
    /// The boss's round of moves.
    parlor::Sequence rage();

    const Breed& breed_;
    parlor::AnimationDrawable* body_ = nullptr;
    int health_ = breed_.health;
    float pace_ = 1;
    bool is_awake_ = false;
    parlor::Vec2 shove_;
};

}  // namespace keep
