#include <algorithm>
#include <cmath>
#include <cstdint>

#include "parlor/core/math.hpp"
#include "parlor/core/rect.hpp"
#include "parlor/core/vec2.hpp"
#include "parlor/core/vec3.hpp"

namespace parlor {
namespace {

/// In double precision, where no float's square overflows or vanishes.
double exact_length(Vec2 v) { return std::sqrt(static_cast<double>(v.x) * v.x + static_cast<double>(v.y) * v.y); }
double exact_length(Vec3 v) { return std::sqrt(double{v.x} * v.x + double{v.y} * v.y + double{v.z} * v.z); }

}  // namespace

Vec2 Vec2::from_angle(float angle) { return {math::cos(angle), math::sin(angle)}; }
float Vec2::length() const { return static_cast<float>(exact_length(*this)); }
float Vec2::angle() const { return math::atan2(y, x); }

Vec2 Vec2::normalized() const {
    const double size = exact_length(*this);
    return size == 0 ? Vec2{} : Vec2{static_cast<float>(x / size), static_cast<float>(y / size)};
}

Vec2 Vec2::limited(float max_length) const {
    if (!(length() > max_length)) return *this;
    if (max_length <= 0) return {};
    Vec2 result = normalized() * max_length;
    // Rounding can leave it a hair too long.
    while (result.length() > max_length) result = {std::nextafter(result.x, 0.0f), std::nextafter(result.y, 0.0f)};
    return result;
}

Vec2 Vec2::rotated(float angle) const {
    const Vec2 turn = from_angle(angle);
    return {x * turn.x - y * turn.y, x * turn.y + y * turn.x};
}

Vec2i Vec2i::floor(Vec2 point) { return {math::floor_to_int(point.x), math::floor_to_int(point.y)}; }

float Vec3::length() const { return static_cast<float>(exact_length(*this)); }

Vec3 Vec3::normalized() const {
    const double size = exact_length(*this);
    if (size == 0) return {};
    return {static_cast<float>(x / size), static_cast<float>(y / size), static_cast<float>(z / size)};
}

Rect Rect::intersection(Rect other) const {
    if (empty() || other.empty()) return {};
    const Vec2 from{std::max(x, other.x), std::max(y, other.y)};
    const Vec2 to{std::min(x + w, other.x + other.w), std::min(y + h, other.y + other.h)};
    const Rect shared{from.x, from.y, to.x - from.x, to.y - from.y};
    return shared.empty() ? Rect{} : shared;
}

Recti Recti::intersection(Recti other) const {
    const int left = std::max(x, other.x);
    const int top = std::max(y, other.y);
    const std::int64_t right = std::min(std::int64_t{x} + w, std::int64_t{other.x} + other.w);
    const std::int64_t bottom = std::min(std::int64_t{y} + h, std::int64_t{other.y} + other.h);
    if (right <= left || bottom <= top) return {};
    return {left, top, static_cast<int>(right - left), static_cast<int>(bottom - top)};
}

}  // namespace parlor
