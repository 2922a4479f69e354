#include "files/mounts/shared_mount.hpp"

#include "core/ownership/simulation_references.hpp"

namespace parlor::detail {
namespace {

/// The deleter of a game's pointer, which holds the devices' one.
struct MountHold {
    void operator()(const FileSystem* /*files*/) { mount = {}; }

    SharedData<const SharedFiles> mount;
};

}  // namespace

SharedFiles share_mount(FunctionRef<SharedFiles()> open) {
    if (!is_allocating_for_snapshots()) return open();
    const auto mount = copy_from_devices([&] { return share<const SharedFiles>(open()); });
    return {mount->get(), MountHold{mount}};
}

SharedFiles files_for_devices(const SharedFiles& files) {
    const MountHold* const hold = std::get_deleter<MountHold>(files);
    return hold != nullptr ? *hold->mount : files;
}

}  // namespace parlor::detail
