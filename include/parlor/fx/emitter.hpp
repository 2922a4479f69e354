#pragma once

#include <cstdint>
#include <optional>

#include "parlor/core/draw_guard.hpp"
#include "parlor/fx/particles.hpp"

namespace parlor {

/// The settings of an Emitter.
struct EmitterOptions {
    float rate = 30;         ///< Particles a second.
    int capacity = 512;      ///< The most particles that can be alive at once.
    std::uint64_t seed = 1;  ///< The seed of the emitter's random stream. Emitters with the same seed look alike.
};

/// A continuous source of particles, with its own pool. Particles that have been emitted do not move with it.
class Emitter : public detail::Guarded {
public:
    /// Makes an emitter whose rate is 0, to assign to later.
    Emitter() : Emitter({}, {.rate = 0}) {}
    /// Makes an emitter. Throws if the spec is invalid, as `Particles::emit` does.
    explicit Emitter(const ParticleSpec& spec, const EmitterOptions& options = {});

    /// Moves the emitter, and sets the velocity that particles inherit. The next update spreads its particles along
    /// the way, so a fast emitter leaves an unbroken trail.
    void set_position(Vec2 position, Vec2 inherited = {});
    /// Moves the emitter with no trail on the way.
    void teleport(Vec2 position);
    Vec2 position() const { return source_.position; }
    /// Rotates the spec's `direction` and `area`, but not its gravity, by an angle in radians. `mirrored` first
    /// reflects them across the x axis.
    void set_rotation(float rotation, bool mirrored = false);
    float rotation() const { return source_.rotation; }
    /// Sets the rate, in particles a second. At 0 the emitter stops, and its living particles finish their lifetimes.
    void set_rate(float rate);
    float rate() const { return rate_; }
    /// Sets the spec for the particles that are yet to be emitted.
    void set_spec(const ParticleSpec& spec);
    const ParticleSpec& spec() const { return spec_; }
    /// Emits `count` particles at once, and returns how many fitted in the pool.
    int burst(int count);

    /// Moves the particles by `dt` seconds, and then emits those that became due during that time, each with the age
    /// and position that it would have by now. Call it once a tick.
    void update(float dt);
    /// Draws the particles in the current space. Pass `ctx.alpha()` to interpolate between ticks.
    void draw(Renderer& r, float alpha = 1) const { particles_.draw(r, alpha); }

    /// Returns the emitter's pool, which can be changed.
    Particles& particles() { return particles_; }
    /// Returns the emitter's pool.
    const Particles& particles() const { return particles_; }

    /// For the engine: makes changes to the emitter throw during `draw`.
    void protect_with(const detail::DrawGuard& guard);

private:
    Particles particles_;
    ParticleSpec spec_;
    detail::ParticleSource source_{};
    std::optional<Vec2> trail_start_;        ///< The position at the last update or teleport.
    std::optional<float> earlier_rotation_;  ///< The rotation at the last update, unless it has jumped since.
    float rate_ = 0;
    double owed_ = 0;  ///< The fraction of a particle that is carried to the next tick.
};

}  // namespace parlor
