#include "assets/store.hpp"
#include "parlor/audio/sound.hpp"

namespace parlor {

using namespace detail;

namespace {

struct SoundAsset final : AssetOf<Sound> {
    explicit SoundAsset(const AssetsOptions& /*options*/) {}

    std::shared_ptr<void> decode(const FileSystem& files, ImportCache& /*cache*/) const override {
        return std::make_shared<Sound>(Sound::load(files, path));
    }
    void install(const Decoded& decoded, TextureCache& /*textures*/) override {
        if (is_installed) keep_old(value());
        value() = *static_cast<Sound*>(decoded.value.get());
    }
};

struct MusicAsset final : AssetOf<Music> {
    explicit MusicAsset(std::shared_ptr<const HashedFiles> all) : lasting_files(std::move(all)) {}

    std::shared_ptr<void> decode(const FileSystem& files, ImportCache& /*cache*/) const override {
        // So that hot reload watches it.
        files.stamp(path);
        auto opened = std::make_shared<Music>(Music::open(lasting_files, path));
        // It is never read whole, and its length and its loop are all that a game can tell of it.
        const auto intro = static_cast<std::uint64_t>(opened->loop_start());
        const auto outro = static_cast<std::uint64_t>(opened->frames() - opened->loop_end());
        const std::uint64_t length = static_cast<std::uint64_t>(opened->frames()) << 20 ^ opened->sample_rate();
        lasting_files->note(path, length ^ intro << 36 ^ outro * 0x9e3779b97f4a7c15);
        return opened;
    }
    void install(const Decoded& decoded, TextureCache& /*textures*/) override {
        value() = *static_cast<Music*>(decoded.value.get());
    }

    std::shared_ptr<const HashedFiles> lasting_files;
};

}  // namespace

const Sound& Assets::sound(std::string_view path) { return store_->get<SoundAsset>(path, {}).value(); }

Future<const Sound> Assets::preload_sound(std::string_view path) {
    return store_->get_later<SoundAsset>(path, {}, [](SoundAsset& asset) -> const Sound& { return asset.value(); });
}

const Music& Assets::music(std::string_view path) {
    const std::shared_ptr<Asset> asset =
        store_->entry(path, typeid(MusicAsset), {}, [&] { return std::make_shared<MusicAsset>(store_->files); });
    store_->load(asset);
    return static_cast<MusicAsset&>(*asset).value();
}

}  // namespace parlor
