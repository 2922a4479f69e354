#include "world.hpp"

#include <algorithm>

namespace rocks {

using namespace parlor;

namespace {

constexpr Vec2 extent = field.to_vec2();

/// Runs a timer down, and says whether it has run out.
bool count_down(float& timer, float dt) {
    timer = std::max(timer - dt, 0.0f);
    return timer == 0;
}

std::optional<std::size_t> rock_touching(const std::vector<Rock>& rocks, const Body& body, float radius) {
    for (std::size_t i = 0; i < rocks.size(); ++i) {
        if (body.is_within(radius + rock_kinds[rocks[i].kind].radius, rocks[i].body)) return i;
    }
    return std::nullopt;
}

}  // namespace

Vec2 wrapped_offset(Vec2 from, Vec2 to) {
    return {math::wrap(to.x - from.x, -extent.x / 2, extent.x / 2),
            math::wrap(to.y - from.y, -extent.y / 2, extent.y / 2)};
}

void Body::move(float dt) {
    position += velocity * dt;
    position = {math::wrap(position.x, 0, extent.x), math::wrap(position.y, 0, extent.y)};
}

bool Body::is_within(float reach, const Body& other) const {
    return wrapped_offset(position, other.position).length_squared() < reach * reach;
}

World World::scenery(Random stream) {
    World world(stream);
    world.ship.reset();
    world.lives = 0;
    for (const int kind : {0, 0, 0, 1, 1, 1, 2, 2, 2}) {
        const Vec2 position = world.random_.point_in(Rect::of(field));
        world.add_rock(kind, position, world.random_.angle());
    }
    return world;
}

int World::multiplier() const { return std::min(1 + streak_ / hits_per_multiplier, top_multiplier); }

void World::update(const Controls& controls, float dt) {
    news.clear();
    if (ship) steer(controls, dt);
    if (saucer) fly_saucer(dt);
    move_the_rest(dt);
    resolve_shots();
    if (ship) resolve_ship();
    if (!is_over()) keep_schedule(dt);
}

void World::steer(const Controls& controls, float dt) {
    Body& body = ship->body;
    ship->heading = math::wrap(ship->heading + controls.turn * turn_speed * dt, -math::pi, math::pi);
    ship->is_thrusting = controls.thrust;
    if (controls.thrust) body.velocity += Vec2::from_angle(ship->heading) * thrust * dt;
    body.velocity = body.velocity.limited(top_speed) * math::exp(-(controls.brake ? brake_drag : drag) * dt);
    body.move(dt);
    for (float& time : ship->power_left) count_down(time, dt);

    if (!count_down(ship->reload, dt) || !controls.fire) return;
    ship->reload = ship->has(Power::rapid) ? rapid_reload_time : reload_time;
    const int side_barrels = ship->has(Power::spread) ? 1 : 0;
    for (int barrel = -side_barrels; barrel <= side_barrels; ++barrel) {
        const Vec2 aim = Vec2::from_angle(ship->heading + static_cast<float>(barrel) * spread_angle);
        shots.push_back({{body.position + aim * ship_radius, aim * shot_speed + body.velocity / 2}, shot_life});
    }
}

void World::fly_saucer(float dt) {
    Body& body = saucer->body;
    saucer->age += dt;
    body.velocity.y = math::sin(saucer->age * 1.7f) * saucer_speed * 0.7f;
    body.position += body.velocity * dt;
    if (ship && count_down(saucer->reload, dt)) {
        saucer->reload = saucer_reload_time;
        const float wobble = 0.8f / static_cast<float>(wave);
        const float aim = (ship->body.position - body.position).angle() + random_.between(-wobble, wobble);
        shots.push_back({{body.position, Vec2::from_angle(aim) * saucer_shot_speed}, saucer_shot_life, true});
    }
    if (!Rect::of(field).grown(2 * saucer_radius).contains(body.position)) saucer.reset();
}

void World::move_the_rest(float dt) {
    for (Rock& rock : rocks) {
        rock.body.move(dt);
        rock.angle = math::wrap(rock.angle + rock.spin * dt, 0, math::tau);
    }
    for (Shot& shot : shots) {
        shot.body.move(dt);
        shot.life -= dt;
    }
    for (Pickup& pickup : pickups) {
        pickup.body.move(dt);
        pickup.life -= dt;
    }
    std::erase_if(pickups, [](const Pickup& pickup) { return pickup.life <= 0; });
}

void World::resolve_shots() {
    for (Shot& shot : shots) {
        if (const auto rock = rock_touching(rocks, shot.body, shot_radius)) {
            break_rock(*rock, shot.body.velocity, !shot.is_hostile);
        } else if (!shot.is_hostile && saucer &&
                   distance(shot.body.position, saucer->body.position) < saucer_radius + shot_radius) {
            break_saucer();
        } else if (shot.is_hostile && ship && shot.body.is_within(ship_radius + shot_radius, ship->body)) {
            if (!ship->has(Power::shield)) lose_ship();
        } else {
            continue;
        }
        shot.life = 0;
    }
    std::erase_if(shots, [](const Shot& shot) { return shot.life <= 0; });
}

void World::resolve_ship() {
    for (Pickup& pickup : pickups) {
        if (!ship->body.is_within(ship_radius + pickup_radius, pickup.body)) continue;
        ship->power_left[static_cast<std::size_t>(pickup.power)] = power_time;
        pickup.life = 0;
        news.push_back({.kind = News::Kind::power_taken, .body = pickup.body, .power = pickup.power});
    }

    const bool is_shielded = ship->has(Power::shield);
    const float radius = is_shielded ? shield_radius : ship_radius;
    if (const auto rock = rock_touching(rocks, ship->body, radius)) {
        break_rock(*rock, ship->body.velocity, true);
    } else if (saucer && distance(ship->body.position, saucer->body.position) < radius + saucer_radius) {
        break_saucer();
    } else {
        return;
    }
    if (!is_shielded) lose_ship();
}

void World::keep_schedule(float dt) {
    if (count_down(streak_left, dt)) streak_ = 0;
    if (!ship && count_down(respawn_countdown_, dt)) ship = Ship{};

    if (wave_countdown > 0) {
        if (count_down(wave_countdown, dt)) add_wave();
    } else if (rocks.empty()) {
        ++wave;
        wave_countdown = wave_break;
    } else if (wave >= first_saucer_wave && !saucer && count_down(saucer_countdown_, dt)) {
        saucer_countdown_ = saucer_interval;
        const float way = random_.chance(0.5f) ? 1 : -1;
        const Vec2 start{extent.x / 2 - way * (extent.x / 2 + saucer_radius), random_.between(0.1f, 0.7f) * extent.y};
        saucer = Saucer{{start, {way * saucer_speed, 0}}};
    }
}

void World::add_wave() {
    const Body haven = ship ? ship->body : Ship{}.body;
    while (std::ssize(rocks) < std::min(wave + 2, most_rocks_in_wave)) {
        const Body place{random_.point_in(Rect::of(field))};
        if (!place.is_within(safe_distance, haven)) add_rock(0, place.position, random_.angle());
    }
}

void World::add_rock(int kind, Vec2 position, float direction) {
    const float pace = random_.between(0.7f, 1.3f) * (1 + speed_gain_per_wave * static_cast<float>(wave - 1));
    rocks.push_back({.body = {position, Vec2::from_angle(direction) * rock_kinds[kind].speed * pace},
                     .kind = kind,
                     .shape = random_.integer(0, rock_shapes - 1),
                     .angle = random_.angle(),
                     .spin = random_.between(0.9f, 2.2f) * (direction < math::pi ? 1.0f : -1.0f)});
}

void World::break_rock(std::size_t index, Vec2 blow, bool is_earned) {
    const Rock rock = rocks[index];
    rocks.erase(rocks.begin() + static_cast<std::ptrdiff_t>(index));
    const int points = is_earned ? earn(rock_kinds[rock.kind].points) : 0;
    news.push_back({.kind = News::Kind::rock_broken, .body = rock.body, .points = points, .rock_kind = rock.kind});

    const int smaller = rock.kind + 1;
    if (smaller == std::ssize(rock_kinds)) {
        if (is_earned && random_.chance(pickup_chance)) drop_pickup(rock.body.position);
        return;
    }
    // The halves fly to either side of the blow, and so not straight back at the player.
    for (const float side : {-1.0f, 1.0f}) {
        const float direction = blow.angle() + side * random_.between(0.6f, 1.7f);
        add_rock(smaller, rock.body.position + Vec2::from_angle(direction) * rock_kinds[smaller].radius / 2, direction);
    }
}

void World::break_saucer() {
    news.push_back({.kind = News::Kind::saucer_broken, .body = saucer->body, .points = earn(saucer_points)});
    drop_pickup(saucer->body.position);
    saucer.reset();
}

void World::lose_ship() {
    news.push_back({.kind = News::Kind::ship_lost, .body = ship->body});
    ship.reset();
    --lives;
    streak_ = 0;
    respawn_countdown_ = respawn_delay;
}

void World::drop_pickup(Vec2 position) {
    pickups.push_back({.body = {position, random_.direction() * 8}, .power = random_.pick(all_powers)});
}

int World::earn(int points) {
    if (is_over()) return 0;
    points *= multiplier();
    if ((score + points) / extra_life_score > score / extra_life_score) {
        ++lives;
        news.push_back({.kind = News::Kind::life_won, .body = ship ? ship->body : Ship{}.body});
    }
    score += points;
    ++streak_;
    streak_left = streak_time;
    return points;
}

}  // namespace rocks
