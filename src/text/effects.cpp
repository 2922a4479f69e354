#include "text/effects.hpp"

#include <algorithm>
#include <bit>

// The outlines of neighbouring glyphs and lines overlap, so ready-made ones would double up when translucent.
// Instead, a line and the two beside it are read as columns of bits, and the effects are worked out from those.
namespace parlor {
namespace {

using layout::Line;
using layout::Pixels;

/// A column of pixels, from the top. The line in hand starts at `own_row`.
using Column = std::uint64_t;

constexpr int own_row = 24;
/// Lines that are this far apart no longer touch, effects included.
constexpr int apart = builtin::height + 3;

/// The ink of one line, to be read from left to right.
class Ink {
public:
    Ink(const Line& line, int row) : pen_(line.text), left_(line.left), row_(row), more_(pen_.advance()) {}

    Column at(Pixels x) {
        x -= left_;
        while (more_ && x >= pen_.right()) more_ = pen_.advance();
        if (!more_ || x < pen_.left() || pen_.is_blank()) return 0;
        return Column{pen_.glyph().columns[x - pen_.left()]} << row_;
    }

private:
    layout::Pen pen_;
    Pixels left_;
    int row_;
    bool more_;
};

void draw_runs(const Stamp& stamp, Column column, Pixels x, Pixels line_top, Color color) {
    while (color.a != 0 && column != 0) {
        const int start = std::countr_zero(column);
        const int length = std::countr_one(column >> start);
        stamp.draw({builtin::bar.x, builtin::bar.y, 1, length}, x, line_top + start - own_row, color);
        column &= ~Column{0} << (start + length);
    }
}

/// Draws the rows from just above a line to just above the next.
void draw_band(const Stamp& stamp, const Line& above, const Line& line, const std::optional<Line>& next, Pixels top,
               const TextOptions& options) {
    const auto step = static_cast<int>(std::min<Pixels>(layout::line_step(options), apart));
    const Column band = ((Column{1} << (next ? step : apart)) - 1) << (own_row - 1);
    const Line below = next.value_or(Line());
    std::array inks{Ink(above, own_row - step), Ink(line, own_row), Ink(below, own_row + step)};
    const Pixels first = std::min({above.left, line.left, below.left}) - 1;
    const Pixels end = std::max({above.left + above.width, line.left + line.width, below.left + below.width}) + 2;

    Column ink_before = 0;
    Column ink = 0;
    Column shape_before = 0;
    for (Pixels x = first; x < end; ++x) {
        const Column ink_after = inks[0].at(x + 1) | inks[1].at(x + 1) | inks[2].at(x + 1);
        const Column widened = ink_before | ink | ink_after;
        const Column shape = options.outline.a == 0 ? ink : widened << 1 | widened | widened >> 1;
        draw_runs(stamp, shape_before << 1 & ~shape & band, x, top, options.shadow);
        draw_runs(stamp, shape & ~ink & band, x, top, options.outline);
        ink_before = ink;
        ink = ink_after;
        shape_before = shape;
    }
}

}  // namespace

void draw_effects(const Stamp& stamp, std::string_view text, Pixels top, const TextOptions& options) {
    if (options.outline.a == 0 && options.shadow.a == 0) return;
    layout::Lines lines(text, options);
    Line above;
    for (std::optional<Line> line = lines.next(); line; top += layout::line_step(options)) {
        const std::optional<Line> next = lines.next();
        draw_band(stamp, above, *line, next, top, options);
        above = *line;
        line = next;
    }
}

}  // namespace parlor
