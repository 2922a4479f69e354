// The colours that the code draws with. They are among those of the sprites and the tiles.
#pragma once

#include <parlor/parlor.hpp>

namespace lantern {

inline constexpr parlor::Color ink = parlor::Color::hex("0d0b1e");
inline constexpr parlor::Color night = parlor::Color::hex("1a1633");
inline constexpr parlor::Color dusk = parlor::Color::hex("2b2350");
inline constexpr parlor::Color violet = parlor::Color::hex("47336e");
inline constexpr parlor::Color plum = parlor::Color::hex("74448a");
inline constexpr parlor::Color mist = parlor::Color::hex("b9c2da");
inline constexpr parlor::Color leaf = parlor::Color::hex("9ccb5a");
inline constexpr parlor::Color teal = parlor::Color::hex("54d0d0");
inline constexpr parlor::Color crimson = parlor::Color::hex("c93c3f");
inline constexpr parlor::Color ember = parlor::Color::hex("f2772e");
inline constexpr parlor::Color gold = parlor::Color::hex("ffbe3d");
inline constexpr parlor::Color cream = parlor::Color::hex("fff2b0");

}  // namespace lantern
