#pragma once

#include "parlor/fx/animation_clip.hpp"
#include "parlor/fx/animator.hpp"
#include "parlor/fx/duration.hpp"
#include "parlor/fx/emitter.hpp"
#include "parlor/fx/light_map.hpp"
#include "parlor/fx/parallax.hpp"
#include "parlor/fx/particle_spec.hpp"
#include "parlor/fx/particles.hpp"
#include "parlor/fx/scheduler.hpp"
#include "parlor/fx/shadow_grid.hpp"
#include "parlor/fx/task.hpp"
