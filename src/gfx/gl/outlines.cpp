#include "gfx/gl/outlines.hpp"

namespace parlor::detail::gl {
namespace {

/// A GPU clips a triangle that reaches much further than this beyond the target, which moves its edges.
constexpr int widest_overhang = 1024;

bool is_convex(const std::array<Vec2i, 4>& corners) {
    bool turns_left = false;
    bool turns_right = false;
    for (std::size_t i = 0; i < 4; ++i) {
        const Vec2i a = corners[i];
        const Vec2i b = corners[(i + 1) % 4];
        const Vec2i c = corners[(i + 2) % 4];
        const std::int64_t turn = std::int64_t{b.x - a.x} * (c.y - b.y) - std::int64_t{b.y - a.y} * (c.x - b.x);
        turns_left = turns_left || turn < 0;
        turns_right = turns_right || turn > 0;
    }
    return turns_left != turns_right;
}

/// Whether only the target's own edges cut the command off from a corner, which is in subpixels.
bool is_unclipped(Vec2i corner, Box box, Size target) {
    const auto is_within = [](int at, int low, int high, int size) {
        const int first = low == 0 ? -widest_overhang : low;
        const int last = high == size ? size + widest_overhang : high;
        return at > first * subpixels - subpixels / 2 && at <= last * subpixels + subpixels / 2;
    };
    return is_within(corner.x, box.left, box.right, target.w) && is_within(corner.y, box.top, box.bottom, target.h);
}

}  // namespace

std::optional<std::array<Vec2i, 4>> corners_of(const DrawList& list, const Command& command) {
    if (command.shape != Shape::polygon) return std::nullopt;
    const Polygon& polygon = list.polygons[command.shape_index];
    if (!polygon.is_monotone) return std::nullopt;
    std::array<Vec2i, 4> corners{};
    std::size_t count = 0;
    for (const Edge& edge : list.edges_of(polygon)) {
        const std::array<Vec2i, 2> ends{{{edge.x0, edge.y0}, {edge.x1, edge.y1}}};
        for (const Vec2i end : {ends[edge.winding > 0 ? 0 : 1], ends[edge.winding > 0 ? 1 : 0]}) {
            if (count > 0 && (end == corners[count - 1] || end == corners[0])) continue;
            if (count == 4 || !is_unclipped(end, command.box, list.size)) return std::nullopt;
            corners[count++] = end;
        }
    }
    if (count == 3) corners[3] = corners[2];
    return count >= 3 && is_convex(corners) ? std::optional(corners) : std::nullopt;
}

}  // namespace parlor::detail::gl
