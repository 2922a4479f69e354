#include "physics/checks.hpp"

#include <cmath>

#include "core/fail.hpp"

namespace parlor::detail {

void check_between(float value, float lowest, float highest, std::string_view call, std::string_view what) {
    if (!(value >= lowest && value <= highest))
        fail("{}: the {} is {}, but must be from {:g} to {:g}", call, what, value, lowest, highest);
}

void check_within(Vec2 value, float limit, std::string_view call, std::string_view what) {
    if (!(std::abs(value.x) <= limit && std::abs(value.y) <= limit))
        fail("{}: the {} is ({}, {}), but must be finite and within {:g}", call, what, value.x, value.y, limit);
}

void check_options(const RigidBodyOptions& options, std::string_view call) {
    constexpr float limit = 1e6f;
    check_between(options.density, min_physics_mass, limit, call, "density");
    if (options.mass) check_between(*options.mass, min_physics_mass, max_physics_mass, call, "mass");
    check_between(options.friction, 0, limit, call, "friction");
    check_between(options.restitution, 0, 1, call, "restitution");
    check_between(options.linear_damping, 0, limit, call, "linear damping");
    check_between(options.angular_damping, 0, limit, call, "angular damping");
    check_between(options.gravity_scale, -limit, limit, call, "gravity scale");
}

void check_settings(const JointSettings& joint, std::string_view call) {
    check_between(joint.length, 0, max_physics_value, call, "length");
    check_strength(joint.max_force, call, "greatest force");
    if (joint.limits) {
        const float lowest = joint.kind == JointKind::distance ? 0 : -max_physics_value;
        check_between(joint.limits->lower, lowest, max_physics_value, call, "lower limit");
        check_between(joint.limits->upper, joint.limits->lower, max_physics_value, call, "upper limit");
    }
    if (joint.motor) {
        check_between(joint.motor->speed, -max_physics_value, max_physics_value, call, "motor's speed");
        check_strength(joint.motor->max_force, call, "motor's greatest force");
    }
    if (joint.spring) {
        check_between(joint.spring->frequency, 1e-3f, 1e3f, call, "spring's frequency");
        check_between(joint.spring->damping_ratio, 0, 1e3f, call, "spring's damping ratio");
    }
}

void check_strength(std::optional<float> strength, std::string_view call, std::string_view what) {
    if (strength) check_between(*strength, 0, max_physics_force, call, what);
}

}  // namespace parlor::detail
