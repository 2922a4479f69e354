#pragma once

#include "parlor/fx/animation_clip.hpp"
#include "parlor/fx/animator.hpp"
#include "parlor/fx/duration.hpp"
#include "parlor/fx/scheduler.hpp"
#include "parlor/fx/task.hpp"
