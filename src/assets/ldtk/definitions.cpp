#include "assets/ldtk/definitions.hpp"

#include <algorithm>

#include "core/log.hpp"
#include "files/paths.hpp"

namespace parlor::ldtk {
namespace {

std::map<int, Field> by_uid(const Field& list) {
    std::map<int, Field> fields;
    for (const Field& item : list.items()) fields.insert_or_assign(item["uid"].integer(), item);
    return fields;
}

const Field& defined(const std::map<int, Field>& fields, const Field& uid, std::string_view what) {
    const auto found = fields.find(uid.integer());
    if (found == fields.end()) uid.refuse("the project has no {} with the uid {}", what, uid.integer());
    return found->second;
}

}  // namespace

Vec2 pair_of(const Field& list) {
    const std::vector<Field> items = list.items();
    if (items.size() != 2) list.refuse("\"{}\" must be a list of two numbers", printable(list.key()));
    return {static_cast<float>(items[0].number()), static_cast<float>(items[1].number())};
}

TileId Sheet::id_at(const Field& source) const {
    const Vec2i pixel = Vec2i::floor(pair_of(source));
    const Vec2i place{(pixel.x - padding) / (grid + spacing), (pixel.y - padding) / (grid + spacing)};
    if (pixel.x < padding || pixel.y < padding || !Recti::of(tiles).contains(place)) {
        source.refuse("a tile is at ({}, {}) in its tile set, which is outside that set's image", pixel.x, pixel.y);
    }
    return static_cast<TileId>(first_id + place.y * tiles.w + place.x);
}

Definitions::Definitions(LevelBuilder& builder, std::string path, const Field& definitions)
    : builder_(builder),
      path_(std::move(path)),
      set_fields_(by_uid(definitions["tilesets"])),
      layer_fields_(by_uid(definitions["layers"])) {}

const Sheet* Definitions::sheet(const Field& uid) {
    const auto [known, is_new] = sheets_.try_emplace(uid.integer());
    if (is_new) known->second = read_sheet(defined(set_fields_, uid, "tile set"));
    return known->second ? &*known->second : nullptr;
}

std::optional<Sheet> Definitions::read_sheet(const Field& set) {
    const std::optional<int> image = set["relPath"] ? builder_.load_image(path_, set["relPath"]) : std::nullopt;
    if (!image) return std::nullopt;
    Sheet sheet{*image,
                set["tileGridSize"].integer(1, Image::max_side),
                set["padding"].integer_or(0, 0, Image::max_side),
                set["spacing"].integer_or(0, 0, Image::max_side),
                {},
                next_id_};
    const Size size = builder_.image_size(*image);
    const int step = sheet.grid + sheet.spacing;
    // The last row and column may be cut by the image's edge.
    sheet.tiles = {std::max(0, (size.w - 2 * sheet.padding + step - 1) / step),
                   std::max(0, (size.h - 2 * sheet.padding + step - 1) / step)};
    builder_.spend_memory(set, static_cast<std::size_t>(std::min(sheet.tiles.w * sheet.tiles.h, 1 << 22)) * 128);
    builder_.expect_tiles(set, std::int64_t{sheet.tiles.w} * sheet.tiles.h);

    std::map<int, TileType> described;
    for (const Field& tag : set["enumTags"].items()) {
        for (const Field& id : tag["tileIds"].items()) {
            const std::string& name = described[id.integer()].tags.emplace_back(tag["enumValueId"].text());
            builder_.spend_memory(id, sizeof(TileType) + name.size());
        }
    }
    for (const Field& data : set["customData"].items())
        described[data["tileId"].integer()].properties = {{"data", data["data"].text_or()}};

    for (int index = 0; index < sheet.tiles.w * sheet.tiles.h; ++index) {
        const Recti whole{sheet.padding + index % sheet.tiles.w * step, sheet.padding + index / sheet.tiles.w * step,
                          sheet.grid, sheet.grid};
        const Recti region = whole.intersection(Recti::of(size));
        TileType type = described.contains(index) ? std::move(described[index]) : TileType{};
        type.offset.y = region.h - whole.h;
        builder_.define_tile(set, next_id_++, std::move(type), std::array{TileFrame{0, *image, region}});
    }
    return sheet;
}

const LayerDefinition& Definitions::layer(const Field& uid) {
    const auto [known, is_new] = layers_.try_emplace(uid.integer());
    LayerDefinition& definition = known->second;
    if (!is_new) return definition;
    const Field& layer = defined(layer_fields_, uid, "layer");
    definition.tile_pivot = {layer["tilePivotX"].number_or(0), layer["tilePivotY"].number_or(0)};
    definition.parallax = {layer["parallaxFactorX"].number_or(0), layer["parallaxFactorY"].number_or(0)};
    definition.parallax_scales = layer["parallaxScaling"].flag_or(false);
    read_values(layer, definition);
    return definition;
}

void Definitions::read_values(const Field& layer, LayerDefinition& definition) {
    const std::vector<Field> values = layer["intGridValues"].items();
    if (values.empty()) return;
    const std::map<int, Field> groups = by_uid(layer["intGridValuesGroups"]);
    const auto place_of = [](std::size_t index) {
        return Recti{static_cast<int>(index % 256), static_cast<int>(index / 256), 1, 1};
    };
    Image colors(256, place_of(std::min<std::size_t>(values.size(), 1 << 20)).y + 1);
    for (std::size_t index = 0; index < values.size(); ++index) {
        colors.set(place_of(index).x, place_of(index).y, values[index]["color"].color_or(Color::black));
    }
    const auto pixels = std::make_shared<const Image>(std::move(colors));
    const int image = builder_.add_image(layer, {path_, fmt::format("values of {}", layer["uid"].integer()), {}, false},
                                         pixels->size(), [pixels] { return std::shared_ptr(pixels); });

    for (std::size_t index = 0; index < values.size(); ++index) {
        const Field& value = values[index];
        const int number = value["value"].integer_or(static_cast<int>(index) + 1, 1);
        TileType type{.properties = {{"value", number}}};
        if (value["identifier"]) type.tags.emplace_back(value["identifier"].text());
        if (const auto group = groups.find(value["groupUid"].integer_or(0));
            group != groups.end() && group->second["identifier"]) {
            builder_.spend_memory(value, type.tags.emplace_back(group->second["identifier"].text()).size());
        }
        definition.values[number] = static_cast<TileId>(next_id_);
        builder_.define_tile(value, next_id_++, std::move(type), std::array{TileFrame{0, image, place_of(index)}});
    }
}

TileId Definitions::add_picture(const Field& where, int image, Recti region) {
    const auto [known, is_new] =
        pictures_.try_emplace({image, region.x, region.y, region.w, region.h}, static_cast<TileId>(next_id_));
    if (is_new) builder_.define_tile(where, next_id_++, {}, std::array{TileFrame{0, image, region}});
    return known->second;
}

Tile Definitions::picture(const Field& rectangle) {
    const Sheet* source = rectangle["tilesetUid"] && rectangle["w"] ? sheet(rectangle["tilesetUid"]) : nullptr;
    if (source == nullptr) return {};
    const Recti whole{rectangle["x"].integer(), rectangle["y"].integer(), rectangle["w"].integer(),
                      rectangle["h"].integer()};
    const Recti region = whole.intersection(Recti::of(builder_.image_size(source->image)));
    return region.empty() ? Tile{} : add_picture(rectangle, source->image, region);
}

void Definitions::warn_of_unused() {
    for (const auto& [uid, set] : set_fields_) {
        const Field file = set["relPath"];
        if (sheets_.contains(uid) || !file || builder_.files.exists(join_paths(folder_of(path_), file.text())))
            continue;
        builder_.warn(file, fmt::format("there is no file \"{}\", though no level needs it", printable(file.text())));
    }
}

}  // namespace parlor::ldtk
