#pragma once

#include <cstdint>
#include <optional>

#include "parlor/core/draw_guard.hpp"
#include "parlor/fx/particles.hpp"

namespace parlor {

struct EmitterOptions {
    float rate = 30;  ///< Particles a second.
    int capacity = 512;
    std::uint64_t seed = 1;
};

/// A steady source of particles, with a pool of its own. Those that it has emitted do not move with it.
class Emitter : public detail::Guarded {
public:
    /// One whose rate is 0, to assign to later.
    Emitter() : Emitter({}, {.rate = 0}) {}
    /// Throws on a bad spec, as `Particles::emit` does.
    explicit Emitter(const ParticleSpec& spec, const EmitterOptions& options = {});

    /// Moves the emitter, and sets the velocity that particles inherit. The next update spreads its particles along
    /// the way, so a fast emitter leaves an unbroken trail.
    void set_position(Vec2 position, Vec2 inherited = {});
    /// Moves the emitter with no trail on the way.
    void teleport(Vec2 position);
    Vec2 position() const { return source_.position; }
    /// Rotates the spec's `direction` and `area`, but not its gravity. `mirrored` first reflects them across the x
    /// axis.
    void set_rotation(float rotation, bool mirrored = false);
    float rotation() const { return source_.rotation; }
    /// At 0 it emits no more, and those in the air live out their lives.
    void set_rate(float rate);
    float rate() const { return rate_; }
    /// For the particles to come.
    void set_spec(const ParticleSpec& spec);
    const ParticleSpec& spec() const { return spec_; }
    /// Emits some at once, and says how many fitted.
    int burst(int count);

    /// Call it once a tick. It moves the particles, and then emits those that came due during the tick, each
    /// as old and as far along as it would be by now.
    void update(float dt);
    void draw(Renderer& r, float alpha = 1) const { particles_.draw(r, alpha); }

    Particles& particles() { return particles_; }
    const Particles& particles() const { return particles_; }

    /// For the engine: makes changes throw while it draws.
    void protect_with(const detail::DrawGuard& guard);

private:
    Particles particles_;
    ParticleSpec spec_;
    detail::ParticleSource source_{};
    std::optional<Vec2> trail_start_;        ///< Where the last update or teleport left it.
    std::optional<float> earlier_rotation_;  ///< At the last update, unless it has jumped since.
    float rate_ = 0;
    double owed_ = 0;  ///< The fraction of a particle that is carried to the next tick.
};

}  // namespace parlor
