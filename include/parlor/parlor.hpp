#pragma once

#include "parlor/collision.hpp"
#include "parlor/core.hpp"
#include "parlor/ecs.hpp"
#include "parlor/engine.hpp"
#include "parlor/files.hpp"
#include "parlor/fx.hpp"
#include "parlor/gfx.hpp"
#include "parlor/image.hpp"
#include "parlor/input.hpp"
#include "parlor/platform.hpp"
#include "parlor/text.hpp"
#include "parlor/tiles.hpp"
