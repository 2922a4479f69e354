#include "parlor/tiles/tile_layer.hpp"

#include <algorithm>
#include <cmath>

#include "core/fail.hpp"
#include "tiles/layers.hpp"

namespace parlor {

using namespace detail;

namespace {

/// Far enough outside any layer, with room left for sums.
int limited(double whole) { return static_cast<int>(std::clamp(whole, -1e9, 1e9)); }

/// Rows count down the screen, and so against +y where that is up. This takes either count to the other.
double along_y(double row, Size size, YAxis y_axis) { return y_axis == YAxis::down ? row : size.h - 1 - row; }

}  // namespace

std::string detail::label_of(const TileLayerOptions& options) {
    return options.name.empty() ? "tile layer" : fmt::format("tile layer \"{}\"", options.name);
}

void detail::refuse_unknown_tile(const TileLayer& layer, Vec2i cell, TileId id) {
    fail("{}, cell ({}, {}): tile {} is not in the tile set; define it, even if only as {{}}",
         label_of(layer.options()), cell.x, cell.y, id);
}

Recti detail::cells_under(const TileLayer& layer, YAxis y_axis, Rect area, Vec2 position, TileReach reach,
                          Touching touching) {
    struct Span {
        double first, last;
    };
    const auto span_of = [&](double start, double length, int cell) {
        const double from = start / cell;
        const double to = (start + length) / cell;
        return touching == Touching::counts ? Span{std::ceil(from) - 1, std::floor(to)}
                                            : Span{std::floor(from), std::ceil(to) - 1};
    };
    const Size cell = layer.options().cell_size;
    const Span columns = span_of(double{area.x} - position.x, area.w, cell.w);
    Span rows = span_of(double{area.y} - position.y, area.h, cell.h);
    if (!(columns.first <= columns.last && rows.first <= rows.last)) return {};
    if (y_axis == YAxis::up)
        rows = {along_y(rows.last, layer.size(), y_axis), along_y(rows.first, layer.size(), y_axis)};

    const Vec2i first{limited(columns.first - reach.right), limited(rows.first - reach.down)};
    const Vec2i last{limited(columns.last + reach.left), limited(rows.last + reach.up)};
    return Recti{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1}.intersection(Recti::of(layer.size()));
}

void Tile::refuse(TileId id) { fail("tile id {} is too large; ids go up to {}", id, max_id); }

TileLayer::TileLayer(Size size, TileLayerOptions options) : size_(size) {
    if (size.w < 0 || size.h < 0 || size.w > max_side || size.h > max_side) {
        fail("{} cannot be {}x{}; each side must be from 0 to {}", label_of(options), size.w, size.h, max_side);
    }
    set_options(std::move(options));
}

void TileLayer::set_options(TileLayerOptions options) {
    const Size cell = options.cell_size;
    if (cell.w < 1 || cell.h < 1 || cell.w > max_cell_size || cell.h > max_cell_size) {
        fail("{}: its cells cannot be {}x{}; each side must be from 1 to {}", label_of(options), cell.w, cell.h,
             max_cell_size);
    }
    if (!std::isfinite(options.position.x) || !std::isfinite(options.position.y)) {
        fail("{}: its position must be finite, but is ({}, {})", label_of(options), options.position.x,
             options.position.y);
    }
    options_ = std::move(options);
}

std::size_t TileLayer::block_from(Vec2i place) const {
    const auto is_before = [&](const Block& block) {
        return block.place.y != place.y ? block.place.y < place.y : block.place.x < place.x;
    };
    return std::ranges::partition_point(blocks_, is_before) - blocks_.begin();
}

Tile TileLayer::get(Vec2i cell) const {
    if (!contains(cell)) return {};
    const Vec2i place{cell.x / block_side, cell.y / block_side};
    const std::size_t index = block_from(place);
    if (index == blocks_.size() || blocks_[index].place != place) return {};
    return tiles_[blocks_[index].start + cell.y % block_side * block_side + cell.x % block_side];
}

void TileLayer::set(Vec2i cell, Tile tile) {
    if (!contains(cell)) {
        fail("{}: cell ({}, {}) is outside its {}x{}", label_of(options_), cell.x, cell.y, size_.w, size_.h);
    }
    const Vec2i place{cell.x / block_side, cell.y / block_side};
    const std::size_t index = block_from(place);
    if (index == blocks_.size() || blocks_[index].place != place) {
        if (tile.empty()) return;
        const std::size_t start = tiles_.size();
        if (start >= max_cells) fail("{}: it cannot hold more than {} cells", label_of(options_), max_cells);
        tiles_.resize(start + block_side * block_side);
        blocks_.insert(blocks_.begin() + static_cast<std::ptrdiff_t>(index), {place, start});
    }
    tiles_[blocks_[index].start + cell.y % block_side * block_side + cell.x % block_side] = tile;
}

void TileLayer::fill(Recti cells, Tile tile) {
    if (tile.empty()) return each(cells, [&](Vec2i cell, Tile) { set(cell, {}); });
    cells = cells.intersection(Recti::of(size_));
    const auto blocks_over = [](int start, int length) -> std::int64_t {
        return (start + length + block_side - 1) / block_side - start / block_side;
    };
    if (blocks_over(cells.x, cells.w) * blocks_over(cells.y, cells.h) > max_cells / (block_side * block_side)) {
        fail("{}: it cannot fill {}x{} cells, as it holds at most {}", label_of(options_), cells.w, cells.h, max_cells);
    }
    for (int y = cells.y; y < cells.y + cells.h; ++y) {
        for (int x = cells.x; x < cells.x + cells.w; ++x) set({x, y}, tile);
    }
}

void TileLayer::each(Recti cells, FunctionRef<void(Vec2i cell, Tile tile)> visit) const {
    cells = cells.intersection(Recti::of(size_));
    const Vec2i end{cells.x + cells.w, cells.y + cells.h};
    for (Vec2i cell = cells.position(); cell.y < end.y;) {
        // Looked up afresh each time, because the visitor may add blocks.
        const std::size_t index = block_from({cell.x / block_side, cell.y / block_side});
        if (index == blocks_.size() && cell.x == cells.x) return;
        const Block block = index < blocks_.size() ? blocks_[index] : Block{.place = {0, max_side}};
        const Vec2i corner = block.place * block_side;
        if (corner.y > cell.y || corner.x >= end.x) {
            // The row has no more. If it had none, nor has any until the next row of blocks.
            const int next_blocks = std::max(corner.y, (cell.y / block_side + 1) * block_side);
            cell = {cells.x, cell.x == cells.x ? next_blocks : cell.y + 1};
            continue;
        }
        const std::size_t row = block.start + (cell.y - corner.y) * block_side;
        for (cell.x = std::max(cell.x, corner.x); cell.x < std::min(end.x, corner.x + block_side); ++cell.x) {
            const Tile tile = tiles_[row + (cell.x - corner.x)];
            if (!tile.empty()) visit(cell, tile);
        }
        if (cell.x == end.x) cell = {cells.x, cell.y + 1};
    }
}

Rect TileLayer::bounds() const {
    const Vec2 cell = options_.cell_size.to_vec2();
    return {options_.position.x, options_.position.y, size_.to_vec2().x * cell.x, size_.to_vec2().y * cell.y};
}

Rect TileLayer::cell_rect(Vec2i cell) const {
    const Vec2 size = options_.cell_size.to_vec2();
    return {static_cast<float>(options_.position.x + static_cast<double>(cell.x) * size.x),
            static_cast<float>(options_.position.y + along_y(cell.y, size_, options_.y_axis) * size.y), size.x, size.y};
}

Vec2i TileLayer::cell_at(Vec2 point) const {
    if (!std::isfinite(point.x) || !std::isfinite(point.y)) {
        fail("{}: no cell is at ({}, {}); the point must be finite", label_of(options_), point.x, point.y);
    }
    const double x = std::floor((double{point.x} - options_.position.x) / options_.cell_size.w);
    const double y = std::floor((double{point.y} - options_.position.y) / options_.cell_size.h);
    return {limited(x), limited(along_y(y, size_, options_.y_axis))};
}

float TileLayer::row_foot(int row) const {
    const Rect cell = cell_rect({0, row});
    return options_.y_axis == YAxis::down ? cell.end().y : cell.y;
}

}  // namespace parlor
