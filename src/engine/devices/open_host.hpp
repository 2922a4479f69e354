#pragma once

#include <memory>

#include "parlor/engine/config.hpp"
#include "platform/host.hpp"

namespace parlor {

/// The window or the headless host that some settings ask for, with the GPU if they want it.
std::unique_ptr<Host> open_host(const Config& config, std::optional<Vec2i> position = std::nullopt);

}  // namespace parlor
