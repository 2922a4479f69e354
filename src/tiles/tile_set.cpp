#include "parlor/tiles/tile_set.hpp"

#include <algorithm>
#include <cmath>

#include "core/fail.hpp"
#include "core/ownership/shared_count.hpp"
#include "parlor/tiles/autotile.hpp"

namespace parlor {
namespace {

constexpr float max_box_reach = 16;
constexpr int max_offset = 1 << 16;

float reach_of(Rect box) { return std::max({0.0f, -box.x, -box.y, box.end().x - 1, box.end().y - 1}); }

int box_reach_of(const TileType& type) {
    float reach = 0;
    for (const Rect box : type.boxes) reach = std::max(reach, reach_of(box));
    for (const CollisionShape& polygon : type.polygons) reach = std::max(reach, reach_of(polygon.bounds()));
    if (const Rect area = type.picture_area; !area.empty() && type.has_parts()) {
        // Flips take the boxes anywhere in the picture, and turns swap its sides.
        const float side = std::max(area.w, area.h);
        reach = std::max(reach, reach_of({area.x, area.end().y - side, side, side}));
    }
    return static_cast<int>(std::ceil(reach));
}

void check_slope(TileId id, TileSlope slope) {
    const auto [left, right] = slope;
    if (!(left >= 0 && left <= 1 && right >= 0 && right <= 1 && left + right > 0)) {
        fail("tile {}: its slope goes from {} to {}; heights are from 0 to 1, and not both 0", id, left, right);
    }
}

void check_box(TileId id, Rect box, const char* what) {
    if (!box.empty() && std::isfinite(box.x + box.y) && reach_of(box) <= max_box_reach) return;
    fail(
        "tile {}: its {} ({}, {}, {}, {}) must have some area, and lie within {} cells of its own; "
        "a whole cell is (0, 0, 1, 1)",
        id, what, box.x, box.y, box.w, box.h, max_box_reach);
}

void check(TileId id, const TileType& type) {
    if (id == 0 || id > Tile::max_id)
        fail("tile {} cannot be defined; 0 is empty, and ids go up to {}", id, Tile::max_id);
    const std::size_t pictures = type.autotile.size();
    if (pictures != 0 && pictures != 16 && pictures != autotile::blob_count) {
        fail("tile {}: its autotile has {} sprites, but needs 16 or 47", id, pictures);
    }
    check_slope(id, type.slope);
    if (type.has_parts() && type.slope != TileSlope{})
        fail("tile {}: it has a slope and boxes or polygons; keep one", id);
    for (const Rect box : type.boxes) check_box(id, box, "box");
    for (const CollisionShape& polygon : type.polygons) {
        if (polygon.kind() != ShapeKind::polygon)
            fail("tile {}: one of its polygons is another kind of shape; make it with CollisionShape::polygon", id);
        check_box(id, polygon.bounds(), "polygon's bounding box");
    }
    if (const Rect area = type.picture_area;
        !std::isfinite(area.x + area.y + area.w + area.h) || reach_of(area) > max_box_reach) {
        fail("tile {}: its picture_area must lie within {} cells of its own", id, max_box_reach);
    }
    if (const Vec2 size = type.size; !(size.x >= 0 && size.x <= max_offset && size.y >= 0 && size.y <= max_offset)) {
        fail("tile {}: its size is {}x{}, but each side must be from 0 to {}", id, size.x, size.y, max_offset);
    }
    const Vec2i offset = type.offset;
    if (std::min(offset.x, offset.y) < -max_offset || std::max(offset.x, offset.y) > max_offset) {
        fail("tile {}: its offset is ({}, {}), but must be within {}", id, offset.x, offset.y, max_offset);
    }
}

}  // namespace

struct TileSet::Content {
    std::vector<std::uint32_t> places;                ///< By id: one more than the index into `types`, or 0.
    std::vector<detail::SharedData<TileType>> types;  ///< Copies of a set share each type until one redefines it.
    /// Types that were redefined while they were shared. The game may still refer to them.
    std::vector<detail::SharedData<TileType>> redefined;
    Size largest_picture{};
    Vec2i least_offset{};
    Vec2i greatest_offset{};
    int box_reach = 0;
};

TileSet::TileSet(std::initializer_list<Entry> entries) {
    for (const Entry& entry : entries) {
        if (find(entry.id) != nullptr) fail("tile {} is in the tile set twice; remove one", entry.id);
        set(entry.id, entry.type);
    }
}

TileSet TileSet::from_sheet(const Sprite& sheet, Size tile_size, int margin, int spacing) {
    const auto fitting = [&](int length, int tile) -> std::int64_t {
        if (tile < 1 || margin < 0 || spacing < 0) return 0;
        return (std::int64_t{length} - margin + spacing) / (std::int64_t{tile} + spacing);
    };
    const std::int64_t columns = fitting(sheet.width(), tile_size.w);
    const std::int64_t rows = fitting(sheet.height(), tile_size.h);
    if (columns < 1 || rows < 1 || columns * rows > Tile::max_id) {
        fail("a {}x{} sheet with margin {} and spacing {} does not hold from 1 to {} tiles of {}x{}", sheet.width(),
             sheet.height(), margin, spacing, Tile::max_id, tile_size.w, tile_size.h);
    }
    TileSet tiles;
    for (std::int64_t i = 0; i < columns * rows; ++i) {
        const auto x = static_cast<int>(margin + i % columns * (std::int64_t{tile_size.w} + spacing));
        const auto y = static_cast<int>(margin + i / columns * (std::int64_t{tile_size.h} + spacing));
        const Recti region{sheet.source.x + x, sheet.source.y + y, tile_size.w, tile_size.h};
        tiles.set(static_cast<TileId>(i + 1), {.sprite = {sheet.texture, region}});
    }
    return tiles;
}

void TileSet::set(TileId id, TileType type) {
    guard_.check("TileSet::set");
    check(id, type);
    if (!content_.is_unique()) content_ = detail::share<Content>(content_ ? *content_ : Content{});
    Content& all = *content_;

    const auto include_size = [&](Size size) {
        all.largest_picture = {std::max(all.largest_picture.w, size.w), std::max(all.largest_picture.h, size.h)};
    };
    const auto include = [&](const Sprite& sprite) { include_size(sprite.size()); };
    include(type.sprite);
    std::ranges::for_each(type.animation.frames(), include);
    std::ranges::for_each(type.autotile, include);
    include_size({static_cast<int>(std::ceil(type.size.x)), static_cast<int>(std::ceil(type.size.y))});
    all.least_offset = {std::min(all.least_offset.x, type.offset.x), std::min(all.least_offset.y, type.offset.y)};
    all.greatest_offset = {std::max(all.greatest_offset.x, type.offset.x),
                           std::max(all.greatest_offset.y, type.offset.y)};
    all.box_reach = std::max(all.box_reach, box_reach_of(type));

    if (id >= all.places.size()) all.places.resize(id + 1);
    if (all.places[id] == 0) {
        all.types.emplace_back();
        all.places[id] = static_cast<std::uint32_t>(all.types.size());
    }
    detail::SharedData<TileType>& stored = all.types[all.places[id] - 1];
    if (stored.is_unique()) {
        *stored = std::move(type);
        return;
    }
    if (stored) all.redefined.push_back(stored);
    stored = detail::share<TileType>(std::move(type));
}

const TileType* TileSet::find(TileId id) const {
    if (!content_ || id >= content_->places.size() || content_->places[id] == 0) return nullptr;
    return content_->types[content_->places[id] - 1].get();
}

std::vector<TileId> TileSet::tagged(std::string_view tag) const {
    std::vector<TileId> ids;
    for (TileId id = 1; content_ && id < content_->places.size(); ++id) {
        if (const TileType* type = find(id); type != nullptr && std::ranges::count(type->tags, tag) > 0)
            ids.push_back(id);
    }
    return ids;
}

int TileSet::box_reach() const { return content_ ? content_->box_reach : 0; }

const TileType& TileSet::get(TileId id) const {
    const TileType* type = find(id);
    if (type == nullptr) fail("tile {} is not in the tile set", id);
    return *type;
}

TileReach TileSet::picture_reach(Size cell_size, bool stretched) const {
    if (cell_size.w < 1 || cell_size.h < 1) fail("a cell cannot be {}x{}", cell_size.w, cell_size.h);
    if (!content_) return {};
    const Content& all = *content_;
    // A diagonal flip swaps a picture's sides.
    const int side = std::max(all.largest_picture.w, all.largest_picture.h);
    const Size picture = stretched ? cell_size : Size{side, side};
    const auto cells = [](std::int64_t length, int cell) {
        return static_cast<int>(length > 0 ? (length - 1) / cell + 1 : 0);
    };
    return {.left = cells(-all.least_offset.x, cell_size.w),
            .up = cells(std::int64_t{picture.h} - cell_size.h - all.least_offset.y, cell_size.h),
            .right = cells(std::int64_t{picture.w} - cell_size.w + all.greatest_offset.x, cell_size.w),
            .down = cells(all.greatest_offset.y, cell_size.h)};
}

}  // namespace parlor
