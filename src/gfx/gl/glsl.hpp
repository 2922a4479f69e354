#pragma once

#include <string>
#include <string_view>

namespace parlor::detail::gl {

/// What a program must be able to do, as bits. It is compiled with those parts alone.
using Features = unsigned;

namespace feature {
// The kinds of quad in a batch.
inline constexpr Features solid = 1 << 0;
inline constexpr Features blit = 1 << 1;
inline constexpr Features nearest = 1 << 2;
inline constexpr Features linear = 1 << 3;
inline constexpr Features gradient = 1 << 4;  ///< Beside one of the above.
// The steps of its effect.
inline constexpr Features shader = 1 << 5;
inline constexpr Features recolor = 1 << 6;
inline constexpr Features table = 1 << 7;
inline constexpr Features palette = 1 << 8;
inline constexpr Features mask = 1 << 9;
inline constexpr Features over_white = 1 << 10;
inline constexpr Features light = 1 << 11;
/// They are a facet's quads, whose only other kind is `linear`.
inline constexpr Features facet = 1 << 12;
/// Some quads are those of smooth polygons.
inline constexpr Features edges = 1 << 13;
// All the textured quads have that Wrap.
inline constexpr Features repeat = 1 << 14;
inline constexpr Features radial = 1 << 15;
}  // namespace feature

/// The version line, and the default precisions.
std::string_view glsl_header(bool is_es);
std::string vertex_glsl(bool is_es, Features features);
/// The game's code goes last, with its own line numbers.
std::string fragment_glsl(bool is_es, Features features, std::string_view game_code);

}  // namespace parlor::detail::gl
