#include "gfx/paths/flatten.hpp"

namespace parlor::detail {
namespace {

constexpr int most_curve_steps = 1024;

void add_cubic(std::vector<Point>& points, Point first, Point second, Point to, double tolerance) {
    const Point from = points.back();
    // Wang's formula gives the number of equal steps that keeps within the tolerance.
    const double bend = std::max((from - first * 2 + second).length(), (first - second * 2 + to).length());
    const double wanted = std::sqrt(0.75 * bend / tolerance);
    const int steps = wanted < most_curve_steps ? static_cast<int>(wanted) + 1 : most_curve_steps;
    for (int step = 1; step < steps; ++step) {
        const double t = 1.0 * step / steps;
        const double s = 1 - t;
        points.push_back(from * (s * s * s) + first * (3 * s * s * t) + second * (3 * s * t * t) + to * (t * t * t));
    }
    points.push_back(to);
}

}  // namespace

void flatten(const VectorPath& path, double tolerance, std::vector<Point>& points,
             FunctionRef<void(std::span<Point>, bool)> visit) {
    const auto finish = [&](bool is_closed) {
        if (points.size() > 1 || is_closed) visit(points, is_closed);
        points.clear();
    };
    points.clear();
    for (const VectorPath::Segment& segment : path.segments()) {
        using Kind = VectorPath::Segment::Kind;
        switch (segment.kind) {
        case Kind::move: finish(false); [[fallthrough]];
        case Kind::line: points.push_back(Point::of(segment.to)); break;
        case Kind::cubic:
            add_cubic(points, Point::of(segment.first_control), Point::of(segment.second_control),
                      Point::of(segment.to), tolerance);
            break;
        case Kind::close: finish(true); break;
        }
    }
    finish(false);
}

}  // namespace parlor::detail
