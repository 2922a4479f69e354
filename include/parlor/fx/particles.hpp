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

struct ParticlesOptions {
    static constexpr int max_capacity = 1 << 22;

    int capacity = 512;
    std::uint64_t seed = 1;
};

/// One that is alive. It carries what it needs of its spec.
struct Particle {
    Vec2 position;
    Vec2 previous;  ///< Its position before the last update.
    Vec2 velocity;
    Vec2 gravity;
    double age;
    float lifetime;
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

/// A fixed pool of particles, of any number of specs, with a random stream of its own.
class Particles : public detail::Guarded {
public:
    Particles() : Particles(ParticlesOptions{}) {}
    explicit Particles(const ParticlesOptions& options);

    /// Starts `count` particles, each with `inherited` added to its velocity, and says how many fitted; the rest are
    /// dropped. Throws if a number is not finite, a size or a time is negative, or a range is reversed.
    int emit(Vec2 at, const ParticleSpec& spec, int count = 1, Vec2 inherited = {});
    /// Call it once a tick. A particle is removed when its age reaches its lifetime.
    void update(float dt);
    /// Draws in the current space, oldest first. `alpha` is the context's.
    void draw(Renderer& r, float alpha = 1, Color tint = Color::white) const;
    /// Puts a particle where it belongs, as a billboard for one: `draw` draws it round (0, 0), that many units high.
    using Placer = FunctionRef<void(Vec2 at, float height, FunctionRef<void()> draw)>;
    void draw_each(Renderer& r, Placer place, float alpha = 1, Color tint = Color::white) const;
    /// Moves, turns and evenly scales those that are alive, as if the space that they are in had been.
    void transform(Vec2 offset, float rotation, float scale);
    void clear() {
        guard_.check("Particles::clear");
        particles_.clear();
    }

    int size() const { return static_cast<int>(particles_.size()); }
    bool empty() const { return size() == 0; }
    int capacity() const { return capacity_; }
    /// Oldest first. Good until the pool next changes.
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
