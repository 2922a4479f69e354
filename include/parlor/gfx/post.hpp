#pragma once

#include "parlor/gfx/texture.hpp"

namespace parlor {

/// Bright pixels glow.
struct Bloom {
    float intensity = 0;     ///< Up to 4; 0 is off.
    float threshold = 0.7f;  ///< 0..1. Only what a channel has above this glows.
    float radius = 8;        ///< About how far the glow reaches, in canvas pixels: 2 to 256.
    bool operator==(const Bloom&) const = default;
};

/// The corners darken.
struct Vignette {
    float strength = 0;  ///< 0..1; at 1 the corners are black.
    float start = 0.4f;  ///< Where it begins: 0 is the centre, and 1 the corners.
    bool operator==(const Vignette&) const = default;
};

/// The last row of each few darkens.
struct Scanlines {
    float strength = 0;  ///< 0..1; at 1 those rows are black.
    int period = 2;      ///< In canvas pixels; at least 2.
    bool operator==(const Scanlines&) const = default;
};

/// What is done to a finished picture, in this order. A number outside its range counts as the nearest end, and NaN
/// as 0. A step at its default costs nothing.
struct PostSettings {
    static constexpr int max_lut_side = 64;
    static constexpr int max_palette_colors = 256;

    float exposure = 1;  ///< Multiplies each colour.
    Bloom bloom{};
    float saturation = 1;  ///< 0 is grey.
    float contrast = 1;    ///< 0 is flat.
    Vignette vignette{};
    /// A colour look-up table: N squares of N×N in a row. Red runs across each, green down, and blue from square to
    /// square.
    Texture lut{};
    /// Each colour becomes the nearest of this texture's pixels.
    Texture palette{};
    Scanlines scanlines{};
    bool includes_ui = false;
    bool operator==(const PostSettings&) const = default;
};

/// Settings that change nothing.
constexpr PostSettings default_post() { return {}; }

}  // namespace parlor
