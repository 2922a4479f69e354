// What the tricks Bump and Blow put into the world. Glue is part of Piece.
#pragma once

#include "piece.hpp"

namespace topple {

/// A ball that flies in an arc to a target.
class Ball final : public Sinker {
public:
    explicit Ball(parlor::Vec2 target) : target_(target) {}

private:
    void on_create() override;
    void on_collision_enter(const parlor::Collision& collision) override;
    void on_draw(parlor::Renderer& r) const override;

    parlor::Vec2 target_;
};

/// A wind that blows both ways from its actor, at all pieces and balloons but those of one tower.
class Gust final : public parlor::Behavior {
public:
    explicit Gust(parlor::Actor tower) : tower_(std::move(tower)) {}

private:
    void on_create() override;
    void on_update(parlor::Context& ctx) override;
    void on_draw(parlor::Renderer& r) const override;
    /// How much of its time has passed, from 0 to 1.
    float progress() const;

    parlor::Actor tower_;
};

}  // namespace topple
