#include "flame.hpp"

#include "level.hpp"
#include "palette.hpp"

namespace lantern {

using namespace parlor;

namespace {

constexpr float flare_cost = 0.1f;
constexpr float flare_radius = 52;
constexpr Seconds flare_time{0.45f};
constexpr float full_radius = 112;
constexpr float least_radius = 46;
/// Too little for moonstones, bats or shades to notice.
constexpr float ember_brightness = 0.2f;
constexpr Vec2 wick{0, 6};

}  // namespace

void Flame::on_create() {
    picture_ = &show("lantern", "bright", {.layer = layer::shining});
    light_ = &add_light({.position = wick, .radius = full_radius, .glow = {.color = ember}}).light;
}

void Flame::on_update(Context& /*ctx*/) {
    const auto time = static_cast<float>(age());
    const float flicker = 1.5f * math::sin(time / 5) + math::sin(time / 3);
    const float strength = oil_ > 0 ? 1 : 0;
    light_->radius = math::lerp(least_radius, full_radius, oil_) + 70 * burst_ + flicker;
    light_->brightness = math::lerp(ember_brightness, 1.1f, strength) + burst_;
    light_->glow.radius = light_->radius * 0.66f;
    light_->glow.intensity = 0.08f + (place().game().party.is_pair() ? 0.14f : 0.24f) * strength + 0.35f * burst_;
    picture_->animator.play(oil_ > 0 ? "bright" : "ember");
    picture_->rotation = math::lerp(picture_->rotation, parent().velocity().x / 220, 0.12f);

    const ParticleSpec smut{.speed = {2, 10}, .gravity = {0, -36}, .color = {gold, crimson.faded(0)}};
    if (oil_ > 0 && age() % 9 == 0) scene().particles(layer::shining).emit(global_position() + wick, smut);
}

void Flame::add_oil(float amount) { oil_ = math::clamp(oil_ + amount, 0, 1); }

void Flame::flare() {
    if (burst_ > 0) return;
    if (oil_ == 0) return sound(sounds().fizzle);
    add_oil(-flare_cost);
    burst_ = 1;
    tween(burst_, 0, flare_time, {.ease = Ease::out_quad});

    // Drag stops the ring just where the flare's reach ends.
    constexpr float drag = 7;
    const ParticleSpec ring{.speed = {flare_radius * drag * 0.9f, flare_radius * drag},
                            .lifetime = {0.3f, 0.55f},
                            .drag = drag,
                            .size = {3, 1},
                            .color = {cream, ember}};
    const Vec2 at = global_position() + wick;
    scene().particles(layer::shining).emit(at, ring, 110);
    sound(sounds().flare);
    place().shake(0.3f);
    scene().broadcast(Flare{at, flare_radius});
}

}  // namespace lantern
