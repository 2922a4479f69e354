// Splits a polygon into convex ones: ear clipping cuts it into triangles, and then Hertel and Mehlhorn's method takes
// out each cut that is not needed.
#include <algorithm>
#include <numeric>
#include <vector>

#include "collision/shapes/convex_parts.hpp"
#include "collision/shapes/vec2d.hpp"
#include "core/fail.hpp"

namespace parlor {

using namespace detail;

namespace {

/// Positive if the way from `a` through `b` to `c` bends from +x toward +y, and 0 if they are in line.
double bend(Vec2d a, Vec2d b, Vec2d c) { return cross(b - a, c - b); }

/// Returns the polygon's true corners: no point is repeated, or in line with its neighbours.
std::vector<Vec2d> corners_of(const std::vector<Vec2>& polygon) {
    std::vector<Vec2d> kept;
    for (const Vec2 each : polygon) {
        const Vec2d point = Vec2d::of(each);
        while (kept.size() >= 2 && bend(kept.end()[-2], kept.back(), point) == 0) kept.pop_back();
        if (kept.empty() || kept.back() != point) kept.push_back(point);
    }
    while (kept.size() >= 3) {
        if (bend(kept.end()[-2], kept.back(), kept[0]) == 0) {
            kept.pop_back();
        } else if (bend(kept.back(), kept[0], kept[1]) == 0) {
            kept.erase(kept.begin());
        } else {
            break;
        }
    }
    return kept;
}

void check_edges_do_not_cross(const std::vector<Vec2d>& corners) {
    const auto straddles = [](Vec2d from, Vec2d to, Vec2d a, Vec2d b) {
        return bend(from, to, a) * bend(from, to, b) < 0;
    };
    for (std::size_t i = 0; i + 2 < corners.size(); ++i) {
        const Vec2d a = corners[i];
        const Vec2d b = corners[i + 1];
        for (std::size_t j = i + 2; j < corners.size(); ++j) {
            const Vec2d c = corners[j];
            const Vec2d d = corners[j + 1 < corners.size() ? j + 1 : 0];
            if (!straddles(a, b, c, d) || !straddles(c, d, a, b)) continue;
            const auto [from, to, other_from, other_to] =
                std::array{a.to_vec2(), b.to_vec2(), c.to_vec2(), d.to_vec2()};
            fail(
                "the polygon's edge from ({}, {}) to ({}, {}) crosses the one from ({}, {}) to ({}, {}); "
                "list its points in order round its outline",
                from.x, from.y, to.x, to.y, other_from.x, other_from.y, other_to.x, other_to.y);
        }
    }
}

double twice_the_area(const std::vector<Vec2d>& corners) {
    double sum = 0;
    for (std::size_t i = 2; i < corners.size(); ++i) sum += bend(corners[0], corners[i - 1], corners[i]);
    return sum;
}

/// A polygon that is being cut up. Each piece is a ring of directed edges, and a cut is two edges that run opposite
/// ways.
class Dissection {
public:
    /// The corners must go round from +x toward +y.
    explicit Dissection(const std::vector<Vec2d>& corners) : outline_size_(static_cast<int>(corners.size())) {
        const int count = outline_size_;
        for (int i = 0; i < count; ++i) edges_.push_back({corners[i], (i + count - 1) % count, (i + 1) % count});
    }

    /// Cuts off the ear with the shortest cut, again and again, which makes few slivers.
    void cut_into_triangles() {
        std::vector<int> rest(edges_.size());
        std::iota(rest.begin(), rest.end(), 0);
        for (const int edge : rest) measure_ear(edge, rest);
        while (rest.size() > 3) {
            const auto best = std::ranges::min_element(rest, {}, [&](int edge) { return edges_[edge].ear_cost; });
            if (edges_[*best].ear_cost == no_ear) refuse();
            const int before = edges_[*best].previous;
            const int cut = cut_off_ear(*best);
            rest.erase(best);
            *std::ranges::find(rest, before) = cut;
            measure_ear(cut, rest);
            measure_ear(edges_[cut].next, rest);
        }
        if (bend_at(rest[0]) < 0) refuse();
    }

    /// Takes out each cut whose two sides make one convex piece with few enough corners. The last were the longest.
    void join_pieces() {
        for (int cut = static_cast<int>(edges_.size()) - 1; cut >= outline_size_; cut -= 2) {
            const Edge one = edges_[cut];
            const Edge other = edges_[cut - 1];
            link(one.previous, other.next);
            link(other.previous, one.next);
            if (is_convex_at(one.next) && is_convex_at(other.next) &&
                count_corners(one.next) <= ConvexShape::max_points) {
                edges_[cut].is_used = edges_[cut - 1].is_used = false;
                continue;
            }
            for (const int edge : {cut, cut - 1}) {
                link(edges_[edge].previous, edge);
                link(edge, edges_[edge].next);
            }
        }
    }

    std::vector<ConvexShape> take_pieces() {
        std::vector<ConvexShape> pieces;
        for (int first = 0; first < std::ssize(edges_); ++first) {
            if (!edges_[first].is_used || bend_at(first) <= 0) continue;
            ConvexShape piece;
            for (int edge = first; edges_[edge].is_used; edge = edges_[edge].next) {
                edges_[edge].is_used = false;
                if (bend_at(edge) > 0) {
                    piece.inner_edges |= 1 << piece.count;
                    piece.points[piece.count++] = edges_[edge].start.to_vec2();
                }
                // A side that is partly a cut and partly the outline counts as the outline.
                if (!edges_[edge].is_cut) piece.inner_edges &= static_cast<std::uint8_t>(~(1 << (piece.count - 1)));
            }
            if (piece.count >= 3) pieces.push_back(piece);
        }
        return pieces;
    }

private:
    static constexpr double no_ear = 1e300;

    struct Edge {
        Vec2d start;
        int previous = 0;
        int next = 0;
        bool is_cut = false;
        bool is_used = true;
        double ear_cost = no_ear;  ///< The squared length of the cut that would take off the corner at `start`.
    };

    [[noreturn]] static void refuse() {
        fail("the polygon overlaps itself; list its points in order round its outline");
    }

    Vec2d start_before(int edge) const { return edges_[edges_[edge].previous].start; }
    Vec2d end_of(int edge) const { return edges_[edges_[edge].next].start; }
    double bend_at(int edge) const { return bend(start_before(edge), edges_[edge].start, end_of(edge)); }
    bool is_convex_at(int edge) const {
        const Vec2d at = edges_[edge].start;
        return bend_at(edge) > 0 || (bend_at(edge) == 0 && dot(at - start_before(edge), end_of(edge) - at) > 0);
    }

    int count_corners(int first) const {
        int count = 0;
        int edge = first;
        do {
            count += bend_at(edge) > 0 ? 1 : 0;
            edge = edges_[edge].next;
        } while (edge != first);
        return count;
    }

    void link(int edge, int next) {
        edges_[edge].next = next;
        edges_[next].previous = edge;
    }

    void measure_ear(int edge, const std::vector<int>& rest) {
        const Vec2d a = start_before(edge);
        const Vec2d b = edges_[edge].start;
        const Vec2d c = end_of(edge);
        const auto is_in_the_way = [&](int other) {
            const Vec2d p = edges_[other].start;
            if (bend(c, a, p) < 0 || bend(a, b, p) < 0 || bend(b, c, p) < 0 || p == a || p == c) return false;
            // Where the outline touches itself at the ear's tip, only an edge that leaves into the ear is in the way.
            const auto enters = [&](Vec2d q) { return bend(a, b, q) > 0 && bend(b, c, q) > 0; };
            return p != b || enters(start_before(other)) || enters(end_of(other));
        };
        // A spike with no width is left where an outline touches itself. Cutting it off removes no area.
        const bool is_spike = bend_at(edge) == 0 && !is_convex_at(edge);
        const bool is_ear = bend_at(edge) > 0 && std::ranges::none_of(rest, is_in_the_way);
        edges_[edge].ear_cost = is_spike ? 0 : (is_ear ? dot(c - a, c - a) : no_ear);
    }

    /// Where the outline touches itself, a cut may run along one of its edges.
    bool is_outline(Vec2d from, Vec2d to) const {
        for (int edge = 0; edge < outline_size_; ++edge) {
            if (edges_[edge].start == from && edges_[(edge + 1) % outline_size_].start == to) return true;
        }
        return false;
    }

    /// Makes a triangle of the corner at the edge's start. Returns the side of the cut that the rest keeps.
    int cut_off_ear(int edge) {
        const int before = edges_[edge].previous;
        const int first = edges_[before].previous;
        const int last = edges_[edge].next;
        const int closing = static_cast<int>(edges_.size());
        const int kept = closing + 1;
        const Vec2d a = edges_[before].start;
        const Vec2d c = edges_[last].start;
        edges_.push_back({.start = c, .is_cut = !is_outline(c, a)});
        edges_.push_back({.start = a, .is_cut = !is_outline(a, c)});
        link(edge, closing);
        link(closing, before);
        link(first, kept);
        link(kept, last);
        return kept;
    }

    int outline_size_;
    std::vector<Edge> edges_;  ///< The outline's, and then the two sides of each cut.
};

}  // namespace

std::vector<ConvexShape> split_into_convex(const std::vector<Vec2>& polygon) {
    check_points(polygon, "polygon");
    std::vector<Vec2d> corners = corners_of(polygon);
    check_edges_do_not_cross(corners);
    const double area = twice_the_area(corners);
    if (area == 0) {
        fail("the polygon has no area; it needs 3 points that are not in line, and has {} in all", polygon.size());
    }
    if (area < 0) std::ranges::reverse(corners);

    Dissection dissection(corners);
    dissection.cut_into_triangles();
    dissection.join_pieces();
    return dissection.take_pieces();
}

}  // namespace parlor
