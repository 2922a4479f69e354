#pragma once

#include <cstdint>

#include "parlor/core/draw_guard.hpp"
#include "parlor/fx/particles.hpp"

namespace parlor {

struct EmitterOptions {
    float rate = 30;  ///< Particles a second.
    int capacity = 512;
    std::uint64_t seed = 1;
};

/// A steady source of particles, with a pool of its own. Those that it has emitted do not move with it.
class Emitter {
public:
    /// One whose rate is 0, to assign to later.
    Emitter() : Emitter({}, {.rate = 0}) {}
    /// Throws on a bad spec, as `Particles::emit` does.
    explicit Emitter(const ParticleSpec& spec, const EmitterOptions& options = {});

    /// Where the next particles start, and the velocity that they inherit.
    void set_position(Vec2 position, Vec2 inherited = {});
    Vec2 position() const { return position_; }
    /// At 0 it emits no more, and those in the air live out their lives.
    void set_rate(float rate);
    float rate() const { return rate_; }
    /// For the particles to come.
    void set_spec(const ParticleSpec& spec);
    const ParticleSpec& spec() const { return spec_; }
    /// Emits some at once, and says how many fitted.
    int burst(int count);

    /// Call it once a tick. It moves the particles, and then emits those that are due.
    void update(float dt);
    void draw(Renderer& r, float alpha = 1) const { particles_.draw(r, alpha); }

    Particles& particles() { return particles_; }
    const Particles& particles() const { return particles_; }

private:
    friend detail::DrawGuard;

    void protect_parts(const detail::DrawGuard& guard);

    detail::DrawGuard guard_;
    Particles particles_;
    ParticleSpec spec_;
    Vec2 position_{};
    Vec2 inherited_{};
    float rate_ = 0;
    double owed_ = 0;  ///< The fraction of a particle that is carried to the next tick.
};

}  // namespace parlor
