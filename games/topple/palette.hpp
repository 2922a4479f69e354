#pragma once

#include <array>
#include <parlor/core.hpp>
#include <string_view>

#include "tuning.hpp"

namespace topple {

namespace palette {
inline constexpr auto ink = parlor::Color::hex("2b2350");
inline constexpr auto slate = parlor::Color::hex("4a4178");
inline constexpr auto mist = parlor::Color::hex("b3acd9");
inline constexpr auto cream = parlor::Color::hex("fff8ea");
inline constexpr auto gold = parlor::Color::hex("ffd24a");
inline constexpr auto rose = parlor::Color::hex("ff4f70");
inline constexpr auto azure = parlor::Color::hex("2f80d0");
inline constexpr auto slime = parlor::Color::hex("c8ff5c");
inline constexpr auto wood = parlor::Color::hex("d9a066");
inline constexpr auto dark_wood = parlor::Color::hex("8a5a44");
inline constexpr auto steel = parlor::Color::hex("8f9bb8");
}  // namespace palette

struct Team {
    std::string_view name;
    parlor::Color color;
};

/// One for each seat.
inline constexpr std::array<Team, most_towers> teams{{{"Cherry", parlor::Color::hex("ff6b6b")},
                                                      {"Lemon", parlor::Color::hex("ffc93c")},
                                                      {"Mint", parlor::Color::hex("3ddc97")},
                                                      {"Grape", parlor::Color::hex("b388ff")}}};

}  // namespace topple
