#include <variant>

#include "assets/aseprite/file.hpp"
#include "assets/atlas/atlas.hpp"
#include "assets/pixel_tally.hpp"
#include "assets/sheets/sheet_maker.hpp"
#include "assets/store.hpp"
#include "core/log.hpp"
#include "files/large_files.hpp"
#include "files/paths.hpp"
#include "image/codecs/codecs.hpp"
#include "parlor/image/image_format.hpp"

namespace parlor {

using namespace detail;

namespace {

struct SheetAsset final : AssetOf<SpriteSheet> {
    using Data = std::variant<SpriteData, AtlasData>;

    explicit SheetAsset(const AssetsOptions& settings) : y_axis(settings.y_axis) {}

    std::shared_ptr<void> decode(const FileSystem& files, ImportCache& /*cache*/) const override {
        if (is_named_as_sprite(path)) return std::make_shared<Data>(import_aseprite(files, path));
        const std::vector<std::uint8_t> start = start_of(*files.open(path));
        if (aseprite::has_signature(start)) return std::make_shared<Data>(import_aseprite(files, path));
        // The text of an atlas starts with the name of its page, which may well look like a signature.
        const bool is_image = !codecs::format_of_extension(extension_of(path)).empty() ||
                              (!atlas::is_named(path) && !image_format(start).empty());
        if (is_image) return std::make_shared<Data>(import_animation(files, path));
        return std::make_shared<Data>(import_atlas(files, path));
    }

    void install(const Decoded& decoded, TextureCache& textures) override {
        const Data& data = *static_cast<Data*>(decoded.value.get());
        const auto make_texture = [&](int page, Image pixels) {
            return textures.get(*this, path, "page " + std::to_string(page),
                                std::make_shared<const Image>(std::move(pixels)));
        };
        std::visit([&](const auto& each) { SheetMaker::fill(value(), each, y_axis, make_texture); }, data);
        if (const auto* packed = std::get_if<AtlasData>(&data)) {
            for (const std::string& warning : packed->warnings) warn("{}", warning);
        }
    }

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
