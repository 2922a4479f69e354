#pragma once

#include "art.hpp"
#include "world.hpp"

namespace rocks {

/// `time` drives what blinks and flickers.
void draw_world(parlor::Renderer& r, const Art& art, const World& world, float time);

/// True for half of each period.
inline bool blink(float time, float period) { return parlor::math::wrap(time, 0, period) < period / 2; }

}  // namespace rocks
