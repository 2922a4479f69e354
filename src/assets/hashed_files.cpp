#include "assets/hashed_files.hpp"

#include <xxhash.h>

#include <utility>

#include "core/fail.hpp"
#include "core/ownership/sides.hpp"

namespace parlor::detail {

HashedFiles::HashedFiles(SharedFiles files) : files_(std::move(files)) {
    if (!files_) fail("Assets need files, but were given a null pointer");
}

HashedFiles::Hashes HashedFiles::take_new() const {
    const std::scoped_lock lock(mutex_);
    return std::exchange(new_, {});
}

std::vector<std::uint8_t> HashedFiles::content_of(const std::string& path, std::size_t max_size) const {
    std::vector<std::uint8_t> bytes = files_->read(path, max_size);
    note(path, XXH64(bytes.data(), bytes.size(), 0));
    return bytes;
}

void HashedFiles::note(const std::string& path, std::uint64_t hash) const {
    const DeviceScope device;
    const std::scoped_lock lock(mutex_);
    if (known_.emplace(path, hash).second) new_.emplace(path, hash);
}

}  // namespace parlor::detail
