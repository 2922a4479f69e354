#include "arenas.hpp"

#include "platforms.hpp"

namespace topple {

using namespace parlor;

namespace {

template <typename Kind>
void add(const Actor& actor) {
    actor.add<Kind>();
}

}  // namespace

constexpr std::array<Arena, 4> arenas{{
    {.name = "Seesaw Shoals",
     .hint = "Keep your weight over the middle",
     .add_platform = add<Seesaw>,
     .sky_top = Color::hex("4aa8f0"),
     .sky_bottom = Color::hex("d8f4ff"),
     .sun = Color::hex("fffbe0"),
     .cloud = Color::hex("ffffff"),
     .sea = Color::hex("1f8fd0"),
     .sun_position = {1130, 110}},
    {.name = "Swing Bay",
     .hint = "Time each drop to the swing",
     .add_platform = add<Swing>,
     .sky_top = Color::hex("6a8fe8"),
     .sky_bottom = Color::hex("ffe6d0"),
     .sun = Color::hex("fff3c4"),
     .cloud = Color::hex("fff0f6"),
     .sea = Color::hex("2a8fb8"),
     .sun_position = {330, 380}},
    {.name = "Trolley Pier",
     .hint = "Aim where your tower is going",
     .add_platform = add<Trolley>,
     .sky_top = Color::hex("5b4aa8"),
     .sky_bottom = Color::hex("ffa878"),
     .sun = Color::hex("ffe9a8"),
     .cloud = Color::hex("f0a0c0"),
     .sea = Color::hex("5a4fa8"),
     .sun_position = {640, 470}},
    {.name = "Moonlit Marsh",
     .hint = "Tall towers make the stalks bend",
     .add_platform = add<Stalk>,
     .sky_top = Color::hex("171a4a"),
     .sky_bottom = Color::hex("4a6ab0"),
     .sun = Color::hex("eef2ff"),
     .cloud = Color::hex("4a5598"),
     .sea = Color::hex("1d3a70"),
     .sun_position = {960, 150}},
}};

}  // namespace topple
