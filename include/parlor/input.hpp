#pragma once

#include "parlor/input/control.hpp"
#include "parlor/input/event.hpp"
#include "parlor/input/input.hpp"
#include "parlor/input/keyboard_layout.hpp"
#include "parlor/input/player.hpp"
