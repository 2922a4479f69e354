#include "world_view.hpp"

#include "palette.hpp"

namespace rocks {

using namespace parlor;
using namespace palette;

namespace {

/// A power or a pickup blinks for this long before it ends.
constexpr float warning_time = 1.5f;

/// Calls `draw` with a position and with its twins beyond the nearer edges, so that things slide across those.
void at_each_twin(Vec2 position, FunctionRef<void(Vec2)> draw) {
    const Vec2 size = field.to_vec2();
    for (const float x : {0.0f, position.x < size.x / 2 ? size.x : -size.x}) {
        for (const float y : {0.0f, position.y < size.y / 2 ? size.y : -size.y}) draw(position + Vec2{x, y});
    }
}

void draw_glow(Renderer& r, const Art& art, Vec2 position, float radius, Color color) {
    r.with_blend(Blend::add, [&] { r.draw(art.glow, position, {.tint = color, .scale = radius / Art::glow_radius}); });
}

void draw_ship(Renderer& r, const Art& art, const Ship& ship, Vec2 position, float time) {
    if (ship.is_thrusting) {
        const float length = blink(time, 0.1f) ? 12 : 9;
        r.with_transform({.position = position, .rotation = ship.heading}, [&] {
            draw_glow(r, art, {-7, 0}, 13, flame.faded(0.7f));
            r.fill_triangle({-3, -2.5f}, {-length, 0}, {-3, 2.5f}, flame);
            r.fill_triangle({-3, -1.5f}, {3 - length, 0}, {-3, 1.5f}, gold);
        });
    }
    r.draw(art.ship.at(ship.heading), position);

    const float shield_left = ship.time_left(Power::shield);
    if (shield_left > warning_time || (shield_left > 0 && blink(time, 0.2f))) {
        r.with_transform({.position = position}, [&] {
            // The ship is an odd number of pixels wide, so its middle is the middle of a pixel.
            constexpr Vec2 middle{0.5f, 0.5f};
            r.fill_radial_gradient(middle, shield_radius + 0.5f, cyan.faded(0), cyan.faded(0.25f));
            r.stroke_circle(middle, shield_radius + 0.5f, cyan.faded(0.8f));
        });
    }
}

void draw_shot(Renderer& r, const Art& art, const Shot& shot) {
    const Vec2 position = shot.body.position;
    if (shot.is_hostile) {
        draw_glow(r, art, position, 9, rose);
        r.fill_circle(position, 2, rose);
        r.fill_circle(position, 1, snow);
    } else {
        draw_glow(r, art, position, 7, cyan.faded(0.8f));
        r.line(position - shot.body.velocity * 0.025f, position, cyan);
        r.fill_circle(position, 1, snow);
    }
}

}  // namespace

void draw_world(Renderer& r, const Art& art, const World& world, float time) {
    for (const Rock& rock : world.rocks) {
        const Sprite& sprite = art.rocks[rock.kind][rock.shape].at(rock.angle);
        at_each_twin(rock.body.position, [&](Vec2 position) { r.draw(sprite, position); });
    }
    for (const Pickup& pickup : world.pickups) {
        if (pickup.life < warning_time && blink(time, 0.2f)) continue;
        at_each_twin(pickup.body.position, [&](Vec2 position) {
            draw_glow(r, art, position, 17 + 3 * math::sin(time * 6), style_of(pickup.power).color);
            r.draw(art.icon_of(pickup.power), position);
        });
    }
    if (world.saucer) r.draw(art.saucer.frame_at(time), world.saucer->body.position);
    for (const Shot& shot : world.shots) draw_shot(r, art, shot);
    if (world.ship) {
        at_each_twin(world.ship->body.position, [&](Vec2 position) { draw_ship(r, art, *world.ship, position, time); });
    }
}

}  // namespace rocks
