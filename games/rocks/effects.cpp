#include "effects.hpp"

#include "palette.hpp"

namespace rocks {

using namespace parlor;
using namespace palette;

namespace {

constexpr Seconds blast_time{0.35f};
constexpr int effects_layer = 5;

struct Supplies {
    const Art* art;
    const Sounds* sounds;
    Particles* sparks;
    Random random{};
};

}  // namespace

void prepare_effects(Scene& scene, const Art& art, const Sounds& sounds) {
    Emitter& sparks = scene.spawn({.layer = effects_layer}).add_emitter({}).emitter;
    scene.world().set_resource(Supplies{&art, &sounds, &sparks.particles()});
}

const Art& art_of(const Scene& scene) { return *scene.world().resource<Supplies>().art; }

const Sounds& sounds_of(const Scene& scene) { return *scene.world().resource<Supplies>().sounds; }

void spray(Scene& scene, Vec2 at, Vec2 drift, int count, float speed, std::initializer_list<Color> colors) {
    for (const Color color : colors) {
        const ParticleSpec spec{.speed = {speed / 4, speed},
                                .lifetime = {0.3f, 0.5f + speed / 150},
                                .drag = 2.2f,
                                .size = {1.7f, 1},
                                .color = {color, color.faded(0.1f)}};
        scene.world().resource<Supplies>().sparks->emit(at, spec, count, drift / 2);
    }
}

void blast(Scene& scene, Vec2 at, Color color, float radius, float trauma) {
    const Actor actor = scene.spawn({.position = at, .layer = effects_layer, .lifetime = blast_time});
    auto& glow = actor.add_sprite(art_of(scene).glow,
                                  {.tint = color, .scale = 1.4f * radius / Art::glow_radius, .blend = Blend::add});
    auto& flash = actor.add_circle(0.38f * radius, snow, {.blend = Blend::add});
    auto& ring = actor.add_circle(0.3f * radius, Color::transparent, {.outline = color, .blend = Blend::add});
    actor.tween(glow.tint, color.faded(0), blast_time);
    actor.tween(flash.radius, 0, Seconds{0.13f});
    actor.tween(ring.radius, radius, blast_time, {.ease = Ease::out_quad});
    actor.tween(ring.outline, color.faded(0), blast_time);
    scene.camera().shake(trauma);
}

void label(Scene& scene, Vec2 at, Color color, std::string text) {
    const Actor actor =
        scene.spawn({.position = at, .velocity = {0, -14}, .layer = effects_layer, .lifetime = Seconds{0.9f}});
    auto& words = actor.add_text(std::move(text), {.color = color, .shadow = night});
    actor.tween(words.tint, Color::white.faded(0), Seconds{0.3f}, {.delay = Seconds{0.6f}});
}

void sound_off(Scene& scene, Vec2 at, const Sound& sound, float volume) {
    const float pitch = scene.world().resource<Supplies>().random.between(0.92f, 1.08f);
    scene.context().audio().play(sound, {.volume = volume, .pitch = pitch, .position = at});
}

void draw_glow(Renderer& r, const Art& art, Vec2 at, float radius, Color color) {
    r.with_blend(Blend::add, [&] { r.draw(art.glow, at, {.tint = color, .scale = radius / Art::glow_radius}); });
}

}  // namespace rocks
