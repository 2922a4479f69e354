// Internal: games do not use this header directly.
#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>

#include "parlor/core/vec2.hpp"

namespace parlor::detail {

/// The argument of a `watch` call: a number, an enum, a Vec2 or a string.
struct WatchedValue {
    enum class Kind { whole, single, real, point, text };

    template <typename Whole>
        requires(std::is_integral_v<Whole> || std::is_enum_v<Whole>)
    static WatchedValue of(Whole value) {
        return {.kind = Kind::whole, .whole = static_cast<std::int64_t>(value)};
    }
    static WatchedValue of(std::int64_t value) { return {.kind = Kind::whole, .whole = value}; }
    static WatchedValue of(float value) { return {.kind = Kind::single, .point = {value, 0}}; }
    static WatchedValue of(double value) { return {.kind = Kind::real, .real = value}; }
    static WatchedValue of(Vec2 value) { return {.kind = Kind::point, .point = value}; }
    static WatchedValue of(std::string_view value) { return {.kind = Kind::text, .text = value}; }

    Kind kind{};
    std::int64_t whole = 0;
    double real = 0;
    Vec2 point{};
    std::string_view text{};
};

}  // namespace parlor::detail
