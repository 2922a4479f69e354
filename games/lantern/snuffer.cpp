#include "snuffer.hpp"

#include "fixtures.hpp"
#include "hero.hpp"
#include "level.hpp"
#include "palette.hpp"

namespace lantern {

using namespace parlor;

namespace {

constexpr float hunt_speed = 46;
constexpr float speed_per_wound = 12;
constexpr Seconds hunt_time{2.6f};
constexpr Seconds rest_time{2.2f};
/// Longer than it rests, so that it is hurt only once for each slam.
constexpr Ticks lamp_chill{150};
constexpr float ripple_speed = 84;
/// It stays this far from the sides, so that the lamps' ledges are safe from it.
constexpr float side_margin = 92;
constexpr Vec2 heart{0, -18};

}  // namespace

void Snuffer::on_create() {
    set_name("snuffer");
    bell_ = &show("snuffer", "iron");
    show("snuffer", "eyes", {.layer = layer::shining});
    add_light({.position = heart, .radius = 64, .brightness = 0.6f, .glow = {.intensity = 0.12f, .color = teal}});
    make_foe(Rect{-17, -34, 34, 32}, {});
    listen<Flare>([this](const Flare& flare) { feel(flare); });
    fight_ = start_sequence(fight());
}

void Snuffer::on_update(Context& ctx) {
    bell_->animator.play(is_hot() ? "hot" : "iron");
    if (!is_hunting_) return;
    const float prey = scene<Level>().nearest_hero(position()).position().x;
    const float goal = math::clamp(prey, side_margin, place().map().bounds.w - side_margin);
    const float speed = hunt_speed + speed_per_wound * static_cast<float>(most_health - health_);
    set_position({math::approach(position().x, goal, speed * ctx.dt()), position().y});
}

Sequence Snuffer::fight() {
    const float height = position().y;
    co_await Seconds{2};
    while (true) {
        is_hunting_ = true;
        co_await hunt_time;
        is_hunting_ = false;
        co_await slam();

        const int health_before = health_;
        is_grounded_ = true;
        co_await rest_time;
        is_grounded_ = false;
        const TweenOptions gently{.ease = Ease::in_out_quad};
        co_await tween_position({position().x, height}, Seconds{0.9f}, gently);
        if (health_ < health_before) scene().spawn<Shade>({.position = position() + heart});
    }
}

Sequence Snuffer::slam() {
    // It shudders first, so that the players are warned.
    const TweenOptions shudder{.times = 6, .ping_pong = true};
    co_await tween_position(position() + Vec2{3, -1}, Ticks{3}, shudder);

    const auto floor = scene().collisions().raycast(position(), position() + Vec2{0, 400}, {.mask = group::land});
    if (!floor) co_return;
    const TweenOptions faster{.ease = Ease::in_quad};
    co_await tween_position(floor->point, Seconds{0.28f}, faster);
    sound(sounds().slam);
    place().shake(0.8f);
    place().sparks(position(), mist, 40);
    for (const float side : {-1.0f, 1.0f})
        scene().spawn<Ripple>({.position = position() + Vec2{side * 16, 0}, .velocity = {side * ripple_speed, 0}});
}

void Snuffer::feel(const Flare& flare) {
    if (health_ == 0 || !flare.reaches(position() + heart, 20)) return;
    if (!is_hot() || !is_grounded_) return place().sparks(position() + heart, teal, 12);
    --health_;
    sound(sounds().clang);
    place().shake(0.9f);
    place().sparks(position() + heart, gold, 70);
    tween(crimson, Color::white, Seconds{0.6f}, [this](Color tint) { bell_->tint = tint; });
    if (health_ > 0) return scene().each<Lamp>([](Lamp& lamp) { lamp.put_out(lamp_chill); });

    fight_.cancel();
    remove_tag("foe");
    colliders().front().remove();
    scene().each("foe", [](const Actor& foe) { foe.destroy(); });
    start_sequence(shatter());
}

Sequence Snuffer::shatter() {
    context().audio().music().stop(1.5f);
    for (int crack = 0; crack < 8; ++crack) {
        co_await Seconds{0.22f};
        place().sparks(position() + heart + context().random().direction() * 16, cream, 30);
        place().shake(0.4f);
        sound(sounds().clang);
    }
    sound(sounds().slam);
    place().sparks(position() + heart, gold, 240);
    scene().each<Beacon>([](Beacon& beacon) { beacon.burn(); });
    scene<Level>().finish();
    destroy();
}

void Ripple::on_create() {
    show("wave", "roll", {.flip_x = velocity().x > 0, .layer = layer::shining});
    make_foe(Rect{-3, -9, 6, 9}, {});
    set_lifetime(Seconds{1.6f});
}

}  // namespace lantern
