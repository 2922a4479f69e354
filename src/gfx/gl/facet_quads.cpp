#include "gfx/gl/facet_quads.hpp"

#include "gfx/gl/outlines.hpp"

namespace parlor::detail::gl {

Features add_facet_quads(const DrawList& list, const Command& command, Vec2i page_corner, SpanFinder& spans,
                         std::vector<FacetQuad>& quads) {
    const Facet& facet = list.facets[command.paint_index];
    const Filter filter = facet.source.empty() ? Filter::nearest : list.textures[facet.texture]->filter;
    const Region region = facet.source.empty() ? no_region : region_of(facet.source, page_corner, filter);
    const auto corner = [&](Vec2 at) {
        FacetCorner result{at.x,  at.y, facet.nearness, facet.u, facet.v, {}, facet.has_gradient ? 0 : command.color,
                           region};
        for (std::size_t i = 0; facet.has_gradient && i < 4; ++i) {
            const Slope& slope = facet.channels[i];
            result.gradient[i] =
                static_cast<float>(slope.base + slope.per_x * (at.x - 0.5) + slope.per_y * (at.y - 0.5));
        }
        return result;
    };
    const auto add = [&](const std::array<Vec2i, 4>& corners, float unit) {
        std::ranges::transform(corners, quads.emplace_back().begin(), [&](Vec2i at) { return corner(at * unit); });
    };
    if (const std::optional<std::array<Vec2i, 4>> corners = corners_of(list, command)) {
        add(*corners, 1.0f / subpixels);
    } else {
        for_each_box(list, command, spans, [&](Box box) {
            add({{{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}}}, 1);
        });
    }
    return feature::facet | (filter == Filter::linear ? feature::linear : 0);
}

}  // namespace parlor::detail::gl
