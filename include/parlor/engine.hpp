#pragma once

#include "parlor/engine/config.hpp"
#include "parlor/engine/console.hpp"
#include "parlor/engine/context.hpp"
#include "parlor/engine/engine.hpp"
#include "parlor/engine/game.hpp"
#include "parlor/engine/game_window.hpp"
#include "parlor/engine/snapshot.hpp"
#include "parlor/engine/window.hpp"
