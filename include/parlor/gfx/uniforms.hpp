// Finds the fields of a game's struct of uniforms. Nothing here is for games to name.
#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "parlor/core/color.hpp"
#include "parlor/core/vec2.hpp"
#include "parlor/core/vec3.hpp"

namespace parlor {

struct Rgba;

namespace detail {

inline constexpr int max_uniforms = 16;

enum class UniformType : std::uint8_t {
    boolean,
    integer,
    natural,
    real,
    vec2,
    vec3,
    vec4,
    ivec2,
    color,
    mat2,
    mat3,
    mat4
};

struct UniformField {
    UniformType type{};
    int count = 0;   ///< The length of an array, or 0 for any other field.
    int offset = 0;  ///< In bytes.
};

struct UniformLayout {
    int size = 0;
    int count = 0;
    UniformField fields[max_uniforms]{};
};

template <typename T>
constexpr UniformType uniform_type() {
    using enum UniformType;
    if (std::is_same_v<T, bool>) return boolean;
    if (std::is_same_v<T, int>) return integer;
    if (std::is_same_v<T, unsigned>) return natural;
    if (std::is_same_v<T, float>) return real;
    if (std::is_same_v<T, Vec2>) return vec2;
    if (std::is_same_v<T, Vec3>) return vec3;
    if (std::is_same_v<T, Vec4> || std::is_same_v<T, Rgba>) return vec4;
    if (std::is_same_v<T, Vec2i>) return ivec2;
    if (std::is_same_v<T, Color>) return color;
    if (std::is_same_v<T, Mat2>) return mat2;
    if (std::is_same_v<T, Mat3>) return mat3;
    return mat4;
}

template <typename T>
constexpr UniformField uniform_field(const T* /*field*/) {
    static_assert(uniform_type<T>() != UniformType::mat4 || std::is_same_v<T, Mat4>,
                  "a uniform must be bool, int, unsigned, float, Vec2, Vec3, Vec4, Vec2i, Color, Rgba, Mat2, Mat3, "
                  "Mat4, or a std::array of one of those");
    return {uniform_type<T>()};
}

template <typename T, std::size_t Count>
constexpr UniformField uniform_field(const std::array<T, Count>* /*field*/) {
    static_assert(Count > 0, "an array of uniforms cannot be empty");
    return {uniform_field<T>(static_cast<const T*>(nullptr)).type, static_cast<int>(Count)};
}

struct AnyField {
    template <typename T>
    operator T() const;
};

template <typename T, typename... Known>
constexpr int count_fields() {
    if constexpr (sizeof...(Known) <= max_uniforms && requires { T{Known{}..., AnyField{}}; }) {
        return count_fields<T, Known..., AnyField>();
    } else {
        return sizeof...(Known);
    }
}

template <typename T, typename... Fields>
UniformLayout layout_of_fields(const T& whole, const Fields&... fields) {
    UniformLayout layout{sizeof(T), sizeof...(Fields), {uniform_field(&fields)...}};
    UniformField* next = layout.fields;
    ((next++->offset =
          static_cast<int>(reinterpret_cast<const char*>(&fields) - reinterpret_cast<const char*>(&whole))),
     ...);
    return layout;
}

template <typename T>
UniformLayout uniform_layout(const T& values) {
    static_assert(std::is_aggregate_v<T> && std::is_trivially_copyable_v<T> && alignof(T) <= 16,
                  "uniforms must be a plain struct of numbers, vectors, matrices and std::arrays");
    constexpr int count = count_fields<T>();
    static_assert(count >= 1 && count <= max_uniforms, "a struct of uniforms must have 1 to 16 fields");
#define PARLOR_FIELDS(N, ...)                         \
    if constexpr (count == (N)) {                     \
        const auto& [__VA_ARGS__] = values;           \
        return layout_of_fields(values, __VA_ARGS__); \
    }
    PARLOR_FIELDS(1, a)
    PARLOR_FIELDS(2, a, b)
    PARLOR_FIELDS(3, a, b, c)
    PARLOR_FIELDS(4, a, b, c, d)
    PARLOR_FIELDS(5, a, b, c, d, e)
    PARLOR_FIELDS(6, a, b, c, d, e, f)
    PARLOR_FIELDS(7, a, b, c, d, e, f, g)
    PARLOR_FIELDS(8, a, b, c, d, e, f, g, h)
    PARLOR_FIELDS(9, a, b, c, d, e, f, g, h, i)
    PARLOR_FIELDS(10, a, b, c, d, e, f, g, h, i, j)
    PARLOR_FIELDS(11, a, b, c, d, e, f, g, h, i, j, k)
    PARLOR_FIELDS(12, a, b, c, d, e, f, g, h, i, j, k, l)
    PARLOR_FIELDS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    PARLOR_FIELDS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    PARLOR_FIELDS(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    PARLOR_FIELDS(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
#undef PARLOR_FIELDS
    return {};
}

}  // namespace detail
}  // namespace parlor
