// All the game's sounds, made in code when it starts.
#pragma once

#include <array>
#include <parlor/audio.hpp>

#include "tuning.hpp"

namespace rocks {

struct Sounds {
    static Sounds make();

    parlor::Sound shot;
    parlor::Sound saucer_shot;
    parlor::Sound engine;  ///< This and the next are for looping.
    parlor::Sound saucer;
    std::array<parlor::Sound, rock_kinds.size()> rocks;
    parlor::Sound ship_lost;
    parlor::Sound pickup;
    parlor::Sound new_wave;
    parlor::Sound game_over;
    parlor::Sound music;
};

}  // namespace rocks
