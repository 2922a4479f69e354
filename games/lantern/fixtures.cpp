#include "fixtures.hpp"

#include "hero.hpp"
#include "level.hpp"
#include "palette.hpp"

namespace lantern {

using namespace parlor;

namespace {

constexpr ColliderOptions trigger{.member_of = 0, .collides_with = group::heroes};
constexpr ColliderOptions platform{.member_of = group::land, .collides_with = 0, .one_way = true};
constexpr Look shining{.layer = layer::shining};
constexpr Vec2 lamp_head{0, -22};
constexpr float firefly_oil = 0.25f;
constexpr float moonstone_light = 0.3f;

}  // namespace

void Lamp::on_create() {
    show("lamp", "post");
    fire_ = &show("lamp", "cold", shining);
    light_ = &add_light({.position = lamp_head, .glow = {.intensity = 0.3f, .radius = 48, .color = ember}});
    add_collider(Rect{-8, -30, 16, 30}, {.member_of = group::lamps, .collides_with = group::heroes});
    listen<Flare>([this](const Flare& flare) {
        if (flare.reaches(position() + lamp_head)) kindle();
    });
    put_out(Ticks{0});
}

void Lamp::on_collision_enter(const Collision& collision) {
    on_collision(collision);
    Progress& progress = place().game().progress;
    if (progress.lamp == id_ || scene<Level>().is_finished()) return;
    progress.lamp = id_;
    progress.save(context().saves());
}

void Lamp::on_collision(const Collision& collision) {
    kindle();
    if (!has_tag("cold")) collision.other.get<Hero>()->rest();
}

void Lamp::kindle() {
    if (!has_tag("cold") || age() < warm_at_) return;
    remove_tag("cold");
    fire_->animator.play("lit");
    light_->visible = true;
    light_->light.radius = 0;
    tween(light_->light.radius, 120, Seconds{0.5f}, {.ease = Ease::out_back});
    sound(sounds().kindle);
    place().sparks(position() + lamp_head, gold, 24);
}

void Lamp::put_out(Ticks chill) {
    warm_at_ = age() + chill.count;
    add_tag("cold");
    fire_->animator.play("cold");
    light_->visible = false;
}

void Firefly::on_create() {
    const bool is_new = !place().game().progress.fireflies.contains(key_);
    show("firefly", "fly", {.tint = Color::white.faded(is_new ? 1 : 0.45f), .layer = layer::shining});
    add_light(
        {.radius = 26, .brightness = 0.25f, .glow = {.intensity = is_new ? 0.4f : 0.15f, .radius = 14, .color = leaf}});
    add_collider(Circle{{}, 9}, trigger);
    tween_position(position() + Vec2{0, 4}, Seconds{0.9f},
                   {.ease = Ease::in_out_sine, .times = forever, .ping_pong = true});
}

void Firefly::on_collision_enter(const Collision& collision) {
    collision.other.get<Hero>()->flame().add_oil(firefly_oil);
    Progress& progress = place().game().progress;
    if (progress.fireflies.insert(key_).second) progress.save(context().saves());
    sound(sounds().firefly);
    place().sparks(position(), leaf, 16);
    destroy();
}

void Lift::on_create() {
    show("lift", "deck");
    show("lift", "gem", shining);
    add_light({.position = {0, 4}, .radius = 40, .brightness = 0.4f});
    add_collider(Rect{-23, 0, 46, 5}, platform);
    tween_position(end_, Seconds{seconds_}, {.ease = Ease::in_out_sine, .times = forever, .ping_pong = true});
}

void Moonstone::on_create() {
    show("moonstone", "faint", shining);
    stone_ = &show("moonstone", "solid", {.tint = Color::transparent, .layer = layer::shining});
    top_ = add_collider(Rect{0, 0, 16, 5}, platform);
}

void Moonstone::on_update(Context& ctx) {
    const bool is_lit = place().light_at(position() + Vec2{8, -1}) >= moonstone_light;
    presence_ = math::approach(presence_, is_lit ? 1 : 0, ctx.dt() * (is_lit ? 8.0f : 2.0f));
    stone_->tint = Color::white.faded(presence_);
    top_.set_enabled(presence_ > 0);
}

void Gloom::on_create() {
    add_tag("gloom");
    show("gloom", "seethe", shining);
    add_collider(Rect{-7, -64, 14, 64}, {.member_of = group::land, .collides_with = 0, .solid = true});
    listen<Flare>([this](const Flare& flare) {
        if (!flare.reaches(position() - Vec2{0, 16})) return;
        for (const float height : {8.0f, 24.0f, 40.0f}) place().sparks(position() - Vec2{0, height}, plum, 24);
        sound(sounds().fizzle);
        destroy();
    });
}

void Sign::on_create() {
    show("sign", "board");
    add_collider(Rect{-30, -40, 60, 40}, trigger);
}

void Sign::on_collision(const Collision& /*collision*/) {
    auto& level = scene<Level>();
    const PlayerInput controls = level.controls();
    const std::array buttons{controls.button_label("jump"), controls.button_label("flare"),
                             controls.button_label("drop"), controls.button_label("pause")};
    if (hint_.empty() || buttons != buttons_) {
        buttons_ = buttons;
        const auto& [jump, flare, drop, pause] = buttons;
        hint_ = context().tr(text_, {{"jump", jump}, {"flare", flare}, {"drop", drop}, {"pause", pause}});
    }
    level.set_hint(hint_);
}

void Door::on_create() {
    show("door", "arch");
    show("door", "light", shining);
    add_light({.position = {0, -16}, .radius = 90, .glow = {.intensity = 0.35f, .radius = 52, .color = ember}});
    add_collider(Rect{-3, -30, 6, 30}, trigger);
}

void Door::on_collision_enter(const Collision& /*collision*/) { scene<Level>().finish(); }

void Beacon::on_create() { show("beacon", "bowl", {.layer = layer::scenery}); }

void Beacon::burn() {
    constexpr Vec2 bowl{0, -52};
    show("beacon", "fire", shining);
    Light& light =
        add_light({.position = bowl, .radius = 0, .glow = {.intensity = 0.5f, .radius = 110, .color = ember}}).light;
    tween(light.radius, 420, Seconds{2.5f});
    const ParticleSpec spark{.scatter = 10,
                             .speed = {10, 50},
                             .lifetime = {0.8f, 2},
                             .gravity = {6, -50},
                             .size = {2, 1},
                             .color = {cream, crimson}};
    add_emitter(Emitter(spark), {.offset = bowl, .layer = layer::shining});
}

}  // namespace lantern
