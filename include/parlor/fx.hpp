#pragma once

#include "parlor/fx/animation_clip.hpp"
#include "parlor/fx/animator.hpp"
