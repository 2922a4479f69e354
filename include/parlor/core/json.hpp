#pragma once

#include <nlohmann/json_fwd.hpp>
#include <type_traits>

namespace parlor {

/// A JSON value. It is only declared here, because it is slow to compile, so include <nlohmann/json.hpp> where you make
/// or read one.
using Json = nlohmann::json;

struct Color;
class Random;
struct Rect;
struct Recti;
struct Size;
struct Vec2;
struct Vec2i;

namespace detail {

struct JsonConversions {
    static void write(Json& json, const Vec2& value);
    static void write(Json& json, const Vec2i& value);
    static void write(Json& json, const Size& value);
    static void write(Json& json, const Rect& value);
    static void write(Json& json, const Recti& value);
    static void write(Json& json, const Color& value);
    static void write(Json& json, const Random& value);

    static void read(const Json& json, Vec2& value);
    static void read(const Json& json, Vec2i& value);
    static void read(const Json& json, Size& value);
    static void read(const Json& json, Rect& value);
    static void read(const Json& json, Recti& value);
    static void read(const Json& json, Color& value);
    static void read(const Json& json, Random& value);
};

template <typename Value, typename... Kinds>
inline constexpr bool is_among_types = (std::is_same_v<Value, Kinds> || ...);

template <typename Target, typename Value>
concept JsonConvertible =
    std::is_same_v<Target, Json> && is_among_types<Value, Vec2, Vec2i, Size, Rect, Recti, Color, Random>;

}  // namespace detail

// These are the most general templates that there can be, so that a game's own function for one of the types wins.

/// Converts a Vec2, Vec2i, Size, Rect, Recti, Color or Random to Json, with no loss.
template <typename Target, typename Value>
    requires detail::JsonConvertible<Target, Value>
void to_json(Target& json, const Value& value) {
    detail::JsonConversions::write(json, value);
}

/// Lets `get` and `get_to` read what `to_json` writes. Other JSON throws an Error, and leaves the value as it was.
template <typename Source, typename Value>
    requires detail::JsonConvertible<Source, Value>
void from_json(const Source& json, Value& value) {
    detail::JsonConversions::read(json, value);
}

}  // namespace parlor
