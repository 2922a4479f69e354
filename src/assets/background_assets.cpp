#include "assets/store.hpp"
#include "core/log.hpp"
#include "ui/patchwork.hpp"

namespace parlor {

using namespace detail;

namespace {

struct BackgroundAsset final : AssetOf<Background> {
    explicit BackgroundAsset(const AssetsOptions& /*options*/) {}

    std::shared_ptr<void> decode(const FileSystem& files, ImportCache& cache) const override {
        const std::shared_ptr<const Image> image = cached_image(cache, files, path);
        if (NinePatch::is_named(path))
            return std::make_shared<NinePatch>(NinePatch::from_image(*image, printable(files.describe(path))));
        return std::make_shared<NinePatch>(NinePatch{*image, {{0, image->width()}}, {{0, image->height()}}});
    }

    void install(const Decoded& decoded, TextureCache& textures) override {
        const NinePatch& patch = *static_cast<NinePatch*>(decoded.value.get());
        const std::shared_ptr<const Image> pixels(decoded.value, &patch.image);
        *picture = Patchwork::of(textures.get(*this, path, "background", pixels), patch);
        value() = Patchwork::background(picture);
    }

    std::shared_ptr<Patchwork> picture = std::make_shared<Patchwork>();
};

}  // namespace

const Background& Assets::background(std::string_view path, const TextureOptions& options) {
    return store_->get<BackgroundAsset>(path, options).value();
}

}  // namespace parlor
