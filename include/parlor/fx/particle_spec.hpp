#pragma once

#include "parlor/core/color.hpp"
#include "parlor/core/math.hpp"
#include "parlor/gfx/texture.hpp"

namespace parlor {

enum class ParticleShape { square, round };

/// How particles start, move and look. Lengths and directions are those of the space that they are drawn in.
struct ParticleSpec {
    /// One number, or `{low, high}`, between which each particle draws its own.
    struct Range {
        float low = 0;
        float high = 0;

        constexpr Range(float always) : low(always), high(always) {}
        constexpr Range(float from, float to) : low(from), high(to) {}
    };

    /// One value, or `{at birth, at death}`.
    template <typename T>
    struct OverLife {
        T birth;
        T death;

        constexpr OverLife(T always) : birth(always), death(always) {}
        constexpr OverLife(T first, T last) : birth(first), death(last) {}
    };

    float scatter = 0;              ///< They start anywhere within this distance of their source.
    Vec2 area{};                    ///< The size of a box, centred on the source, that they start anywhere in.
    Range direction{0, math::tau};  ///< Radians, from +x toward +y.
    Range speed{20, 60};            ///< A second.
    Range lifetime{0.5f, 1};        ///< Seconds.

    Vec2 gravity{};  ///< Added to the velocity each second.
    float drag = 0;  ///< The velocity is multiplied by exp(-drag) each second.

    ParticleShape shape = ParticleShape::square;
    Sprite sprite{};          ///< If set, it replaces the shape. It is drawn about its origin, or else its centre.
    OverLife<float> size{1};  ///< A square's side, a round one's diameter, or a sprite's scale.
    OverLife<Color> color{Color::white};  ///< It tints a sprite.
    bool additive = false;
};

}  // namespace parlor
