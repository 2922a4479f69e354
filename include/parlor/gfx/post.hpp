#pragma once

#include "parlor/gfx/texture.hpp"

namespace parlor {

/// The post-processing step that makes bright pixels glow.
struct Bloom {
    float intensity = 0;     ///< The glow's strength, up to 4. 0 turns bloom off.
    float threshold = 0.7f;  ///< From 0 to 1. Only what a channel has above this glows.
    float radius = 8;        ///< About how far the glow reaches, in canvas pixels: 2 to 256.
    bool operator==(const Bloom&) const = default;
};

/// The post-processing step that darkens the corners.
struct Vignette {
    float strength = 0;  ///< From 0 to 1. At 1, the corners are black.
    float start = 0.4f;  ///< Where the darkening begins: 0 is the centre, and 1 is the corners.
    bool operator==(const Vignette&) const = default;
};

/// The post-processing step that darkens rows at regular intervals, as on a CRT screen.
struct Scanlines {
    float strength = 0;  ///< From 0 to 1. At 1, the scanlines are black.
    int period = 2;      ///< The distance between scanlines, in canvas pixels. It is at least 2.
    bool operator==(const Scanlines&) const = default;
};

/// The post-processing of a finished picture. The steps run in the order of these fields, and a step at its default
/// costs nothing. A number outside its range is clamped, and NaN counts as 0.
struct PostSettings {
    /// The largest N of a look-up table.
    static constexpr int max_lut_side = 64;
    /// The most pixels that a palette can have.
    static constexpr int max_palette_colors = 256;

    float exposure = 1;  ///< Multiplies each colour.
    Bloom bloom{};
    float saturation = 1;  ///< 1 changes nothing, and 0 is greyscale.
    float contrast = 1;    ///< 1 changes nothing, and 0 is flat grey.
    Vignette vignette{};
    /// A colour look-up table: N squares of N×N in a row. Red runs across each, green down, and blue from square to
    /// square.
    Texture lut{};
    /// A palette. If it is set, each colour becomes the nearest of its pixels that is not transparent.
    Texture palette{};
    Scanlines scanlines{};
    bool includes_ui = false;  ///< Whether `ctx.ui()` and the console are processed too.
    bool operator==(const PostSettings&) const = default;
};

/// Returns the post-processing settings that change nothing.
constexpr PostSettings default_post() { return {}; }

}  // namespace parlor
