#pragma once

#include <cstdint>

#include "parlor/core/color.hpp"
#include "parlor/core/transform.hpp"
#include "parlor/image/origin.hpp"

namespace parlor {

/// How a drawn colour meets the one beneath. A transparent colour changes nothing, except under `replace`.
enum class Blend : std::uint8_t {
    alpha,     ///< Covers it.
    add,       ///< Adds light to it.
    multiply,  ///< Darkens it; white changes nothing.
    screen,    ///< Brightens it, more gently than `add`.
    lighten,   ///< Keeps the larger of each channel.
    darken,    ///< Keeps the smaller of each channel.
    replace,   ///< Overwrites it, alpha included.
    erase,     ///< Makes it transparent.
};

/// What a custom blend multiplies a colour by. The source is what is drawn, and the destination what is beneath; both
/// are premultiplied.
enum class BlendFactor : std::uint8_t {
    zero,
    one,
    source_color,
    one_minus_source_color,
    source_alpha,
    one_minus_source_alpha,
    destination_color,
    one_minus_destination_color,
    destination_alpha,
    one_minus_destination_alpha,
};

/// How it joins the two products. `smaller` and `larger` ignore the factors.
enum class BlendEquation : std::uint8_t {
    add,
    subtract,          ///< The source less the destination.
    reverse_subtract,  ///< The destination less the source.
    smaller,
    larger,
};

/// By default, as `Blend::alpha`.
struct BlendRule {
    BlendFactor source = BlendFactor::one;
    BlendFactor destination = BlendFactor::one_minus_source_alpha;
    BlendEquation equation = BlendEquation::add;
};

struct CustomBlend {
    BlendRule color{};  ///< For red, green and blue.
    BlendRule alpha{};
};

struct MaskOptions {
    bool invert = false;  ///< Draws show where the mask is not.
};

struct DrawOptions {
    Color tint = Color::white;  ///< Multiplies each pixel, alpha included.
    float rotation = 0;         ///< Radians about the origin, from +x toward +y of the space drawn in.
    Scale scale{};              ///< About the origin.
    Origin origin{};            ///< In source pixels. Unset means the sprite's own, or else its top-left corner.
    bool flip_x = false;        ///< Mirrors about the origin, so that feet stay put. With no origin, mirrors in place.
    bool flip_y = false;
};

struct StretchOptions {
    Color tint = Color::white;
    bool flip_x = false;
    bool flip_y = false;
};

/// A corner of a triangle.
struct Vertex {
    Vec2 position{};
    Color color = Color::white;
    Vec2 uv{};  ///< In source pixels, from the sprite's top-left corner.
};

/// The way that a gradient runs on the screen, in either y convention.
enum class GradientDirection { down, right };

struct PanelOptions {
    Color fill{24, 26, 38};
    Color border = Color::white;
    float border_width = 1;  ///< Inside the rectangle. The fill does not reach under it.
    float corner_radius = 0;
};

}  // namespace parlor
