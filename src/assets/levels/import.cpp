// From a file to levels with sprites.
#include <algorithm>

#include "assets/ldtk/project.hpp"
#include "assets/tiled/map.hpp"
#include "assets/tiled/world.hpp"
#include "core/log.hpp"
#include "files/large_files.hpp"
#include "parlor/gfx/graphics.hpp"

namespace parlor {

LevelData detail::import_levels(const FileSystem& files, std::string_view path, const ImportOptions& options,
                                ImportCache& cache) try {
    LevelBuilder builder(files, options, cache);
    const std::string file = clean_path(path);
    return builder.build([&] {
        const Field root = builder.open(file);
        if (tiled::is_tiled(root)) return tiled::import_file(builder, file, root);
        if (ldtk::is_ldtk(root)) return ldtk::import_project(builder, file, root);
        if (tiled::is_world(file, root)) return tiled::import_world(builder, file, root);
        root.refuse("it is neither a map of Tiled nor a project of LDtk");
    });
} catch (const std::bad_alloc&) {
    refuse_memory(printable(files.describe(path)));
}

std::vector<MapLevel> detail::attach_sprites(LevelData data, std::span<const Texture> textures) {
    std::map<int, TileSet> sets;
    for (std::size_t i = 0; i < data.levels.size(); ++i)
        sets.try_emplace(tile_set_of(data, i), data.levels[i].map.tile_set());
    if (sets.empty()) return {};
    for (auto frame = data.frames.begin(); frame != data.frames.end();) {
        const TileFrame first = *frame;
        TileSet& tiles = sets[first.tile_set];
        TileType type = tiles.get(first.tile);
        std::vector<Sprite> sprites;
        ClipOptions timing;
        for (; frame != data.frames.end() && frame->tile == first.tile && frame->tile_set == first.tile_set; ++frame) {
            Sprite& sprite = frame->seconds > 0 ? sprites.emplace_back() : type.sprite;
            if (!frame->source.empty()) sprite = {textures[frame->image], frame->source};
            if (frame->seconds > 0) timing.frame_times.push_back(frame->seconds);
        }
        if (!sprites.empty()) type.animation = AnimationClip(std::move(sprites), timing);
        tiles.set(first.tile, std::move(type));
    }

    for (std::size_t i = 0; i < data.levels.size(); ++i) {
        MapLevel& level = data.levels[i];
        const TileSet& tiles = sets[tile_set_of(data, i)];
        level.map.tile_set() = tiles;
        for (MapObject& object : level.objects) {
            if (object.tile.empty()) continue;
            object.sprite = tiles.get(object.tile.id()).sprite;
            object.animation = tiles.get(object.tile.id()).animation;
        }
    }
    return std::move(data.levels);
}

LevelData import_levels(const FileSystem& files, std::string_view path, const ImportOptions& options) {
    detail::ImportCache cache;
    return detail::import_levels(files, path, options, cache);
}

std::vector<MapLevel> make_levels(Graphics& gfx, LevelData data, const TextureOptions& options) {
    std::vector<Texture> textures(data.images.size());
    std::ranges::transform(data.images, textures.begin(),
                           [&](const LevelImage& image) { return gfx.texture(*image.pixels, options); });
    return detail::attach_sprites(std::move(data), textures);
}

}  // namespace parlor
