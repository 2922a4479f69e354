#include "assets/tiled/cells.hpp"

#include <algorithm>
#include <set>

#include "assets/formats/csv.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"

namespace parlor::tiled {
namespace {

constexpr int far_cell = TileLayer::max_side;
constexpr int block_shift = 5;

std::int64_t count_of(Recti cells) { return std::int64_t{cells.w} * cells.h; }

/// The box round those of Tiled's blocks of 16x16 cells in which a row has a tile.
Recti blocks_in_use(std::span<const std::uint32_t> row, Vec2i start) {
    constexpr int side = 16;
    const auto is_tile = [](std::uint32_t cell) { return (cell & id_bits) != 0; };
    const auto first = std::ranges::find_if(row, is_tile);
    if (first == row.end()) return {};
    const int left = (start.x + static_cast<int>(first - row.begin())) & -side;
    const int end = start.x + static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), is_tile));
    return {left, start.y & -side, ((end + side - 1) & -side) - left, side};
}

}  // namespace

LayerCells::LayerCells(LevelBuilder& builder, const Field& layer, const TileLayer& grid)
    : label_(fmt::format("layer \"{}\"", printable(layer["name"].text_or()))),
      origin_{layer["x"].integer_or(0, -far_cell, far_cell - 1), layer["y"].integer_or(0, -far_cell, far_cell - 1)} {
    const Field holder = layer.is_xml() ? layer["data"] : layer;
    if (holder["encoding"].text_or().empty()) {
        encoding_ = layer.is_xml() ? Encoding::elements : Encoding::csv;
    } else if (holder["encoding"].choice({"csv", "base64"}) == 1) {
        encoding_ = Encoding::base64;
        const int kind = holder["compression"].choice({"", "zlib", "gzip", "zstd"});
        if (kind != 0) compression_ = kind == 3 ? detail::Compression::zstd : detail::Compression::zlib;
    }
    const auto data_in = [&](const Field& owner) {
        return !owner.is_xml() ? owner["data"] : (encoding_ == Encoding::elements ? owner : owner[""]);
    };

    const auto cells_at = [&](const Field& owner, Vec2i corner, Size usual) {
        return Recti{corner.x, corner.y, owner["width"].integer_or(usual.w, 0, far_cell - corner.x),
                     owner["height"].integer_or(usual.h, 0, far_cell - corner.y)};
    };
    const bool has_text = holder[""].text_or().find_first_not_of(" \t\n") != std::string_view::npos;
    const bool has_cells = layer.is_xml() ? has_text || holder["tile"] : static_cast<bool>(layer["data"]);
    is_chunked_ = holder["chunk"] || holder["chunks"] || (grid.options().endless && !has_cells);
    if (!is_chunked_) {
        const Recti cells = cells_at(layer, origin_, grid.size());
        if (std::max(cells.x + cells.w, cells.y + cells.h) > far_cell)
            layer.refuse("{} reaches more than {} cells from (0, 0)", label_, far_cell);
        builder.spend_cells(layer, detail::cells_in_blocks(cells));
        if (has_cells || !layer.is_xml()) {
            chunks_.push_back({cells, data_in(holder)});
        } else if (!cells.empty()) {
            builder.warn(layer, fmt::format("{} has no data, so it is left empty", label_));
        }
        return;
    }
    if (has_text) holder.refuse("{} has tiles both in chunks and outside them", label_);
    std::set<std::pair<int, int>> blocks;
    for (const Field& chunk : holder.all("chunk", "chunks")) {
        const auto start = [&](std::string_view key, int origin) {
            return origin + chunk[key].integer_or(0, -far_cell - origin, far_cell - 1 - origin);
        };
        const Recti cells = cells_at(chunk, {start("x", origin_.x), start("y", origin_.y)}, {});
        chunks_.push_back({cells, data_in(chunk)});
        // Chunks are smaller than blocks as a rule, and share them.
        const bool is_in_one_block = detail::cells_in_blocks(cells) == 1 << 2 * block_shift;
        const bool is_counted =
            is_in_one_block && !blocks.emplace(cells.x >> block_shift, cells.y >> block_shift).second;
        if (!is_counted) builder.spend_cells(chunk, detail::cells_in_blocks(cells));
    }
}

bool LayerCells::overflows(Size size) const {
    return std::ranges::any_of(
        chunks_, [&](const Chunk& chunk) { return chunk.cells.intersection(Recti::of(size)) != chunk.cells; });
}

void LayerCells::read(const Chunk& chunk, Reader take) const {
    const auto take_one = [&](std::uint32_t cell, const Field& place, std::size_t offset) {
        take({&cell, 1}, place, offset);
    };
    if (encoding_ == Encoding::elements) {
        for (const Field& tile : chunk.data.all("tile", "")) {
            take_one(tile["gid"] ? static_cast<std::uint32_t>(tile["gid"].whole(0, 0xffffffff)) : 0, tile, 0);
        }
        return;
    }
    if (encoding_ == Encoding::csv) {
        return detail::each_csv_number(
            chunk.data, label_, [&](std::uint32_t cell, std::size_t offset) { take_one(cell, chunk.data, offset); });
    }

    const std::string_view text = chunk.data.text_or();
    std::vector<std::uint32_t> cells;
    bool is_taking = false;
    const auto take_bytes = [&](detail::Bytes bytes) {
        cells.resize(bytes.size() / 4);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            cells[i] =
                bytes[4 * i] | bytes[4 * i + 1] << 8 | bytes[4 * i + 2] << 16 | std::uint32_t{bytes[4 * i + 3]} << 24;
        }
        is_taking = true;
        take(cells, chunk.data, 0);
        is_taking = false;
    };
    try {
        detail::inflate_in_pieces(detail::decode_base64(text), compression_, 4 * count_of(chunk.cells), take_bytes);
    } catch (const Error& error) {
        if (is_taking) throw;
        chunk.data.refuse("{} is {}x{} tiles, and its data {}", label_, chunk.cells.w, chunk.cells.h, error.what());
    }
}

void LayerCells::check(LevelBuilder& builder, TileSets& sets) {
    for (const Chunk& chunk : chunks_) {
        const Recti area = chunk.cells;
        std::int64_t count = 0;
        std::uint32_t known = 0;
        read(chunk, [&](std::span<const std::uint32_t> cells, const Field& place, std::size_t offset) {
            for (const std::uint32_t& cell : cells) {
                const std::uint32_t id = cell & id_bits;
                if (id == known || id == 0) continue;
                if (sets.has(id)) known = id;
                const std::int64_t index = count + (&cell - cells.data());
                if (id == known || index >= count_of(area)) continue;
                has_stale_ = true;
                sets.note_use(sets.own_set_of(id), id, [&] {
                    return fmt::format(
                        "{}: {} has tile {} at ({}, {}), which is in none of the tile sets, so the cell is left empty",
                        place.place(offset), label_, id, area.x + index % area.w, area.y + index / area.w);
                });
            }
            count += std::ssize(cells);
        });
        if (count == count_of(area)) continue;
        const std::string fault = fmt::format("{}{} has {} tiles, but {}x{} needs {}", is_chunked_ ? "a chunk of " : "",
                                              label_, count, area.w, area.h, count_of(area));
        // Tiled takes too few cells only where each is an element.
        if (encoding_ != Encoding::elements || count > count_of(area)) chunk.data.refuse("{}", fault);
        builder.warn(chunk.data, fault + ", so the rest are left empty");
    }
}

Rect LayerCells::fill(const TileSets& sets, TileLayer& layer) const {
    Rect used;
    std::vector<std::uint32_t> row;
    std::vector<Tile> tiles;
    for (const Chunk& chunk : chunks_) {
        Vec2i start = chunk.cells.position();
        const auto finish_row = [&] {
            tiles.resize(row.size());
            std::ranges::transform(row, tiles.begin(), [&](std::uint32_t cell) {
                return has_stale_ && !sets.has(cell & id_bits) ? Tile{} : tile_of(cell);
            });
            layer.set_row(start, tiles);
            used = detail::box_round(used, blocks_in_use(row, start - origin_));
            row.clear();
            ++start.y;
        };
        read(chunk, [&](std::span<const std::uint32_t> cells, const Field&, std::size_t) {
            for (const std::uint32_t cell : cells) {
                row.push_back(cell);
                if (std::ssize(row) == chunk.cells.w) finish_row();
            }
        });
        finish_row();
    }
    return used.moved(origin_);
}

}  // namespace parlor::tiled
