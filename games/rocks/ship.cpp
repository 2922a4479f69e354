#include "ship.hpp"

#include <utility>

#include "palette.hpp"

namespace rocks {

using namespace parlor;
using namespace palette;

void Ship::on_create() { engine_ = context().audio().play(sounds().engine, {.volume = 0, .loop = true}); }

void Ship::on_update(Context& ctx) {
    Thing::on_update(ctx);
    const PlayerInput input = ctx.input().player(player_);
    // The turn has an axis of its own, so that thrusting does not slow it as it would on a diagonal.
    heading = math::wrap(heading + input.axis("turn").x * turn_speed * ctx.dt(), -math::pi, math::pi);
    const Vec2 ahead = Vec2::from_angle(heading);
    is_thrusting_ = input.down("up");
    engine_.set_volume(is_thrusting_ ? 1 : 0, 0.05f);
    engine_.set_position(place());
    const Vec2 pushed = velocity() + ahead * (is_thrusting_ ? thrust * ctx.dt() : 0);
    set_velocity(pushed.limited(top_speed) * math::exp(-(input.down("down") ? brake_drag : drag) * ctx.dt()));
    if (is_thrusting_)
        spray(scene(), place() - ahead * 6, velocity() - ahead * 110, 1, 25, {age() % 2 == 0 ? gold : flame});
    if (input.down("action") && reload_.done()) fire();

    for (float& left : power_left) left = math::approach(left, 0, ctx.dt());
    const float radius = has(Power::shield) ? shield_radius : ship_radius;
    if (std::exchange(radius_, radius) == radius) return;
    set_body(radius, {.member_of = group::ship, .collides_with = group::rock | group::saucer | group::pickup});
}

void Ship::fire() {
    reload_ = after(Seconds{has(Power::rapid) ? rapid_reload_time : reload_time}, [] {});
    sound_off(scene(), place(), sounds().shot, 0.4f);
    const int side_barrels = has(Power::spread) ? 1 : 0;
    for (int barrel = -side_barrels; barrel <= side_barrels; ++barrel) {
        const Vec2 aim = Vec2::from_angle(heading + static_cast<float>(barrel) * spread_angle);
        Shot::fire(scene(), position() + aim * ship_radius, aim * shot_speed + velocity() / 2, pilot_);
    }
}

void Ship::on_collision_enter(const Collision& collision) {
    if (const Pickup* pickup = collision.other.get<Pickup>()) {
        const PowerStyle& style = style_of(pickup->power);
        power_left[static_cast<std::size_t>(pickup->power)] = power_time;
        blast(scene(), pickup->place(), style.color, 20);
        label(scene(), pickup->place() - Vec2{0, 8}, style.color, style.name);
        sound_off(scene(), place(), sounds().pickup);
        pickup->destroy();
    } else {
        collision.other.get<Thing>()->hit(velocity(), pilot_);
        hit({}, nobody);
    }
}

void Ship::hit(Vec2 /*blow*/, int /*pilot*/) {
    if (has(Power::shield)) return;
    destroy();
    spray(scene(), place(), velocity(), 30, 150, {snow, rose, gold});
    blast(scene(), place(), rose, 52, 1);
    sound_off(scene(), place(), sounds().ship_lost, 1.3f);
    context().rumble(player_, {.seconds = 0.3f});
    scene().broadcast(ShipLost{pilot_});
}

void Ship::draw(Renderer& r) const {
    if (is_thrusting_) {
        const float length = blink(time(), 0.1f) ? 12 : 9;
        r.with_transform({.rotation = heading}, [&] {
            draw_glow(r, art(), {-7, 0}, 13, flame.faded(0.7f));
            r.fill_triangle({-3, -2.5f}, {-length, 0}, {-3, 2.5f}, flame);
            r.fill_triangle({-3, -1.5f}, {3 - length, 0}, {-3, 1.5f}, gold);
        });
    }
    r.draw(art().ship.at(heading), {}, {.tint = tint_});
    if (time_left(Power::shield) > warning_time || (has(Power::shield) && blink(time(), 0.2f))) {
        // The ship is an odd number of pixels wide, so its centre is the centre of a pixel.
        constexpr Vec2 center{0.5f, 0.5f};
        r.fill_radial_gradient(center, shield_radius + 0.5f, cyan.faded(0), cyan.faded(0.25f));
        r.stroke_circle(center, shield_radius + 0.5f, cyan.faded(0.8f));
    }
}

}  // namespace rocks
