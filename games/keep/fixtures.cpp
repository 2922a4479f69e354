#include "fixtures.hpp"

#include <algorithm>

#include "story.hpp"

namespace keep {

using namespace parlor;

namespace {

constexpr ColliderOptions trigger{.member_of = 0, .collides_with = heroes};

}  // namespace

void Fixture::make_solid(std::uint32_t hears_of) const {
    add_collider(Rect{-7, -6, 14, 12}, {.member_of = walls, .collides_with = hears_of, .solid = true});
    room().set_blocked(position(), true);
}

void Fixture::clear_away() const {
    room().set_blocked(position(), false);
    destroy();
}

void Exit::on_create() { add_collider(Rect{0, 0, object.size.x, object.size.y}.grown(-3), trigger); }

void Exit::on_collision_stay(const Collision& /*collision*/) {
    if (room().is_telling()) return;
    progress().came_from = std::exchange(progress().room, object.properties.get<std::string>("to"));
    room().game.enter_room();
}

void Bramble::on_create() {
    if (is_done()) return destroy();
    add_sprite(art().bramble(), standing);
    make_solid(blades);
}

void Bramble::on_collision_enter(const Collision& /*collision*/) {
    room().sound(sounds().strike);
    room().burst(position(), Color::hex("3d7a4e"));
    room().record(object.key);
    clear_away();
}

void Person::on_create() {
    add_sprite(art().person(person_named(name())), standing);
    make_solid();
}

void Person::use() { room().tell(talk_to(room(), person_named(name()))); }

void Sign::on_create() {
    add_sprite(art().sign(), standing);
    make_solid();
}

void Sign::use() { room().box().say(sign_text(context(), name())); }

void Chest::on_create() {
    picture_ = &add_sprite(art().chest(is_done()), standing);
    const bool is_hidden = object.properties.get("hidden", false) && !progress().has("torches");
    is_hidden ? set_enabled(false) : appear();
}

void Chest::appear() const {
    set_enabled(true);
    make_solid();
    if (object.properties.get("hidden", false)) add_light({.radius = 40, .brightness = 0.7f});
}

void Chest::use() {
    const auto holds = object.properties.get<std::string>("holds");
    const int count = object.properties.get("count", 0);
    progress().coins += count;
    if (holds == "heart") progress().health = ++progress().hearts;
    if (holds == "key") progress().deeds.insert("key");
    room().record(object.key);
    picture_->sprite = art().chest(true);
    room().tell(show_treasure(room(), position(), holds, count));
}

void Door::on_create() {
    if (progress().has("door")) return destroy();
    add_sprite(art().door());
    make_solid();
}

void Door::use() {
    if (!progress().has("key")) {
        room().box().say(context().tr("The door to the tower is locked."));
        return;
    }
    room().sound(sounds().rumble);
    room().camera().shake(0.5f);
    room().burst(position(), gold);
    room().record("door");
    clear_away();
}

void Torch::on_create() {
    picture_ = &add_animation(art().torch(), standing);
    make_solid();
    // Embers, so that it can be found in the dark.
    add_light({.radius = 14, .brightness = 0.5f});
    object.properties.get("lit", false) || is_done() ? burn() : add_tag("cold");
}

void Torch::use() {
    burn();
    room().sound(sounds().kindle);
    room().burst(position(), flame);
    if (scene().count("cold") == 0) room().tell(all_torches_burn(room()));
    room().record(object.key);
}

void Torch::burn() {
    remove_tag("cold");
    picture_->animator.play("lit");
    Light& light = add_light({.radius = 84, .glow = {.intensity = 0.25f, .radius = 26, .color = flame}}).light;
    tween(light.radius, 90, Seconds{0.3f}, {.times = forever, .ping_pong = true});
}

void Beacon::on_create() {
    picture_ = &add_animation(art().beacon(), standing);
    make_solid();
    if (progress().has("beacon")) burn();
}

void Beacon::use() { room().tell(light_beacon(room(), *this), true); }

void Beacon::burn() {
    picture_->animator.play("lit");
    Light& light = add_light({.radius = 20, .glow = {.intensity = 0.5f, .radius = 60, .color = flame}}).light;
    tween(light.radius, 400, Seconds{2});
    const ParticleSpec spark{.speed = {10, 40}, .lifetime = {0.6f, 1.4f}, .gravity = {0, -60}, .color = {gold, blood}};
    add_emitter(Emitter(spark), {.offset = {0, -14}, .layer = 1});
}

void Pickup::on_create() {
    add_sprite(kind_ == Kind::coin ? art().coin() : art().heart());
    add_collider(Circle{{}, 6}, trigger);
    set_lifetime(Seconds{12});
}

void Pickup::on_collision_enter(const Collision& /*collision*/) {
    if (kind_ == Kind::coin) ++progress().coins;
    if (kind_ == Kind::heart) progress().health = std::min(progress().health + 1, progress().hearts);
    room().sound(sounds().coin);
    destroy();
}

}  // namespace keep
