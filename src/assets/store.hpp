#pragma once

#include <set>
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
    /// The assets that each path had at one moment, for the paths that had been unloaded by then. Any other path has
    /// its original assets, which count as having been loaded from the start.
    using State = std::map<std::string, std::vector<std::weak_ptr<Asset>>, std::less<>>;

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
        const SharedData<const std::shared_ptr<Asset>> held = hold(asset);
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
    void unload(std::string_view path);
    /// These two let a snapshot undo and redo unloads. The simulation's memory and graphics are restored first.
    std::shared_ptr<const State> save();
    void restore(const std::shared_ptr<const State>& state);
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
    struct Hold;

    /// An unloaded asset that a snapshot or a future may still need.
    struct Retired {
        std::shared_ptr<Asset> asset;
        std::uint64_t last_snapshot = 0;  ///< The number of the last one that may have it.
    };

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
    /// Returns a future's hold on an asset. It may be in a snapshot, so it is no user of the devices' own pointer.
    static SharedData<const std::shared_ptr<Asset>> hold(const std::shared_ptr<Asset>& asset);
    /// Returns whether a future of the present game holds an asset, to which the caller has the store's only pointer.
    bool is_held(const std::shared_ptr<Asset>& asset);
    /// Returns null unless the assets are those of a game that has snapshots now.
    const SnapshotCensus* census();
    void retire(std::shared_ptr<Asset> asset);
    void revive(const std::shared_ptr<Asset>& asset);
    /// Empties an asset's storage, which then serves the next asset with the same key.
    void give_up_storage(Asset& asset);
    /// Frees the unloaded assets that nothing needs.
    void free_retired();

    std::map<std::string, std::vector<std::shared_ptr<Asset>>, std::less<>> assets_;
    std::vector<Retired> retired_;
    std::multimap<Key, std::shared_ptr<void>> spare_storage_;
    std::set<std::string, std::less<>> unloaded_paths_;  ///< Those that were unloaded while there were snapshots.
    std::shared_ptr<const State> saved_;                 ///< What `save` last gave, if nothing has changed since.
    ImportCache cache_;
    TextureCache textures_;
    std::vector<std::string> reloaded_;
    const Asset* decoding_ = nullptr;  ///< On the game's thread.
    std::optional<Watcher> watcher_;
};

}  // namespace parlor::detail
