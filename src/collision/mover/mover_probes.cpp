// How a Mover looks round, makes one straight move, and gets out of solids.
#include "collision/mover/mover.hpp"

namespace parlor::detail {
namespace {

constexpr int max_escapes = 6;

}  // namespace

/// Lists what an ordinary move of that length can meet. A long move sweeps too little of its box for that to pay.
void Mover::look_round(double length, double steepness) {
    if (length > shape_.thickness()) return;
    const double reach = length + 16 * slop_ + 4 * margin_of(hull());
    Hull box = hull().boxed(reach);
    if (is_side_on()) {
        const double fall = length * steepness + options_.step_height;
        (store_.up.y < 0 ? box.high.y : box.low.y) -= store_.up.y * fall;
    }
    // A search gives a body that has parts its slopes as polygons.
    box.parts = shape_.parts;
    surroundings_.gather(box, slop_);
}

bool Mover::is_ignored(const Obstacle& obstacle) const {
    if (obstacle.index == index_ || obstacle.index == pusher_) return true;
    return obstacle.solidity == Solidity::one_way &&
           (options_.drop_through || store_.handle(obstacle.index) == footing_.dropped_from_);
}

/// What would stop the body on a way that starts `offset` from where it is.
FirstImpact Mover::probe(Vec2d offset, Vec2d way) const {
    const Hull body = hull().moved(offset);
    FirstImpact first;
    surroundings_.each_solid(body, way, [&](const Obstacle& obstacle) {
        std::optional<Impact> impact;
        if (!is_ignored(obstacle)) impact = impact_on(store_, obstacle, body, way, slop_);
        // A body that is stuck in a solid may leave it, but not go deeper.
        if (impact && impact->started_inside && dot(impact->normal, way) > -1e-9 * way.length()) impact.reset();
        return first.consider(impact, obstacle);
    });
    return first;
}

std::uint32_t Mover::flags_along(Vec2d way) const {
    const Hull body = hull();
    std::uint32_t flags = 0;
    surroundings_.each_flagged(body, way, [&](const Obstacle& piece) {
        if ((piece.tile.flags & ~flags) != 0 && sweep(body, way, piece.hull, slop_)) flags |= piece.tile.flags;
        return 1.0;
    });
    return flags;
}

/// Goes as far along the way as it can.
FirstImpact Mover::advance(Vec2d way) {
    const FirstImpact first = probe({}, way);
    const Vec2d done = first.impact ? way * first.impact->time : way;
    if (done != Vec2d{}) motion_.flags |= flags_along(done);
    position_ = position_ + done;
    return first;
}

/// Notes that the body has met an obstacle, and returns where.
Vec2 Mover::touch(const Obstacle& obstacle, Vec2d normal) {
    // All the tiles along that side count, and not only the one that stopped it.
    if (obstacle.tile.id != 0) motion_.flags |= obstacle.tile.flags | flags_along(normal * (-3 * slop_));
    if (is_side_on() && -dot(normal, store_.up) >= floor_cosine_) {
        motion_.on_ceiling = true;
    } else if (!is_floor(normal)) {
        motion_.on_wall = true;
        motion_.wall_normal = normal.to_vec2();
    }

    const Hit hit = hit_on(store_, obstacle, hull(), normal);
    const bool is_known = std::ranges::any_of(
        motion_.touches(), [&](const Hit& other) { return other.collider == hit.collider && other.tile == hit.tile; });
    if (!is_known && motion_.touch_count_ < Motion::max_touches) motion_.touches_[motion_.touch_count_++] = hit;
    return hit.point;
}

/// Nothing, unless the body is in the obstacle and should not be.
std::optional<Gap> Mover::way_out_of(const Obstacle& obstacle) const {
    const bool is_one_way = obstacle.solidity == Solidity::one_way;
    const Hull body = is_one_way && stands_on_its_box(shape_, obstacle.hull) ? hull().boxed() : hull();
    const Gap gap = gap_between(body, obstacle.hull);
    if (gap.distance >= -slop_ / 2) return std::nullopt;

    // What has moved into the body pushes it on ahead, even where the other way out is the shorter.
    const Vec2d came = store_.recent_way(obstacle.index);
    if (came != Vec2d{}) {
        const std::optional<Impact> impact = impact_on(store_, obstacle, body.moved(came), -came, slop_);
        const bool is_jumping_through = is_one_way && is_rising() && dot(velocity_ * dt_ - came, store_.up) > 0;
        if (impact && !impact->started_inside && !is_jumping_through) {
            return Gap{(impact->time - 1) * dot(came, impact->normal), impact->normal};
        }
    }
    const bool has_sunk = gap.distance > -2 * slop_ - ride_error_ && dot(gap.normal, store_.up) > 0;
    if (is_one_way && !has_sunk) return std::nullopt;
    return gap;
}

/// Pushes the body out of what it overlaps, the deepest first: at a joint, that one's way out is the open one.
void Mover::escape() {
    for (int attempt = 0;; ++attempt) {
        Gap deepest;
        KeptObstacle kept;
        surroundings_.each_solid(hull(), {}, [&](const Obstacle& obstacle) {
            const std::optional<Gap> gap = is_ignored(obstacle) ? std::nullopt : way_out_of(obstacle);
            if (gap && (gap->distance < deepest.distance ||
                        (gap->distance == deepest.distance && comes_before(obstacle, kept.get())))) {
                deepest = *gap;
                kept.keep(obstacle);
            }
            return 1.0;
        });
        if (deepest.distance >= 0) return;
        const Obstacle cause = kept.get();
        if (attempt == max_escapes) {
            motion_.crushed = cause.solidity == Solidity::solid && deepest.distance < -4 * slop_;
            return;
        }
        // The other tiles of a grid are still in the way.
        if (cause.tile.id == 0) pusher_ = cause.index;
        shove(deepest.normal * -deepest.distance);
        pusher_.reset();
        if (deepest.distance < -2 * slop_) touch(cause, deepest.normal);
    }
}

}  // namespace parlor::detail
