#include "assets/models/import.hpp"
#include "assets/store.hpp"
#include "core/log.hpp"
#include "space/environment.hpp"
#include "space/mesh_parts.hpp"

namespace parlor {

using namespace detail;

namespace {

struct ModelAsset final : Asset {
    explicit ModelAsset(const AssetsOptions& /*options*/) {}

    std::shared_ptr<void> decode(const FileSystem& files, ImportCache& cache) const override {
        return std::make_shared<ModelData>(detail::import_model(files, path, cache));
    }

    void install(const Decoded& decoded, TextureCache& textures) override {
        const ModelData& data = *static_cast<ModelData*>(decoded.value.get());
        for (const std::string& warning : data.warnings) warn("{}", warning);
        if (textures.gfx().alive(mesh)) return MeshParts::of(mesh).load(data);
        mesh = textures.gfx().model(data);
    }

    void uninstall(Graphics& gfx) override {
        if (gfx.alive(mesh)) gfx.destroy(mesh);
    }

    Mesh mesh;
};

struct EnvironmentAsset final : Asset {
    explicit EnvironmentAsset(const AssetsOptions& /*options*/) {}

    std::shared_ptr<void> decode(const FileSystem& files, ImportCache& /*cache*/) const override {
        return std::make_shared<Panorama>(Panorama::load(files, path));
    }

    void install(const Decoded& decoded, TextureCache& textures) override {
        const Panorama& panorama = *static_cast<Panorama*>(decoded.value.get());
        if (textures.gfx().alive(environment)) return EnvironmentData::of(environment)->load(panorama);
        environment = textures.gfx().environment(panorama);
    }

    void uninstall(Graphics& gfx) override {
        if (gfx.alive(environment)) gfx.destroy(environment);
    }

    Environment environment;
};

}  // namespace

const Mesh& Assets::model(std::string_view path) { return store_->get<ModelAsset>(path, {}).mesh; }

Future<const Mesh> Assets::preload_model(std::string_view path) {
    return store_->get_later<ModelAsset>(path, {}, [](ModelAsset& asset) -> const Mesh& { return asset.mesh; });
}

const Environment& Assets::environment(std::string_view path) {
    return store_->get<EnvironmentAsset>(path, {}).environment;
}

}  // namespace parlor
