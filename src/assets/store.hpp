#pragma once

#include <typeindex>
#include "assets/hashed_files.hpp"
#include "assets/load_queue.hpp"
#include "assets/watcher.hpp"
#include "core/ownership/shared_count.hpp"
#include "parlor/assets/assets.hpp"

namespace parlor::detail {

/// The inside of Assets: which assets there are, and how far each has got.
class AssetStore {
public:
    AssetStore(Graphics& gfx, SharedFiles source, const AssetsOptions& settings);
    AssetStore(const AssetStore&) = delete;
    AssetStore& operator=(const AssetStore&) = delete;
    ~AssetStore();

    static AssetStore& of(Assets& assets) { return *assets.store_; }

    /// Finds it or adds it, and loads nothing.
    const std::shared_ptr<Asset>& entry(std::string_view path, const std::type_info& type,
                                        const TextureOptions& texture, FunctionRef<std::shared_ptr<Asset>()> make,
                                        std::uint64_t variant = 0);
    void load(const std::shared_ptr<Asset>& asset);

    template <typename Kind>
    Kind& get(std::string_view path, const TextureOptions& texture) {
        const std::shared_ptr<Asset> asset = entry_of<Kind>(path, texture);
        load(asset);
        return static_cast<Kind&>(*asset);
    }

    /// `pick(Kind&)` gives the future's value.
    template <typename Kind, typename Pick>
    auto get_later(std::string_view path, const TextureOptions& texture, const Pick& pick) {
        return load_later<Kind>(std::shared_ptr(entry_of<Kind>(path, texture)), pick);
    }

    template <typename Kind, typename Pick>
    auto load_later(const std::shared_ptr<Asset>& asset, const Pick& pick) {
        // The job may be in a snapshot, so it must not count itself among the devices' users of the asset.
        const auto held = copy_from_devices([&] { return share<const std::shared_ptr<Asset>>(asset); });
        const auto decode = [this, held](LoadContext&) { return prefetch(**held), true; };
        const auto finish = [this, held, pick](bool) -> const auto& {
            load(*held);
            return pick(static_cast<Kind&>(**held));
        };
        auto future = loader.load(asset->path, decode, finish);
        LoadQueue::finish_unwatched(future);
        return future;
    }

    /// For one that was never loaded.
    void forget(const Asset& asset);
    /// While a snapshot may need the asset, this waits until none does.
    void unload(std::string_view path);
    /// Says that the snapshot with that number has been restored, which undoes the unloads since.
    void on_restore(std::uint64_t serial);
    bool was_reloaded(std::string_view path) const;

    // A tick starts with these two, and an engine passes the events through its replay between them.

    void collect(std::vector<Event>& events, LoadPace pace);
    void apply(std::span<const Event> events);
    /// Visits the files that have been read, once each, with hashes of their content. While loads are under way it
    /// puts that off, so that the order does not depend on their timing.
    void take_notes(FunctionRef<void(const std::string& path, std::uint64_t hash)> visit);

    const std::shared_ptr<const HashedFiles> files;
    const AssetsOptions options;
    std::function<void()> wake = [] {};  ///< Called on another thread, when a hot reload is waiting.
    Loader loader;

private:
    class Recorder;

    /// What tells an asset from all others: its path, type, filter and variant.
    using Key = std::tuple<std::string, std::type_index, Filter, std::uint64_t>;
    static Key key_of(const Asset& asset) { return {asset.path, *asset.type, asset.options.filter, asset.variant}; }

    template <typename Kind>
    const std::shared_ptr<Asset>& entry_of(std::string_view path, const TextureOptions& texture) {
        return entry(path, typeid(Kind), texture, [&] { return std::make_shared<Kind>(options); });
    }
    void decode(const Asset& asset, Decoded& result);
    void prefetch(Asset& asset);
    void install(Asset& asset, const Decoded& decoded);
    void unload_now(const std::string& path);
    /// Returns null unless the assets are those of a game that can have snapshots.
    SnapshotCensus* census();
    /// Empties the unloaded assets that no future holds.
    void clear_unloaded();

    std::map<std::string, std::vector<std::shared_ptr<Asset>>, std::less<>> assets_;
    std::vector<std::shared_ptr<Asset>> unloaded_;             ///< Not yet cleared.
    std::multimap<Key, std::shared_ptr<void>> spare_storage_;  ///< Of those that were cleared.
    /// The paths that wait to be unloaded, each with the number of the last snapshot that may need it.
    std::map<std::string, std::uint64_t, std::less<>> postponed_unloads_;
    ImportCache cache_;
    TextureCache textures_;
    std::vector<std::string> reloaded_;
    const Asset* decoding_ = nullptr;  ///< On the game's thread.
    std::optional<Watcher> watcher_;
};

}  // namespace parlor::detail
