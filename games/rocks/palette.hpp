#pragma once

#include <array>
#include <parlor/core.hpp>

namespace rocks::palette {

inline constexpr auto night = parlor::Color::hex("0a0a1c");
inline constexpr auto ink = parlor::Color::hex("15132e");
inline constexpr auto dusk = parlor::Color::hex("211a45");
inline constexpr auto plum = parlor::Color::hex("36215a");
inline constexpr auto deep = parlor::Color::hex("122444");
inline constexpr auto sea = parlor::Color::hex("1a3c5e");

inline constexpr auto shade = parlor::Color::hex("3b3049");
inline constexpr auto slate = parlor::Color::hex("62505f");
inline constexpr auto stone = parlor::Color::hex("94787a");
inline constexpr auto sand = parlor::Color::hex("c9a896");
inline constexpr auto bone = parlor::Color::hex("f0dcc0");

inline constexpr auto steel = parlor::Color::hex("7f8fc0");
inline constexpr auto snow = parlor::Color::hex("f4f7ff");
inline constexpr auto cyan = parlor::Color::hex("4fe3ff");
inline constexpr auto mint = parlor::Color::hex("6bf59a");
inline constexpr auto gold = parlor::Color::hex("ffd94a");
inline constexpr auto flame = parlor::Color::hex("ff8a36");
inline constexpr auto rose = parlor::Color::hex("ff4575");

/// By player.
inline constexpr std::array crew{
    cyan, rose, gold, mint, flame, parlor::Color::hex("b98bff"), snow, parlor::Color::hex("4f7dff")};

}  // namespace rocks::palette
