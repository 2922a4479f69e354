#pragma once

#include <string>

#include "parlor/engine/config.hpp"
#include "parlor/engine/game.hpp"

namespace parlor {

/// A small game that shows why another one stopped, until the player closes it.
/// Unlike the system's dialog, it needs no fonts or helper programs, and takes a gamepad.
struct ErrorScreen {
    ErrorScreen(const std::string& game_title, const std::string& message);

    Config config;
    Callbacks callbacks;
};

}  // namespace parlor
