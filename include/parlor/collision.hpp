#pragma once

#include "parlor/collision/collider.hpp"
#include "parlor/collision/collision_world.hpp"
#include "parlor/collision/contact.hpp"
#include "parlor/collision/motion.hpp"
#include "parlor/collision/shape.hpp"
#include "parlor/collision/tile_source.hpp"
