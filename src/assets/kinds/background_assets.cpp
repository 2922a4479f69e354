#include "assets/store.hpp"
#include "core/log.hpp"
#include "ui/look/nine_patch_sprite.hpp"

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
        *picture = NinePatchSprite::of(textures.get(*this, path, "background", pixels), patch);
        value() = NinePatchSprite::background(picture);
    }

    SharedData<NinePatchSprite> picture = detail::share<NinePatchSprite>({});
};

}  // namespace

const Background& Assets::background(std::string_view path, const TextureOptions& options) {
    return store_->get<BackgroundAsset>(path, options).value();
}

}  // namespace parlor
