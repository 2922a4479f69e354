#include <xxhash.h>

#include <array>
#include <bit>
#include <variant>

#include "assets/bmfont/file.hpp"
#include "assets/store.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "files/large_files.hpp"
#include "files/names.hpp"
#include "text/faces/outline_file.hpp"

namespace parlor {

using namespace detail;

namespace {

struct FontAsset final : AssetOf<Font> {
    using Data = std::variant<std::vector<std::uint8_t>, BitmapFont>;

    explicit FontAsset(const FontOptions& wanted) : instance(wanted.instance), settings(wanted) {
        settings.instance = instance;
    }

    std::shared_ptr<void> decode(const FileSystem& files, ImportCache& cache) const override {
        const std::string name = printable(files.describe(path));
        const auto is_bitmap = [&](std::span<const std::uint8_t> start) {
            return !OutlineFile::has_signature(start) && !OutlineFile::is_named(path);
        };
        const auto check = [&](std::unique_ptr<FileReader> file) {
            if (file->size() > bmfont::max_bytes && is_bitmap(start_of(*file))) refuse_size(name, bmfont::max_bytes);
        };
        std::vector<std::uint8_t> bytes = read_checked(files, path, default_max_file_size, check);
        if (is_bitmap(bytes) && (settings.weight != 0 || !instance.empty()))
            fail("{}: a bitmap font has no weights or instances to choose from", name);
        if (is_bitmap(bytes)) return std::make_shared<Data>(with_pages(bmfont::read(bytes, name), files, path, cache));
        const OutlineFile trial(bytes, settings, name);
        return std::make_shared<Data>(std::move(bytes));
    }

    void install(const Decoded& decoded, TextureCache& textures) override {
        const Data& data = *static_cast<Data*>(decoded.value.get());
        const auto* bitmap = std::get_if<BitmapFont>(&data);
        value() = bitmap != nullptr ? Font::from_bitmap(textures.gfx(), *bitmap, settings)
                                    : Font::from_bytes(textures.gfx(), std::get<0>(data), settings, printable(path));
        editions.push_back(value());
    }

    void uninstall(Graphics& gfx) override {
        for (const Font& edition : editions) {
            if (gfx.alive(edition)) gfx.destroy(edition);
        }
    }

    const std::string instance;  ///< The text that `settings.instance` views.
    FontOptions settings;
    std::vector<Font> editions;  ///< Themes and layouts may hold those from before a hot reload.
};

std::shared_ptr<Asset> font_entry(AssetStore& store, std::string_view path, const FontOptions& options) {
    const std::array numbers{std::bit_cast<std::uint32_t>(options.size), static_cast<std::uint32_t>(options.index),
                             std::bit_cast<std::uint32_t>(options.weight)};
    const std::uint64_t variant = XXH3_64bits_withSeed(options.instance.data(), options.instance.size(),
                                                       XXH3_64bits(numbers.data(), sizeof numbers));
    return store.entry(
        path, typeid(FontAsset), {options.smooth ? Filter::linear : Filter::nearest},
        [&] { return std::make_shared<FontAsset>(options); }, variant);
}

}  // namespace

const Font& Assets::font(std::string_view path, const FontOptions& options) {
    const std::shared_ptr<Asset> asset = font_entry(*store_, path, options);
    store_->load(asset);
    return static_cast<FontAsset&>(*asset).value();
}

Future<const Font> Assets::preload_font(std::string_view path, const FontOptions& options) {
    return store_->load_later<FontAsset>(font_entry(*store_, path, options),
                                         [](FontAsset& asset) -> const Font& { return asset.value(); });
}

}  // namespace parlor
