#include "things.hpp"

#include <algorithm>

#include "palette.hpp"

namespace rocks {

using namespace parlor;
using namespace palette;

namespace {

constexpr Vec2 extent = field.to_vec2();
constexpr std::array twins{Vec2{}, Vec2{-extent.x, 0}, Vec2{0, -extent.y}, -extent};
/// Positions stay this far past the top and left edges, so that only those twins can be needed.
constexpr float lead = 24;

Vec2 wrapped(Vec2 point, float start) {
    return {math::wrap(point.x, start, start + extent.x), math::wrap(point.y, start, start + extent.y)};
}

}  // namespace

Vec2 wrapped_offset(Vec2 from, Vec2 to) { return wrapped(to - from + extent / 2, 0) - extent / 2; }

Vec2 Thing::place() const { return wrapped(position(), 0); }

void Thing::on_update(Context& /*ctx*/) {
    if (!Rect{lead, lead, extent.x, extent.y}.contains(position())) teleport(wrapped(position(), lead));
}

void Thing::on_draw(Renderer& r) const {
    for (const Vec2 twin : twins) r.with_transform({.position = twin}, [&] { draw(r); });
}

void Thing::set_body(float radius, const ColliderOptions& options) const {
    for (const Hitbox& old : colliders()) old.remove();
    for (const Vec2 twin : twins) add_collider(Circle{twin, radius}, options);
}

void Rock::launch(Scene& scene, int kind, Vec2 position, float direction, int wave) {
    const float pace =
        scene.context().random().between(0.7f, 1.3f) * (1 + speed_gain_per_wave * static_cast<float>(wave - 1));
    scene.spawn<Rock>({.position = position, .velocity = Vec2::from_angle(direction) * rock_kinds[kind].speed * pace},
                      kind, wave);
}

void Rock::on_create() {
    add_tag("rock");
    set_body(rock_kinds[kind_].radius, {.member_of = group::rock, .collides_with = 0});
    shape_ = context().random().integer(0, rock_shapes - 1);
    tumble_ = context().random().between(0.9f, 2.2f) * (velocity().y > 0 ? 1.0f : -1.0f);
}

void Rock::hit(Vec2 blow, int pilot) {
    const RockKind& kind = rock_kinds[kind_];
    destroy();
    spray(scene(), place(), velocity(), math::round_to_int(kind.radius * 0.7f), 30 + kind.radius * 4,
          {sand, stone, gold});
    blast(scene(), place(), flame, kind.radius * 1.8f, kind.trauma);
    sound_off(scene(), place(), sounds().rocks[kind_], 0.7f);
    if (pilot != nobody) scene().broadcast(Scored{pilot, kind.points, place()});

    const int smaller = kind_ + 1;
    if (smaller == std::ssize(rock_kinds)) {
        if (pilot != nobody && context().random().chance(pickup_chance)) Pickup::drop(scene(), position());
        return;
    }
    // The halves fly to either side of the blow, and so not straight back at the player.
    for (const float side : {-1.0f, 1.0f}) {
        const float direction = blow.angle() + side * context().random().between(0.6f, 1.7f);
        launch(scene(), smaller, position() + Vec2::from_angle(direction) * rock_kinds[smaller].radius / 2, direction,
               wave_);
    }
}

void Rock::draw(Renderer& r) const { r.draw(art().rocks[kind_][shape_].at(tumble_ * (time() + 9)), {}); }

void Shot::fire(Scene& scene, Vec2 position, Vec2 velocity, int pilot) {
    const bool is_hostile = pilot == nobody;
    const Seconds life{is_hostile ? saucer_shot_life : shot_life};
    scene
        .spawn<Shot>({.position = position, .velocity = velocity, .tags = {"shot"}, .layer = 2, .lifetime = life},
                     pilot)
        .set_body(shot_radius,
                  {.member_of = 0, .collides_with = group::rock | (is_hostile ? group::ship : group::saucer)});
}

void Shot::on_collision_enter(const Collision& collision) {
    collision.other.get<Thing>()->hit(velocity(), pilot_);
    destroy();
}

void Shot::draw(Renderer& r) const {
    const bool is_hostile = pilot_ == nobody;
    draw_glow(r, art(), {}, is_hostile ? 9 : 7, is_hostile ? rose : cyan.faded(0.8f));
    is_hostile ? r.fill_circle({}, 2, rose) : r.line(velocity() * -0.025f, {}, cyan);
    r.fill_circle({}, 1, snow);
}

void Pickup::drop(Scene& scene, Vec2 position) {
    Random& random = scene.context().random();
    const Power power = random.pick(all_powers);
    scene.spawn<Pickup>({.position = position, .velocity = random.direction() * 8, .tags = {"pickup"}, .layer = 1},
                        power);
}

void Pickup::on_create() {
    set_body(pickup_radius, {.member_of = group::pickup, .collides_with = 0});
    set_lifetime(Seconds{pickup_life});
}

void Pickup::draw(Renderer& r) const {
    if (time() > pickup_life - warning_time && blink(time(), 0.2f)) return;
    draw_glow(r, art(), {}, 17 + 3 * math::sin(time() * 6), style_of(power).color);
    r.draw(art().icon_of(power), {});
}

void Saucer::on_create() {
    set_name("saucer");
    set_remove_out_of_view(true);
    add_animation(art().saucer, {.layer = 1});
    add_collider(Circle{{}, saucer_radius}, {.member_of = group::saucer, .collides_with = 0});
    hum_ = context().audio().play(sounds().saucer, {.loop = true, .fade_in = 0.5f, .position = position()});
    every(Seconds{saucer_reload_time}, [this] {
        const std::vector<Actor> ships = scene().tagged("ship");
        if (ships.empty()) return;
        const Actor ship = std::ranges::min(
            ships, {}, [&](const Actor& each) { return distance(each.get<Thing>()->place(), position()); });
        const float wobble = 0.8f / static_cast<float>(wave_);
        const float aim =
            (ship.get<Thing>()->place() - position()).angle() + context().random().between(-wobble, wobble);
        Shot::fire(scene(), position(), Vec2::from_angle(aim) * saucer_shot_speed, nobody);
        sound_off(scene(), position(), sounds().saucer_shot, 0.5f);
    });
}

void Saucer::on_update(Context& /*ctx*/) {
    set_velocity({velocity().x, math::sin(time() * 1.7f) * saucer_speed * 0.7f});
    hum_.set_position(position());
}

void Saucer::hit(Vec2 /*blow*/, int pilot) {
    destroy();
    spray(scene(), position(), velocity(), 14, 110, {mint, snow, steel});
    blast(scene(), position(), mint, 30, 0.6f);
    sound_off(scene(), position(), sounds().rocks.front());
    scene().broadcast(Scored{pilot, saucer_points, position()});
    Pickup::drop(scene(), position());
}

}  // namespace rocks
