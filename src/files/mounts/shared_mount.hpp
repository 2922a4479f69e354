// Mounts that a game with snapshots opens. Each lies on the device side, since it may hold files and a library's state.
// The game gets a SharedFiles whose count is its own, so that a restore upsets no count of the devices.
#pragma once

#include "parlor/core/function_ref.hpp"
#include "parlor/files/file_system.hpp"

namespace parlor::detail {

/// Returns what `open` makes, as a mount that the calling side may keep. `open` must move nothing out of that side.
SharedFiles share_mount(FunctionRef<SharedFiles()> open);
/// Returns the same files, as a pointer that a device may keep.
SharedFiles files_for_devices(const SharedFiles& files);

}  // namespace parlor::detail
