#pragma once

#include <nlohmann/json_fwd.hpp>

namespace parlor {

/// Only declared here, because it is slow to compile: include <nlohmann/json.hpp> where you make or read one.
using Json = nlohmann::json;

}  // namespace parlor
