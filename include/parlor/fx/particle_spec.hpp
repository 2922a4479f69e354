#pragma once

#include "parlor/core/color.hpp"
#include "parlor/core/math.hpp"
#include "parlor/gfx/texture.hpp"

namespace parlor {

/// The shape of a particle that has no sprite.
enum class ParticleShape { square, round };

/// How particles start, move and look. Lengths and directions are those of the space that they are drawn in.
struct ParticleSpec {
    /// One number, or `{low, high}` to give each particle a random number between the two.
    struct Range {
        float low = 0;
        float high = 0;

        constexpr Range(float always) : low(always), high(always) {}
        constexpr Range(float from, float to) : low(from), high(to) {}
    };

    /// One value, or `{at birth, at death}` for a value that changes over a particle's life.
    template <typename T>
    struct OverLife {
        T birth;
        T death;

        constexpr OverLife(T always) : birth(always), death(always) {}
        constexpr OverLife(T first, T last) : birth(first), death(last) {}
    };

    float scatter = 0;              ///< Particles start anywhere within this distance of their source.
    Vec2 area{};                    ///< Particles start anywhere in a box of this size, centred on the source.
    Range direction{0, math::tau};  ///< The direction of travel, in radians from +x toward +y.
    Range speed{20, 60};            ///< The starting speed, in units a second.
    Range lifetime{0.5f, 1};        ///< How long a particle lives, in seconds.

    Vec2 gravity{};  ///< Added to the velocity each second.
    float drag = 0;  ///< The velocity is multiplied by exp(-drag) each second.

    ParticleShape shape = ParticleShape::square;
    Sprite sprite{};          ///< If set, it replaces the shape. It is drawn about its origin, or else its centre.
    OverLife<float> size{1};  ///< A square's side, a round one's diameter, or a sprite's scale.
    OverLife<Color> color{Color::white};  ///< The shape's colour, or the sprite's tint.
    bool additive = false;                ///< Draws with additive blending. Otherwise the current blend mode is used.
};

}  // namespace parlor
