#include "hero.hpp"

#include "fixtures.hpp"
#include "story.hpp"

namespace keep {

using namespace parlor;

namespace {

constexpr float walk_speed = 66;
constexpr float arm_length = 21;
constexpr float hero_shove = 190;
constexpr Ticks swing_time{14};
constexpr float swing_arc = 2.2f;

}  // namespace

void Hero::on_create() {
    body_ = &add_animation(art().hero(), standing);
    add_collider(Rect{-4, -3, 8, 8}, {.member_of = heroes, .collides_with = walls | foes});
    add_light({.radius = 54, .brightness = 0.9f});
}

void Hero::on_update(Context& ctx) {
    if (room().is_telling()) return set_velocity({});
    const Input& input = ctx.input();
    const Vec2 wish = blade_ ? Vec2{} : input.axis("move");
    if (wish != Vec2{}) facing_ = wish;
    show(wish != Vec2{});

    // Reeds, which foes would rather go round.
    const bool is_wading = room().grid().cost(room().grid().cell_at(position())) > 1;
    set_velocity(wish * (is_wading ? walk_speed / 2 : walk_speed) + shove_);
    move_and_slide({.view = MoveView::top_down, .corner_slip = 7});
    shove_ *= 0.82f;

    if (input.pressed("action") && progress().has("sword") && !blade_) swing();
    if (Usable* thing = input.pressed("confirm") ? within_reach() : nullptr) {
        face(thing->position() - position());
        thing->use();
    }
}

void Hero::on_collision_stay(const Collision& collision) {
    if (!collision.other.has_tag("foe") || !recovery_.done() || room().is_telling()) return;
    shove_ = (position() - collision.other.position()).normalized() * hero_shove;
    recovery_ = tween(body_->tint, blood.faded(0.3f), Ticks{6}, {.times = 7, .ping_pong = true});
    room().sound(sounds().hurt);
    room().camera().shake(0.6f);
    context().rumble(0);
    if (--progress().health == 0) room().tell(faint(room()));
}

Usable* Hero::within_reach() const {
    Usable* nearest = nullptr;
    float least = arm_length;
    scene().each<Usable>([&](Usable& thing) {
        const float away = distance(thing.position(), position());
        if (away >= least || !thing.enabled() || !thing.can_be_used()) return;
        nearest = &thing;
        least = away;
    });
    return nearest;
}

void Hero::face(Vec2 direction) {
    facing_ = direction;
    show(false);
}

Sequence Hero::walk_to(Vec2 goal) {
    face(goal - position());
    show(true);
    co_await tween_position(goal, Seconds{distance(position(), goal) / walk_speed});
    show(false);
}

void Hero::show(bool is_walking) {
    const bool is_sideways = math::abs(facing_.x) >= math::abs(facing_.y);
    const char* view = is_sideways ? "side" : (facing_.y < 0 ? "up" : "down");
    body_->animator.play(std::string(is_walking ? "walk " : "stand ") + view);
    body_->flip_x = is_sideways && facing_.x < 0;
}

void Hero::swing() {
    blade_ = scene().spawn({.position = {0, -2},
                            .rotation = facing_.angle() - swing_arc / 2,
                            .spin = swing_arc / (swing_time.count * context().dt()),
                            .tags = {"blade"},
                            .lifetime = swing_time,
                            .parent = actor()});
    blade_.add_sprite(art().sword(), {.offset = {12, 0}});
    blade_.add_collider(Circle{{12, 0}, 9}, {.member_of = blades, .collides_with = 0});
    room().sound(sounds().swing);
}

}  // namespace keep
