// The three kinds of foe. Each has its own way with light.
#pragma once

#include "place.hpp"

namespace lantern {

/// Hurts a hero at a touch. Has the tag "foe".
class Foe : public Resident {
public:
    struct Weaknesses {
        bool stamp = false;
        bool flare = false;
    };

    void on_collision(const parlor::Collision& collision) override;

protected:
    void make_foe(const parlor::CollisionShape& body, Weaknesses weaknesses);
    /// A unit vector.
    parlor::Vec2 way_to_hero() const;
    float distance_to_hero() const;

private:
    void perish();

    Weaknesses weaknesses_;
};

/// Walks to and fro, and minds no light. Only a stamp cracks its shell.
class Beetle final : public Foe {
public:
    void on_create() override;
    void on_update(parlor::Context& ctx) override;

private:
    parlor::AnimationDrawable* shell_ = nullptr;
    parlor::AnimationDrawable* eyes_ = nullptr;
    float heading_ = -1;
};

/// Sleeps until light falls on it, and then swoops.
class Bat final : public Foe {
public:
    void on_create() override;
    void on_update(parlor::Context& ctx) override;

    bool is_awake() const { return is_awake_; }

private:
    parlor::AnimationDrawable* body_ = nullptr;
    parlor::AnimationDrawable* eyes_ = nullptr;
    bool is_awake_ = false;
};

/// Drifts through walls after a hero, but only in the dark. So it waits at the rim of the light, as that shrinks.
class Shade final : public Foe {
public:
    void on_create() override;
    void on_update(parlor::Context& ctx) override;

private:
    parlor::AnimationDrawable* body_ = nullptr;
};

}  // namespace lantern
