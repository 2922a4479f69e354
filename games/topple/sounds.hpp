// All the game's sounds, made in code when it starts.
#pragma once

#include <parlor/audio.hpp>

namespace topple {

struct Sounds {
    static Sounds make();

    parlor::Sound tick;
    parlor::Sound drop;
    parlor::Sound thud;
    parlor::Sound splash;
    parlor::Sound heart_lost;
    parlor::Sound collapse;
    parlor::Sound trick_ready;
    parlor::Sound glue;
    parlor::Sound toss;
    parlor::Sound gust;
    parlor::Sound join;
    parlor::Sound go;
    parlor::Sound fanfare;
    parlor::Sound menu_music;
    parlor::Sound round_music;
};

}  // namespace topple
