#pragma once

#include <filesystem>
#include <functional>

#include "engine/devices/devices.hpp"

namespace parlor::detail {

/// Adds help, clear, time_scale and screenshot. `capture` saves the game's frame, with no console in it.
void add_standard_commands(Simulation& simulation, Devices& devices,
                           std::function<void(const std::filesystem::path&)> capture);

}  // namespace parlor::detail
