#include "ui/look/painting.hpp"

#include <algorithm>
#include <cmath>

#include "ui/geometry.hpp"

namespace parlor::detail {
namespace {

bool runs_from_right(const TextLayout& text) { return text.line_count() > 0 && text.line(0).right_to_left; }

}  // namespace

float line_of(const Theme& theme) {
    return std::max(std::ceil(sane_length(theme.font.line_height({.scale = theme.text_scale}))), 1.0f);
}

float detail_of(const Theme& theme, float units) {
    return std::max(std::round(sane_length(units * theme.detail_scale)), 1.0f);
}

float drag_threshold(const Theme& theme) { return detail_of(theme, 4); }

Insets padding_in(const Theme& theme, const Skin& skin) {
    const Insets own = skin.base.padding();
    return own.is_set ? own : theme.padding;
}

float height_of(const Theme& theme, const Skin& skin) {
    return std::ceil(line_of(theme) + sane_length(total(padding_in(theme, skin)).y));
}

void paint_text(Renderer& r, const TextLayout& text, Rect box, float across, Color color) {
    const Rect block = text.bounds();
    const Vec2 size{std::ceil(block.w), std::ceil(block.h)};
    text.draw(r, aligned(box, size, {across, 0.5f}).position() - block.position(), {.tint = color});
}

void paint_clipped_text(Renderer& r, const TextLayout& text, Rect box, float across, Color color) {
    if (text.size().x <= box.w) return paint_text(r, text, box, across, color);
    r.with_clip(box, [&] { paint_text(r, text, box, runs_from_right(text) ? 1 : 0, color); });
}

float start_of(const TextLayout& text, const Theme& theme) {
    return theme.right_to_left || runs_from_right(text) ? 1 : 0;
}

void paint_pill(Renderer& r, Rect area, const Theme& theme, Color color) {
    r.panel(
        area,
        {.fill = color, .border_width = 0, .corner_radius = std::min({area.w / 2, area.h / 2, detail_of(theme, 2)})});
}

void paint_item(Renderer& r, const Sprite& icon, const TextLayout& text, Rect area, const Theme& theme, float opacity) {
    if (icon.source.empty()) return paint_clipped_text(r, text, area, 0.5f, theme.text.faded(opacity));
    const Vec2 own = icon.size().to_vec2();
    const float fitting = std::min(area.w / own.x, area.h / own.y);
    r.draw_stretched(icon, aligned(area, own * (fitting >= 1 ? std::floor(fitting) : fitting), {0.5f, 0.5f}),
                     {.tint = Color::white.faded(opacity)});
    const Rect corner = aligned(area, {area.w, line_of(theme)}, {0, 1}).moved({0, detail_of(theme, 2)});
    paint_text(r, text, corner, theme.right_to_left ? 0 : 1, theme.text.faded(opacity));
}

void paint_arrow(Renderer& r, Vec2 center, Vec2 direction, const Theme& theme, Color color) {
    const float reach = std::max(std::round(line_of(theme) / 4), 2.0f);
    // Its base lies between pixels and its axis through their centres, so both slopes come out alike.
    const Vec2 side = direction.perpendicular();
    const Vec2 start = center - direction * (reach / 2);
    const Vec2 base{std::floor(start.x) + std::abs(side.x) / 2, std::floor(start.y) + std::abs(side.y) / 2};
    r.fill_triangle(base + side * reach, base - side * reach, base + direction * reach, color);
}

}  // namespace parlor::detail
