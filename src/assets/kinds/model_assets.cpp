#include "assets/models/import.hpp"
#include "assets/store.hpp"
#include "core/log.hpp"
#include "space/environment.hpp"
#include "space/mesh_parts.hpp"

namespace parlor {

using namespace detail;

namespace {

struct ModelAsset final : AssetOf<Mesh> {
    explicit ModelAsset(const AssetsOptions& /*options*/) {}

    std::shared_ptr<void> decode(const FileSystem& files, ImportCache& cache) const override {
        return std::make_shared<ModelData>(detail::import_model(files, path, cache));
    }

    void install(const Decoded& decoded, TextureCache& textures) override {
        const ModelData& data = *static_cast<ModelData*>(decoded.value.get());
        for (const std::string& warning : data.warnings) warn("{}", warning);
        if (textures.gfx().alive(value())) return MeshParts::of(value()).load(data);
        value() = textures.gfx().model(data);
    }

    void uninstall(Graphics& gfx) override {
        if (gfx.alive(value())) gfx.destroy(value());
    }
};

struct EnvironmentAsset final : AssetOf<Environment> {
    explicit EnvironmentAsset(const AssetsOptions& /*options*/) {}

    std::shared_ptr<void> decode(const FileSystem& files, ImportCache& /*cache*/) const override {
        return std::make_shared<Panorama>(Panorama::load(files, path));
    }

    void install(const Decoded& decoded, TextureCache& textures) override {
        const Panorama& panorama = *static_cast<Panorama*>(decoded.value.get());
        if (textures.gfx().alive(value())) return EnvironmentData::of(value())->load(panorama);
        value() = textures.gfx().environment(panorama);
    }

    void uninstall(Graphics& gfx) override {
        if (gfx.alive(value())) gfx.destroy(value());
    }
};

}  // namespace

const Mesh& Assets::model(std::string_view path) { return store_->get<ModelAsset>(path, {}).value(); }

Future<const Mesh> Assets::preload_model(std::string_view path) {
    return store_->get_later<ModelAsset>(path, {}, [](ModelAsset& asset) -> const Mesh& { return asset.value(); });
}

const Environment& Assets::environment(std::string_view path) {
    return store_->get<EnvironmentAsset>(path, {}).value();
}

}  // namespace parlor
