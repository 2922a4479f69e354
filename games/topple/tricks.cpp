#include "tricks.hpp"

#include <cmath>

#include "field.hpp"

namespace topple {

using namespace parlor;

namespace {

constexpr float ball_radius = 17;
constexpr float ball_mass = 750;

constexpr float gust_time = 2;
/// At its height, a gust speeds a piece up by this much in a second.
constexpr float gust_acceleration = 110;
constexpr float gust_balloon_speed = 45;

}  // namespace

void Ball::on_create() {
    add_collider(Circle{{}, ball_radius}, {.member_of = group::ball});
    add_rigid_body({.mass = ball_mass, .restitution = 0.45f, .bullet = true});
    const Vec2 way = target_ - position();
    const float flight_time = 0.65f + math::abs(way.x) / 1400;
    set_velocity(way / flight_time - Vec2{0, gravity * flight_time / 2});
    set_spin(std::copysign(6.0f, way.x));
    // A ball that comes to rest on a tower does not stay there.
    set_lifetime(Seconds{6});
}

void Ball::on_collision_enter(const Collision& collision) {
    if (has_sunk() || collision.impulse < ball_mass * 100) return;
    Field& field = scene<Field>();
    field.play(field.game.sounds.thud, position(), 1, 0.6f);
    field.shake(0.4f);
}

void Ball::on_draw(Renderer& r) const {
    const float last_moments = std::min(static_cast<float>(ticks_left().value_or(0)) / 10, 1.0f);
    scene<Field>().game.art.draw_ball(r, ball_radius * last_moments);
}

void Gust::on_create() { set_lifetime(Seconds{gust_time}); }

float Gust::progress() const { return static_cast<float>(age()) * context().dt() / gust_time; }

void Gust::on_update(Context& ctx) {
    const float strength = math::sin(progress() * math::pi);
    const auto wind_at = [&](const Actor& actor) { return std::copysign(strength, actor.position().x - position().x); };
    scene().each<Piece>([&](const Piece& piece) {
        if (piece.tower() == tower_) return;
        piece.rigid_body().apply_force({wind_at(piece) * gust_acceleration * piece.mass(), 0});
    });
    scene().each<Tower>([&](Tower& tower) {
        if (tower.actor() != tower_) tower.push_balloon(wind_at(tower) * gust_balloon_speed * ctx.dt());
    });
}

void Gust::on_draw(Renderer& r) const {
    constexpr int streaks = 44;
    constexpr float reach = 1100;
    const Color color = Color::white.faded(0.8f * math::sin(progress() * math::pi));
    // A stream of its own gives the same streaks in each frame, and leaves the game's numbers alone.
    Random scatter;
    for (int i = 0; i < streaks; ++i) {
        const float side = i % 2 == 0 ? 1 : -1;
        const float along = math::wrap(scatter.unit() + progress() * 1.8f, 0, 1);
        const float y = scatter.between(-60, -position().y - 40);
        const Vec2 tail{side * (70 + along * reach), y + 14 * math::sin(along * 9 + y)};
        r.polyline({tail, tail + Vec2{side * 45, -2}, tail + Vec2{side * 90, 0}}, color, 3);
    }
}

}  // namespace topple
