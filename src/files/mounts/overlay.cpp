#include <algorithm>

#include "core/fail.hpp"
#include "core/ownership/simulation_references.hpp"
#include "files/mounts/shared_mount.hpp"
#include "parlor/files/file_system.hpp"

namespace parlor {
namespace {

class Overlay final : public FileSystem {
public:
    explicit Overlay(std::vector<SharedFiles> mounts) : mounts_(std::move(mounts)) {
        if (mounts_.empty() || std::ranges::count(mounts_, nullptr) > 0) {
            fail("an overlay needs at least one mount, and none may be null");
        }
    }

    std::string describe(std::string_view path) const override { return mount_of(path).describe(path); }

private:
    std::uint64_t stamp_of(const std::string& path) const override {
        for (std::size_t index = 0; index < mounts_.size(); ++index) {
            // The stamp must change when the file comes from another mount.
            if (const std::uint64_t stamp = mounts_[index]->stamp(path)) return std::max(stamp, stamp + index);
        }
        return 0;
    }

    std::vector<std::string> names_in(const std::string& folder) const override {
        std::vector<std::string> names;
        for (const SharedFiles& mount : mounts_) std::ranges::move(mount->list(folder), std::back_inserter(names));
        return names;
    }

    std::vector<std::uint8_t> content_of(const std::string& path, std::size_t max_size) const override {
        return mount_of(path).read(path, max_size);
    }

    std::unique_ptr<FileReader> reader_of(const std::string& path) const override { return mount_of(path).open(path); }

    const FileSystem& mount_of(std::string_view path) const {
        const auto found = std::ranges::find_if(mounts_, [&](const SharedFiles& mount) { return mount->exists(path); });
        // A missing file belongs with the game's own, not with a mod's.
        return found != mounts_.end() ? **found : *mounts_.back();
    }

    std::vector<SharedFiles> mounts_;
};

}  // namespace

SharedFiles overlay(std::vector<SharedFiles> mounts) {
    const auto is_of_game = [](const SharedFiles& mount) {
        return detail::is_allocating_for_snapshots() && detail::current_simulation()->heap->contains(mount.get());
    };
    // A kind of files that the game has defined is in its snapshots, so an overlay of it must be too.
    if (std::ranges::any_of(mounts, is_of_game)) return std::make_shared<Overlay>(std::move(mounts));
    return detail::share_mount([&] {
        std::vector<SharedFiles> own(mounts.size());
        std::ranges::transform(mounts, own.begin(), detail::files_for_devices);
        return std::make_shared<Overlay>(std::move(own));
    });
}

}  // namespace parlor
