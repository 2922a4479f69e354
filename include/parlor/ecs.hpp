#pragma once

#include "parlor/ecs/commands.hpp"
#include "parlor/ecs/entity.hpp"
#include "parlor/ecs/world.hpp"
