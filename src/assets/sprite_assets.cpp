#include "assets/sheet_maker.hpp"
#include "assets/store.hpp"

namespace parlor {

using namespace detail;

namespace {

struct SheetAsset final : AssetOf<SpriteSheet> {
    explicit SheetAsset(const AssetsOptions& settings) : y_axis(settings.y_axis) {}

    std::shared_ptr<void> decode(const FileSystem& files, ImportCache& /*cache*/) const override {
        return std::make_shared<SpriteData>(import_aseprite(files, path));
    }

    void install(const Decoded& decoded, TextureCache& textures) override {
        SheetMaker::fill(value(), *static_cast<SpriteData*>(decoded.value.get()), y_axis, [&](int page, Image pixels) {
            return textures.get(*this, path, "page " + std::to_string(page),
                                std::make_shared<const Image>(std::move(pixels)));
        });
    }

    void clear() override { value() = {}; }

    YAxis y_axis;
};

}  // namespace

const SpriteSheet& Assets::sprite_sheet(std::string_view path, const TextureOptions& options) {
    return store_->get<SheetAsset>(path, options).value();
}

Future<const SpriteSheet> Assets::preload_sprite_sheet(std::string_view path, const TextureOptions& options) {
    return store_->get_later<SheetAsset>(path, options,
                                         [](SheetAsset& asset) -> const SpriteSheet& { return asset.value(); });
}

}  // namespace parlor
