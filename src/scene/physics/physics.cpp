// The settings of a scene's physics. They need no solver, so reading or setting them links none.
#include "parlor/scene/physics.hpp"

#include <cmath>

#include "core/fail.hpp"
#include "scene/stage/scene_state.hpp"

namespace parlor {

Physics& Scene::physics() const { return state("physics").physics; }

void Physics::set_gravity(Vec2 gravity) {
    constexpr float limit = 1e9f;
    scene_.stage.guard().check("set_gravity");
    if (!(std::abs(gravity.x) <= limit && std::abs(gravity.y) <= limit))
        fail("set_gravity: the gravity is ({}, {}), but must be finite and within {:g}", gravity.x, gravity.y, limit);
    gravity_ = gravity;
}

void Physics::set_units_per_meter(float units) {
    scene_.stage.guard().check("set_units_per_meter");
    if (!(units >= 0.01f && units <= 10000))
        fail("set_units_per_meter: the scale is {}, but must be from 0.01 to 10000", units);
    units_per_meter_ = units;
}

}  // namespace parlor
