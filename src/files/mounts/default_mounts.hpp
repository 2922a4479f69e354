#pragma once

#include "parlor/files/file_system.hpp"

namespace parlor {

/// Returns the packs among `files_beside_program`, in their order.
std::vector<SharedFiles> packs_beside_program();

}  // namespace parlor
