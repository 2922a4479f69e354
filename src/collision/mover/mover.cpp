#include "collision/mover/mover.hpp"

namespace parlor::detail {
namespace {

constexpr int max_slides = 8;
/// A long move is made in parts about as long as the body is thick, so that it follows the ground.
constexpr double max_parts = 32;

struct SlopeLimit {
    /// The default is worked out only once.
    static SlopeLimit of(float angle) {
        constexpr float usual_angle = MoveOptions().max_slope;
        static const SlopeLimit usual{math::cos(usual_angle), math::tan(usual_angle)};
        return angle == usual_angle ? usual : SlopeLimit{math::cos(angle), math::tan(angle)};
    }

    float cosine;
    float tangent;
};

Vec2d flattened(Vec2d v, Vec2d normal) { return v - normal * std::min(dot(v, normal), 0.0); }

/// How far the body must go along an axis to be past the obstacle.
double clearance(const Hull& body, const Hull& obstacle, Vec2d axis) {
    const Hull a = body.boxed();
    const Hull b = obstacle.boxed();
    return std::max(dot(b.low, axis), dot(b.high, axis)) - std::min(dot(a.low, axis), dot(a.high, axis));
}

}  // namespace

Mover::Mover(const ColliderStore& store, std::uint32_t index, Footing& footing, const MoveOptions& options)
    : store_(store),
      index_(index),
      footing_(footing),
      options_(options),
      solids_{.mask = store.slots[index].options.collides_with,
              .solid_only = true,
              .ignore_owner = store.slots[index].options.owner},
      // With a little to spare, so that a limit of 45 degrees allows a slope of 45.
      floor_cosine_(SlopeLimit::of(options.max_slope).cosine - 1e-5),
      shape_(store.hull_at(index, {})),
      position_(Vec2d::of(store.slots[index].position)),
      slop_(slop_of(hull())) {}

Motion Mover::move(Vec2 velocity, float dt) {
    velocity_ = Vec2d::of(velocity);
    dt_ = dt > 0 ? dt : footing_.dt_;
    const bool was_grounded = footing_.on_ground;
    is_grounded_ = was_grounded && is_side_on();
    if (is_rising()) footing_.dropped_from_ = {};
    const double steepness = SlopeLimit::of(options_.max_slope).tangent;
    ride();
    look_round(velocity_.length() * dt, steepness);
    escape();
    if (is_grounded_ && options_.drop_through && !is_rising()) {
        // Just past its top, a one-way platform no longer holds. One that moves could catch the body again.
        if (!advance(store_.up * (-4 * slop_)).impact) {
            if (footing_.tile.id == 0) footing_.dropped_from_ = footing_.ground;
            is_grounded_ = false;
        }
    }

    const double length = velocity_.length() * dt;
    const int parts = is_side_on() ? static_cast<int>(std::min(length / shape_.thickness(), max_parts - 1)) + 1 : 1;
    for (int part = 0; part < parts; ++part) {
        const Vec2d start = position_;
        slide(velocity_ * (static_cast<double>(dt) / parts));
        if (!is_side_on()) continue;
        // A walker is pulled down on to a slope that falls away, and back from its leap off the top of one that rose.
        const Vec2d moved = position_ - start;
        const double fall =
            std::min(std::abs(moved.x), shape_.thickness()) * steepness + options_.step_height + ride_error_;
        find_ground(is_grounded_ ? fall + std::max(dot(moved, store_.up), 0.0) : 0);
    }
    if (!is_grounded_) {
        const Collider dropped_from = footing_.dropped_from_;
        footing_ = {};
        footing_.dropped_from_ = dropped_from;
    }
    footing_.dt_ = dt_;

    motion_.position = position_.to_vec2();
    motion_.velocity = velocity_.to_vec2();
    motion_.on_ground = is_grounded_;
    motion_.landed = is_grounded_ && !was_grounded;
    motion_.inside_flags = flags_along({});
    motion_.flags |= motion_.inside_flags;
    return motion_;
}

void Mover::ride() {
    if (!is_grounded_ || !store_.alive(footing_.ground)) return;
    const std::uint32_t ground = footing_.ground.index();
    if (store_.travels[ground].teleports != footing_.ground_teleports_) return;
    const Vec2d start = position_;
    Vec2d way = Vec2d::of(store_.slots[ground].position) - Vec2d::of(footing_.ground_position_);
    if (store_.travels[ground].rotation != footing_.ground_rotation_) way = way + way_of_rotation(ground);
    pusher_ = ground;
    shove(way);
    pusher_.reset();
    motion_.carried = (position_ - start).to_vec2();
}

/// How far the ground's rotation has taken the point that the body stands on.
Vec2d Mover::way_of_rotation(std::uint32_t ground) {
    const float angle = store_.travels[ground].rotation - footing_.ground_rotation_;
    const Vec2 turn = Vec2::from_angle(angle);
    const Vec2d point = Vec2d::of(footing_.ground_point_);
    const Hull box = shape_.boxed();
    // The body does not rotate, so it comes to stand on another of its points.
    ride_error_ = std::abs(turn.y) * (box.high - box.low).length() + point.length() * 0x1p-20;
    return point * (turn.x - 1.0) + point.perpendicular() * turn.y;
}

/// A move that is not the body's own, and so leaves its velocity alone.
void Mover::shove(Vec2d way) {
    for (int i = 0; i < max_slides && way != Vec2d{}; ++i) {
        const FirstImpact first = advance(way);
        if (!first.impact) return;
        touch(first.obstacle.get(), first.impact->normal);
        way = flattened(way * (1 - first.impact->time), first.impact->normal);
        if (way.length() < slop_ / 16) return;
    }
}

void Mover::slide(Vec2d way) {
    for (int i = 0; i < max_slides && way != Vec2d{}; ++i) {
        const FirstImpact first = advance(way);
        if (!first.impact) return;
        const Vec2d normal = first.impact->normal;
        way = way * (1 - first.impact->time);
        if (is_floor(normal)) {
            touch(first.obstacle.get(), normal);
            if (!is_rising()) velocity_.y = 0;
            is_grounded_ = true;
            // It keeps its speed across the screen, and gravity does not slide it down.
            way = {way.x, -way.x * normal.x / normal.y};
        } else if (!(is_side_on() ? step_up(first, way) : slip_round(first, way))) {
            touch(first.obstacle.get(), normal);
            way = deflected(way, normal);
            velocity_ = deflected(velocity_, normal);
        }
    }
}

Vec2d Mover::deflected(Vec2d way, Vec2d normal) const {
    const Vec2d along = flattened(way, normal);
    // Running at a slope that is too steep must not climb it.
    const bool climbs = is_side_on() && dot(along, store_.up) > std::max(dot(way, store_.up), 0.0);
    return climbs ? flattened({0, way.y}, normal) : along;
}

/// Whether the body is free to go `aside`, and then on through the plane of the wall with that normal.
bool Mover::can_pass(Vec2d aside, Vec2d normal) const {
    return !probe({}, aside).impact && !probe(aside, normal * (-4 * slop_)).impact;
}

/// How far the body must rise to go forward over a wall. Nothing if that is too high, or gives no floor.
std::optional<double> Mover::height_of_step(const Hull& wall, Vec2d forward) const {
    const double to_top = clearance(hull(), wall, store_.up);
    if (to_top <= options_.step_height + slop_) return to_top;
    if (!wall.has_parts() || options_.step_height == 0) return std::nullopt;
    // A polygon may rise further beyond its step, so find its top just past the wall.
    const double past = 8 * slop_;
    const double lift = options_.step_height + past / floor_cosine_;
    const Hull above = hull().boxed().moved(forward * past + store_.up * lift);
    const std::optional<Impact> top = sweep(above, store_.up * -lift, wall, slop_);
    if (!top || top->started_inside || !is_floor(top->normal)) return std::nullopt;
    return lift * (1 - top->time);
}

bool Mover::step_up(const FirstImpact& wall, Vec2d way) {
    if (!is_grounded_ || is_rising() || way.x == 0) return false;
    const Vec2d back{way.x > 0 ? -1.0 : 1.0, 0};
    const std::optional<double> height = height_of_step(wall.obstacle.get().hull, -back);
    if (!height || !can_pass(store_.up * *height, back)) return false;
    position_ = position_ + store_.up * *height;
    return true;
}

/// Spends the way on going round a corner, if there is one near and the body is not steering away from it.
bool Mover::slip_round(const FirstImpact& wall, Vec2d& way) {
    const Vec2d normal = wall.impact->normal;
    if (normal.x != 0 && normal.y != 0) return false;
    const double speed = -dot(way, normal);
    const Hull corner = wall.obstacle.get().hull;
    Vec2d side = normal.perpendicular();
    if (clearance(hull(), corner, -side) < clearance(hull(), corner, side)) side = -side;
    const double needed = clearance(hull(), corner, side);
    const double steering = dot(way, side);
    if (needed > options_.corner_slip + slop_ || steering < -speed / 4 || steering > speed / 2) return false;
    if (!can_pass(side * needed, normal)) return false;
    const double slipped = std::min(needed, speed);
    advance(side * slipped);
    way = normal * (slipped - speed);
    return true;
}

void Mover::find_ground(double reach) {
    is_grounded_ = false;
    if (is_rising()) return;
    const Vec2d way = store_.up * -(reach + 2 * slop_ / floor_cosine_);
    const FirstImpact first = probe({}, way);
    if (!first.impact || !is_floor(first.impact->normal)) return;

    position_ = position_ + way * first.impact->time;
    velocity_.y = 0;
    is_grounded_ = true;
    const Obstacle floor = first.obstacle.get();
    const Vec2 point = touch(floor, first.impact->normal);
    const std::uint32_t ground = floor.index;
    footing_ = {};
    footing_.on_ground = true;
    footing_.normal = first.impact->normal.to_vec2();
    footing_.ground = store_.handle(ground);
    footing_.tile = floor.tile;
    footing_.ground_position_ = store_.slots[ground].position;
    footing_.ground_point_ = point - footing_.ground_position_;
    footing_.ground_rotation_ = store_.travels[ground].rotation;
    footing_.ground_teleports_ = store_.travels[ground].teleports;
}

}  // namespace parlor::detail
