#include "assets/tiled/map.hpp"

#include <algorithm>
#include <array>
#include <deque>

#include "assets/tiled/cells.hpp"
#include "assets/tiled/objects.hpp"
#include "assets/tiled/settings.hpp"
#include "core/log.hpp"
#include "files/paths.hpp"

namespace parlor::tiled {
namespace {

/// "map", "tileset" or "template"; or for a layer, its element's name in XML.
std::string_view kind_of(const Field& field) {
    if (field.is_xml()) return field.kind() == Field::Kind::record ? field.key() : "";
    if (field["type"].kind() == Field::Kind::text)
        return field["type"].text() == "tilelayer" ? "layer" : field["type"].text();
    return field["orientation"] ? "map" : (field["tilewidth"] ? "tileset" : "");
}

std::vector<Field> layers_in(const Field& parent) {
    return parent.is_xml() ? parent.items() : parent["layers"].items();
}

/// How many objects a map has, and the least memory that their keys and points take.
struct ObjectCount {
    void add(const Field& parent, std::string_view file) {
        for (const Field& layer : layers_in(parent)) {
            if (kind_of(layer) == "group") add(layer, file);
            if (kind_of(layer) != "objectgroup") continue;
            for (const Field& object : layer.all("object", "objects")) {
                const bool has_corners =
                    !object["point"] && !object["polygon"] && !object["polyline"] && !object["template"];
                bytes += file.size() + 1 + object["id"].text_or().size() + (has_corners ? 4 * sizeof(Vec2) : 0);
                ++objects;
            }
        }
    }

    std::size_t objects = 0;
    std::size_t bytes = 0;
};

/// What the groups round a layer give it.
struct Inheritance {
    std::string group{};
    Vec2 offset{};
    Vec2 parallax{1, 1};
    float opacity = 1;
    Color tint = Color::white;
    bool visible = true;
    Properties properties{};
    int depth = 0;
};

/// The grid of a map, as an empty layer of it.
TileLayer grid_of(LevelBuilder& builder, const Field& map) {
    TileLayerOptions style{.cell_size = {map["tilewidth"].integer(1, TileLayer::max_cell_size),
                                         map["tileheight"].integer(1, TileLayer::max_cell_size)}};
    style.endless = map["infinite"].flag_or(false);
    style.order = static_cast<TileOrder>(
        read_choice(builder, map["renderorder"], {"right-down", "right-up", "left-down", "left-up"}));
    style.grid.layout =
        static_cast<TileLayout>(map["orientation"].choice({"orthogonal", "isometric", "staggered", "hexagonal"}));
    if (style.grid.layout == TileLayout::staggered || style.grid.layout == TileLayout::hexagonal) {
        style.grid.shift_columns = read_choice(builder, map["staggeraxis"], {"y", "x"}) == 1;
        style.grid.shift_even = read_choice(builder, map["staggerindex"], {"odd", "even"}) == 1;
        style.grid.hex_side = map["hexsidelength"].integer_or(0, 0, TileLayer::max_cell_size);
        if (style.cell_size.w < 2 || style.cell_size.h < 2)
            map.refuse("the tiles of a staggered map must be at least 2x2");
    }
    const Size size{map["width"].integer(0), map["height"].integer(0)};
    if (!style.endless && std::int64_t{size.w} * size.h > builder.options.max_cells) {
        map.refuse("the map is {}x{}, which is more than {} cells", size.w, size.h, builder.options.max_cells);
    }
    return TileLayer({map["width"].integer(0, TileLayer::max_side), map["height"].integer(0, TileLayer::max_side)},
                     style);
}

MapLevel blank_level(const LevelBuilder& builder, const std::string& path) {
    MapLevel level;
    level.name = stem_of(path);
    level.id = path;
    level.map = TileMap({}, builder.options.y_axis);
    return level;
}

/// Adds all that a field holds to `text`, so that two fields give the same text only if they hold the same.
void spell_out(const Field& field, std::string& text) {
    const bool has_items = field.kind() == Field::Kind::list || field.kind() == Field::Kind::record;
    text.append(field.key()).append(1, '\0').append(has_items ? "" : field.text_or()).append(1, '\0');
    if (has_items) {
        for (const Field& item : field.items()) spell_out(item, text);
    }
    text += '\1';
}

/// What the maps of one import share: the classes of a folder's project, and the tiles of maps with the same tile sets.
class SharedDefinitions {
public:
    explicit SharedDefinitions(LevelBuilder& builder) : builder_(builder) {}

    PropertyReader& properties_of(const std::string& path) {
        return properties_.try_emplace(std::string(folder_of(path)), builder_, path).first->second;
    }

    TileSets& tile_sets_of(const std::string& path, const Field& map, const TileLayerOptions& grid) {
        std::string key = fmt::format("{} {} {} {}/", grid.cell_size.w, grid.cell_size.h,
                                      static_cast<int>(grid.grid.layout), folder_of(path));
        for (const Field& set : map.all("tileset", "tilesets")) spell_out(set, key);
        if (const auto known = by_content_.find(key); known != by_content_.end()) return *known->second;
        TileSets& sets = tile_sets_.emplace_back(builder_, properties_of(path), grid.cell_size, grid.grid.layout,
                                                 tile_sets_.empty() ? 0 : builder_.add_tile_set());
        by_content_.emplace(std::move(key), &sets);
        sets.read_map_sets(path, map);
        return sets;
    }

    void warn_of_stale() const {
        for (const TileSets& sets : tile_sets_) sets.warn_of_stale();
    }

private:
    LevelBuilder& builder_;
    std::map<std::string, PropertyReader> properties_;
    std::deque<TileSets> tile_sets_;
    std::map<std::string, TileSets*> by_content_;
};

/// Reads a map in three steps, so that no cell takes memory until every map of the import is known to be good.
class MapReader {
public:
    /// Reads all but the cells.
    MapReader(LevelBuilder& builder, SharedDefinitions& shared, const std::string& path, const Field& map)
        : builder_(builder),
          path_(path),
          map_(map),
          grid_(grid_of(builder, map)),
          space_{builder.options.y_axis, grid_.bounds().h},
          parallax_origin_{map["parallaxoriginx"].number_or(0), map["parallaxoriginy"].number_or(0)},
          properties_(shared.properties_of(path)),
          sets_(shared.tile_sets_of(path, map, grid_.options())),
          objects_(builder, properties_, sets_, path, projection(), space_),
          level_(blank_level(builder, path)) {
        level_.class_name = map_["class"].text_or();
        level_.background = read_color(builder_, map_["backgroundcolor"]).value_or(Color::transparent);
        level_.properties = properties_.own(path_, map_);
        level_.properties.inherit(properties_.defaults_of(level_.class_name));
        if (!map_.is_xml() && !map_["layers"]) map_.refuse("the map has no \"layers\"");
        ObjectCount count;
        count.add(map_, path_);
        builder_.expect_objects(map_, level_, count.objects, count.bytes);
        read_layers(map_, {});
    }

    void check_cells() {
        for (auto& [index, cells] : cells_) cells.check(builder_, sets_);
    }

    ImportedMap finish() {
        Rect used;
        for (const auto& [index, cells] : cells_)
            used = detail::box_round(used, cells.fill(sets_, level_.map.layer(index)));
        const Vec2i corner = Vec2i::floor(used.position()), size = Vec2i::floor(used.size());
        const bool is_by_blocks = grid_.options().endless && !used.empty();
        level_.bounds = space_.rect(is_by_blocks ? grid_.bounds({corner.x, corner.y, size.x, size.y}) : grid_.bounds());
        return {std::move(level_), space_, sets_.index()};
    }

private:
    Projection projection() const {
        if (grid_.options().grid.layout != TileLayout::isometric) return {};
        return {grid_.options().cell_size, grid_.size().h};
    }

    void read_layers(const Field& parent, const Inheritance& outer) {
        for (const Field& layer : layers_in(parent)) {
            const std::string_view kind = kind_of(layer);
            if (kind == "group") read_group(layer, outer);
            if (kind == "layer") read_tile_layer(layer, outer);
            if (kind == "imagelayer") read_image_layer(layer, outer);
            if (kind == "objectgroup") {
                const Vec2 offset = with_own(layer, outer).offset;
                add_layer(layer, outer, LayerKind::objects, false);
                objects_.read_layer(layer, offset, level_);
            }
        }
    }

    Inheritance with_own(const Field& layer, const Inheritance& outer) {
        Inheritance inner = outer;
        // Before Tiled 0.15, an image layer's offset in XML was its x and y. Those of a tile layer move its cells, and
        // Tiled ignores all others.
        const bool has_old_offset =
            kind_of(layer) == "imagelayer" && layer.is_xml() && !layer["offsetx"] && (layer["x"] || layer["y"]);
        inner.offset += {layer[has_old_offset ? "x" : "offsetx"].number_or(0),
                         layer[has_old_offset ? "y" : "offsety"].number_or(0)};
        inner.parallax = {outer.parallax.x * layer["parallaxx"].number_or(1),
                          outer.parallax.y * layer["parallaxy"].number_or(1)};
        inner.opacity *= std::clamp(layer["opacity"].number_or(1), 0.0f, 1.0f);
        inner.tint = outer.tint * read_color(builder_, layer["tintcolor"]).value_or(Color::white);
        inner.visible = outer.visible && layer["visible"].flag_or(true);
        inner.properties = properties_.own(path_, layer);
        inner.properties.inherit(properties_.defaults_of(layer["class"].text_or()));
        inner.properties.inherit(outer.properties);
        return inner;
    }

    void read_group(const Field& group, const Inheritance& outer) {
        Inheritance inner = with_own(group, outer);
        const std::string_view name = group["name"].text_or();
        if (++inner.depth > detail::max_nesting) {
            group.refuse("group \"{}\" is nested more than {} deep", printable(name), detail::max_nesting);
        }
        inner.group = join_paths(outer.group, name);
        builder_.spend_memory(group, inner.group.size());
        read_layers(group, inner);
    }

    Blend blend_of(const Field& layer) {
        constexpr std::array<std::pair<std::string_view, Blend>, 6> modes{{{"normal", Blend::alpha},
                                                                           {"add", Blend::add},
                                                                           {"multiply", Blend::multiply},
                                                                           {"screen", Blend::screen},
                                                                           {"darken", Blend::darken},
                                                                           {"lighten", Blend::lighten}}};
        const std::string_view mode = layer["mode"].text_or("normal");
        for (const auto& [name, blend] : modes) {
            if (name == mode) return blend;
        }
        builder_.warn(layer, fmt::format("the blend mode \"{}\" is not supported, so the layer is drawn as normal",
                                         printable(mode)));
        return Blend::alpha;
    }

    TileLayer& add_layer(const Field& layer, const Inheritance& outer, LayerKind kind, bool overflows) {
        const Inheritance all = with_own(layer, outer);
        TileLayerOptions style = grid_.options();
        style.name = layer["name"].text_or();
        style.position = all.offset;
        style.tint = all.tint.faded(all.opacity);
        style.visible = all.visible;
        style.endless = style.endless || overflows;
        style.blend = blend_of(layer);
        style.parallax = {all.parallax, parallax_origin_ - all.offset};
        style.group = all.group;
        style.kind = kind;
        style.class_name = layer["class"].text_or();
        style.properties = all.properties;
        return builder_.add_layer(layer, level_, space_, grid_.size(), std::move(style));
    }

    void read_tile_layer(const Field& layer, const Inheritance& outer) {
        LayerCells cells(builder_, layer, grid_);
        add_layer(layer, outer, LayerKind::tiles, cells.overflows(grid_.size()));
        cells_.emplace_back(static_cast<int>(level_.map.layers().size()) - 1, std::move(cells));
    }

    void read_image_layer(const Field& layer, const Inheritance& outer) {
        TileDecal decal{.repeat_x = layer["repeatx"].flag_or(false), .repeat_y = layer["repeaty"].flag_or(false)};
        TileLayer& added = add_layer(layer, outer, LayerKind::image, false);
        const std::optional<int> image = read_image(builder_, path_, layer, decal.repeat_x && decal.repeat_y);
        if (!image) return;
        decal.tile = sets_.add_picture(layer, *image);
        added.decals().push_back(decal);
    }

    LevelBuilder& builder_;
    const std::string& path_;
    Field map_;
    TileLayer grid_;
    detail::LevelSpace space_;
    Vec2 parallax_origin_;
    PropertyReader& properties_;
    TileSets& sets_;
    ObjectReader objects_;
    MapLevel level_;
    std::vector<std::pair<int, LayerCells>> cells_;  ///< With their layers' indexes.
};

/// A tile set or a template.
MapLevel read_part(LevelBuilder& builder, const std::string& path, const Field& root) {
    MapLevel level = blank_level(builder, path);
    PropertyReader properties(builder, path);
    TileSets sets(builder, properties, std::nullopt, TileLayout::orthogonal, 0);
    if (kind_of(root) == "tileset") {
        level.properties = properties.own(path, root);
        sets.add(path, root);
    } else {
        const detail::LevelSpace space{builder.options.y_axis};
        builder.add_layer(root, level, space, {}, {.kind = LayerKind::objects});
        ObjectReader(builder, properties, sets, path, {}, space).read_template_file(root, level);
    }
    sets.warn_of_stale();
    return level;
}

}  // namespace

bool is_tiled(const Field& root) {
    const std::string_view kind = kind_of(root);
    return kind == "map" || kind == "tileset" || kind == "template";
}

bool is_map(const Field& root) { return kind_of(root) == "map"; }

std::vector<ImportedMap> read_maps(LevelBuilder& builder, std::span<const MapFile> files) {
    SharedDefinitions shared(builder);
    std::deque<MapReader> readers;
    for (const auto& [path, root] : files) readers.emplace_back(builder, shared, path, root);
    if (builder.has_faults()) return {};
    for (MapReader& reader : readers) reader.check_cells();
    if (builder.has_faults()) return {};
    shared.warn_of_stale();
    std::vector<ImportedMap> maps;
    maps.reserve(readers.size());
    for (MapReader& reader : readers) maps.push_back(reader.finish());
    return maps;
}

void import_file(LevelBuilder& builder, const std::string& path, const Field& root) {
    builder.data.editor = "Tiled";
    if (!is_map(root)) return builder.data.levels.push_back(read_part(builder, path, root));
    for (ImportedMap& map : read_maps(builder, std::array{MapFile{path, root}}))
        builder.data.levels.push_back(std::move(map.level));
}

}  // namespace parlor::tiled
