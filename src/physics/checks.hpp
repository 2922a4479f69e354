// What a game may give to the solver. Each check throws an Error that starts with `call`, and names the value at fault.
#pragma once

#include <string_view>

#include "physics/solver_joint.hpp"

namespace parlor::detail {

/// The limit of positions, angles and most other values. The solver's products of such values still fit a float.
inline constexpr float max_physics_value = 1e12f;
/// The limit of forces, impulses and torques.
inline constexpr float max_physics_force = 1e24f;
/// The least and the greatest mass.
inline constexpr float min_physics_mass = 1e-6f;
inline constexpr float max_physics_mass = 1e12f;

void check_between(float value, float lowest, float highest, std::string_view call, std::string_view what);
void check_within(Vec2 value, float limit, std::string_view call, std::string_view what);

void check_options(const RigidBodyOptions& options, std::string_view call);
void check_settings(const JointSettings& joint, std::string_view call);
/// Checks the size of a force or a torque, if there is one.
void check_strength(std::optional<float> strength, std::string_view call, std::string_view what);

}  // namespace parlor::detail
