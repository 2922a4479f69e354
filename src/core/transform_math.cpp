#include "core/transform_math.hpp"

#include "parlor/core/math.hpp"

namespace parlor::detail {

Vec2 apply(const Transform& transform, Vec2 point) {
    Vec2 offset{(point.x + transform.shear * point.y) * transform.scale.x, point.y * transform.scale.y};
    if (transform.rotation == 0) return transform.position + offset;
    // Sines would leave a square that is rotated by a quarter turn a hair too large, and so in contact with its
    // neighbours.
    constexpr float precision = 1e-6f;
    const float quarters = transform.rotation / (math::pi / 2);
    const int whole = math::round_to_int(quarters);
    if (!(math::abs(quarters - static_cast<float>(whole)) <= precision * math::abs(quarters)))
        return transform.apply(point);
    for (int turns = whole & 3; turns > 0; --turns) offset = offset.perpendicular();
    return transform.position + offset;
}

Rect bounds_when_rotated(const Transform& transform, Rect rect) {
    const Transform linear = at_origin(transform);
    const Vec2 across = apply(linear, Vec2{rect.w, 0});
    const Vec2 along = apply(linear, Vec2{0, rect.h});
    const Vec2 corner = apply(transform, rect.position());
    return {corner.x + std::min(across.x, 0.0f) + std::min(along.x, 0.0f),
            corner.y + std::min(across.y, 0.0f) + std::min(along.y, 0.0f), math::abs(across.x) + math::abs(along.x),
            math::abs(across.y) + math::abs(along.y)};
}

float largest_stretch(const Transform& transform) {
    const auto [x, y] = transform.scale;
    if (transform.shear == 0) return std::max(math::abs(x), math::abs(y));
    // The larger singular value of the scale times the shear.
    return (Vec2{x + y, x * transform.shear}.length() + Vec2{x - y, x * transform.shear}.length()) / 2;
}

Rect box_round(std::span<const Vec2> points) {
    if (points.empty()) return {};
    Vec2 low = points.front();
    Vec2 high = low;
    float poison = 0;  // min and max would hide a NaN.
    for (const Vec2 point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
        poison += 0 * point.x + 0 * point.y;
    }
    return {low.x, low.y, high.x - low.x + poison, high.y - low.y};
}

}  // namespace parlor::detail
