#pragma once

#include <parlor/parlor.hpp>

namespace keep {

struct Sounds {
    Sounds();

    parlor::Sound voice;
    parlor::Sound swing;
    parlor::Sound strike;
    parlor::Sound hurt;
    parlor::Sound coin;
    parlor::Sound kindle;
    parlor::Sound rumble;
    parlor::Sound treasure;
};

}  // namespace keep
