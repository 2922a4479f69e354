// A flat piece of a 3D scene, as a back end gets it. soft/reference.cpp says exactly what it means.
#pragma once

#include <array>
#include <cstdint>

#include "gfx/effect.hpp"
#include "gfx/pixel.hpp"
#include "parlor/core/rect.hpp"

namespace parlor::detail {

/// A value that changes evenly across the target. Every back end adds its terms in this order.
struct Slope {
    float per_x = 0;
    float per_y = 0;
    float base = 0;

    float at(int x, int y) const { return (base + per_y * static_cast<float>(y)) + per_x * static_cast<float>(x); }
    friend bool operator==(const Slope&, const Slope&) = default;
};

/// One 3D scope: its facets are painted one after another, and share a depth buffer and a fog.
struct DepthView {
    Pixel fog_color = 0;
    /// A pixel is `fog_scale / nearness + fog_offset` 256ths fog.
    float fog_scale = 0;
    float fog_offset = 0;
};

enum class Fogging : std::uint8_t {
    none,
    to_color,
    to_nothing,  ///< For light and shade, which the fog's colour would add to.
};

/// The depth buffer holds nearness: the near plane's distance over the pixel's. Facets of one plane have the very same
/// slope of it, and a tie passes, so the later one shows with no bias.
struct Facet {
    static constexpr float least_nearness = 1e-9f;
    /// One that writes depth leaves out its pixels with less alpha.
    static constexpr Pixel least_solid_alpha = 128;

    /// What the facets of a GPU's batch share.
    struct Mode {
        int view = no_entry;
        bool tests_depth = false;
        bool writes_depth = false;
        bool repeats = false;
        Fogging fogging = Fogging::none;
        friend bool operator==(const Mode&, const Mode&) = default;
    };

    Slope nearness{};
    // These are all times the nearness.
    Slope u{};  ///< In texels from the source's corner.
    Slope v{};
    std::array<Slope, 4> channels{};  ///< If it has a gradient: premultiplied levels, in place of the command's colour.

    std::uint32_t texture = 0;
    Recti source{};  ///< Empty if it has no texture.
    Mode mode{};
    bool has_gradient = false;
    bool is_on_card = false;  ///< A 2D call drew it.
    float distance = 0;       ///< Of its middle, for sorting.
};

}  // namespace parlor::detail
