#pragma once

#include <initializer_list>
#include <span>

#include "gfx/recording/recorder.hpp"

namespace parlor::detail {

/// Gathers closed outlines, in the target's pixels or on the current card, into one polygon command.
class Path {
public:
    /// What an outline does where it overlaps the others.
    enum class Role {
        as_given,  ///< Depends on the way that it runs.
        solid,     ///< Joins them.
        hole,      ///< Cuts through a solid one.
    };

    explicit Path(Recorder& recorder, FillRule rule = FillRule::non_zero);

    void add(std::span<const Point> outline, Role role = Role::as_given);
    void add(std::initializer_list<Point> outline, Role role = Role::as_given) {
        add(std::span(outline.begin(), outline.size()), role);
    }

    /// Adds an outline that is in the current space, and overwrites its points.
    void add_from_space(std::span<Point> outline);
    /// Adds the stroke along some points of the current space. With hard edges, it is at least a pixel wide.
    void add_stroke(std::span<const Point> points, bool is_closed, const StrokeOptions& options);

    /// Records the command. Null if it would cover nothing, or if any corner was out of range.
    Command* fill(Pixel color);

    // These take the target's pixels, even on a card.

    void add_flat(std::span<const Point> outline, Role role = Role::as_given);
    /// From the points that a Clipper gives. Returns their mean depth.
    double add_projected(std::span<const Point3> outline, Role role = Role::as_given);
    /// One pixel for each step along the longer axis, from the pixel that holds `from` to the one that holds `to`.
    void add_hairline(Point from, Point to);
    Command* fill_flat(Pixel color);

private:
    void add_smooth(std::span<const Point> outline, bool is_reversed);
    Command* fill_smooth(Pixel color);

    Recorder& recorder_;
    bool is_smooth_;
    std::size_t first_edge_;
    bool in_range_ = true;
    int outlines_ = 0;
    double distance_ = 0;
    FillRule rule_;
};

/// Whether a point of the target is on a corner of its pixels, to within a subpixel.
inline bool is_on_grid(Point point) {
    const Point off = point - point.rounded();
    return std::abs(off.x) < 0.5 / subpixels && std::abs(off.y) < 0.5 / subpixels;
}

/// Records the rectangle between two corners of a space. Null if it would cover nothing.
Command* add_rectangle(Recorder& recorder, const Matrix& to_target, Point from, Point to, Pixel color);

}  // namespace parlor::detail
