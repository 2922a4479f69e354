#include "assets/ldtk/level_reader.hpp"

#include <algorithm>
#include <utility>

#include "assets/formats/csv.hpp"
#include "assets/ldtk/fields.hpp"
#include "core/log.hpp"
#include "files/paths.hpp"
#include "parlor/core/math.hpp"

namespace parlor::ldtk {
namespace {

constexpr int longest_level = 1 << 24;

class LevelReader {
public:
    LevelReader(LevelBuilder& builder, Definitions& definitions, const std::string& project, const Field& source)
        : builder_(builder),
          definitions_(definitions),
          project_(project),
          source_(source),
          size_{source["pxWid"].integer(0, longest_level), source["pxHei"].integer(0, longest_level)},
          space_{builder.options.y_axis, size_.to_vec2().y} {}

    MapLevel read() {
        level_.name = source_["identifier"].text();
        level_.id = source_["iid"].or_else(source_["uid"]).text();
        level_.map = TileMap({}, space_.y_axis);
        level_.bounds = Rect::of(size_);
        level_.background = source_["__bgColor"].color_or(Color::transparent);
        level_.properties = FieldReader{builder_, definitions_, project_, space_}.read(source_);
        if (source_["bgRelPath"]) read_background();

        if (!source_["layerInstances"])
            source_.refuse("level \"{}\" has no \"layerInstances\"", printable(level_.name));
        std::vector<Field> layers = source_["layerInstances"].items();
        std::size_t entities = 0;
        for (const Field& layer : layers) entities += layer["entityInstances"].items().size();
        builder_.expect_objects(source_, level_, entities);
        std::ranges::reverse(layers);
        for (const Field& layer : layers) read_layer(layer);
        return std::move(level_);
    }

private:
    void read_background() {
        const bool repeats = source_["bgPos"].text_or() == "Repeat";
        const std::optional<int> image = builder_.load_image(project_, source_["bgRelPath"], {.repeats = repeats});
        if (!image) return;
        Recti region = Recti::of(builder_.image_size(*image));
        TileDecal decal{.repeat_x = repeats, .repeat_y = repeats, .limit = Rect::of(size_)};
        const Field place = source_["__bgPos"];
        if (repeats) {
            // The copies line up with the corner, the side or the middle that the pivot names.
            const Vec2 pivot{source_["bgPivotX"].number_or(0), source_["bgPivotY"].number_or(0)};
            const Size one = builder_.image_size(*builder_.load_image(project_, source_["bgRelPath"]));
            const Vec2 spare = size_.to_vec2() - one.to_vec2();
            decal.position = Vec2i::floor({spare.x * pivot.x, spare.y * pivot.y});
        } else if (place) {
            const std::vector<Field> crop = place["cropRect"].items();
            if (crop.size() != 4) place.refuse("\"cropRect\" must be a list of four numbers");
            const Rect exact{crop[0].number_or(0), crop[1].number_or(0), crop[2].number_or(0), crop[3].number_or(0)};
            region = region.intersection({math::round_to_int(exact.x), math::round_to_int(exact.y),
                                          math::round_to_int(exact.w), math::round_to_int(exact.h)});
            const Vec2 scale = pair_of(place["scale"]);
            decal.position = pair_of(place["topLeftPx"]);
            decal.size = {exact.w * scale.x, exact.h * scale.y};
        }
        if (region.empty()) return;
        decal.tile = definitions_.add_picture(source_, *image, region);
        builder_.add_layer(source_, level_, space_, {}, {.name = "background image", .kind = LayerKind::image})
            .decals()
            .push_back(decal);
    }

    TileLayerOptions style_of(const Field& layer, const LayerDefinition& definition) const {
        const int grid = layer["__gridSize"].integer(1, TileLayer::max_cell_size);
        TileLayerOptions style{
            .name = std::string(layer["__identifier"].text()),
            .cell_size = {grid, grid},
            .position = {layer["__pxTotalOffsetX"].number_or(0), layer["__pxTotalOffsetY"].number_or(0)},
            .tint = Color::white.faded(layer["__opacity"].number_or(1)),
            .visible = layer["visible"].flag_or(true)};
        style.parallax.factor = Vec2{1, 1} - definition.parallax;
        style.parallax.origin = (definition.parallax_scales ? Vec2{} : size_.center()) - style.position;
        if (definition.parallax_scales) style.parallax.scale = std::max(0.01f, 1 - definition.parallax.x);
        return style;
    }

    void read_layer(const Field& layer) {
        const std::string_view type = layer["__type"].text();
        if (type != "Entities" && type != "IntGrid" && type != "Tiles" && type != "AutoLayer") {
            return builder_.warn(layer, fmt::format("a layer of the unknown type \"{}\" is left out", printable(type)));
        }
        const LayerDefinition& definition = definitions_.layer(layer["layerDefUid"]);
        TileLayerOptions style = style_of(layer, definition);
        const Size size{layer["__cWid"].integer(0, TileLayer::max_side),
                        layer["__cHei"].integer(0, TileLayer::max_side)};
        const auto add = [&](LayerKind kind, TileLayerOptions own) -> TileLayer& {
            own.kind = kind;
            if (kind != LayerKind::objects) builder_.spend_cells(layer, detail::cells_in_blocks(Recti::of(size)));
            return builder_.add_layer(layer, level_, space_, size, std::move(own));
        };
        if (type == "Entities") {
            add(LayerKind::objects, style);
            const FieldReader fields{builder_, definitions_, project_, space_, style.cell_size.w, style.position};
            for (const Field& entity : list_in(layer, "entityInstances")) read_entity(entity, fields);
            return;
        }

        const Field set = layer["__tilesetDefUid"];
        if (type == "IntGrid") {
            // The editor shows an IntGrid's colours only while it has no tiles.
            TileLayerOptions own = style;
            own.visible = style.visible && !set;
            own.stretch = true;
            read_values(layer, definition, add(LayerKind::values, own));
            if (!set) return;
            style.group = std::exchange(style.name, "tiles");
        }
        TileLayer& tiles = add(LayerKind::tiles, style);
        const Sheet* sheet = set ? definitions_.sheet(set) : nullptr;
        if (sheet == nullptr) return;
        // The editor moves an auto-layer's tiles to the pivot of their cells, but holds them by their corners.
        read_tiles(list_in(layer, type == "Tiles" ? "gridTiles" : "autoLayerTiles"), *sheet, definition.tile_pivot,
                   type == "Tiles" ? definition.tile_pivot : Vec2{}, tiles);

        // Decals never collide, so a hidden layer does it for them.
        std::vector<TileDecal> solid = tiles.decals();
        std::erase_if(solid,
                      [&](const TileDecal& decal) { return builder_.tiles().get(decal.tile.id()).tags.empty(); });
        if (solid.empty()) return;
        style.group = join_paths(style.group, std::exchange(style.name, "collision"));
        style.visible = false;
        place_in_cells(solid, static_cast<float>(sheet->grid), add(LayerKind::tiles, style));
    }

    static std::vector<Field> list_in(const Field& layer, std::string_view key) {
        if (!layer[key]) layer.refuse("layer \"{}\" has no \"{}\"", printable(layer["__identifier"].text()), key);
        return layer[key].items();
    }

    /// Each goes in the cells whose middles it covers, or else the one under its own. A solid one is not replaced.
    void place_in_cells(std::span<const TileDecal> decals, float side, TileLayer& layer) {
        const TileLayer grid(layer.size(), {.cell_size = layer.options().cell_size});
        const float reach = std::max(side - grid.options().cell_size.to_vec2().x, 0.0f) / 2;
        for (const TileDecal& decal : decals) {
            const Vec2 middle = decal.position + Vec2{side, -side} / 2;
            const Vec2i first = grid.cell_at(middle - Vec2{reach, reach});
            const Vec2i count = grid.cell_at(middle + Vec2{reach, reach}) - first + Vec2i{1, 1};
            const Recti cells = layer.cells().intersection({first.x, first.y, count.x, count.y});
            if (cells.w > 1) builder_.spend_cells(source_, std::int64_t{cells.w} * cells.h);
            for (int index = 0; index < cells.w * cells.h; ++index) {
                const Vec2i cell = cells.position() + Vec2i{index % cells.w, index / cells.w};
                const Tile old = layer.get(cell);
                if (old.empty() || builder_.tiles().get(old.id()).solidity != Solidity::solid)
                    layer.set(cell, decal.tile);
            }
        }
    }

    static void read_values(const Field& layer, const LayerDefinition& definition, TileLayer& cells) {
        const Field csv = layer["intGridCsv"];
        const std::string label = fmt::format("layer \"{}\"", printable(cells.options().name));
        const auto [width, height] = cells.size();
        const std::int64_t needed = std::int64_t{width} * height;
        std::int64_t count = 0;
        detail::each_csv_number(csv, label, [&](std::uint32_t value, std::size_t offset) {
            if (value != 0 && !definition.values.contains(value)) {
                csv.refuse_at(offset, fmt::format("{} has the value {}, which its definition lacks", label, value));
            }
            ++count;
        });
        if (count != needed) csv.refuse("{} has {} values, but {}x{} needs {}", label, count, width, height, needed);

        Vec2i cell;
        detail::each_csv_number(csv, label, [&](std::uint32_t value, std::size_t) {
            if (value != 0) cells.set(cell, definition.values.at(value));
            cell = cell.x + 1 < cells.size().w ? Vec2i{cell.x + 1, cell.y} : Vec2i{0, cell.y + 1};
        });
    }

    /// How far a tile's picture starts from its cell, along one axis. The editor puts the tile's pivot on the cell's.
    /// To flip the tile, it mirrors it about that point, and then moves it on by one cell.
    static float tile_shift(int cell, float cell_pivot, int tile, float tile_pivot, bool is_flipped) {
        return static_cast<float>(cell) * (cell_pivot + (is_flipped ? 1.0f : 0.0f)) -
               static_cast<float>(tile) * (is_flipped ? 1 - tile_pivot : tile_pivot);
    }

    /// A tile goes in its cell if it is the first there, and plain. The rest are decals, and all keep their order.
    void read_tiles(std::span<const Field> entries, const Sheet& sheet, Vec2 cell_pivot, Vec2 tile_pivot,
                    TileLayer& layer) {
        const int grid = layer.options().cell_size.w;
        TileLayer covered(layer.size(), {.cell_size = {grid, grid}});
        for (const Field& entry : entries) {
            const int flips = entry["f"].integer_or(0, 0, 3);
            const Tile tile(sheet.id_at(entry["src"]), {(flips & 1) != 0, (flips & 2) != 0});
            const Vec2 corner =
                pair_of(entry["px"]) + Vec2{tile_shift(grid, cell_pivot.x, sheet.grid, tile_pivot.x, tile.flips().x),
                                            tile_shift(grid, cell_pivot.y, sheet.grid, tile_pivot.y, tile.flips().y)};
            const float alpha = entry["a"].number_or(1);
            const Vec2i cell = covered.cell_at(corner);
            const bool is_plain = sheet.grid == grid && alpha >= 1 && covered.cell_rect(cell).position() == corner;
            if (is_plain && layer.contains(cell) && layer.get(cell).empty() && covered.get(cell).empty()) {
                layer.set(cell, tile);
                continue;
            }
            builder_.spend_memory(entry, sizeof(TileDecal));
            const Vec2 side = Vec2i{sheet.grid, sheet.grid};
            layer.decals().push_back({.tile = tile,
                                      .position = corner + Vec2{0, side.y},
                                      .pivot = {0, 1},
                                      .tint = Color::white.faded(alpha)});
            const Vec2i span = covered.cell_at(corner + side - Vec2{0.5f, 0.5f}) - cell;
            if (sheet.grid == grid) covered.fill({cell.x, cell.y, std::min(span.x + 1, 2), std::min(span.y + 1, 2)}, 1);
        }
    }

    void read_entity(const Field& entity, const FieldReader& fields) {
        MapObject object;
        // Before LDtk 1.0, entities had no ids.
        object.id =
            entity["iid"] ? std::string(entity["iid"].text()) : fmt::format("{}#{}", level_.id, level_.objects.size());
        object.key = object.id;
        object.name = object.class_name = entity["__identifier"].text();
        object.position = pair_of(entity["px"]) + fields.offset;
        object.size = {entity["width"].number_or(0), entity["height"].number_or(0)};
        const Vec2 pivot = entity["__pivot"] ? pair_of(entity["__pivot"]) : Vec2{};
        const Vec2 corner = object.position - Vec2{pivot.x * object.size.x, pivot.y * object.size.y};
        object.points = {corner, corner + Vec2{object.size.x, 0}, corner + object.size,
                         corner + Vec2{0, object.size.y}};
        object.tile = definitions_.picture(entity["__tile"]);
        object.look.origin = {pivot.x * entity["__tile"]["w"].number_or(0),
                              pivot.y * entity["__tile"]["h"].number_or(0)};
        for (const Field& tag : entity["__tags"].items()) object.tags.emplace_back(tag.text());
        object.properties = fields.read(entity);
        builder_.add_object(entity, level_, space_, std::move(object));
    }

    LevelBuilder& builder_;
    Definitions& definitions_;
    const std::string& project_;
    Field source_;
    Size size_;
    detail::LevelSpace space_;
    MapLevel level_;
};

}  // namespace

MapLevel read_level(LevelBuilder& builder, Definitions& definitions, const std::string& project, const Field& level) {
    return LevelReader(builder, definitions, project, level).read();
}

}  // namespace parlor::ldtk
