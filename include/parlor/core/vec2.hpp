#pragma once

namespace parlor {

/// Which way +y points in the world. On the canvas it always points down.
enum class YAxis { down, up };

/// A 2D point or direction.
struct Vec2 {
    float x = 0;
    float y = 0;

    /// Returns the unit vector at `angle` radians, from +x toward +y.
    static Vec2 from_angle(float angle);

    float length() const;
    constexpr float length_squared() const { return x * x + y * y; }
    /// Returns the vector's angle in radians, from +x toward +y, between -pi and pi.
    float angle() const;
    /// Returns the vector with the same direction and a length of 1. A zero vector stays zero.
    Vec2 normalized() const;
    /// Returns the vector, shortened if it is longer than `max_length`.
    Vec2 limited(float max_length) const;
    /// Returns the vector rotated by `angle` radians, from +x toward +y.
    Vec2 rotated(float angle) const;
    /// Returns the vector rotated by a right angle, from +x toward +y.
    constexpr Vec2 perpendicular() const { return {-y, x}; }

    friend constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 v, float k) { return {v.x * k, v.y * k}; }
    friend constexpr Vec2 operator*(float k, Vec2 v) { return v * k; }
    friend constexpr Vec2 operator/(Vec2 v, float k) { return {v.x / k, v.y / k}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    constexpr Vec2& operator*=(float k) { return *this = *this * k; }
    constexpr Vec2& operator/=(float k) { return *this = *this / k; }
    friend constexpr bool operator==(Vec2, Vec2) = default;
};

constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
/// Returns the 2D cross product. It is positive when `b` lies less than 180 degrees from `a`, going from +x toward +y.
constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
/// Interpolates linearly, from `from` at t = 0 to `to` at t = 1. `t` is not clamped.
constexpr Vec2 lerp(Vec2 from, Vec2 to, float t) { return from * (1 - t) + to * t; }
inline float distance(Vec2 a, Vec2 b) { return (b - a).length(); }
/// Returns `from` moved straight toward `to` by at most `step`. It arrives exactly.
inline Vec2 approach(Vec2 from, Vec2 to, float step) {
    return distance(from, to) <= step ? to : from + (to - from).limited(step);
}

/// A cell of a grid, or a pixel of an image.
struct Vec2i {
    int x = 0;
    int y = 0;

    /// Returns the cell, one unit wide, that contains `point`.
    static Vec2i floor(Vec2 point);

    constexpr operator Vec2() const { return {static_cast<float>(x), static_cast<float>(y)}; }

    friend constexpr Vec2i operator-(Vec2i v) { return {-v.x, -v.y}; }
    friend constexpr Vec2i operator+(Vec2i a, Vec2i b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2i operator-(Vec2i a, Vec2i b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2i operator*(Vec2i v, int k) { return {v.x * k, v.y * k}; }
    friend constexpr Vec2 operator*(Vec2i v, float k) { return Vec2(v) * k; }
    constexpr Vec2i& operator+=(Vec2i other) { return *this = *this + other; }
    constexpr Vec2i& operator-=(Vec2i other) { return *this = *this - other; }
    friend constexpr bool operator==(Vec2i, Vec2i) = default;
};

/// A width and a height, in pixels or cells.
struct Size {
    int w = 0;
    int h = 0;

    constexpr Vec2 to_vec2() const { return Vec2i{w, h}; }
    /// Returns half the width and half the height.
    constexpr Vec2 center() const { return to_vec2() / 2; }

    friend constexpr bool operator==(Size, Size) = default;
};

}  // namespace parlor
