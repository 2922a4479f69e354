#pragma once

#include <cstdint>

#include "parlor/core/color.hpp"
#include "parlor/core/transform.hpp"
#include "parlor/image/origin.hpp"

namespace parlor {

/// A blend mode: how a drawn colour combines with the colour beneath. A transparent colour changes nothing, except
/// under `replace`.
enum class Blend : std::uint8_t {
    alpha,     ///< Covers the colour beneath, in proportion to its alpha.
    add,       ///< Adds light to the colour beneath.
    multiply,  ///< Darkens the colour beneath. White changes nothing.
    screen,    ///< Brightens the colour beneath, more gently than `add`.
    lighten,   ///< Keeps the larger of each channel.
    darken,    ///< Keeps the smaller of each channel.
    replace,   ///< Overwrites the colour beneath, alpha included.
    erase,     ///< Makes the colour beneath transparent.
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

/// How a custom blend combines the source and the destination, after their factors are applied. `smaller` and `larger`
/// ignore the factors.
enum class BlendEquation : std::uint8_t {
    add,
    subtract,          ///< The source minus the destination.
    reverse_subtract,  ///< The destination minus the source.
    smaller,
    larger,
};

/// The factors and the equation for some channels of a custom blend. The defaults equal `Blend::alpha`.
struct BlendRule {
    BlendFactor source = BlendFactor::one;
    BlendFactor destination = BlendFactor::one_minus_source_alpha;
    BlendEquation equation = BlendEquation::add;
};

/// A blend mode of your own, for `Renderer::with_blend`.
struct CustomBlend {
    BlendRule color{};  ///< The rule for red, green and blue.
    BlendRule alpha{};  ///< The rule for alpha.
};

/// The options of `Renderer::with_mask`.
struct MaskOptions {
    bool invert = false;  ///< Makes draws visible where the mask is transparent, instead of where it is opaque.
};

/// How `Renderer::draw` draws a sprite.
struct DrawOptions {
    Color tint = Color::white;  ///< Multiplies each pixel, alpha included.
    float rotation = 0;         ///< In radians about the origin, from +x toward +y of the current space.
    Scale scale{};              ///< Scales the sprite about its origin.
    /// The origin, in source pixels. Unset means the sprite's own origin, or else its top-left corner.
    Origin origin{};
    bool flip_x = false;  ///< Mirrors left and right about the origin. A sprite with no origin is mirrored in place.
    bool flip_y = false;  ///< Mirrors top and bottom about the origin. A sprite with no origin is mirrored in place.
};

/// How `Renderer::draw_stretched` draws a sprite.
struct StretchOptions {
    Color tint = Color::white;
    bool flip_x = false;
    bool flip_y = false;
};

/// A corner of a triangle.
struct Vertex {
    Vec2 position{};
    Color color = Color::white;
    Vec2 uv{};  ///< The texture coordinate, in source pixels from the sprite's top-left corner.
};

/// The direction in which a gradient runs on the screen, in either y convention.
enum class GradientDirection { down, right };

/// How `Renderer::panel` draws a box.
struct PanelOptions {
    Color fill{24, 26, 38};
    Color border = Color::white;
    float border_width = 1;  ///< The border lies inside the rectangle, and the fill does not reach under it.
    float corner_radius = 0;
};

}  // namespace parlor
