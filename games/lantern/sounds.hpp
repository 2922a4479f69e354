#pragma once

#include <parlor/parlor.hpp>

namespace lantern {

/// The effects. The music is in assets/music.
struct Sounds {
    Sounds();

    parlor::Sound jump;
    parlor::Sound land;
    parlor::Sound flare;
    parlor::Sound fizzle;
    parlor::Sound hurt;
    parlor::Sound stamp;
    parlor::Sound squeak;
    parlor::Sound slam;
    parlor::Sound clang;
    parlor::Sound firefly;
    parlor::Sound kindle;
    parlor::Sound fall;
    parlor::Sound fanfare;
};

}  // namespace lantern
