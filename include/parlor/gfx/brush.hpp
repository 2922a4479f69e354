#pragma once

#include <vector>

#include "parlor/core/color.hpp"
#include "parlor/core/transform.hpp"
#include "parlor/gfx/texture.hpp"

namespace parlor {

/// A colour at one place along a gradient.
struct GradientStop {
    float position = 0;  ///< From 0, the gradient's start, to 1, its end.
    Color color = Color::white;

    friend bool operator==(const GradientStop&, const GradientStop&) = default;
};

/// What a path is painted with: a colour, a gradient or a texture. Its coordinates are those of the path.
struct Brush {
    enum class Kind { color, linear_gradient, radial_gradient, texture };

    /// Makes a brush that paints nothing.
    Brush() = default;
    /// Makes a brush of one solid colour.
    Brush(Color plain) : color(plain) {}

    /// Makes a gradient that runs from one point to another. The first and last colours extend beyond those points.
    static Brush linear_gradient(Vec2 from, Vec2 to, std::vector<GradientStop> stops);
    /// Makes a gradient that runs outward from a centre. The last colour extends beyond the radius.
    static Brush radial_gradient(Vec2 center, float radius, std::vector<GradientStop> stops);
    /// Makes a brush that shows a sprite, upright, with its top-left corner at the placement's position. It repeats
    /// if its texture was made with `TextureOptions::repeat`.
    static Brush texture(const Sprite& sprite, const Transform& placement = {});

    /// Returns the same brush with all its colours multiplied by a tint.
    [[nodiscard]] Brush tinted(Color tint) const;

    Kind kind = Kind::color;
    Color color = Color::transparent;  ///< The colour of a plain brush, or the tint of a gradient or a texture.
    Vec2 from{};                       ///< Where a gradient starts.
    Vec2 to{};                         ///< A point at which a gradient ends.
    /// A gradient's colours. Drawing throws unless there is at least one stop, and their positions never decrease. Two
    /// stops at one position make a hard edge.
    std::vector<GradientStop> stops{};
    Sprite sprite{};        ///< The picture of a texture brush.
    Transform placement{};  ///< Where a texture brush's picture lies.
};

}  // namespace parlor
