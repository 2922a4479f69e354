#pragma once

#include <span>
#include <vector>

#include "gfx/matrix.hpp"
#include "parlor/core/function_ref.hpp"
#include "parlor/gfx/vector_path.hpp"

namespace parlor::detail {

/// Turns a line through some points into the outlines of its stroke, which are to be filled with the non-zero rule.
/// Each runs all the way along one side and back along the other, so the stroke's pieces have no edges between them.
class Stroker {
public:
    static constexpr double most_dashes = 100'000;

    /// Is given each outline, which it may change.
    using Visit = FunctionRef<void(std::span<Point> outline)>;

    /// `width` takes the place of the options'. `tolerance` is by how much a round join or cap may stray. Throws if a
    /// dash's length is negative.
    void stroke(std::span<const Point> points, bool is_closed, const StrokeOptions& options, double width,
                double tolerance, Visit visit);

private:
    void stroke_dashes(std::span<const Point> points, bool is_closed, Visit visit);
    /// `heading` turns the caps of a line that has no length.
    void stroke_solid(std::span<const Point> points, bool is_closed, Point heading, Visit visit);
    /// Appends the outline along one side of `corners_`.
    void add_side(bool is_closed);
    /// `before` and `after` are the segments that meet at the corner.
    void add_join(Point corner, Point before, Point after);
    /// Appends what lies between the two sides at an end, where the stroke was heading that way.
    void add_cap(Point end, Point heading);
    /// Appends the points of an arc that lie between two offsets from a centre, going from +y toward +x.
    /// A wide one may span half a turn.
    void add_arc(Point center, Point from, Point to, bool is_wide);

    const StrokeOptions* options_ = nullptr;
    double half_width_ = 0;
    double tolerance_ = 0;
    std::vector<Point> corners_;
    std::vector<Point> outline_;
    std::vector<Point> dash_;
    std::vector<Point> first_dash_;
};

}  // namespace parlor::detail
