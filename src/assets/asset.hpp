#pragma once

#include <map>
#include <mutex>
#include <typeinfo>
#include <utility>
#include <vector>

#include "assets/import_cache.hpp"
#include "assets/texture_cache.hpp"

namespace parlor::detail {

/// The files that something was made from, with their stamps then. That of one that was missing is 0.
/// A path that ends with a slash is a folder that was listed, and has the `stamp_of_names` of its files.
using Sources = std::map<std::string, std::uint64_t>;

inline bool is_folder(const Sources::value_type& source) { return source.first.ends_with('/'); }
/// A number that changes when a folder's list of names does.
std::uint64_t stamp_of_names(const std::vector<std::string>& names);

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

    /// Whether a new file in a folder that `decode` lists may become a part of it.
    virtual bool watches_folders() const { return false; }

    /// Frees what it has made, other than the cache's textures.
    virtual void uninstall(Graphics& /*gfx*/) {}
    /// Moves the content of `storage` to `shelf`, and leaves a stale handle or an empty value for the game's
    /// references.
    virtual void shelve() = 0;
    /// Undoes `shelve`.
    virtual void unshelve() = 0;

    // Together these tell it from all others.
    std::string path;
    const std::type_info* type = nullptr;
    TextureOptions options;
    std::uint64_t variant = 0;

    // The game's thread's.
    /// What the game refers to. It outlives an unload, and passes to the asset that is next loaded in this one's place.
    std::shared_ptr<void> storage;
    std::shared_ptr<void> shelf;  ///< Its own content, once it has given up `storage`.
    Sources sources;
    bool is_installed = false;
    bool is_unloaded = false;
    bool is_original = true;  ///< Whether it was asked for before the first unload of its path.

    // So that whichever thread comes first decodes it, and no other.
    std::mutex mutex;
    std::optional<Decoded> first;  ///< Empty again, but there, once it is installed.

protected:
    /// Keeps the content that a hot reload replaces, because the game may still refer to a part of it.
    template <typename T>
    void keep_old(T content) {
        old_content_.push_back(std::make_shared<T>(std::move(content)));
    }

private:
    std::vector<std::shared_ptr<void>> old_content_;
};

/// An asset whose value is a `T`.
template <typename T>
class AssetOf : public Asset {
public:
    T& value() {
        if (!storage) storage = std::make_shared<T>();
        return *static_cast<T*>((shelf ? shelf : storage).get());
    }

    void shelve() override {
        T& own = value();
        shelf = std::make_shared<T>(std::move(own));
        if constexpr (!std::is_trivially_copyable_v<T>) own = T();
    }

    void unshelve() override {
        const std::shared_ptr<void> content = std::exchange(shelf, nullptr);
        value() = std::move(*static_cast<T*>(content.get()));
    }
};

}  // namespace parlor::detail
