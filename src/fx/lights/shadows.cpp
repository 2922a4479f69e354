#include "fx/lights/shadows.hpp"

#include <algorithm>

#include "fx/checks.hpp"

namespace parlor::detail {
namespace {

/// One axis of a ray, in units of cells.
struct Axis {
    double from;
    double to;

    static int cell_of(double at) { return floor_within(at, 1e9); }

    /// Ends the ray just short of the cell that it ends in, so that it grazes no neighbour in the same wall.
    void stop_at_face() {
        constexpr double gap = 1e-6;
        const double low = cell_of(to);
        if (from < low) {
            to = low - gap;
        } else if (from >= low + 1) {
            to = low + 1 + gap;
        } else {
            to = from;
        }
    }

    int step() const { return to < from ? -1 : 1; }
    /// How far along the ray, 0..1, it leaves a cell that it does not end in.
    double exit_from(int cell) const { return (cell + (to < from ? 0 : 1) - from) / (to - from); }
};

}  // namespace

Shadows::Shadows(const ShadowGrid* grid) : grid_(grid) {
    if (grid == nullptr) return;
    first_cell_ = grid->first_cell();
    check_finite("the position of a shadow grid", first_cell_.position());
    check_positive("the width of a shadow grid's cells", first_cell_.w);
    check_positive("the height of a shadow grid's cells", first_cell_.h);
}

inline bool Shadows::stops_light(Vec2i cell) const {
    const unsigned column = static_cast<unsigned>(cell.x) % memory_side;
    const unsigned row = static_cast<unsigned>(cell.y) % memory_side;
    Answer& answer = answers_[row][column];
    if ((is_known_[row] >> column & 1) == 0 || answer.x != cell.x || answer.y != cell.y) {
        answer = {cell.x, cell.y, grid_->stops_light(cell)};
        is_known_[row] |= 1U << column;
    }
    return answer.stops_light;
}

bool Shadows::hides(Vec2 point, Vec2 light) const {
    if (grid_ == nullptr) return false;
    const Rect& first = first_cell_;
    Axis x{(double{light.x} - first.x) / first.w, (double{point.x} - first.x) / first.w};
    Axis y{(double{light.y} - first.y) / first.h, (double{point.y} - first.y) / first.h};
    if (stops_light({Axis::cell_of(x.to), Axis::cell_of(y.to)})) {
        x.stop_at_face();
        y.stop_at_face();
    }
    const Vec2i last{Axis::cell_of(x.to), Axis::cell_of(y.to)};
    Vec2i cell{Axis::cell_of(x.from), Axis::cell_of(y.from)};
    for (int steps = 0; cell != last && steps < max_steps; ++steps) {
        // One axis at a time, so that no light slips between two cells that meet at a corner.
        if (cell.y == last.y || (cell.x != last.x && x.exit_from(cell.x) <= y.exit_from(cell.y))) {
            cell.x += x.step();
        } else {
            cell.y += y.step();
        }
        if (stops_light(cell)) return true;
    }
    return false;
}

}  // namespace parlor::detail
