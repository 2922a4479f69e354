#include "fx/lights/shadows.hpp"

#include <algorithm>

#include "core/rounding.hpp"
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

Vec2i Shadows::cell_of(Point in_cells) { return {Axis::cell_of(in_cells.x), Axis::cell_of(in_cells.y)}; }

void Shadows::remember(Recti cells, std::vector<std::uint8_t>& memory) {
    memory.assign(static_cast<std::size_t>(cells.w) * cells.h, unknown);
    remembered_ = cells;
    answers_ = memory.data();
}

bool Shadows::hides(Vec2 point, Vec2 light) const {
    if (grid_ == nullptr) return false;
    const Point from = in_cells(light);
    const Point to = in_cells(point);
    Axis x{from.x, to.x};
    Axis y{from.y, to.y};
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
