#pragma once

// Not "parlor/assets/import.hpp": only tools need it, and games recompile often.
#include "parlor/assets/assets.hpp"
#include "parlor/assets/level.hpp"
#include "parlor/assets/loader.hpp"
#include "parlor/assets/sprite_sheet.hpp"
