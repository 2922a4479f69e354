#pragma once

#include <map>
#include <mutex>

#include "parlor/assets/import.hpp"

namespace parlor::detail {

/// What importers have made of the files that several assets share, such as tile sets and images. Safe on any thread.
class ImportCache {
public:
    /// Calls `decode` unless it has the result for the file as it is now. `variant` tells results of one file apart.
    template <typename T>
    std::shared_ptr<const T> get(const FileSystem& files, const std::string& path, const std::string& variant,
                                 FunctionRef<T()> decode) {
        const auto make = [&]() -> std::shared_ptr<const void> { return std::make_shared<const T>(decode()); };
        return std::static_pointer_cast<const T>(find_or_make(files, path, variant, make));
    }

    /// The result that `get` would give without decoding; null if there is none.
    template <typename T>
    std::shared_ptr<const T> find(const FileSystem& files, const std::string& path, const std::string& variant) {
        return std::static_pointer_cast<const T>(
            find_or_make(files, path, variant, [] { return std::shared_ptr<const void>(); }));
    }

    void forget(const std::string& path);

private:
    struct Slot {
        std::mutex mutex;
        std::uint64_t stamp = 0;
        std::shared_ptr<const void> value;
    };

    std::shared_ptr<const void> find_or_make(const FileSystem& files, const std::string& path,
                                             const std::string& variant,
                                             FunctionRef<std::shared_ptr<const void>()> make);

    std::mutex mutex_;
    std::map<std::string, std::map<std::string, std::shared_ptr<Slot>>> slots_;
};

std::shared_ptr<const Image> cached_image(ImportCache& cache, const FileSystem& files, const std::string& path);
/// As `cached_image`, for a file that has just been read.
std::shared_ptr<const Image> cached_image(ImportCache& cache, const FileSystem& files, const std::string& path,
                                          std::span<const std::uint8_t> bytes);

}  // namespace parlor::detail
