#pragma once

#include <map>
#include <mutex>
#include <typeinfo>

#include "assets/import_cache.hpp"
#include "assets/texture_cache.hpp"

namespace parlor::detail {

/// The files that something was made from, with their stamps then. That of one that was missing is 0.
using Sources = std::map<std::string, std::uint64_t>;

struct Decoded {
    std::shared_ptr<void> value{};
    Sources sources{};
};

/// One thing that is loaded from a path. Each kind derives from it.
class Asset {
public:
    Asset() = default;
    Asset(const Asset&) = delete;
    Asset& operator=(const Asset&) = delete;
    virtual ~Asset() = default;

    /// On any thread.
    virtual std::shared_ptr<void> decode(const FileSystem& files, ImportCache& cache) const = 0;
    /// On the game's thread: first once, and then for each hot reload. `sources` are still the old ones.
    virtual void install(const Decoded& decoded, TextureCache& textures) = 0;

    /// Frees what it has made, other than the cache's textures.
    virtual void uninstall(Graphics& /*gfx*/) {}

    // Together these tell it from all others.
    std::string path;
    const std::type_info* type = nullptr;
    TextureOptions options;
    std::uint64_t variant = 0;

    // The game's thread's.
    Sources sources;
    bool is_installed = false;
    bool is_unloaded = false;

    // So that whichever thread comes first decodes it, and no other.
    std::mutex mutex;
    std::optional<Decoded> first;  ///< Empty again, but there, once it is installed.
};

}  // namespace parlor::detail
