#include "text/paint.hpp"

#include <algorithm>
#include <cmath>

#include "gfx/recording/recorder.hpp"
#include "text/effects.hpp"
#include "text/font_data.hpp"

namespace parlor::detail {
namespace {

/// Glyphs may stick out of their lines by this many lines' heights, and are still drawn.
constexpr float glyph_reach = 3;
constexpr float widest_outline = 64;

/// What shows, in font pixels. Empty if nothing does.
Rect text_view(const Renderer& r, const Typeset& set, Vec2 position) {
    const float scale = set.options.scale;
    const Rect view = r.visible_rect().moved(-position);
    const float top = r.y_axis() == YAxis::down ? view.y : -view.end().y;
    const Rect result =
        Rect{view.x / scale, top / scale, view.w / scale, view.h / scale}.grown(glyph_reach * set.line_height);
    const bool is_finite = std::isfinite(scale) && std::isfinite(result.end().x) && std::isfinite(result.end().y);
    return scale > 0 && is_finite && !view.empty() ? result : Rect{};
}

bool is_translucent(const Typeset& set, Color color) {
    const auto is_faded = [](const Grapheme& each) { return each.color.a != 255; };
    return color.a != 255 || (!set.is_plain && std::ranges::any_of(set.graphemes, is_faded));
}

/// What a pass over the glyphs takes from the colours of their spans.
enum class FromSpans { color, alpha, presence };

Color span_tint(Color color, FromSpans part) {
    if (part == FromSpans::presence) return color.a != 0 ? Color::white : Color::transparent;
    return part == FromSpans::color ? color : Color::white.with_alpha(color.a);
}

}  // namespace

void paint_text(Renderer& r, const Typeset& set, Vec2 position, const TextDrawOptions& options) {
    const FontData& font = FontData::of(set.font);
    const Rect view = text_view(r, set, position);
    if (view.empty()) return;
    const auto line_at = [&](float y) {
        return static_cast<std::size_t>(std::clamp<double>(std::ceil((y - set.bounds.y) / set.line_step), 0,
                                                           static_cast<double>(set.lines.size())));
    };
    const Color fade = Color::white.with_alpha(options.tint.a);
    const float outline_width = set.options.outline_width > 0 ? std::min(set.options.outline_width, widest_outline) : 0;
    const TextPainting text{set,
                            position,
                            outline_width > 0 ? set.options.outline * fade : Color::transparent,
                            set.options.shadow * fade,
                            line_at(view.y),
                            line_at(view.end().y),
                            options.end};

    const auto draw_glyphs = [&](Color ink, Vec2 shift, bool is_outline, FromSpans from_spans) {
        for (std::size_t face = 0; face < font.faces.size() && ink.a != 0; ++face) {
            const GlyphPass pass{position, set.options.scale, is_outline ? outline_width : 0,
                                 from_spans == FromSpans::color};
            font.faces[face]->draw(r, pass, [&](GlyphVisitor visit) {
                for (std::size_t index = text.first_line; index < text.end_line; ++index) {
                    const TypesetLine& line = set.lines[index];
                    const Vec2 start = Vec2{line.left, set.top_of(index) + set.ascent} + shift;
                    for (const PlacedGlyph& glyph :
                         std::span(set.glyphs).subspan(line.first_glyph, line.end_glyph - line.first_glyph)) {
                        const Grapheme& owner = set.graphemes[glyph.grapheme];
                        const Vec2 place = start + Vec2{owner.left, 0} + glyph.offset;
                        if (owner.face != face || owner.offset >= options.end || place.x < view.x ||
                            place.x > view.end().x)
                            continue;
                        visit(glyph.id, place, ink * span_tint(owner.color, from_spans));
                    }
                }
            });
        }
    };
    const Color color = set.options.color * options.tint;
    const bool has_outline = text.outline.a != 0;
    if (font.builtin_sheet != Texture() && (!has_outline || outline_width < 1.5f)) {
        r.with_hard_edges([&] { draw_builtin_effects(r, font.builtin_sheet, text); });
    } else if ((!has_outline && text.shadow.a == 0) || !is_translucent(set, color) || !Recorder::of(r).can_mask()) {
        draw_glyphs(text.shadow, {1, 1}, has_outline, FromSpans::alpha);
        draw_glyphs(text.outline, {}, true, FromSpans::alpha);
    } else {
        // Nothing may show through translucent letters, and the outlines of neighbours must not double up.
        const auto fill_shapes = [&](Color fill, Vec2 shift, bool is_cut_by_outline) {
            if (fill.a == 0) return;
            const auto hole = [&] {
                draw_glyphs(Color::white, {}, false, FromSpans::presence);
                if (is_cut_by_outline) draw_glyphs(Color::white, {}, true, FromSpans::presence);
            };
            const auto shapes = [&] { draw_glyphs(Color::white, shift, has_outline, FromSpans::alpha); };
            r.with_mask(shapes,
                        [&] { r.with_mask({.invert = true}, hole, [&] { r.fill_rect(r.visible_rect(), fill); }); });
        };
        fill_shapes(text.shadow, {1, 1}, has_outline);
        fill_shapes(text.outline, {}, false);
    }
    draw_glyphs(color, {}, false, FromSpans::color);
}

Rect in_space(float scale, Rect box, YAxis y_axis) {
    if (!(scale > 0)) return {};
    return {box.x * scale, (y_axis == YAxis::down ? box.y : 0 - box.end().y) * scale, box.w * scale, box.h * scale};
}

}  // namespace parlor::detail
