#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "parlor/core/draw_guard.hpp"
#include "parlor/core/function_ref.hpp"
#include "parlor/core/random.hpp"
#include "parlor/fx/particle_spec.hpp"

namespace parlor {

class Renderer;

/// The settings of a pool of particles.
struct ParticlesOptions {
    /// The largest `capacity`.
    static constexpr int max_capacity = 1 << 22;

    int capacity = 512;      ///< The most particles that can be alive at once.
    std::uint64_t seed = 1;  ///< The seed of the pool's random stream.
};

/// One living particle, with a copy of what it needs from its spec.
struct Particle {
    Vec2 position;
    Vec2 previous;  ///< The position before the last update.
    Vec2 velocity;
    Vec2 gravity;
    double age;      ///< In seconds.
    float lifetime;  ///< The age at which the particle is removed.
    float drag;
    ParticleSpec::OverLife<float> size;
    ParticleSpec::OverLife<Color> color;
    Sprite sprite;
    ParticleShape shape;
    bool additive;
};

namespace detail {
/// Where particles start, and which way that place faces.
struct ParticleSource {
    Vec2 position{};
    Vec2 inherited{};
    float rotation = 0;
    bool is_mirrored = false;
};
}  // namespace detail

/// A pool of particles with a fixed capacity and its own random stream. It can hold particles of any number of specs.
class Particles : public detail::Guarded {
public:
    Particles() : Particles(ParticlesOptions{}) {}
    explicit Particles(const ParticlesOptions& options);

    /// Starts `count` particles, each with `inherited` added to its velocity, and returns how many fitted. The rest are
    /// dropped. Throws if a number is not finite, a size or a time is negative, or a range is reversed.
    int emit(Vec2 at, const ParticleSpec& spec, int count = 1, Vec2 inherited = {});
    /// Advances the particles by `dt` seconds, and removes those whose age has reached their lifetime. Call it once a
    /// tick.
    void update(float dt);
    /// Draws the particles in the current space, oldest first. Pass `ctx.alpha()` to interpolate between ticks.
    void draw(Renderer& r, float alpha = 1, Color tint = Color::white) const;
    /// A function that positions one particle, for example as a billboard. Calling its `draw` draws the particle around
    /// (0, 0), `height` units high.
    using Placer = FunctionRef<void(Vec2 at, float height, FunctionRef<void()> draw)>;
    /// Draws the particles one by one, and lets `place` position each.
    void draw_each(Renderer& r, Placer place, float alpha = 1, Color tint = Color::white) const;
    /// Translates, rotates and uniformly scales the living particles, as if their whole space had been transformed.
    void transform(Vec2 offset, float rotation, float scale);
    /// Removes all the particles.
    void clear() {
        guard_.check("Particles::clear");
        particles_.clear();
    }

    /// Returns the number of living particles.
    int size() const { return static_cast<int>(particles_.size()); }
    bool empty() const { return size() == 0; }
    int capacity() const { return capacity_; }
    /// Returns the living particles, oldest first. The span is valid until the pool next changes.
    std::span<const Particle> all() const;

private:
    friend class Emitter;

    int emit_from(const detail::ParticleSource& source, const ParticleSpec& spec, int count);
    /// Starts one particle that is `age` seconds old already, and is drawn as coming from `previous`. There must be
    /// room.
    void emit_aged(const detail::ParticleSource& source, const ParticleSpec& spec, float age, Vec2 previous);

    std::vector<Particle> particles_;
    Random random_;
    int capacity_;
    float last_dt_ = 0;
};

}  // namespace parlor
