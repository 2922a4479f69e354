#include <algorithm>

#include <utility>
#include "assets/levels/builder.hpp"
#include "assets/levels/find_level.hpp"
#include "assets/store.hpp"
#include "assets/tiled/world.hpp"
#include "core/log.hpp"
#include "tiles/map_original.hpp"

namespace parlor {

using namespace detail;

namespace {

/// Each list of levels that a file has had, the latest last.
using LevelEditions = std::vector<std::vector<MapLevel>>;

class LevelAsset final : public AssetOf<LevelEditions> {
public:
    explicit LevelAsset(const AssetsOptions& settings) : y_axis_(settings.y_axis), is_watched_(settings.hot_reload) {}

    std::shared_ptr<void> decode(const FileSystem& files, ImportCache& cache) const override {
        return std::make_shared<LevelData>(detail::import_levels(files, path, {.y_axis = y_axis_}, cache));
    }

    bool watches_folders() const override { return tiled::is_named_as_world(path); }

    void install(const Decoded& decoded, TextureCache& textures) override {
        LevelData& data = *static_cast<LevelData*>(decoded.value.get());
        const bool has_new_art_only = is_installed && differs_only_in_pixels(decoded, data);
        std::vector<Texture> made;
        sizes_.clear();
        for (const LevelImage& image : data.images) {
            made.push_back(textures.get(*this, image.path, image.variant, image.pixels));
            sizes_.push_back(image.pixels->size());
        }
        if (has_new_art_only) return;
        for (const std::string& warning : data.warnings) warn("{}", warning);
        publish(attach_sprites(std::move(data), made));
    }

    /// The levels themselves stay where they are, for the game's references.
    void shelve() override {
        link_owner_ = std::make_shared<char>();
        LevelEditions content;
        for (std::vector<MapLevel>& edition : value()) {
            std::vector<MapLevel>& taken = content.emplace_back();
            taken.reserve(edition.size());
            for (MapLevel& level : edition) {
                taken.push_back(std::exchange(level, {}));
                level.id = taken.back().id;
            }
        }
        shelf = std::make_shared<LevelEditions>(std::move(content));
    }

    void unshelve() override {
        const auto content = std::static_pointer_cast<LevelEditions>(std::exchange(shelf, nullptr));
        for (std::size_t index = 0; index < content->size(); ++index)
            std::ranges::move((*content)[index], value()[index].begin());
    }

    std::span<const MapLevel> levels() { return value()[latest_]; }
    const MapLevel& level(std::string_view name) { return levels()[find_level(levels(), name, path)]; }

private:
    /// Then the maps that are being played can keep what the game has done to them.
    bool differs_only_in_pixels(const Decoded& decoded, const LevelData& data) {
        const auto is_same_or_image = [&](const auto& source) {
            const auto is_its_file = [&](const LevelImage& image) {
                return image.path == source.first && image.is_file;
            };
            const auto old = sources.find(source.first);
            return is_folder(source) || (old != sources.end() && (old->second == source.second ||
                                                                  std::ranges::any_of(data.images, is_its_file)));
        };
        return std::ranges::all_of(decoded.sources, is_same_or_image) && levels().size() == data.levels.size() &&
               std::ranges::equal(sizes_, data.images, {}, {},
                                  [](const LevelImage& image) { return image.pixels->size(); });
    }

    /// References to levels must last, so each that was ever handed out is kept, and brought up to date.
    void publish(std::vector<MapLevel> fresh) {
        ++edition_;
        const bool has_same_levels =
            !value().empty() && std::ranges::equal(value().back(), fresh, {}, &MapLevel::id, &MapLevel::id);
        for (std::vector<MapLevel>& edition : value()) {
            for (MapLevel& level : edition) {
                const auto next = std::ranges::find(fresh, level.id, &MapLevel::id);
                if (next == fresh.end()) continue;
                keep_old(std::exchange(level, *next));
                mark(level);
            }
        }
        latest_ = value().size() - (has_same_levels ? 1 : 0);
        if (has_same_levels) return;
        for (MapLevel& level : value().emplace_back(std::move(fresh))) mark(level);
    }

    void mark(MapLevel& level) const {
        if (is_watched_) MapOriginal::mark({link_owner_, &level.map}, edition_);
    }

    YAxis y_axis_;
    bool is_watched_;
    /// Copies of the maps follow hot reloads for as long as this lives.
    std::shared_ptr<void> link_owner_ = std::make_shared<char>();
    std::vector<Size> sizes_;
    int edition_ = 0;
    std::size_t latest_ = 0;  ///< The place in `value()` of its own list. A later load may have added others.
};

}  // namespace

const MapLevel& Assets::level(std::string_view path, std::string_view name, const TextureOptions& options) {
    return store_->get<LevelAsset>(path, options).level(name);
}

std::span<const MapLevel> Assets::levels(std::string_view path, const TextureOptions& options) {
    return store_->get<LevelAsset>(path, options).levels();
}

Future<const MapLevel> Assets::preload_level(std::string_view path, std::string_view name,
                                             const TextureOptions& options) {
    return store_->get_later<LevelAsset>(
        path, options,
        [wanted = std::string(name)](LevelAsset& asset) -> const MapLevel& { return asset.level(wanted); });
}

}  // namespace parlor
