// The part of AssetStore that unloads assets, and that lets snapshots undo that.
#include <algorithm>

#include "assets/store.hpp"
#include "core/ownership/simulation_references.hpp"

namespace parlor::detail {

struct AssetStore::Hold final : SharedCount {
    explicit Hold(std::shared_ptr<Asset> held) : asset(std::move(held)) {}

    std::shared_ptr<Asset> asset;
};

SharedData<const std::shared_ptr<Asset>> AssetStore::hold(const std::shared_ptr<Asset>& asset) {
    return copy_from_devices([&] {
        auto* const count = new Hold(asset);
        return SharedData<const std::shared_ptr<Asset>>(&count->asset, count);
    });
}

bool AssetStore::is_held(const std::shared_ptr<Asset>& asset) {
    if (census() == nullptr) return asset.use_count() > 1;
    // Snapshots hold the futures of the past, which must make no difference to the game.
    return LoadQueue::of(loader).simulation->holds_any([&](const SharedCount& count) {
        const auto* held = dynamic_cast<const Hold*>(&count);
        return held != nullptr && held->asset == asset;
    });
}

const SnapshotCensus* AssetStore::census() {
    const SimulationReferences* simulation = LoadQueue::of(loader).simulation;
    const bool has_any = simulation != nullptr && simulation->heap != nullptr && simulation->heap->census->is_any;
    return has_any ? simulation->heap->census.get() : nullptr;
}

void AssetStore::unload(std::string_view path) {
    const DeviceScope device;
    LoadQueue::of(loader).guard.check("Assets::unload()");
    Graphics& gfx = textures_.gfx();
    auto gone = assets_.extract(clean_path(path));
    if (!gone) return;
    if (census() != nullptr) unloaded_paths_.insert(gone.key());
    saved_.reset();

    Sources unused{{gone.key(), 0}};
    for (std::shared_ptr<Asset>& asset : gone.mapped()) {
        asset->is_unloaded = true;
        {
            // What the game itself destroys, a restore brings back.
            const SimulationScope calling_side(device.caller());
            if (asset->is_installed) asset->uninstall(gfx);
            textures_.release(*asset);
        }
        unused.insert(asset->sources.begin(), asset->sources.end());
        retire(std::move(asset));
    }
    free_retired();
    for (const auto& [name, kinds] : assets_) {
        for (const std::shared_ptr<Asset>& asset : kinds) {
            for (const auto& [source, stamp] : asset->sources) unused.erase(source);
        }
    }
    for (const auto& [source, stamp] : unused) cache_.forget(source);
}

void AssetStore::retire(std::shared_ptr<Asset> asset) {
    asset->is_unloaded = true;
    if (!is_held(asset)) give_up_storage(*asset);
    retired_.push_back({std::move(asset), census() != nullptr ? census()->latest : 0});
}

void AssetStore::revive(const std::shared_ptr<Asset>& asset) {
    asset->is_unloaded = false;
    std::erase_if(retired_, [&](const Retired& each) { return each.asset == asset; });
    if (!asset->shelf) return;
    std::erase_if(spare_storage_, [&](const auto& spare) { return spare.second == asset->storage; });
    asset->unshelve();
}

void AssetStore::give_up_storage(Asset& asset) {
    if (!asset.storage || asset.shelf) return;
    asset.shelve();
    spare_storage_.emplace(key_of(asset), asset.storage);
}

void AssetStore::free_retired() {
    std::erase_if(retired_, [this](const Retired& each) {
        if (census() != nullptr && census()->any_up_to(each.last_snapshot)) return false;
        Asset& asset = *each.asset;
        asset.is_original = false;
        if (asset.storage && !asset.shelf && each.asset.use_count() > 1) return false;
        // A restore may have left it with resources that no unload has destroyed.
        if (asset.is_installed) asset.uninstall(textures_.gfx());
        textures_.forget(asset);
        give_up_storage(asset);
        return true;
    });
}

std::shared_ptr<const AssetStore::State> AssetStore::save() {
    if (saved_ || unloaded_paths_.empty()) return saved_;
    State state;
    for (const std::string& path : unloaded_paths_) state[path].assign(assets_[path].begin(), assets_[path].end());
    return saved_ = std::make_shared<State>(std::move(state));
}

void AssetStore::restore(const std::shared_ptr<const State>& state) {
    if (state ? state == saved_ : unloaded_paths_.empty()) return;
    State wanted = state ? *state : State();
    for (const std::string& path : std::exchange(unloaded_paths_, {})) {
        const auto [originals, is_new] = wanted.try_emplace(path);
        for (const Retired& each : retired_) {
            if (is_new && each.asset->is_original && each.asset->path == path) originals->second.push_back(each.asset);
        }
    }
    for (const auto& [path, weak] : wanted) {
        if (state && state->contains(path)) unloaded_paths_.insert(path);
        std::vector<std::shared_ptr<Asset>> kept;
        for (const std::weak_ptr<Asset>& each : weak) {
            if (!each.expired()) kept.push_back(each.lock());
        }
        // These go first, since they may have the storage of those that come back.
        for (std::shared_ptr<Asset>& asset : std::exchange(assets_[path], kept)) {
            if (std::ranges::count(kept, asset) == 0) retire(std::move(asset));
        }
        for (const std::shared_ptr<Asset>& asset : kept) revive(asset);
    }
    saved_ = state;
}

}  // namespace parlor::detail
