#include "gfx/soft/spans.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace parlor::detail {
namespace {

constexpr int half_pixel = subpixels / 2;
constexpr int subpixel_bits = std::countr_zero(unsigned{subpixels});

struct Division {
    std::int64_t quotient;
    std::int64_t remainder;
};

/// Rounds down, for a positive divisor.
Division divide(std::int64_t dividend, std::int64_t divisor) {
    const Division result{dividend / divisor, dividend % divisor};
    const std::int64_t borrow = result.remainder >> 63;
    return {result.quotient + borrow, result.remainder + (divisor & borrow)};
}

/// Calls `visit(y, x)` for each row of `box` that the edge crosses, with the first pixel at or past it.
template <typename Visit>
void trace(const Edge& edge, Box box, const Visit& visit) {
    const int first = std::max<int>((edge.y0 + half_pixel - 1) >> subpixel_bits, box.top);
    const int end = std::min<int>((edge.y1 + half_pixel - 1) >> subpixel_bits, box.bottom);
    if (first >= end) return;
    const std::int64_t dx = edge.x1 - edge.x0;
    const std::int64_t dy = edge.y1 - edge.y0;
    const std::int64_t divisor = dy * subpixels;
    const std::int64_t descent = first * subpixels + half_pixel - edge.y0;
    Division x = divide(descent * dx + (edge.x0 - half_pixel) * dy + divisor - 1, divisor);
    const Division step = divide(dx * subpixels, divisor);
    for (int y = first; y < end; ++y) {
        visit(y, static_cast<int>(x.quotient));
        x.remainder += step.remainder - divisor;
        const std::int64_t borrow = x.remainder >> 63;
        x.remainder += divisor & borrow;
        x.quotient += step.quotient + 1 + borrow;
    }
}

/// Writes a span, and keeps it unless clipping left nothing.
Span* append(Span* out, Box box, int y, int left, int right) {
    *out = {y, std::max<int>(left, box.left), std::min<int>(right, box.right)};
    return out + (out->left < out->right ? 1 : 0);
}

Span* find_in_monotone(Span* out, std::span<const Edge> edges, Box box, int top, RowBits rows) {
    std::array<std::array<int, rows_per_word>, 2> sides{};
    for (const Edge& edge : edges) {
        int* side = sides[edge.winding > 0 ? 1 : 0].data();
        trace(edge, box, [&](int y, int x) { side[y - top] = x; });
    }
    for_each_row(rows, [&](int row) {
        const int a = sides[0][row];
        const int b = sides[1][row];
        out = append(out, box, top + row, std::min(a, b), std::max(a, b));
    });
    return out;
}

/// The pixels of a row whose centres an ellipse encloses. With none, both ends are at its middle.
Span chord(Point center, Point radii, int y) {
    const double dy = y + 0.5 - center.y;
    const auto encloses = [&](int x) { return Ellipse::encloses(radii, {x + 0.5 - center.x, dy}); };
    const int middle = first_pixel_from(center.x);
    if (!(std::abs(dy) < radii.y)) return {y, middle, middle};
    // The square root only estimates the ends; the test that the reference uses settles them.
    const double reach = radii.x * std::sqrt(1 - (dy / radii.y) * (dy / radii.y));
    int left = first_pixel_from(center.x - reach);
    int right = first_pixel_from(center.x + reach);
    while (encloses(left - 1)) --left;
    while (encloses(right)) ++right;
    while (left < right && !encloses(left)) ++left;
    while (left < right && !encloses(right - 1)) --right;
    return {y, left, right};
}

Span* find_in_ellipse(Span* out, const Ellipse& ellipse, Box box, int top, RowBits rows) {
    for_each_row(rows, [&](int row) {
        const int y = top + row;
        const Span outer = chord(ellipse.center, ellipse.radii, y);
        const Span hole = chord(ellipse.center, ellipse.hole_radii, y);
        if (hole.left == hole.right) {
            out = append(out, box, y, outer.left, outer.right);
        } else {
            out = append(out, box, y, outer.left, std::min(hole.left, outer.right));
            out = append(out, box, y, std::max(hole.right, outer.left), outer.right);
        }
    });
    return out;
}

}  // namespace

std::span<const Span> SpanFinder::find(const DrawList& list, const Command& command, int top, RowBits rows) {
    const Box box = Box::of(command.box.left, top + std::countr_zero(rows), command.box.right,
                            top + static_cast<int>(std::bit_width(rows)));
    Span* end = reserve(2 * rows_per_word);
    switch (command.shape) {
    case Shape::smooth_polygon:
    case Shape::smooth_disc:
    case Shape::box: for_each_row(rows, [&](int row) { *end++ = {top + row, box.left, box.right}; }); break;
    case Shape::ellipse: end = find_in_ellipse(end, list.ellipses[command.shape_index], box, top, rows); break;
    case Shape::polygon: {
        const Polygon& polygon = list.polygons[command.shape_index];
        const std::span<const Edge> edges = list.edges_of(polygon);
        end = polygon.is_monotone ? find_in_monotone(end, edges, box, top, rows)
                                  : find_in_polygon(edges, polygon.is_even_odd, box, top, rows);
        break;
    }
    }
    return {spans_.data(), end};
}

Span* SpanFinder::reserve(std::size_t count) {
    if (spans_.size() < count) spans_.resize(count);
    return spans_.data();
}

Span* SpanFinder::find_in_polygon(std::span<const Edge> edges, bool is_even_odd, Box box, int top, RowBits rows) {
    crossings_.clear();
    for (const Edge& edge : edges) {
        trace(edge, box, [&](int y, int x) {
            if ((rows >> (y - top) & 1) == 0) return;
            crossings_.push_back(y << 16 | std::clamp<int>(x, box.left, box.right) << 1 | (edge.winding > 0 ? 1 : 0));
        });
    }
    std::ranges::sort(crossings_);

    Span* out = reserve(crossings_.size() / 2);
    int winding = 0;
    int left = 0;
    for (const Crossing crossing : crossings_) {
        const auto x = static_cast<int>(crossing >> 1 & 0x7fff);
        if (winding == 0) left = x;
        winding += (crossing & 1) != 0 ? 1 : -1;
        if (is_even_odd) winding &= 1;
        if (winding == 0) out = append(out, box, static_cast<int>(crossing >> 16), left, x);
    }
    return out;
}

}  // namespace parlor::detail
