#include "foes.hpp"

#include "hero.hpp"
#include "level.hpp"
#include "palette.hpp"

namespace lantern {

using namespace parlor;

namespace {

constexpr float beetle_speed = 24;
constexpr float bat_speed = 62;
constexpr float bat_wakes_at = 0.3f;
constexpr float shade_speed = 44;
constexpr float shade_retreat = 22;
constexpr float shade_flees_at = 0.3f;
constexpr float shade_sight = 150;

}  // namespace

void Foe::make_foe(const CollisionShape& body, Weaknesses weaknesses) {
    weaknesses_ = weaknesses;
    add_tag("foe");
    add_collider(body, {.member_of = group::foes, .collides_with = group::land | group::heroes});
    if (!weaknesses.flare) return;
    listen<Flare>([this](const Flare& flare) {
        if (flare.reaches(position(), 6)) perish();
    });
}

void Foe::on_collision(const Collision& collision) {
    Hero* hero = collision.other.get<Hero>();
    if (hero == nullptr) return;
    const bool is_from_above = hero->velocity().y > 0 && hero->position().y < collision.mine.shape().center().y + 2;
    if (!is_from_above || !weaknesses_.stamp) return hero->hurt(position());
    hero->bounce();
    perish();
}

Vec2 Foe::way_to_hero() const { return (scene<Level>().nearest_hero(position()).middle() - position()).normalized(); }
float Foe::distance_to_hero() const { return distance(scene<Level>().nearest_hero(position()).middle(), position()); }

void Foe::perish() {
    sound(sounds().stamp);
    place().sparks(position(), plum, 22);
    place().sparks(position(), gold, 8);
    destroy();
}

void Beetle::on_create() {
    shell_ = &show("beetle", "walk");
    eyes_ = &show("beetle", "eyes", {.layer = layer::shining});
    make_foe(Rect{-6, -9, 12, 9}, {.stamp = true});
}

void Beetle::on_update(Context& /*ctx*/) {
    set_velocity({heading_ * beetle_speed, 100});
    const Motion motion = move_and_slide({.max_slope = math::radians(35)});
    const Vec2 ahead = position() + Vec2{heading_ * 9, -8};
    const bool has_ground = scene().collisions().raycast(ahead, ahead + Vec2{0, 16}, {.mask = group::land}).has_value();
    // Heroes start again at lamps, and should have a moment there.
    const bool nears_lamp =
        scene().collisions().find_at(ahead + Vec2{heading_ * 12, 0}, {.mask = group::lamps}).has_value();
    if (motion.on_wall || nears_lamp || (motion.on_ground && !has_ground)) heading_ = -heading_;
    shell_->flip_x = eyes_->flip_x = heading_ < 0;
}

void Bat::on_create() {
    body_ = &show("bat", "sleep");
    eyes_ = &show("bat", "lids", {.layer = layer::shining});
    make_foe(Circle{{}, 5}, {.stamp = true, .flare = true});
}

void Bat::on_update(Context& ctx) {
    if (is_awake_) {
        const Vec2 flutter{0, 50 * math::sin(static_cast<float>(age()) / 10)};
        set_velocity(lerp(velocity(), way_to_hero() * bat_speed + flutter, 2.5f * ctx.dt()));
    } else if (place().light_at(position()) >= bat_wakes_at) {
        is_awake_ = true;
        body_->animator.play("fly");
        eyes_->animator.play("eyes");
        sound(sounds().squeak);
    }
}

void Shade::on_create() {
    body_ = &show("shade", "drift", {.layer = layer::shining});
    make_foe(Circle{{}, 6}, {.flare = true});
}

void Shade::on_update(Context& ctx) {
    const bool is_dazzled = place().light_at(position()) >= shade_flees_at;
    const float speed = is_dazzled ? -shade_retreat : shade_speed;
    const Vec2 way = way_to_hero();
    set_velocity(lerp(velocity(), distance_to_hero() < shade_sight ? way * speed : Vec2{}, 4 * ctx.dt()));
    body_->flip_x = way.x < 0;
    body_->tint = lerp(body_->tint, Color::white.faded(is_dazzled ? 0.7f : 1), 0.1f);
}

}  // namespace lantern
