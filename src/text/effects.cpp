#include "text/effects.hpp"

#include <algorithm>
#include <bit>

#include "core/rounding.hpp"
#include "gfx/recording/blit_batch.hpp"
#include "text/builtin/builtin.hpp"

// The outlines of neighbouring glyphs and lines overlap, so ready-made ones would double up when translucent.
// Instead, a line and the two beside it are read as columns of bits, and the effects are worked out from those.
namespace parlor::detail {
namespace {

/// A column of pixels, from the top. The line in hand starts at `own_row`.
using InkColumn = std::uint64_t;

constexpr int own_row = 24;
/// Lines that are this far apart no longer touch, effects included.
constexpr int apart = builtin::height + 3;

/// The ink of one line, to be read from left to right. A line that is not there has none.
class LineInk {
public:
    LineInk(const TextPainting& text, std::size_t index, int row) : text_(text), row_(row) {
        if (index < text.set.lines.size()) line_ = text.set.lines[index];
    }

    std::int64_t left() const { return static_cast<std::int64_t>(std::clamp(line_.left, -1e9f, 1e9f)); }
    bool is_spent() const { return line_.first_glyph == line_.end_glyph; }

    InkColumn at(std::int64_t x) {
        for (; !is_spent(); ++line_.first_glyph) {
            const PlacedGlyph& placed = text_.set.glyphs[line_.first_glyph];
            const Grapheme& grapheme = text_.set.graphemes[placed.grapheme];
            const builtin::Glyph& glyph = builtin::glyph(placed.id);
            const std::int64_t column = x - left() - static_cast<std::int64_t>(grapheme.left + placed.offset.x);
            if (column >= glyph.width) continue;
            return column < 0 || grapheme.offset >= text_.end_offset
                       ? 0
                       : InkColumn{glyph.columns[static_cast<std::size_t>(column)]} << row_;
        }
        return 0;
    }

private:
    const TextPainting& text_;
    TypesetLine line_;
    int row_;
};

/// Draws the rows from just above a line to just above the next.
void draw_band(Renderer& r, const Texture& sheet, const TextPainting& text, std::size_t index) {
    const float scale = text.set.options.scale;
    const float down = r.y_axis() == YAxis::up ? -scale : scale;
    const BlitBatch batch(r);
    const Point origin = Recorder::of(r).state.to_target.origin;
    const bool is_on_pixels = batch.is_usable() && scale == 1 && origin == origin.rounded();
    const auto draw_runs = [&](InkColumn column, std::int64_t x, Color color) {
        while (color.a != 0 && column != 0) {
            const int start = std::countr_zero(column);
            const int length = std::countr_one(column >> start);
            const Vec2 offset{static_cast<float>(x) * scale,
                              (text.set.top_of(index) + static_cast<float>(start - own_row)) * down};
            const Vec2 at = text.position + offset;
            if (is_on_pixels) {
                const auto nearest = [](float v) { return floor_within(v + 0.5, 1 << 29); };
                batch.fill({nearest(at.x), down > 0 ? nearest(at.y) : -nearest(-at.y)}, {1, length},
                           premultiply(color));
            } else {
                r.draw({sheet, {builtin::bar.x, builtin::bar.y, 1, length}}, at, {.tint = color, .scale = scale});
            }
            column &= ~InkColumn{0} << (start + length);
        }
    };

    const auto step = static_cast<int>(std::min<float>(text.set.line_step, apart));
    const InkColumn band = ((InkColumn{1} << (index + 1 < text.set.lines.size() ? step : apart)) - 1) << (own_row - 1);
    std::array inks{LineInk(text, index - 1, own_row - step), LineInk(text, index, own_row),
                    LineInk(text, index + 1, own_row + step)};
    InkColumn ink_before = 0;
    InkColumn ink = 0;
    InkColumn shape_before = 0;
    for (std::int64_t x = INT64_MIN;
         !std::ranges::all_of(inks, &LineInk::is_spent) || (ink_before | ink | shape_before) != 0; ++x) {
        if ((ink_before | ink | shape_before) == 0) {
            // Lines may lie far apart, when they are aligned to different sides.
            std::int64_t nearest = INT64_MAX;
            for (const LineInk& line : inks) nearest = line.is_spent() ? nearest : std::min(nearest, line.left());
            x = std::max(x, nearest - 1);
        }
        const InkColumn ink_after = inks[0].at(x + 1) | inks[1].at(x + 1) | inks[2].at(x + 1);
        const InkColumn widened = ink_before | ink | ink_after;
        const InkColumn shape = text.outline.a == 0 ? ink : widened << 1 | widened | widened >> 1;
        draw_runs(shape_before << 1 & ~shape & band, x, text.shadow);
        draw_runs(shape & ~ink & band, x, text.outline);
        ink_before = ink;
        ink = ink_after;
        shape_before = shape;
    }
}

}  // namespace

void draw_builtin_effects(Renderer& r, const Texture& sheet, const TextPainting& text) {
    if (text.outline.a == 0 && text.shadow.a == 0) return;
    for (std::size_t index = text.first_line; index < text.end_line; ++index) draw_band(r, sheet, text, index);
}

}  // namespace parlor::detail
