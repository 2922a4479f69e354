#include "parlor/tiles/tile_layer.hpp"

#include <algorithm>
#include <cmath>

#include "core/fail.hpp"
#include "tiles/layers.hpp"

namespace parlor {

using namespace detail;

std::string detail::label_of(const TileLayerOptions& options) {
    return options.name.empty() ? "tile layer" : fmt::format("tile layer \"{}\"", options.name);
}

void detail::refuse_unknown_tile(const TileLayer& layer, Vec2i cell, TileId id) {
    fail("{}, cell ({}, {}): tile {} is not in the tile set; define it, even if only as {{}}",
         label_of(layer.options()), cell.x, cell.y, id);
}

void Tile::refuse(TileId id) { fail("tile id {} is too large; ids go up to {}", id, max_id); }

TileLayer::TileLayer(Size size, TileLayerOptions options) : size_(size), cells_(Recti::of(size)) {
    if (size.w < 0 || size.h < 0 || size.w > max_side || size.h > max_side) {
        fail("{} cannot be {}x{}; each side must be from 0 to {}", label_of(options), size.w, size.h, max_side);
    }
    set_options(std::move(options));
}

void TileLayer::set_options(TileLayerOptions options) {
    guard_.check("TileLayer::set_options");
    const Size cell = options.cell_size;
    if (cell.w < 1 || cell.h < 1 || cell.w > max_cell_size || cell.h > max_cell_size) {
        fail("{}: its cells cannot be {}x{}; each side must be from 1 to {}", label_of(options), cell.w, cell.h,
             max_cell_size);
    }
    if (!std::isfinite(options.position.x) || !std::isfinite(options.position.y)) {
        fail("{}: its position must be finite, but is ({}, {})", label_of(options), options.position.x,
             options.position.y);
    }
    const TileGrid& grid = options.grid;
    const bool is_staggered = grid.layout == TileLayout::staggered || grid.layout == TileLayout::hexagonal;
    if (is_staggered && (cell.w < 2 || cell.h < 2 || grid.hex_side < 0 || grid.hex_side > max_cell_size)) {
        fail("{}: staggered cells must be at least 2x2, and a hexagon's side from 0 to {}", label_of(options),
             max_cell_size);
    }
    const TileParallax& parallax = options.parallax;
    if (!std::isfinite((parallax.factor + parallax.origin).length() + parallax.scale) || parallax.scale <= 0) {
        fail("{}: its parallax must be finite, with a scale above 0", label_of(options));
    }
    if (!options.endless && cells_ != Recti::of(size_)) {
        fail("{}: it must stay endless, as it has had tiles outside its size", label_of(options));
    }
    options_ = std::move(options);
}

std::size_t TileLayer::block_from(Vec2i place) const {
    const auto is_before = [&](const Block& block) {
        return block.place.y != place.y ? block.place.y < place.y : block.place.x < place.x;
    };
    // A layer with no empty regions has each block where a plain grid would.
    const auto usual =
        static_cast<std::size_t>(std::int64_t{place.y} * ((size_.w + block_side - 1) >> block_bits) + place.x);
    if (usual < blocks_.size() && blocks_[usual].place == place) return usual;
    return std::ranges::partition_point(blocks_, is_before) - blocks_.begin();
}

Recti TileLayer::room() const {
    return options_.endless ? Recti{-max_side, -max_side, 2 * max_side, 2 * max_side} : Recti::of(size_);
}

bool TileLayer::contains(Vec2i cell) const {
    const Recti all = room();
    return cell.x >= all.x && cell.x < all.x + all.w && cell.y >= all.y && cell.y < all.y + all.h;
}

Tile TileLayer::get(Vec2i cell) const {
    const Vec2i place{cell.x >> block_bits, cell.y >> block_bits};
    const std::size_t index = block_from(place);
    if (index == blocks_.size() || blocks_[index].place != place) return {};
    const Vec2i inside = cell - place * block_side;
    return tiles_[blocks_[index].start + inside.y * block_side + inside.x];
}

void TileLayer::set(Vec2i cell, Tile tile) {
    guard_.check("TileLayer::set");
    set_row(cell, {&tile, 1});
}

void TileLayer::set_row(Vec2i first, std::span<const Tile> tiles) {
    guard_.check("TileLayer::set_row");
    if (tiles.empty()) return;
    const int end = room().x + room().w;
    if (!contains(first) || std::ssize(tiles) > end - first.x) {
        const int x = contains(first) ? end : first.x;
        if (options_.endless) {
            fail("{}: cell ({}, {}) is more than {} from (0, 0)", label_of(options_), x, first.y, max_side);
        }
        fail("{}: cell ({}, {}) is outside its {}x{}", label_of(options_), x, first.y, size_.w, size_.h);
    }
    while (!tiles.empty()) {
        const std::size_t count = std::min<std::size_t>(tiles.size(), block_side - (first.x & (block_side - 1)));
        write(first, tiles.first(count));
        first.x += static_cast<int>(count);
        tiles = tiles.subspan(count);
    }
}

void TileLayer::write(Vec2i first, std::span<const Tile> tiles) {
    const Vec2i place{first.x >> block_bits, first.y >> block_bits};
    const std::size_t index = block_from(place);
    const auto first_tile = std::ranges::find_if_not(tiles, &Tile::empty);
    if (index == blocks_.size() || blocks_[index].place != place) {
        if (first_tile == tiles.end()) return;
        const std::size_t start = tiles_.size();
        if (start >= max_cells) fail("{}: it cannot hold more than {} cells", label_of(options_), max_cells);
        tiles_.resize(start + block_side * block_side);
        blocks_.insert(blocks_.begin() + static_cast<std::ptrdiff_t>(index), {place, start});
    }
    const Vec2i inside = first - place * block_side;
    std::ranges::copy(tiles, &tiles_[blocks_[index].start + inside.y * block_side + inside.x]);

    if (!options_.endless || first_tile == tiles.end()) return;
    while (tiles.back().empty()) tiles = tiles.first(tiles.size() - 1);
    Vec2i low{first.x + static_cast<int>(first_tile - tiles.begin()), first.y};
    Vec2i high{first.x + static_cast<int>(tiles.size()), first.y + 1};
    if (!cells_.empty()) {
        low = {std::min(low.x, cells_.x), std::min(low.y, cells_.y)};
        high = {std::max(high.x, cells_.x + cells_.w), std::max(high.y, cells_.y + cells_.h)};
    }
    cells_ = {low.x, low.y, high.x - low.x, high.y - low.y};
}

void TileLayer::fill(Recti cells, Tile tile) {
    guard_.check("TileLayer::fill");
    if (tile.empty()) return each(cells, [&](Vec2i cell, Tile) { set(cell, {}); });
    cells = cells.intersection(room());
    const auto blocks_over = [](int start, int length) -> std::int64_t {
        return ((start + length + block_side - 1) >> block_bits) - (start >> block_bits);
    };
    if (blocks_over(cells.x, cells.w) * blocks_over(cells.y, cells.h) > max_cells / (block_side * block_side)) {
        fail("{}: it cannot fill {}x{} cells, as it holds at most {}", label_of(options_), cells.w, cells.h, max_cells);
    }
    const std::vector<Tile> row(cells.w, tile);
    for (int y = cells.y; y < cells.y + cells.h; ++y) set_row({cells.x, y}, row);
}

void TileLayer::each(Recti cells, FunctionRef<void(Vec2i cell, Tile tile)> visit) const {
    cells = cells.intersection(cells_);
    const Vec2i end{cells.x + cells.w, cells.y + cells.h};
    for (Vec2i cell = cells.position(); cell.y < end.y;) {
        // Looked up afresh each time, because the visitor may add blocks.
        const std::size_t index = block_from({cell.x >> block_bits, cell.y >> block_bits});
        if (index == blocks_.size() && cell.x == cells.x) return;
        const Block block = index < blocks_.size() ? blocks_[index] : Block{.place = {0, max_side}};
        const Vec2i corner = block.place * block_side;
        if (corner.y > cell.y || corner.x >= end.x) {
            // The row has no more. If it had none, nor has any until the next row of blocks.
            const int next_blocks = std::max(corner.y, ((cell.y >> block_bits) + 1) * block_side);
            cell = {cells.x, cell.x == cells.x ? next_blocks : cell.y + 1};
            continue;
        }
        const std::size_t row = block.start + (cell.y - corner.y) * block_side;
        const int stop = std::min(end.x, corner.x + block_side);
        for (int x = std::max(cell.x, corner.x); x < stop; ++x) {
            const Tile tile = tiles_[row + (x - corner.x)];
            if (!tile.empty()) visit({x, cell.y}, tile);
        }
        cell.x = stop;
        if (cell.x == end.x) cell = {cells.x, cell.y + 1};
    }
}

void TileLayer::each(Recti cells, TileOrder order, FunctionRef<void(Vec2i cell, Tile tile)> visit) const {
    if (order == TileOrder::right_down) return each(cells, visit);
    cells = cells.intersection(cells_);
    if (cells.empty()) return;
    const bool leftward = order == TileOrder::left_down || order == TileOrder::left_up;
    const bool upward = order == TileOrder::right_up || order == TileOrder::left_up;
    const auto iterate = [](auto from, auto to, bool backward, const auto& step) {
        for (auto i = from; i < to; ++i) step(backward ? to - 1 - (i - from) : i);
    };
    const Vec2i last{(cells.x + cells.w - 1) >> block_bits, (cells.y + cells.h - 1) >> block_bits};
    const auto row_start = [&](int row) { return block_from({-max_side, row}); };

    const auto visit_cell = [&, block_count = blocks_.size()](Vec2i cell, Tile tile) {
        visit(cell, tile);
        if (blocks_.size() == block_count) return;
        fail("{}: the visitor of each() has put a tile into an empty region; use the each() that takes no TileOrder",
             label_of(options_));
    };

    for (std::size_t low = row_start(cells.y >> block_bits), high = row_start(last.y + 1); low < high;) {
        const int row = blocks_[upward ? high - 1 : low].place.y;
        const std::size_t from = block_from({cells.x >> block_bits, row});
        const std::size_t to = block_from({last.x + 1, row});
        const Recti strip = cells.intersection({cells.x, row * block_side, cells.w, block_side});
        iterate(strip.y, strip.y + strip.h, upward, [&](int y) {
            iterate(from, to, leftward, [&](std::size_t index) {
                const Vec2i corner = blocks_[index].place * block_side;
                const std::size_t start = blocks_[index].start + (y - corner.y) * block_side;
                iterate(std::max(cells.x, corner.x), std::min(cells.x + cells.w, corner.x + block_side), leftward,
                        [&](int x) {
                            if (const Tile tile = tiles_[start + (x - corner.x)]; !tile.empty())
                                visit_cell({x, y}, tile);
                        });
            });
        });
        (upward ? high : low) = row_start(upward ? row : row + 1);
    }
}

}  // namespace parlor
