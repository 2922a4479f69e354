// Lines and the outlines of polygons. Each is one polygon, the union of its pieces, so no pixel is painted twice.
#include "gfx/recording/path.hpp"
#include "gfx/recording/recorder.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor {

using namespace detail;

namespace {

/// A corner whose point would stick out by more than this many half-thicknesses is blunted.
constexpr double miter_limit = 4;
/// Settles ties downward and to the right, so that a line along y = 5 always includes row 5.
constexpr Point tie_breaker{1.0 / subpixels, 1.0 / subpixels};

/// Half the thickness, at right angles to a segment.
Point side_of(Point from, Point to, double thickness) {
    const Point run = to - from;
    return Point{-run.y, run.x} * (thickness / 2 / run.length());
}

/// Fills the wedge that two thick segments leave open on the outside of their corner.
void add_joint(Path& path, const Matrix& to_target, Point corner, Point side_before, Point side_after) {
    const double outward = cross(side_before, side_after) > 0 ? -1 : 1;
    const Point before = side_before * outward;
    const Point after = side_after * outward;
    const auto at = [&](Point offset) { return to_target(corner + offset); };
    const double stretch = 2 * before.length() / (before + after).length();
    if (stretch <= miter_limit) {
        path.add({at({}), at(before), at((before + after) * (stretch * stretch / 2)), at(after)}, Path::Role::solid);
    } else {
        const auto ahead = [](Point side) { return Point{side.y, -side.x}; };
        path.add({at({}), at(before), at(before + ahead(side_before)), at(after - ahead(side_after)), at(after)},
                 Path::Role::solid);
    }
}

void add_stroke(Recorder& recorder, std::span<const Vec2> points, bool closed, Color color, float thickness) {
    const Pixel pixel = premultiply(color);
    if (recorder.is_invisible(pixel) || !(thickness > 0) || points.empty()) return;
    std::vector<Point>& corners = recorder.scratch;
    corners.clear();
    for (const Vec2 point : points) {
        if (corners.empty() || corners.back() != Point::of(point)) corners.push_back(Point::of(point));
    }
    if (recorder.state.is_smooth) {
        Path path(recorder);
        path.add_stroke(corners, closed, {.width = thickness});
        path.fill(pixel);
        return;
    }
    if (closed && corners.back() != corners.front()) corners.push_back(corners.front());

    Path path(recorder);
    Matrix to_target = recorder.state.to_target;
    const bool is_on_card = recorder.state.card != nullptr;
    if (is_on_card) thickness = std::max(thickness, static_cast<float>(std::min(1 / to_target.mean_scale(), 1e30)));
    // The margin allows for the rounding in a rotation.
    if (!is_on_card && thickness * to_target.mean_scale() < 1.001) {
        if (corners.size() == 1) corners.push_back(corners.front());
        for (std::size_t i = 1; i < corners.size(); ++i) {
            path.add_hairline(to_target(corners[i - 1]), to_target(corners[i]));
        }
    } else {
        to_target.origin = to_target.origin + tie_breaker;
        for (std::size_t i = 1; i < corners.size(); ++i) {
            const Point from = corners[i - 1];
            const Point to = corners[i];
            const Point side = side_of(from, to, thickness);
            // The ends' midpoints are corners too, so that the joints meet them with no crack.
            path.add({to_target(from), to_target(from - side), to_target(to - side), to_target(to),
                      to_target(to + side), to_target(from + side)},
                     Path::Role::solid);
            const bool is_last = i + 1 == corners.size();
            if (is_last && !closed) break;
            add_joint(path, to_target, to, side, side_of(to, corners[is_last ? 1 : i + 1], thickness));
        }
    }
    path.fill(pixel);
}

}  // namespace

void Renderer::line(Vec2 from, Vec2 to, Color color, float thickness) { polyline({from, to}, color, thickness); }

void Renderer::polyline(std::span<const Vec2> points, Color color, float thickness) {
    add_stroke(recorder_, points, false, color, thickness);
}

void Renderer::stroke_polygon(std::span<const Vec2> points, Color color, float thickness) {
    add_stroke(recorder_, points, true, color, thickness);
}

}  // namespace parlor
