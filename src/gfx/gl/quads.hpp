#pragma once

#include <array>
#include <vector>

#include "gfx/gl/edge_page.hpp"
#include "gfx/gl/glsl.hpp"
#include "gfx/recording/draw_list.hpp"
#include "gfx/soft/spans.hpp"

namespace parlor::detail::gl {

/// The first and last texel of a page that may be read. For linear filtering the last column is complemented, and with
/// no texture the last row is negative: the corners of a large frame are too many to give those a field.
using Region = std::array<std::int16_t, 4>;

inline constexpr Region no_region{0, 0, 0, -1};
inline constexpr std::array<std::int16_t, 2> no_edges{-32768, 0};
Region region_of(Recti source, Vec2i page_corner, Filter filter);

struct Corner {
    /// A gradient's ends can lie a little beyond its pixels, and so beyond 0..255.
    static constexpr int steps_per_level = 64;

    float x;  ///< In the target's pixels.
    float y;
    float u;  ///< In the page's texels.
    float v;
    std::array<std::int16_t, 4> tint;
    Region region;
    /// Takes a pixel to its texel in the page of edge coverage. It is `no_edges` unless the quad is a smooth polygon's.
    std::array<std::int16_t, 2> edge_offset = no_edges;
};

/// Its corners go round it. A triangle repeats its last.
using Quad = std::array<Corner, 4>;

/// Turns commands into quads that cover the same pixels.
class QuadMaker {
public:
    /// The command's texture, if it has one, is at `page_corner`. Returns the kind of the quads.
    Features add(const DrawList& list, const Command& command, Vec2i page_corner);

    std::vector<Quad> quads;
    SpanFinder spans;
    /// The GPU moves each corner onto a grid that has so many steps to a pixel.
    double grid_steps = subpixels;
    EdgePage edges;  ///< For the quads of smooth polygons.

private:
    void add_plain_box(Box box, Pixel color);
    void add_blit(const Command& command, Size texture, Vec2i page_corner);
};

}  // namespace parlor::detail::gl
