#include <algorithm>
#include <cmath>

#include "core/fail.hpp"
#include "parlor/core/math.hpp"
#include "parlor/image/image.hpp"

namespace parlor {

Image Image::cropped(Recti area) const {
    Image part(area.w, area.h);
    if (!area.intersection(Recti::of(size_)).empty()) part.paste(*this, -area.position());
    return part;
}

Image Image::padded(int margin) const {
    if (margin < 0 || margin > max_side) fail("an image's margin cannot be {}; use 0 to {}", margin, max_side);
    return cropped({-margin, -margin, size_.w + 2 * margin, size_.h + 2 * margin});
}

Image Image::outlined(Color color, Neighbors neighbors) const {
    Image result = padded(1);
    result.add_outline(color, neighbors);
    return result;
}

Image Image::silhouette(Color color) const {
    return generate(size_.w, size_.h, [&](int x, int y) {
        const std::uint8_t alpha = multiply_channels(at(x, y).a, color.a);
        return alpha == 0 ? Color::transparent : color.with_alpha(alpha);
    });
}

Image Image::flipped_x() const {
    return generate(size_.w, size_.h, [&](int x, int y) { return at(size_.w - 1 - x, y); });
}

Image Image::flipped_y() const {
    return generate(size_.w, size_.h, [&](int x, int y) { return at(x, size_.h - 1 - y); });
}

Image Image::turned(int quarters) const {
    const int w = size_.w;
    const int h = size_.h;
    switch (quarters & 3) {
    case 1: return generate(h, w, [&](int x, int y) { return at(y, h - 1 - x); });
    case 2: return generate(w, h, [&](int x, int y) { return at(w - 1 - x, h - 1 - y); });
    case 3: return generate(h, w, [&](int x, int y) { return at(w - 1 - y, x); });
    default: return *this;
    }
}

Image Image::rotated(float angle, Vec2 pivot) const {
    if (!std::isfinite(angle) || !std::isfinite(pivot.x) || !std::isfinite(pivot.y)) {
        fail("an image cannot be rotated by {} about ({}, {}); use finite numbers", angle, pivot.x, pivot.y);
    }
    // No float is exactly a quarter turn, and the leftover would tear samples that lie on a pixel's edge.
    const auto snapped = [](float value) { return math::abs(value) < 1e-6f ? 0 : value; };
    const float cosine = snapped(math::cos(angle));
    const float sine = snapped(math::sin(angle));
    return generate(size_.w, size_.h, [&](int x, int y) {
        const Vec2 arm = Vec2(Vec2i{x, y}) + Vec2{0.5f, 0.5f} - pivot;
        const Vec2i source = Vec2i::floor(pivot + arm * cosine - arm.perpendicular() * sine);
        return at_or_clear(source.x, source.y);
    });
}

Image Image::enlarged(int factor) const {
    if (factor < 1 || factor > max_side) fail("an image cannot be enlarged {} times; use 1 to {}", factor, max_side);
    return generate(size_.w * factor, size_.h * factor, [&](int x, int y) { return at(x / factor, y / factor); });
}

Image Image::scale2x() const {
    const auto same = [](Color a, Color b) { return a == b || (a.a == 0 && b.a == 0); };
    return generate(size_.w * 2, size_.h * 2, [&](int x, int y) {
        const auto neighbor = [&](int dx, int dy) {
            return at(std::clamp(x / 2 + dx, 0, size_.w - 1), std::clamp(y / 2 + dy, 0, size_.h - 1));
        };
        // A quarter of a pixel takes the colour of the two neighbours beside it, if they agree and form a corner.
        const int dx = x % 2 * 2 - 1;
        const int dy = y % 2 * 2 - 1;
        const Color side = neighbor(dx, 0);
        const bool corner =
            same(side, neighbor(0, dy)) && !same(side, neighbor(-dx, 0)) && !same(side, neighbor(0, -dy));
        return corner ? side : neighbor(0, 0);
    });
}

}  // namespace parlor
