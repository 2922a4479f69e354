#include "ui/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::detail {
namespace {

/// In widths of its bar.
constexpr float shortest_thumb = 3;

}  // namespace

float sane_length(float length) { return length > 0 ? std::min(length, longest_length) : 0; }
float sane_fraction(float fraction) { return fraction > 0 ? std::min(fraction, 1.0f) : 0; }

Rect inset(Rect area, Insets insets) {
    const Vec2 size = area.size() - total(insets);
    return {area.x + insets.left, area.y + insets.top, sane_length(size.x), sane_length(size.y)};
}

Rect snapped(Rect area) {
    const auto whole = [](float value) { return std::floor(value + 0.5f); };
    const Vec2 start{whole(area.x), whole(area.y)};
    return {start.x, start.y, whole(area.end().x) - start.x, whole(area.end().y) - start.y};
}

Rect aligned(Rect area, Vec2 size, Vec2 fraction) {
    return {std::floor(area.x + (area.w - size.x) * fraction.x), std::floor(area.y + (area.h - size.y) * fraction.y),
            size.x, size.y};
}

Rect beside(Rect owner, Vec2 size, Size canvas) {
    const Vec2 limit = canvas.to_vec2();
    const float below = limit.y - owner.end().y;
    const float y = size.y <= below || below >= owner.y ? owner.end().y : owner.y - size.y;
    return {std::max(std::min(owner.x, limit.x - size.x), 0.0f), std::max(std::min(y, limit.y - size.y), 0.0f), size.x,
            size.y};
}

Rect thumb_of(Rect bar, float shown, float whole, float scroll) {
    const float length = std::min(std::max(std::round(bar.h * shown / whole), shortest_thumb * bar.w), bar.h);
    return aligned(bar, {bar.w, length}, {0, sane_fraction(scroll / (whole - shown))});
}

float scroll_at(Rect bar, float shown, float whole, float y) {
    const float thumb = thumb_of(bar, shown, whole, 0).h;
    return sane_fraction((y - bar.y - thumb / 2) / (bar.h - thumb)) * (whole - shown);
}

}  // namespace parlor::detail
