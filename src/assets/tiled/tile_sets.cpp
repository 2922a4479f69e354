#include "assets/tiled/tile_sets.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "assets/formats/inflate.hpp"
#include "assets/tiled/settings.hpp"
#include "assets/tiled/shapes.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "parlor/core/math.hpp"

namespace parlor::tiled {
namespace {

constexpr std::size_t most_tile_sets = 4096;
constexpr int largest_offset = 1 << 14;
/// It is built into Tiled, for the maps that hold automapping rules.
constexpr std::string_view automapping_set = ":/automap-tiles.tsx";
constexpr int automapping_tiles = 5;

bool is_tile_set(const Field& root) {
    return root.is_xml() ? root.key() == "tileset" : root["type"].text_or("tileset") == "tileset" && root["tilewidth"];
}

std::optional<Size> isometric_grid_of(const Field& set, Size tile) {
    const Field grid = set["grid"];
    if (grid["orientation"].text_or() != "isometric") return std::nullopt;
    const Size size{grid["width"].integer_or(0, 0, Image::max_side), grid["height"].integer_or(0, 0, Image::max_side)};
    return size.w > 0 && size.h > 0 ? size : tile;
}

Field image_source_of(const Field& owner) { return owner.is_xml() ? owner["image"]["source"] : owner["image"]; }

/// Whether `file` names a file that is not there, or not within reach.
bool is_missing(const FileSystem& files, const std::string& file, std::string_view reference) try {
    return !reference.empty() && !files.exists(path_beside(file, reference));
} catch (const Error&) {
    return true;
}

/// Notes if the image of a tile set or a tile is no longer of the size that its file gives.
void check_image_size(const Field& owner, Size size, StaleTiles& stale) {
    const auto saved = [&](std::string_view xml, std::string_view json, int actual) {
        const Field side = owner.is_xml() ? owner["image"][xml] : owner[json];
        const double length = detail::parse_number(side.text_or()).value_or(0);
        return length > 0 ? length : actual;
    };
    const double width = saved("width", "imagewidth", size.w), height = saved("height", "imageheight", size.h);
    if (width == size.w && height == size.h) return;
    stale.note(StaleTiles::Kind::image, [&] {
        return fmt::format("{}: the image was {}x{}, but is now {}x{}", owner["image"].place(), width, height, size.w,
                           size.h);
    });
}

/// Notes if a sheet no longer has the columns, the size or the number of tiles that its file gives.
void check_sheet(const Field& set, Size image, int columns, int rows, StaleTiles& stale) {
    const auto note_change = [&](std::string_view key, std::string_view what, int actual) {
        const double saved = detail::parse_number(set[key].text_or()).value_or(0);
        if (saved <= 0 || saved == actual) return false;
        stale.note(StaleTiles::Kind::image, [&] {
            return fmt::format("{}: the tile set had {} {}, but its image now has {}", set.place(), saved, what,
                               actual);
        });
        return true;
    };
    if (!note_change("columns", "columns", columns) && !note_change("tilecount", "tiles", columns * rows))
        check_image_size(set, image, stale);
}

/// The tiles that it says something of, by their ids.
std::map<std::int64_t, Field> described_tiles(const Field& set) {
    std::map<std::int64_t, Field> tiles;
    for (const Field& tile : set.all("tile", "tiles")) {
        // Before Tiled 1.2, JSON had the id as the key.
        const std::optional<double> key = tile["id"] ? std::nullopt : detail::parse_number(tile.key());
        tiles.insert_or_assign(key && *key >= 0 && *key <= Tile::max_id ? static_cast<int>(*key)
                                                                        : tile["id"].integer_or(0, 0, Tile::max_id),
                               tile);
    }
    return tiles;
}

std::optional<Vec2> object_pivot_of(LevelBuilder& builder, const Field& set) {
    const int place = read_choice(builder, set["objectalignment"],
                                  {"unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft",
                                   "bottom", "bottomright"}) -
                      1;
    if (place < 0) return std::nullopt;
    return Vec2i{place % 3, place / 3} * 0.5f;
}

/// In pixels from the picture's top-left corner.
std::vector<detail::Outline> collision_outlines(LevelBuilder& builder, const TileSetInfo& set, const Field& tile,
                                                Size picture) {
    const Projection projection{set.isometric_grid};
    const Vec2 shift = Vec2i{0, set.isometric_grid ? picture.h - set.isometric_grid->h : 0};
    std::vector<detail::Outline> outlines;
    for (const Field& object : tile["objectgroup"].all("object", "objects")) {
        Form form;
        form.read(object);
        detail::Outline points = form.points;
        if (form.shape == ObjectShape::rectangle) points = corners_of({0, 0, form.size.x, form.size.y});
        if (form.shape == ObjectShape::ellipse || form.shape == ObjectShape::capsule) points = rounded_outline(form);
        if (form.shape == ObjectShape::polyline && !points.empty() && points.front() != points.back()) {
            builder.warn(object,
                         "an open line in a tile's collision shapes stops nothing; close it, or use a rectangle");
            continue;
        }
        builder.spend_memory(object, 32 * points.size());
        if (points.size() < 3) continue;
        for (Vec2& point : outlines.emplace_back(projection.outline(form, std::move(points)))) point += shift;
    }
    return outlines;
}

/// A frame whose tile is gone keeps its time, and shows nothing.
std::vector<TileFrame> frames_of(const Field& tile, const Properties& properties, TileSetInfo& info) {
    std::vector<TileFrame> frames;
    const auto add = [&](const Field& where, int id, double milliseconds) {
        const auto found = info.pictures.find(id);
        const TilePlace picture = found != info.pictures.end() ? found->second : TilePlace{};
        if (found == info.pictures.end()) {
            info.stale.note(StaleTiles::Kind::definition, [&] {
                return fmt::format("{}: the frame is tile {}, which its tile set lacks, so it shows nothing",
                                   where.place(), id);
            });
        }
        // Tiled stops at a frame that has no duration.
        const float seconds = milliseconds >= 1 ? static_cast<float>(milliseconds) / 1000 : 1e9f;
        frames.push_back({0, picture.image, picture.region, seconds});
    };
    for (const Field& frame : tile.is_xml() ? tile["animation"].all("frame", "") : tile["animation"].items())
        add(frame, frame["tileid"].integer_or(0), frame["duration"].integer_or(0));
    if (!frames.empty() || !tile.is_xml()) return frames;

    // Maps from before Tiled had animations hold them as properties, in hundredths of a second.
    const auto number = [&](std::string_view name) -> std::optional<int> {
        const Property* found = properties.find(fmt::format("animation-{}{}", name, frames.size()));
        if (found == nullptr) return std::nullopt;
        return static_cast<int>(std::clamp(
            detail::parse_number(found->text).value_or(std::isfinite(found->number) ? found->number : 0), 0.0, 1e8));
    };
    for (std::optional<int> id, delay; (id = number("frame")) && (delay = number("delay"));)
        add(tile, *id, 10.0 * *delay);
    return frames;
}

}  // namespace

Tile tile_of(std::uint32_t bits) {
    return {bits & id_bits,
            {(bits >> 31 & 1) != 0, (bits >> 30 & 1) != 0, (bits >> 29 & 1) != 0, (bits >> 28 & 1) != 0}};
}

std::optional<int> read_image(LevelBuilder& builder, const std::string& file, const Field& owner, bool repeats) {
    const Field image = owner["image"];
    const Field source = image_source_of(owner);
    detail::ImageChange change{.repeats = repeats};
    change.transparent = read_color(builder, owner.is_xml() ? image["trans"] : owner["transparentcolor"]);
    if (!source.text_or().empty()) return builder.load_image(file, source, change);
    if (!image["data"]) return std::nullopt;

    std::vector<std::uint8_t> bytes;
    Size size;
    try {
        bytes = detail::decode_base64(image["data"][""].text_or());
        size = detail::PixelTally::measure(bytes, "is bad");
    } catch (const Error& error) {
        image.refuse("the image inside the file {}", error.what());
    }
    return builder.add_image(image, {file, fmt::format("image {}", builder.data.images.size()), {}, false}, size,
                             [bytes = std::move(bytes), change] {
                                 Image pixels = Image::from_bytes(bytes, "the image inside the file is bad");
                                 if (change.transparent)
                                     pixels.swap_color(change.transparent->with_alpha(255), Color::transparent);
                                 return std::make_shared<const Image>(std::move(pixels));
                             });
}

void TileSets::read_map_sets(const std::string& file, const Field& map) {
    std::map<std::int64_t, Field> entries;
    for (const Field& entry : map.all("tileset", "tilesets")) {
        // A set with no tiles has the first id of the next.
        entries.insert_or_assign(entry["firstgid"].integer(1, Tile::max_id), entry);
        if (entries.size() > most_tile_sets) entry.refuse("the map has more than {} tile sets", most_tile_sets);
    }
    // Every set is counted before any of their tiles is defined.
    std::vector<std::function<void()>> definitions;
    std::int64_t tiles = 0;
    for (auto each = entries.begin(); each != entries.end(); ++each) {
        const Field entry = each->second;
        const std::int64_t end = std::next(each) != entries.end() ? std::next(each)->first : Field::big;
        TileSetInfo& info = sets_[each->first] = {.path = file, .is_external = false, .first_id = each->first};
        const bool is_built_in = entry["source"].text_or() == automapping_set;
        const bool is_external = !entry["source"].text_or().empty() && !is_built_in;
        const std::optional<Field> set = is_external ? builder_.open(file, entry["source"]) : entry;
        if (!set) continue;
        if (!is_built_in) {
            info.is_external = is_external;
            if (is_external) info.path = LevelBuilder::path_in(file, entry["source"]);
            read_set(info.path, *set, info);
            tiles += std::distance(info.pictures.begin(), info.pictures.lower_bound(end - info.first_id));
            builder_.expect_tiles(*set, tiles);
        }
        definitions.emplace_back([this, &info, is_built_in, set, end] {
            end_ = info.first_id + 1;
            is_built_in ? define_blanks(*set, info, end) : define_tiles(info.path, *set, info, end);
        });
    }
    for (const std::function<void()>& define : definitions) define();
    own_end_ = end_;
}

void TileSets::define_blanks(const Field& entry, TileSetInfo& info, std::int64_t end) {
    for (std::int64_t id = info.first_id; id < std::min(info.first_id + automapping_tiles, end); ++id) {
        info.pictures[id - info.first_id] = {};
        builder_.define_tile(entry, id, {}, {}, index_);
        end_ = id + 1;
    }
}

TileId TileSets::add_picture(const Field& where, int image) {
    builder_.define_tile(where, end_, {}, std::array{TileFrame{0, image, Recti::of(builder_.image_size(image))}},
                         index_);
    return static_cast<TileId>(end_++);
}

TileSetInfo& TileSets::set_of(std::int64_t id) {
    const auto next = sets_.upper_bound(id);
    return next != sets_.begin() ? std::prev(next)->second : no_set_;
}

void TileSets::note_use(TileSetInfo& set, std::int64_t id, FunctionRef<std::string()> describe) {
    if (const auto tile = set.without_files.extract(id - set.first_id)) read_image(builder_, set.path, tile.mapped());
    set.stale.note(StaleTiles::Kind::use, describe);
}

void TileSets::warn_of_stale() const {
    no_set_.stale.warn(builder_);
    for (const auto& [first_id, set] : sets_) set.stale.warn(builder_);
}

std::optional<std::int64_t> TileSets::first_id_of(const std::string& file, const Field& reference) {
    const std::optional<Field> set = builder_.open(file, reference);
    if (!set) return std::nullopt;
    const std::string path = LevelBuilder::path_in(file, reference);
    const auto known = std::ranges::find_if(
        sets_, [&](const auto& each) { return each.second.is_external && each.second.path == path; });
    return known != sets_.end() ? known->first : add(path, *set);
}

std::int64_t TileSets::add(const std::string& file, const Field& set) {
    const std::int64_t first_id = end_++;
    TileSetInfo& info = sets_[first_id] = {.path = file, .first_id = first_id};
    read_set(file, set, info);
    builder_.expect_tiles(set, std::ssize(info.pictures));
    define_tiles(file, set, info, Field::big);
    return first_id;
}

void TileSets::read_set(const std::string& file, const Field& set, TileSetInfo& info) {
    if (info.is_external && !is_tile_set(set)) set.refuse("it is not a tile set of Tiled");
    info.offset = {set["tileoffset"]["x"].integer_or(0, -largest_offset, largest_offset),
                   set["tileoffset"]["y"].integer_or(0, -largest_offset, largest_offset)};
    info.object_pivot = object_pivot_of(builder_, set);
    info.keeps_proportions = set["fillmode"].text_or() == "preserve-aspect-fit";
    info.tile_size = {std::max(set["tilewidth"].integer_or(1, 0, Image::max_side), 1),
                      std::max(set["tileheight"].integer_or(1, 0, Image::max_side), 1)};
    info.isometric_grid = isometric_grid_of(set, info.tile_size);
    read_pictures(file, set, described_tiles(set), info);
}

void TileSets::define_tiles(const std::string& file, const Field& set, TileSetInfo& info, std::int64_t end) {
    if (builder_.has_faults()) return;
    const bool fits_grid = cell_ && set["tilerendersize"].text_or() == "grid";
    const std::map<std::int64_t, Field> tiles = described_tiles(set);
    for (const auto& [own_id, picture] : info.pictures) {
        if (info.first_id + own_id >= end) break;
        TileType type{.offset = info.offset};
        if (fits_grid && !picture.region.empty()) {
            const Vec2 own = picture.region.size().to_vec2();
            const Vec2 cell = cell_->to_vec2();
            type.size = info.keeps_proportions ? own * std::min(cell.x / own.x, cell.y / own.y) : cell;
            const Vec2 gap = (cell - type.size) / 2;
            const Vec2 offset = info.offset;
            type.offset = {math::round_to_int(offset.x * type.size.x / own.x + gap.x),
                           math::round_to_int(offset.y * type.size.y / own.y - gap.y)};
        }

        std::vector<TileFrame> frames;
        const auto tile = tiles.find(own_id);
        if (tile != tiles.end()) {
            type.properties = properties_.own(file, tile->second);
            if (!type.properties.empty()) info.properties[own_id] = type.properties;
            describe_tile(info, tile->second, picture.region.size(), type);
            frames = frames_of(tile->second, type.properties, info);
        }
        if (!picture.region.empty()) frames.push_back({0, picture.image, picture.region});
        builder_.define_tile(tile != tiles.end() ? tile->second : set, info.first_id + own_id, std::move(type), frames,
                             index_);
        end_ = std::max(end_, info.first_id + own_id + 1);
    }
}

void TileSets::read_pictures(const std::string& file, const Field& set, const std::map<std::int64_t, Field>& tiles,
                             TileSetInfo& info) {
    if (const std::optional<int> sheet = read_image(builder_, file, set)) {
        const Size size{set["tilewidth"].integer(1, Image::max_side), set["tileheight"].integer(1, Image::max_side)};
        const int margin = set["margin"].integer_or(0, 0, Image::max_side);
        const int spacing = set["spacing"].integer_or(0, 0, Image::max_side);
        const Size image = builder_.image_size(*sheet);
        const int columns = std::max(0, (image.w - margin + spacing) / (size.w + spacing));
        const int rows = std::max(0, (image.h - margin + spacing) / (size.h + spacing));
        check_sheet(set, image, columns, rows, info.stale);
        builder_.spend_memory(set, static_cast<std::size_t>(std::min(columns * rows, 1 << 22)) * 128);
        for (int id = 0; id < columns * rows; ++id) {
            const Recti region{margin + id % columns * (size.w + spacing), margin + id / columns * (size.h + spacing),
                               size.w, size.h};
            info.pictures.emplace_hint(info.pictures.end(), id, TilePlace{*sheet, region});
        }
        // A tile that the sheet has lost keeps its class, its properties and its animation.
        for (auto lost = tiles.lower_bound(columns * rows); lost != tiles.end(); ++lost) {
            builder_.spend_memory(lost->second, 128);
            info.pictures[lost->first] = {};
            info.stale.note(StaleTiles::Kind::definition, [&] {
                return fmt::format("{}: tile {} lies beyond the image, so it has no picture", lost->second.place(),
                                   lost->first);
            });
        }
        return;
    }
    for (const auto& [id, tile] : tiles) {
        builder_.spend_memory(tile, 128);
        // A map opens without the images that it does not use, but a tile set that is opened by itself needs them all.
        if (const Field source = image_source_of(tile); cell_ && is_missing(builder_.files, file, source.text_or())) {
            info.without_files.emplace(id, tile);
            info.stale.note(StaleTiles::Kind::definition, [&] {
                return fmt::format("{}: the image \"{}\" is missing, so its tile is left out", source.place(),
                                   printable(source.text()));
            });
            continue;
        }
        TilePlace& picture = info.pictures[id];
        const std::optional<int> image = read_image(builder_, file, tile);
        if (!image) continue;
        const Size size = builder_.image_size(*image);
        check_image_size(tile, size, info.stale);
        const Recti part{tile["x"].integer_or(0), tile["y"].integer_or(0), tile["width"].integer_or(size.w),
                         tile["height"].integer_or(size.h)};
        picture = {*image, part.intersection(Recti::of(size))};
    }
}

void TileSets::describe_tile(const TileSetInfo& info, const Field& tile, Size picture, TileType& type) {
    if (const std::string_view name = class_of(tile); !name.empty()) {
        type.tags.emplace_back(name);
        type.properties.inherit(properties_.defaults_of(name));
    }
    if (!tile["objectgroup"] || picture.w < 1) return;

    const Size cell = cell_.value_or(info.tile_size);
    const Vec2 size = type.size != Vec2{} ? type.size : picture.to_vec2();
    const Vec2 corner = Vec2(type.offset) + Vec2{0, cell.to_vec2().y - size.y};
    const Vec2 scale{size.x / picture.to_vec2().x, size.y / picture.to_vec2().y};
    std::vector<detail::Outline> outlines = collision_outlines(builder_, info, tile, picture);
    for (detail::Outline& outline : outlines) {
        for (Vec2& point : outline) point = corner + Vec2{point.x * scale.x, point.y * scale.y};
    }
    const std::string fault = detail::set_tile_shape(type, outlines, {corner.x, corner.y, size.x, size.y}, cell,
                                                     layout_ == TileLayout::orthogonal);
    if (!fault.empty()) builder_.warn(tile, "a collision shape counts as its bounding box, because " + fault);
}

}  // namespace parlor::tiled
