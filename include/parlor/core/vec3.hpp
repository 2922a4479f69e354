#pragma once

#include "parlor/core/vec2.hpp"

namespace parlor {

/// A 3D point or direction. In the world, x and y are the same as in 2D, and z is the height.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    constexpr Vec2 xy() const { return {x, y}; }
    float length() const;
    /// Returns the vector with the same direction and a length of 1. A zero vector stays zero.
    Vec3 normalized() const;

    friend constexpr Vec3 operator-(Vec3 v) { return {-v.x, -v.y, -v.z}; }
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 v, float k) { return {v.x * k, v.y * k, v.z * k}; }
    friend constexpr Vec3 operator/(Vec3 v, float k) { return {v.x / k, v.y / k, v.z / k}; }
    constexpr Vec3& operator+=(Vec3 other) { return *this = *this + other; }
    constexpr Vec3& operator-=(Vec3 other) { return *this = *this - other; }
    friend constexpr bool operator==(Vec3, Vec3) = default;

    // Friends, so that `dot(v, {1, 0})` still means a Vec2.
    friend constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    friend constexpr Vec3 cross(Vec3 a, Vec3 b) {
        return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }
    friend constexpr Vec3 lerp(Vec3 from, Vec3 to, float t) { return from * (1 - t) + to * t; }
};

/// Returns the 3D point at that height above a 2D point.
constexpr Vec3 at_height(Vec2 point, float z = 0) { return {point.x, point.y, z}; }

/// A vector of four floats, for a shader's uniforms.
struct Vec4 {
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 0;
};

/// A square matrix for a shader's uniforms, stored column by column as in GLSL.
template <int Side>
struct Mat {
    float columns[Side][Side]{};
};

using Mat2 = Mat<2>;
using Mat3 = Mat<3>;
using Mat4 = Mat<4>;

}  // namespace parlor
