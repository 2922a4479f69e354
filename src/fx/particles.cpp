#include "parlor/fx/particles.hpp"

#include <algorithm>

#include "fx/spec_check.hpp"
#include "fx/tasks/fraction.hpp"
#include "gfx/recording/box_batch.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor {

using namespace detail;

namespace {

/// Keeps particles apart from the game's own numbers, even with the same seed.
constexpr std::uint64_t random_stream = 0x7061727469636c65;
/// An age that falls short of the lifetime by a float's rounding error has reached it.
constexpr double age_slack = 1 + 2e-7;
/// A smaller circle can fall between the centres of pixels, and so is drawn as a square.
constexpr float least_round_size = 1.5f;

/// Takes a vector of the spec to the space that particles are drawn in.
Vec2 oriented(Vec2 vector, const ParticleSource& source) {
    if (source.is_mirrored) vector.y = -vector.y;
    return source.rotation == 0 ? vector : vector.rotated(source.rotation);
}

Particle born(const ParticleSource& source, const ParticleSpec& spec, Random& random) {
    Vec2 at = random.point_in_circle(source.position, spec.scatter);
    const float across = (random.unit() - 0.5f) * spec.area.x;
    at += oriented({across, (random.unit() - 0.5f) * spec.area.y}, source);
    const float direction = random.between(spec.direction.low, spec.direction.high);
    const float speed = random.between(spec.speed.low, spec.speed.high);
    const float lifetime = random.between(spec.lifetime.low, spec.lifetime.high);
    Sprite sprite = spec.sprite;
    if (!sprite.origin.is_set) sprite.origin = sprite.size().center();
    return {.position = at,
            .previous = at,
            .velocity = oriented(Vec2::from_angle(direction), source) * speed + source.inherited,
            .gravity = spec.gravity,
            .age = 0,
            .lifetime = lifetime,
            .drag = spec.drag,
            .size = spec.size,
            .color = spec.color,
            .sprite = sprite,
            .shape = spec.shape,
            .additive = spec.additive};
}

/// `speed_kept` is what the particle's drag leaves of its speed after `dt`.
void fly(Particle& particle, float dt, float speed_kept) {
    particle.velocity = (particle.velocity + particle.gravity * dt) * speed_kept;
    particle.position += particle.velocity * dt;
}

bool is_spent(const Particle& particle) { return particle.age * age_slack >= particle.lifetime; }

/// A particle as it is drawn.
struct Speck {
    /// `lag` is the time by which the picture is behind the last update.
    [[gnu::always_inline]] Speck(const Particle& source, float alpha, float lag, Color tint)
        : particle(source), position(source.position + (source.previous - source.position) * (1 - alpha)) {
        const auto age = static_cast<float>(particle.age) - lag;
        const float life = age > 0 ? age / particle.lifetime : 0;
        size = particle.size.birth + (particle.size.death - particle.size.birth) * life;
        color = particle.color.birth;
        if (color != particle.color.death) color = lerp(color, particle.color.death, life);
        if (tint != Color::white) color = color * tint;
    }

    float height() const { return particle.sprite.source.empty() ? size : size * particle.sprite.size().to_vec2().y; }

    bool is_square() const {
        return particle.sprite.source.empty() && !(particle.shape == ParticleShape::round && size >= least_round_size);
    }
    Rect square(Vec2 at) const { return Rect::centered(at, {size, size}); }

    [[gnu::always_inline]] void draw(Renderer& r, Vec2 at) const {
        if (is_square()) return r.fill_rect(square(at), color);
        particle.sprite.source.empty() ? r.fill_circle(at, size / 2, color)
                                       : r.draw(particle.sprite, at, {.tint = color, .scale = size});
    }

    const Particle& particle;
    Vec2 position;
    float size;
    Color color;
};

/// Visits each in its own blend, with a batch for that blend.
template <typename Visit>
void in_their_blends(Renderer& r, std::span<const Particle> particles, const Visit& visit) {
    for (auto next = particles.begin(); next != particles.end();) {
        const auto visit_run = [&, visit, additive = next->additive, end = particles.end()] {
            const BoxBatch squares(r);
            auto each = next;
            for (; each != end && each->additive == additive; ++each) visit(*each, squares);
            next = each;
        };
        next->additive ? r.with_blend(Blend::add, visit_run) : visit_run();
    }
}

}  // namespace

Particles::Particles(const ParticlesOptions& options)
    : random_(options.seed, random_stream), capacity_(options.capacity) {
    if (capacity_ < 0 || capacity_ > ParticlesOptions::max_capacity) {
        fail("a pool cannot hold {} particles; use a capacity of 0 to {}", capacity_, ParticlesOptions::max_capacity);
    }
}

int Particles::emit(Vec2 at, const ParticleSpec& spec, int count, Vec2 inherited) {
    guard_.check("Particles::emit");
    check_finite("the particles' position", at);
    check_finite("the particles' inherited velocity", inherited);
    check_spec(spec);
    return emit_from({at, inherited}, spec, count);
}

int Particles::emit_from(const ParticleSource& source, const ParticleSpec& spec, int count) {
    if (count < 0) fail("cannot emit {} particles; use a count of 0 or more", count);
    count = std::min(count, capacity_ - size());
    particles_.reserve(capacity_);
    for (int i = 0; i < count; ++i) particles_.push_back(born(source, spec, random_));
    return count;
}

void Particles::emit_aged(const ParticleSource& source, const ParticleSpec& spec, float age, Vec2 previous) {
    emit_from(source, spec, 1);
    Particle& particle = particles_.back();
    particle.previous += previous - source.position;
    if (age == 0) return;
    fly(particle, age, particle.drag == 0 ? 1 : math::exp(-particle.drag * age));
    particle.age = age;
    if (is_spent(particle)) particles_.pop_back();
}

void Particles::update(float dt) {
    guard_.check("Particles::update");
    check_not_negative("the particles' time step", dt);
    last_dt_ = dt;
    const double seconds = intended_value(dt);
    // Neighbours mostly share a spec, and so this exponential.
    float drag = 0;
    float speed_kept = 1;
    for (Particle& particle : particles_) {
        if (particle.drag != drag) {
            drag = particle.drag;
            speed_kept = math::exp(-drag * dt);
        }
        particle.previous = particle.position;
        fly(particle, dt, speed_kept);
        particle.age += seconds;
    }
    std::erase_if(particles_, [](const Particle& particle) { return is_spent(particle); });
}

void Particles::transform(Vec2 offset, float rotation, float scale) {
    guard_.check("Particles::transform");
    check_finite("the particles' offset", offset);
    check_finite("the particles' rotation", rotation);
    check_not_negative("the particles' scale", scale);
    const auto turn = [&](Vec2 vector) { return vector.rotated(rotation) * scale; };
    for (Particle& particle : particles_) {
        particle.position = offset + turn(particle.position);
        particle.previous = offset + turn(particle.previous);
        particle.velocity = turn(particle.velocity);
        particle.gravity = turn(particle.gravity);
        particle.size = {particle.size.birth * scale, particle.size.death * scale};
    }
}

std::span<const Particle> Particles::all() const { return particles_; }

void Particles::draw(Renderer& r, float alpha, Color tint) const {
    in_their_blends(r, particles_,
                    [&r, alpha, tint, lag = last_dt_ * (1 - alpha)](const Particle& particle, const BoxBatch& squares) {
                        const Speck speck(particle, alpha, lag, tint);
                        if (!speck.is_square() || !squares.add(speck.square(speck.position), speck.color))
                            speck.draw(r, speck.position);
                    });
}

void Particles::draw_each(Renderer& r, Placer place, float alpha, Color tint) const {
    in_their_blends(r, particles_, [&](const Particle& particle, const BoxBatch& /*squares*/) {
        const Speck speck(particle, alpha, last_dt_ * (1 - alpha), tint);
        place(speck.position, speck.height(), [&] { speck.draw(r, {}); });
    });
}

}  // namespace parlor
