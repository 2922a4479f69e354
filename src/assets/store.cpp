#include "assets/store.hpp"

#include <algorithm>
#include <utility>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/ownership/sides.hpp"
#include "core/scoped_value.hpp"
#include "files/file_reader.hpp"
#include "files/large_files.hpp"
#include "gfx/resources/resources.hpp"
#include "parlor/core/profile.hpp"

namespace parlor::detail {

/// The store's files, for one decoding. It notes each that is asked for.
class AssetStore::Recorder final : public FileSystem {
public:
    Recorder(const FileSystem& files, Sources& sources, bool notes_folders)
        : files_(files), sources_(sources), notes_folders_(notes_folders) {}

    std::string describe(std::string_view path) const override { return files_.describe(path); }

private:
    std::uint64_t stamp_of(const std::string& path) const override {
        const std::uint64_t stamp = files_.stamp(path);
        const std::scoped_lock lock(mutex_);
        sources_.try_emplace(path, stamp);
        return stamp;
    }

    std::vector<std::string> names_in(const std::string& folder) const override {
        std::vector<std::string> names = files_.list(folder);
        const std::scoped_lock lock(mutex_);
        if (notes_folders_) sources_.try_emplace(folder + '/', stamp_of_names(names));
        return names;
    }

    std::vector<std::uint8_t> content_of(const std::string& path, std::size_t max_size) const override {
        return files_.read(path, max_size);
    }

    std::unique_ptr<FileReader> reader_of(const std::string& path) const override {
        // A file that is read whole is hashed for replays, but a large one may be about to be refused.
        std::unique_ptr<FileReader> file = files_.open(path);
        return file->size() > large_file_size ? std::move(file) : open_bytes(files_.read(path));
    }

    const FileSystem& files_;
    mutable std::mutex mutex_;
    Sources& sources_;
    bool notes_folders_;
};

AssetStore::AssetStore(Graphics& gfx, SharedFiles source, const AssetsOptions& settings)
    : files(std::make_shared<HashedFiles>(std::move(source))),
      options(settings),
      loader(files, {settings.threads}),
      textures_(gfx) {}

AssetStore::~AssetStore() {
    LoadQueue::of(loader).end();
    watcher_.reset();
}

const std::shared_ptr<Asset>& AssetStore::entry(std::string_view path, const std::type_info& type,
                                                const TextureOptions& texture,
                                                FunctionRef<std::shared_ptr<Asset>()> make, std::uint64_t variant) {
    const DeviceScope device;
    if (decoding_ != nullptr) {
        fail(
            "{}: its decoding function asks Assets for {}, but hot reload runs it on another thread; read that from "
            "the files that it is given",
            decoding_->path, path);
    }
    auto found = assets_.find(path);
    if (found == assets_.end()) found = assets_.try_emplace(clean_path(path)).first;
    for (const std::shared_ptr<Asset>& asset : found->second) {
        if (*asset->type == type && Resources::are_alike(textures_.gfx(), asset->options, texture) &&
            asset->variant == variant)
            return asset;
    }
    const std::shared_ptr<Asset>& asset = found->second.emplace_back(make());
    asset->path = found->first;
    asset->type = &type;
    asset->options = texture;
    asset->variant = variant;
    asset->is_original = !unloaded_paths_.contains(asset->path);
    if (!asset->is_original) saved_.reset();
    return asset;
}

void AssetStore::decode(const Asset& asset, Decoded& result) {
    const ProfileZone zone("load asset");
    result.value = asset.decode(Recorder(*files, result.sources, asset.watches_folders()), cache_);
}

void AssetStore::prefetch(Asset& asset) {
    const DeviceScope device;
    const std::scoped_lock lock(asset.mutex);
    if (asset.first) return;
    Decoded decoded;
    decode(asset, decoded);
    asset.first = std::move(decoded);
}

void AssetStore::load(const std::shared_ptr<Asset>& asset) {
    const DeviceScope device;
    if (asset->is_unloaded) fail("{}: it was unloaded before it was ready", asset->path);
    if (asset->is_installed) return;
    {
        const ScopedValue<const Asset*> decoding(decoding_, asset.get());
        prefetch(*asset);
    }
    {
        const std::scoped_lock lock(asset->mutex);
        install(*asset, *asset->first);
        asset->first.emplace();
    }
    if (!options.hot_reload) return;
    if (!watcher_)
        watcher_.emplace(files, [this](const Asset& changed, Decoded& result) { decode(changed, result); }, wake);
    watcher_->add(asset);
}

void AssetStore::install(Asset& asset, const Decoded& decoded) {
    if (!asset.storage) {
        if (auto spare = spare_storage_.extract(key_of(asset))) asset.storage = std::move(spare.mapped());
    }
    asset.install(decoded, textures_);
    asset.sources = decoded.sources;
    asset.is_installed = true;
}

void AssetStore::forget(const Asset& asset) {
    const DeviceScope device;
    if (asset.storage) spare_storage_.emplace(key_of(asset), asset.storage);
    std::erase_if(assets_[asset.path], [&](const std::shared_ptr<Asset>& each) { return each.get() == &asset; });
}

bool AssetStore::was_reloaded(std::string_view path) const {
    return !reloaded_.empty() && std::ranges::count(reloaded_, clean_path(path)) > 0;
}

void AssetStore::collect(std::vector<Event>& events, LoadPace pace) {
    free_retired();
    LoadQueue::of(loader).collect(events, pace);
    if (!watcher_) return;
    for (const auto& [asset, decoded, failure] : watcher_->take()) {
        if (asset->is_unloaded) continue;
        try {
            if (failure) throw Error(*failure);
            install(*asset, decoded);
            events.emplace_back(ReloadEvent{asset->path});
        } catch (const Error& error) {
            warn("{} stays as it was: {}", printable(asset->path), error.what());
        }
    }
}

void AssetStore::apply(std::span<const Event> events) {
    reloaded_.clear();
    for (const Event& event : events) {
        if (const auto* load = std::get_if<LoadEvent>(&event)) LoadQueue::of(loader).apply(*load);
        if (const auto* reload = std::get_if<ReloadEvent>(&event)) reloaded_.push_back(reload->path);
    }
}

void AssetStore::take_notes(FunctionRef<void(const std::string& path, std::uint64_t hash)> visit) {
    if (loader.busy()) return;
    for (const auto& [path, hash] : files->take_new()) visit(path, hash);
}

}  // namespace parlor::detail
