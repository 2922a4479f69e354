#include "snake.hpp"

#include <algorithm>
#include <utility>

namespace snake {

using namespace parlor;

namespace {

constexpr std::size_t most_waiting_turns = 2;

}  // namespace

void Snake::on_create() {
    const auto& head = add_rect({cell, cell}, gold, {.outline = ink});
    raise(*this, gold);
    add_collider(head, {.member_of = group::head, .collides_with = group::food | group::hazard});
    for (const float side : {-2.0f, 2.0f}) add_rect({2, 2}, ink, {.offset = {2, side}});
    auto& tongue = add_rect({0, 2}, red, {.anchor = anchor::left, .offset = {cell / 2, 0}});
    tween(tongue.size, {3, 2}, Seconds{0.4f}, {.ease = Ease::in_quint, .times = forever, .ping_pong = true});

    for (int i = 1; i < starting_length; ++i) grow(position() - heading_ * cell * static_cast<float>(i));
    next_step_ = after(Seconds{0.6f}, [this] { step(); });
}

void Snake::on_update(Context& ctx) { steer(ctx.input()); }

void Snake::steer(const Input& input) {
    for (const auto& [action, way] :
         {std::pair{"up", Vec2{0, 1}}, {"down", {0, -1}}, {"left", {-1, 0}}, {"right", {1, 0}}}) {
        const Vec2 last = turns_.empty() ? heading_ : turns_.back();
        if (input.pressed(action) && dot(way, last) == 0 && turns_.size() < most_waiting_turns) turns_.push_back(way);
    }
}

void Snake::step() {
    if (!turns_.empty()) {
        heading_ = turns_.front();
        turns_.erase(turns_.begin());
    }
    Vec2 vacated = position();
    set_rotation(heading_.angle());
    teleport(position() + heading_ * cell);
    for (const Actor& segment : body_) segment.teleport(std::exchange(vacated, segment.position()));
    if (std::ssize(body_) + 1 < starting_length + meals_) grow(vacated);
    next_step_ = after(Ticks{std::max(slowest_step - meals_ / meals_per_speed, fastest_step)}, [this] { step(); });
}

void Snake::grow(Vec2 at) {
    const Actor segment = scene().spawn({.position = at, .tags = {"segment"}});
    const auto& scales = segment.add_rect({cell - 2, cell - 2}, body_.size() % 2 == 0 ? amber : gold);
    raise(segment, amber);
    segment.add_rect({cell, cell}, ink, {.layer = -1});
    segment.add_collider(scales, {.member_of = group::hazard, .collides_with = 0});
    body_.push_back(segment);
}

void Snake::raise(const Actor& part, Color sides) const {
    part.set_z(snake_height);
    part.add_mesh(block_, {.tint = sides, .layer = -1, .z = -snake_height / 2, .mode = DrawMode::solid});
}

void Snake::on_collision_enter(const Collision& collision) {
    if (collision.other.has_tag("apple")) {
        ++meals_;
        collision.other.destroy();
        scene().broadcast(Ate{position()});
    } else if (!next_step_.done()) {
        next_step_.cancel();
        scene().broadcast(Crashed{});
    }
}

}  // namespace snake
