#pragma once

#include "collision/mover/surroundings.hpp"

namespace parlor::detail {

/// One call of `move_and_slide`. It reads the store, and leaves moving the collider to its caller.
class Mover {
public:
    Mover(const ColliderStore& store, std::uint32_t index, Footing& footing, const MoveOptions& options);

    Motion move(Vec2 velocity, float dt);

private:
    // Looking round and making single moves: mover_probes.cpp.
    Hull hull() const { return shape_.moved(position_); }
    void look_round(double length, double steepness);
    bool is_ignored(const Obstacle& obstacle) const;
    FirstImpact probe(Vec2d offset, Vec2d way) const;
    std::uint32_t flags_along(Vec2d way) const;
    FirstImpact advance(Vec2d way);
    Vec2 touch(const Obstacle& obstacle, Vec2d normal);
    std::optional<Gap> way_out_of(const Obstacle& obstacle) const;
    void escape();

    // The rules of motion: mover.cpp.
    bool is_side_on() const { return options_.view == MoveView::side_on; }
    bool is_floor(Vec2d normal) const { return is_side_on() && dot(normal, store_.up) >= floor_cosine_; }
    bool is_rising() const { return dot(velocity_, store_.up) > 0; }
    void ride();
    Vec2d way_of_rotation(std::uint32_t ground);
    void shove(Vec2d way);
    void slide(Vec2d way);
    Vec2d deflected(Vec2d way, Vec2d normal) const;
    std::optional<double> height_of_step(const Hull& wall, Vec2d forward) const;
    bool step_up(const FirstImpact& wall, Vec2d way);
    bool slip_round(const FirstImpact& wall, Vec2d& way);
    bool can_pass(Vec2d aside, Vec2d normal) const;
    void find_ground(double reach);

    const ColliderStore& store_;
    std::uint32_t index_;
    Footing& footing_;
    const MoveOptions& options_;
    QueryOptions solids_;
    Surroundings surroundings_{store_, solids_};
    double floor_cosine_;
    Hull shape_;
    Vec2d position_;
    double slop_;
    Vec2d velocity_{};
    float dt_ = 0;  ///< The length of a tick, even in a move that only catches up with platforms.
    bool is_grounded_ = false;
    double ride_error_ = 0;  ///< How far a ground that has rotated may have left the body above or below itself.
    std::optional<std::uint32_t> pusher_;  ///< The collider that is moving the body now, and so cannot be in its way.
    Motion motion_{};
};

}  // namespace parlor::detail
