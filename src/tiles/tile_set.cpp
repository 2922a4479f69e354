#include "parlor/tiles/tile_set.hpp"

#include <algorithm>
#include <cmath>

#include "core/fail.hpp"
#include "parlor/tiles/autotile.hpp"

namespace parlor {
namespace {

constexpr float max_box_reach = 16;
constexpr int max_offset = 1 << 16;

float reach_of(Rect box) { return std::max({0.0f, -box.x, -box.y, box.end().x - 1, box.end().y - 1}); }

void check(TileId id, const TileType& type) {
    if (id == 0 || id > Tile::max_id)
        fail("tile {} cannot be defined; 0 is empty, and ids go up to {}", id, Tile::max_id);
    const std::size_t pictures = type.autotile.size();
    if (pictures != 0 && pictures != 16 && pictures != autotile::blob_count) {
        fail("tile {}: its autotile has {} sprites, but needs 16 or 47", id, pictures);
    }
    const auto [left, right] = type.slope;
    if (!(left >= 0 && left <= 1 && right >= 0 && right <= 1 && left + right > 0)) {
        fail("tile {}: its slope goes from {} to {}; heights are from 0 to 1, and not both 0", id, left, right);
    }
    if (!type.boxes.empty() && type.slope != TileSlope{}) fail("tile {}: it has a slope and boxes; keep one", id);
    for (const Rect box : type.boxes) {
        if (box.empty() || !std::isfinite(box.x + box.y) || reach_of(box) > max_box_reach) {
            fail(
                "tile {}: its box ({}, {}, {}, {}) must have some area, and lie within {} cells of its own; "
                "a whole cell is (0, 0, 1, 1)",
                id, box.x, box.y, box.w, box.h, max_box_reach);
        }
    }
    const Vec2i offset = type.offset;
    if (std::min(offset.x, offset.y) < -max_offset || std::max(offset.x, offset.y) > max_offset) {
        fail("tile {}: its offset is ({}, {}), but must be within {}", id, offset.x, offset.y, max_offset);
    }
}

}  // namespace

std::optional<std::string_view> TileType::property(std::string_view name) const {
    const auto found = std::ranges::find(properties, name, &TileProperty::name);
    if (found == properties.end()) return std::nullopt;
    return found->value;
}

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
    check(id, type);
    const auto include = [&](const Sprite& sprite) {
        largest_picture_ = {std::max(largest_picture_.w, sprite.width()),
                            std::max(largest_picture_.h, sprite.height())};
    };
    include(type.sprite);
    std::ranges::for_each(type.animation.frames(), include);
    std::ranges::for_each(type.autotile, include);
    least_offset_ = {std::min(least_offset_.x, type.offset.x), std::min(least_offset_.y, type.offset.y)};
    greatest_offset_ = {std::max(greatest_offset_.x, type.offset.x), std::max(greatest_offset_.y, type.offset.y)};
    for (const Rect box : type.boxes) box_reach_ = std::max(box_reach_, static_cast<int>(std::ceil(reach_of(box))));

    if (id >= places_.size()) places_.resize(id + 1);
    if (places_[id] == 0) {
        types_.emplace_back();
        places_[id] = static_cast<std::uint32_t>(types_.size());
    }
    types_[places_[id] - 1] = std::move(type);
}

const TileType& TileSet::get(TileId id) const {
    const TileType* type = find(id);
    if (type == nullptr) fail("tile {} is not in the tile set", id);
    return *type;
}

TileReach TileSet::picture_reach(Size cell_size, bool stretched) const {
    if (cell_size.w < 1 || cell_size.h < 1) fail("a cell cannot be {}x{}", cell_size.w, cell_size.h);
    // A diagonal flip swaps a picture's sides.
    const int side = std::max(largest_picture_.w, largest_picture_.h);
    const Size picture = stretched ? cell_size : Size{side, side};
    const auto cells = [](std::int64_t length, int cell) {
        return static_cast<int>(length > 0 ? (length - 1) / cell + 1 : 0);
    };
    return {.left = cells(-least_offset_.x, cell_size.w),
            .up = cells(std::int64_t{picture.h} - cell_size.h - least_offset_.y, cell_size.h),
            .right = cells(std::int64_t{picture.w} - cell_size.w + greatest_offset_.x, cell_size.w),
            .down = cells(greatest_offset_.y, cell_size.h)};
}

}  // namespace parlor
