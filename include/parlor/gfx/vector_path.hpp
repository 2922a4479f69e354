#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "parlor/core/rect.hpp"

namespace parlor {

/// Which parts of a path that overlaps itself are inside it.
enum class FillRule {
    non_zero,  ///< Everything that the outlines wind around. An outline in the opposite direction cuts a hole.
    even_odd,  ///< Everything that is inside an odd number of the outlines.
};

/// The shape of a stroke's corners.
enum class LineJoin { miter, round, bevel };

/// How a stroke, and each of its dashes, ends.
enum class LineCap {
    butt,    ///< The stroke stops at the end point.
    round,   ///< The stroke has a half circle beyond the end point.
    square,  ///< The stroke has a half square beyond the end point.
};

/// How `Renderer::stroke_path` draws along a path.
struct StrokeOptions {
    float width = 1;  ///< The stroke's width, which is centred on the path.
    LineJoin join = LineJoin::miter;
    LineCap cap = LineCap::butt;
    float miter_limit = 4;  ///< A corner whose point would be longer than this many widths is bevelled.
    /// The lengths of alternating dashes and gaps, as a repeating pattern. With none, the stroke is solid.
    std::vector<float> dashes{};
    float dash_offset = 0;  ///< How far into the pattern of dashes each outline starts.
};

/// Outlines made of lines and curves, for `Renderer::fill_path` and `stroke_path`. It is a plain value.
/// Angles are in radians, from +x toward +y. Each call that builds it returns it, so that calls can be chained.
class VectorPath {
public:
    /// One step along an outline. Every curve is stored as cubic Bézier curves.
    struct Segment {
        enum class Kind : std::uint8_t { move, line, cubic, close };

        Kind kind = Kind::move;
        Vec2 to{};
        Vec2 first_control{};
        Vec2 second_control{};
    };

    /// Starts a new outline at a point.
    VectorPath& move_to(Vec2 point);
    /// Adds a straight line from the current point. If there is no outline yet, it starts one.
    VectorPath& line_to(Vec2 point);
    /// Adds a quadratic Bézier curve from the current point.
    VectorPath& quadratic_to(Vec2 control, Vec2 point);
    /// Adds a cubic Bézier curve from the current point.
    VectorPath& cubic_to(Vec2 first_control, Vec2 second_control, Vec2 point);
    /// Adds a line to the start of an arc of a circle, and then the arc, which is at most a whole turn. It runs
    /// backward if `to_angle` is the smaller. If no outline is open, the arc starts one.
    VectorPath& arc(Vec2 center, float radius, float from_angle, float to_angle);
    /// Joins the outline's end to its start, which becomes the current point.
    VectorPath& close();

    /// Adds a rectangle, as an outline of its own.
    VectorPath& add_rect(Rect rect) { return add_rounded_rect(rect, 0); }
    /// Adds a rectangle with rounded corners. The radius is at most half of the shorter side.
    VectorPath& add_rounded_rect(Rect rect, float radius);
    /// Adds a circle, as an outline of its own.
    VectorPath& add_circle(Vec2 center, float radius) { return add_ellipse(center, {radius, radius}); }
    /// Adds an upright ellipse, as an outline of its own.
    VectorPath& add_ellipse(Vec2 center, Vec2 radii);
    /// Adds a slice of a disc, as an outline of its own.
    VectorPath& add_pie(Vec2 center, float radius, float from_angle, float to_angle);
    /// Adds a smooth curve that passes through all the points: a Catmull-Rom spline.
    VectorPath& add_spline(std::span<const Vec2> points, bool closed = false);

    /// Removes all outlines, and keeps the memory.
    void clear();
    bool empty() const { return segments_.empty(); }
    /// Returns the smallest rectangle that holds the outlines.
    Rect bounds() const;
    /// Returns the steps of all the outlines, in order.
    const std::vector<Segment>& segments() const { return segments_; }

private:
    bool is_open() const { return !segments_.empty() && segments_.back().kind != Segment::Kind::close; }
    /// Opens an outline, unless one is open: where the last one was closed, or else at the given point.
    void open_at(Vec2 point);
    /// Adds an arc of an ellipse, from the current point, which must be the arc's start.
    void sweep(Vec2 center, Vec2 radii, float from_angle, float angle);

    std::vector<Segment> segments_;
    Vec2 start_;  ///< The start of the last outline.
};

}  // namespace parlor
