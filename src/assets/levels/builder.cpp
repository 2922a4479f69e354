#include "assets/levels/builder.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "assets/aseprite/file.hpp"
#include "assets/levels/tile_rules.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "files/paths.hpp"

namespace parlor::detail {
namespace {

constexpr int most_tile_types = 1 << 19;
constexpr std::size_t most_faults = 200;
constexpr int least_repeat_side = 64;

Size repeated_size(Size size) {
    const auto side = [](int length) { return (least_repeat_side + length - 1) / length * length; };
    return {side(size.w), side(size.h)};
}

Image repeated(const Image& image) {
    const Size size = repeated_size(image.size());
    return Image::generate(size.w, size.h,
                           [&](int x, int y) { return image.get(x % image.width(), y % image.height()); });
}

}  // namespace

std::string LevelBuilder::path_in(const std::string& file, const Field& reference) {
    const std::string_view text = reference.text();
    try {
        return path_beside(file, text);
    } catch (const Error& error) {
        reference.refuse("{}", error.what());
    }
}

std::string LevelBuilder::property_path(const std::string& file, std::string_view reference) const try {
    return options.resolve_files ? path_beside(file, reference) : std::string(reference);
} catch (const Error&) {
    return std::string(reference);
}

Field LevelBuilder::open(const std::string& path) {
    std::shared_ptr<const Document>& document = documents_[path];
    if (!document) {
        document = cache_.get<Document>(files, path, "document", [&] {
            return Document(files.read(path, Document::max_bytes), printable(files.describe(path)), most_level_objects);
        });
    }
    return document->root();
}

std::optional<Field> LevelBuilder::open(const std::string& file, const Field& reference) {
    const std::string_view name = reference.text();
    try {
        const std::string path = path_beside(file, name);
        const auto known = documents_.find(path);
        if (known == documents_.end() || known->second) return open(path);
    } catch (const Error& error) {
        add_fault(reference, error.what());
    }
    return std::nullopt;
}

std::optional<int> LevelBuilder::load_image(const std::string& file, const Field& reference,
                                            const ImageChange& change) {
    const std::string_view name = reference.text();
    LevelImage image{.variant = change.repeats ? "repeated" : ""};
    if (const std::optional<Color> key = change.transparent)
        image.variant += fmt::format(" without {} {} {}", key->r, key->g, key->b);
    Size size;
    try {
        image.path = path_beside(file, name);
        const auto [known, is_new] = images_.try_emplace({image.path, image.variant});
        if (!is_new) return known->second;
        size = tally_.measure(image.path);
    } catch (const Error& error) {
        add_fault(reference, error.what());
        return std::nullopt;
    }
    const auto make = [this, image, change] { return changed_image(image.path, image.variant, change); };
    return images_[{image.path, image.variant}] =
               add_image(reference, image, change.repeats ? repeated_size(size) : size, make);
}

std::shared_ptr<const Image> LevelBuilder::changed_image(const std::string& path, const std::string& variant,
                                                         const ImageChange& change) {
    const auto first_frame = [&] {
        return std::move(import_aseprite(files, path, {.max_pixels = options.max_pixels}).frames[0]);
    };
    std::shared_ptr<const Image> plain = is_named_as_sprite(path)
                                             ? cache_.get<Image>(files, path, "first frame", first_frame)
                                             : cached_image(cache_, files, path);
    if (variant.empty()) return plain;
    return cache_.get<Image>(files, path, variant, [&] {
        Image image = change.repeats ? repeated(*plain) : *plain;
        if (change.transparent) image.swap_color(change.transparent->with_alpha(255), Color::transparent);
        return image;
    });
}

int LevelBuilder::add_image(const Field& where, LevelImage image, Size size,
                            std::function<std::shared_ptr<const Image>()> make) {
    if (tally_.add(size) > options.max_pixels)
        where.refuse("the images have more than {} pixels in all", options.max_pixels);
    WaitingImage added{where, static_cast<int>(data.images.size()), std::move(make)};
    data.images.push_back(std::move(image));
    image_sizes_.push_back(size);
    tally_.is_small() ? make_image(added) : waiting_images_.push_back(std::move(added));
    return static_cast<int>(data.images.size()) - 1;
}

void LevelBuilder::make_image(const WaitingImage& image) try {
    LevelImage& made = data.images[image.index];
    made.pixels = image.make();
    if (made.pixels->size() != image_sizes_[image.index])
        fail("{}: it has changed while it was being read", printable(files.describe(made.path)));
} catch (const Error& error) {
    add_fault(image.where, error.what());
}

void LevelBuilder::define_tile(const Field& where, std::int64_t id, TileType type, std::span<const TileFrame> frames,
                               int tile_set) {
    if (id > Tile::max_id) where.refuse("a tile has the id {}; ids go up to {}", id, Tile::max_id);
    expect_tiles(where, 1);
    ++tile_count_;
    spend_memory(where, frames.size_bytes() + type.boxes.size() * sizeof(Rect));
    for (const CollisionShape& polygon : type.polygons)
        spend_memory(where, (polygon.part_count() + 1) * 2 * sizeof(ConvexShape));
    Numbering& numbering = tile_sets_[tile_set];
    // A tile set has a word for each id up to its last.
    spend_memory(where, sizeof(TileId) * static_cast<std::size_t>(std::max<std::int64_t>(id - numbering.last_id, 0)));
    numbering.last_id = std::max(numbering.last_id, id);
    try {
        apply_tile_rules(type);
        numbering.tiles.set(static_cast<TileId>(id), std::move(type));
    } catch (const Error& error) {
        where.refuse("{}", error.what());
    }
    for (const TileFrame& frame : frames)
        data.frames.push_back({static_cast<TileId>(id), frame.image, frame.source, frame.seconds, tile_set});
}

int LevelBuilder::add_tile_set() {
    tile_sets_.emplace_back();
    return static_cast<int>(tile_sets_.size()) - 1;
}

TileLayer& LevelBuilder::add_layer(const Field& where, MapLevel& level, const LevelSpace& space, Size size,
                                   TileLayerOptions style) {
    spend_memory(where, 2 * sizeof(TileLayer) + style.name.size() + style.group.size() + style.class_name.size());
    try {
        style.collides =
            style.parallax.factor == Vec2{1, 1} && (style.kind == LayerKind::tiles || style.kind == LayerKind::values);
        apply_layer_rules(style);
        const float height = TileLayer(size, style).bounds().h;
        style.position = space.rect({style.position.x, style.position.y, 0, height}).position();
        return level.map.add(TileLayer(size, std::move(style)));
    } catch (const Error& error) {
        where.refuse("{}", error.what());
    }
}

void LevelBuilder::add_object(const Field& where, MapLevel& level, const LevelSpace& space, MapObject object) {
    object.layer = level.map.layers().back().options().name;
    spend_memory(where, sizeof object + object.key.size() + object.name.size() + 2 * object.class_name.size() +
                            object.layer.size() + object.text.size() + object.points.size() * sizeof(Vec2));
    object.position = space.point(object.position);
    for (Vec2& point : object.points) point = space.point(point);
    if (space.y_axis == YAxis::up) {
        object.rotation = 0 - object.rotation;
        object.look.rotation = 0 - object.look.rotation;
    }
    object.bounds = box_round(object.points);
    level.objects.push_back(std::move(object));
}

void LevelBuilder::expect_tiles(const Field& where, std::int64_t count) const {
    if (tile_count_ + count > most_tile_types) where.refuse("the tile sets have more than {} tiles", most_tile_types);
}

void LevelBuilder::expect_cells(const Field& where, std::int64_t count) const {
    if (cells_ + count > options.max_cells)
        where.refuse("the layers have more than {} cells in all", options.max_cells);
}

void LevelBuilder::expect_objects(const Field& where, MapLevel& level, std::size_t count, std::size_t own_bytes) const {
    check_memory(where, std::min(count, most_level_memory / sizeof(MapObject) + 1) * sizeof(MapObject) + own_bytes);
    level.objects.reserve(level.objects.size() + count);
}

void LevelBuilder::check_memory(const Field& where, std::size_t more_bytes) const {
    if (memory_ + more_bytes > most_level_memory)
        where.refuse("the objects, layers and properties need more than {} MiB", most_level_memory >> 20);
}

void LevelBuilder::spend_cells(const Field& where, std::int64_t count) {
    expect_cells(where, count);
    cells_ += count;
}

void LevelBuilder::spend_memory(const Field& where, std::size_t bytes) {
    check_memory(where, bytes);
    memory_ += bytes;
}

void LevelBuilder::warn(const Field& where, std::string_view message) {
    // Finding a place takes time, so repeats count toward the limit too.
    if (++warnings_given_ <= most_faults) add_warning(fmt::format("{}: {}", where.place(), message));
}

void LevelBuilder::add_warning(std::string warning) {
    if (data.warnings.size() < most_faults && std::ranges::count(data.warnings, warning) == 0)
        data.warnings.push_back(std::move(warning));
}

void LevelBuilder::add_fault(const Field& where, std::string_view message) {
    if (faults_.size() == most_faults) where.refuse("more than {} files cannot be read", most_faults);
    faults_.push_back(fmt::format("{}: {}", where.place(), message));
}

LevelData LevelBuilder::build(FunctionRef<void()> import) {
    try {
        import();
        for (const WaitingImage& image : waiting_images_) make_image(image);
    } catch (const Error& error) {
        faults_.emplace_back(error.what());
    }
    if (has_faults()) fail("{}", fmt::join(faults_, "\n"));
    for (std::size_t i = 0; i < data.levels.size(); ++i) data.levels[i].map.tile_set() = tiles(tile_set_of(data, i));
    return std::move(data);
}

int tile_set_of(const LevelData& data, std::size_t level) {
    return level < data.tile_sets.size() ? data.tile_sets[level] : 0;
}

std::int64_t cells_in_blocks(Recti cells) {
    const auto length = [](std::int64_t start, int count) { return ((start + count + 31) & ~31) - (start & ~31); };
    return cells.empty() ? 0 : length(cells.x, cells.w) * length(cells.y, cells.h);
}

Rect box_round(Rect a, Rect b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    return box_round(std::array{a.position(), a.end(), b.position(), b.end()});
}

}  // namespace parlor::detail
