#pragma once

#include "gfx/gl/quads.hpp"

namespace parlor::detail::gl {

/// All but its position and its gradient are the same for a whole facet.
struct FacetCorner {
    float x;
    float y;
    Slope nearness;
    Slope u;
    Slope v;
    std::array<float, 4> gradient;  ///< Levels, times the nearness. They are added to the tint.
    Pixel tint;
    Region region;
};

using FacetQuad = std::array<FacetCorner, 4>;

/// Appends quads that cover the same pixels as a command whose paint is a facet. Returns their kind.
Features add_facet_quads(const DrawList& list, const Command& command, Vec2i page_corner, SpanFinder& spans,
                         std::vector<FacetQuad>& quads);

}  // namespace parlor::detail::gl
