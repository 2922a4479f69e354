#pragma once

#include "room.hpp"

namespace keep {

class Usable;

class Hero final : public Dweller {
public:
    void on_create() override;
    void on_update(parlor::Context& ctx) override;
    void on_collision_stay(const parlor::Collision& collision) override;

    /// The nearest thing that "confirm" would use; or null.
    Usable* within_reach() const;
    /// For stories.
    void face(parlor::Vec2 direction);
    parlor::Sequence walk_to(parlor::Vec2 goal);

private:
    void show(bool is_walking);
    void swing();

    parlor::AnimationDrawable* body_ = nullptr;
    parlor::Vec2 facing_{0, 1};
    parlor::Vec2 shove_;
    parlor::Actor blade_;
    parlor::Task recovery_;  ///< Nothing hurts while it lasts.
};

}  // namespace keep
