#include "parlor/gfx/vector_path.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "parlor/core/math.hpp"

namespace parlor {
namespace {

using SegmentKind = VectorPath::Segment::Kind;

/// Widens a range to hold one coordinate of a cubic curve, whose start is in it already.
void hold_curve(float& low, float& high, const std::array<double, 4>& p) {
    const auto hold = [&](double t) {
        if (!(t > 0 && t <= 1)) return;
        const double s = 1 - t;
        const auto value = static_cast<float>(s * s * s * p[0] + 3 * s * t * (s * p[1] + t * p[2]) + t * t * t * p[3]);
        low = std::min(low, value);
        high = std::max(high, value);
    };
    // The curve turns back where its derivative, a quadratic, is 0.
    const double a = p[3] - p[0] + 3 * (p[1] - p[2]);
    const double b = p[0] - 2 * p[1] + p[2];
    const double c = p[1] - p[0];
    const double q = -(b + std::copysign(std::sqrt(std::max(b * b - a * c, 0.0)), b));
    hold(1);
    if (a != 0) hold(q / a);
    if (q != 0) hold(c / q);
}

}  // namespace

VectorPath& VectorPath::move_to(Vec2 point) {
    segments_.push_back({SegmentKind::move, start_ = point});
    return *this;
}

void VectorPath::open_at(Vec2 point) {
    if (!is_open()) move_to(segments_.empty() ? point : start_);
}

VectorPath& VectorPath::line_to(Vec2 point) {
    if (segments_.empty()) return move_to(point);
    open_at(point);
    segments_.push_back({SegmentKind::line, point});
    return *this;
}

VectorPath& VectorPath::quadratic_to(Vec2 control, Vec2 point) {
    open_at(control);
    constexpr float third = 1.0f / 3;
    return cubic_to(lerp(control, segments_.back().to, third), lerp(control, point, third), point);
}

VectorPath& VectorPath::cubic_to(Vec2 first_control, Vec2 second_control, Vec2 point) {
    open_at(first_control);
    segments_.push_back({SegmentKind::cubic, point, first_control, second_control});
    return *this;
}

void VectorPath::sweep(Vec2 center, Vec2 radii, float from_angle, float angle) {
    // A cubic curve keeps within five millionths of the radius over an eighth of a turn.
    const int count = math::abs(angle) <= math::tau ? static_cast<int>(math::abs(angle) / (math::pi / 3.99f)) + 1 : 1;
    const float step = angle / static_cast<float>(count);
    const float handle = math::sin(step / 4) / math::cos(step / 4) * 4 / 3;
    const auto on_ellipse = [&](Vec2 unit) { return center + Vec2{unit.x * radii.x, unit.y * radii.y}; };
    Vec2 from = Vec2::from_angle(from_angle);
    for (int i = 1; i <= count; ++i) {
        const Vec2 to = Vec2::from_angle(from_angle + step * static_cast<float>(i));
        cubic_to(on_ellipse(from + from.perpendicular() * handle), on_ellipse(to - to.perpendicular() * handle),
                 on_ellipse(to));
        from = to;
    }
}

VectorPath& VectorPath::arc(Vec2 center, float radius, float from_angle, float to_angle) {
    const Vec2 start = center + Vec2::from_angle(from_angle) * radius;
    is_open() ? line_to(start) : move_to(start);
    // An angle that is not finite stays so, and the path then draws nothing.
    const float angle = to_angle - from_angle;
    sweep(center, {radius, radius}, from_angle,
          std::isfinite(angle) ? std::clamp(angle, -math::tau, math::tau) : angle);
    return *this;
}

VectorPath& VectorPath::close() {
    if (is_open()) segments_.push_back({SegmentKind::close, start_});
    return *this;
}

VectorPath& VectorPath::add_rounded_rect(Rect rect, float radius) {
    if (rect.empty()) return *this;
    radius = radius > 0 ? std::min(radius, std::min(rect.w, rect.h) / 2) : 0;
    const Rect core = rect.grown(-radius);
    const std::array centers{core.position(), Vec2{core.end().x, core.y}, core.end(), Vec2{core.x, core.end().y}};
    Vec2 outward{-1, 0};
    move_to(centers[0] + outward * radius);
    for (int corner = 0; corner < 4; ++corner, outward = outward.perpendicular()) {
        if (corner > 0) line_to(centers[corner] + outward * radius);
        if (radius > 0)
            sweep(centers[corner], {radius, radius}, static_cast<float>(corner - 2) * math::pi / 2, math::pi / 2);
    }
    return close();
}

VectorPath& VectorPath::add_ellipse(Vec2 center, Vec2 radii) {
    if (!(radii.x > 0 && radii.y > 0)) return *this;
    move_to(center + Vec2{radii.x, 0}).sweep(center, radii, 0, math::tau);
    return close();
}

VectorPath& VectorPath::add_pie(Vec2 center, float radius, float from_angle, float to_angle) {
    const float angle = math::abs(to_angle - from_angle);
    if (angle >= math::tau && std::isfinite(angle)) return add_circle(center, radius);
    return radius > 0 ? move_to(center).arc(center, radius, from_angle, to_angle).close() : *this;
}

VectorPath& VectorPath::add_spline(std::span<const Vec2> points, bool closed) {
    const std::ptrdiff_t count = std::ssize(points);
    if (count == 0) return *this;
    const auto at = [&](std::ptrdiff_t i) {
        return points[closed ? (i + count) % count : std::clamp<std::ptrdiff_t>(i, 0, count - 1)];
    };
    move_to(points[0]);
    for (std::ptrdiff_t i = 0; i < (closed ? count : count - 1); ++i)
        cubic_to(at(i) + (at(i + 1) - at(i - 1)) / 6, at(i + 1) - (at(i + 2) - at(i)) / 6, at(i + 1));
    return closed ? close() : *this;
}

void VectorPath::clear() { segments_.clear(); }

Rect VectorPath::bounds() const {
    if (segments_.empty()) return {};
    Vec2 from = segments_.front().to;
    Vec2 low = from;
    Vec2 high = from;
    for (const Segment& segment : segments_) {
        const bool is_curve = segment.kind == SegmentKind::cubic;
        const Vec2 first = is_curve ? segment.first_control : from;
        const Vec2 second = is_curve ? segment.second_control : segment.to;
        hold_curve(low.x, high.x, {from.x, first.x, second.x, segment.to.x});
        hold_curve(low.y, high.y, {from.y, first.y, second.y, segment.to.y});
        from = segment.to;
    }
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

}  // namespace parlor
