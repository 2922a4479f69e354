#include "gfx/paths/stroker.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/fail.hpp"

namespace parlor::detail {
namespace {

/// A round join is split in halves at most this many times.
constexpr int finest_arc = 8;

double inner_product(Point a, Point b) { return a.x * b.x + a.y * b.y; }
Point unit_of(Point run) { return run * (1 / run.length()); }
Point normal_of(Point run) { return {-run.y, run.x}; }

/// Appends the points between two offsets of one length, which are less than half a turn apart.
void bisect_arc(std::vector<Point>& points, Point center, Point from, Point to, double tolerance, int depth) {
    const double radius = from.length();
    const Point chord_middle = (from + to) * 0.5;
    if (depth == 0 || !(radius - chord_middle.length() > tolerance)) return;
    const Point middle = unit_of(chord_middle) * radius;
    bisect_arc(points, center, from, middle, tolerance, depth - 1);
    points.push_back(center + middle);
    bisect_arc(points, center, middle, to, tolerance, depth - 1);
}

}  // namespace

void Stroker::stroke(std::span<const Point> points, bool is_closed, const StrokeOptions& options, double width,
                     double tolerance, Visit visit) {
    for (const float length : options.dashes) {
        if (!(length >= 0)) fail("StrokeOptions::dashes holds {}; each length must be 0 or more", length);
    }
    if (points.empty()) return;
    options_ = &options;
    half_width_ = width / 2;
    tolerance_ = tolerance;
    const bool is_dashed = std::ranges::any_of(options.dashes, [](float length) { return length > 0; });
    is_dashed ? stroke_dashes(points, is_closed, visit) : stroke_solid(points, is_closed, {1, 0}, visit);
}

void Stroker::stroke_dashes(std::span<const Point> points, bool is_closed, Visit visit) {
    const std::vector<float>& lengths = options_->dashes;
    const std::size_t segments = points.size() - (is_closed ? 0 : 1);
    const auto run_of = [&](std::size_t i) { return points[(i + 1) % points.size()] - points[i]; };
    double total = 0;
    for (std::size_t i = 0; i < segments; ++i) total += run_of(i).length();
    // An odd number of lengths comes round to a dash only the second time.
    const double period = std::accumulate(lengths.begin(), lengths.end(), 0.0) * 2;
    const double cycles = options_->dash_offset / period;
    if (!(total / period * static_cast<double>(lengths.size()) <= most_dashes) || !std::isfinite(cycles + period))
        return;

    std::size_t turn = 0;
    double left = lengths[0] - (cycles - std::floor(cycles)) * period;
    while (left < 0) left += lengths[++turn % lengths.size()];
    // On a closed outline, a dash that is under way at the start is joined to the last.
    bool holds_first = is_closed && turn % 2 == 0;
    first_dash_.clear();
    dash_.assign(1, points[0]);
    for (std::size_t i = 0; i < segments; ++i) {
        const Point run = run_of(i);
        const double length = run.length();
        for (; left < length; left += lengths[++turn % lengths.size()]) {
            const Point at = points[i] + run * (left / length);
            dash_.push_back(at);
            if (std::exchange(holds_first, false)) {
                first_dash_ = dash_;
            } else if (turn % 2 == 0) {
                stroke_solid(dash_, false, unit_of(run), visit);
            }
            dash_.assign(1, at);
        }
        left -= length;
        dash_.push_back(points[i] + run);
    }
    if (turn % 2 == 1) dash_.clear();
    dash_.insert(dash_.end(), first_dash_.begin(), first_dash_.end());
    if (!dash_.empty()) stroke_solid(dash_, holds_first, {1, 0}, visit);
}

void Stroker::stroke_solid(std::span<const Point> points, bool is_closed, Point heading, Visit visit) {
    // Points that all but coincide would give a segment whose direction is noise.
    const auto is_near = [this](Point a, Point b) {
        return std::abs(a.x - b.x) + std::abs(a.y - b.y) < tolerance_ / 8;
    };
    corners_.assign(1, points[0]);
    for (const Point point : points.subspan(1)) {
        if (!is_near(point, corners_.back())) corners_.push_back(point);
    }
    if (is_closed && corners_.size() > 1 && is_near(corners_.back(), corners_.front())) corners_.pop_back();
    is_closed = is_closed && corners_.size() > 1;

    outline_.clear();
    for (int side = 0; side < 2; ++side, heading = heading * -1) {
        add_side(is_closed);
        if (is_closed) {
            visit(outline_);
            outline_.clear();
        } else {
            add_cap(corners_.back(), corners_.size() > 1 ? unit_of(corners_.back() - corners_.end()[-2]) : heading);
        }
        std::ranges::reverse(corners_);
    }
    if (!is_closed) visit(outline_);
}

void Stroker::add_side(bool is_closed) {
    const std::size_t count = corners_.size();
    for (std::size_t i = is_closed ? 0 : 1; i + (is_closed ? 0 : 1) < count; ++i) {
        const Point corner = corners_[i];
        add_join(corner, corner - corners_[(i > 0 ? i : count) - 1], corners_[i + 1 < count ? i + 1 : 0] - corner);
    }
}

void Stroker::add_join(Point corner, Point before, Point after) {
    const Point in = unit_of(before);
    const Point out = unit_of(after);
    const Point from = normal_of(in) * half_width_;
    const Point to = normal_of(out) * half_width_;
    const double cosine = inner_product(in, out);
    const double sine = cross(in, out);
    const auto add_miter = [&] { outline_.push_back(corner + (from + to) * (1 / (1 + cosine))); };

    if (sine > 0) {
        // On the inside, the two sides meet where they cross, if that is within half of each segment.
        if (2 * half_width_ * sine < std::min(before.length(), after.length()) * (1 + cosine)) return add_miter();
        outline_.insert(outline_.end(), {corner + from, corner, corner + to});
        return;
    }
    // The miter's length over the stroke's width is the root of 2 / (1 + cosine).
    const double limit = options_->join == LineJoin::miter ? std::max(options_->miter_limit, 1.0f) : 1;
    const double unseen = limit + tolerance_ / half_width_;
    if (unseen * unseen * (1 + cosine) >= 2) return add_miter();
    outline_.push_back(corner + from);
    if (options_->join == LineJoin::round) add_arc(corner, from, to, cosine < 0);
    outline_.push_back(corner + to);
}

void Stroker::add_cap(Point end, Point heading) {
    const Point side = normal_of(heading) * half_width_;
    if (options_->cap == LineCap::square) end = end + heading * half_width_;
    outline_.push_back(end + side);
    if (options_->cap == LineCap::round) add_arc(end, side, side * -1, true);
    outline_.push_back(end - side);
}

void Stroker::add_arc(Point center, Point from, Point to, bool is_wide) {
    if (!is_wide) return bisect_arc(outline_, center, from, to, tolerance_, finest_arc);
    const Point middle = unit_of(normal_of(to - from)) * half_width_;
    bisect_arc(outline_, center, from, middle, tolerance_, finest_arc);
    outline_.push_back(center + middle);
    bisect_arc(outline_, center, middle, to, tolerance_, finest_arc);
}

}  // namespace parlor::detail
