// The things that fall.
#pragma once

#include <parlor/scene.hpp>
#include <vector>

#include "piece_kinds.hpp"

namespace topple {

/// Makes a rigid body splash when it reaches the sea, and then sink out of the game.
class Sinker : public parlor::Behavior {
public:
    void on_update(parlor::Context& ctx) override;
    bool has_sunk() const { return has_sunk_; }

private:
    virtual void on_sink() {}

    bool has_sunk_ = false;
};

/// A piece that has been dropped. It costs its tower a heart if it falls in the sea.
class Piece final : public Sinker {
public:
    /// `tower` is an actor that has a Tower.
    Piece(const PieceKind& kind, parlor::Actor tower, parlor::Color color, bool is_sticky)
        : kind_(kind), tower_(std::move(tower)), color_(color), is_sticky_(is_sticky) {}

    const parlor::Actor& tower() const { return tower_; }
    float mass() const { return mass_; }

private:
    void on_create() override;
    void on_collision_enter(const parlor::Collision& collision) override;
    void on_sink() override;
    void on_draw(parlor::Renderer& r) const override;
    void stick_to(const parlor::Actor& other, parlor::Vec2 point);

    const PieceKind& kind_;
    parlor::Actor tower_;
    parlor::Color color_;
    bool is_sticky_;
    float mass_ = 0;
    float dropped_at_ = 0;             ///< The rotation that it started with.
    std::vector<parlor::Vec2> blobs_;  ///< Where it is glued, relative to itself.
};

}  // namespace topple
