#include "assets/import_cache.hpp"

namespace parlor::detail {

std::shared_ptr<const void> ImportCache::find_or_make(const FileSystem& files, const std::string& path,
                                                      const std::string& variant,
                                                      FunctionRef<std::shared_ptr<const void>()> make) {
    std::unique_lock all(mutex_);
    std::shared_ptr<Slot>& known = slots_[path][variant];
    if (!known) known = std::make_shared<Slot>();
    const std::shared_ptr<Slot> slot = known;
    all.unlock();

    const std::scoped_lock one(slot->mutex);
    // Taken before the reading, so that a change during it is not missed.
    const std::uint64_t stamp = files.stamp(path);
    if (!slot->value || stamp != slot->stamp) slot->value = make();
    slot->stamp = stamp;
    return slot->value;
}

void ImportCache::forget(const std::string& path) {
    const std::scoped_lock all(mutex_);
    slots_.erase(path);
}

std::shared_ptr<const Image> cached_image(ImportCache& cache, const FileSystem& files, const std::string& path) {
    return cache.get<Image>(files, path, "image", [&] { return Image::load(files, path); });
}

std::shared_ptr<const Image> cached_image(ImportCache& cache, const FileSystem& files, const std::string& path,
                                          std::span<const std::uint8_t> bytes) {
    return cache.get<Image>(files, path, "image", [&] { return Image::from_bytes(bytes, files.describe(path)); });
}

}  // namespace parlor::detail
