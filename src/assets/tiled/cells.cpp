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

}  // namespace

LayerCells::LayerCells(LevelBuilder& builder, const Field& layer, std::optional<Size> map_size)
    : label_(fmt::format("layer \"{}\"", printable(layer["name"].text_or()))) {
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

    is_chunked_ =
        holder["chunk"] || holder["chunks"] || (!map_size && !(layer.is_xml() ? holder["tile"] : layer["data"]));
    if (!is_chunked_) {
        const Size size = map_size.value_or(Size{});
        const Recti cells{0, 0, layer["width"].integer_or(size.w, 0, far_cell),
                          layer["height"].integer_or(size.h, 0, far_cell)};
        builder.spend_cells(layer, detail::cells_in_blocks(cells));
        chunks_.push_back({cells, data_in(holder)});
        return;
    }
    if (holder[""].text_or().find_first_not_of(" \t\n") != std::string_view::npos) {
        holder.refuse("{} has its tiles outside any chunk, though the map is infinite", label_);
    }
    std::set<std::pair<int, int>> blocks;
    for (const Field& chunk : holder.all("chunk", "chunks")) {
        Recti cells{chunk["x"].integer(-far_cell, far_cell - 1), chunk["y"].integer(-far_cell, far_cell - 1)};
        cells.w = chunk["width"].integer(1, far_cell - cells.x);
        cells.h = chunk["height"].integer(1, far_cell - cells.y);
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

void LayerCells::check(const TileSets& sets) const {
    for (const Chunk& chunk : chunks_) {
        const Recti area = chunk.cells;
        std::int64_t count = 0;
        std::uint32_t known = 0;
        read(chunk, [&](std::span<const std::uint32_t> cells, const Field& place, std::size_t offset) {
            for (const std::uint32_t& cell : cells) {
                const std::uint32_t id = cell & id_bits;
                if (id == known || id == 0) continue;
                known = id;
                const std::int64_t index = count + (&cell - cells.data());
                if (sets.has(id) || index >= count_of(area)) continue;
                place.refuse_at(offset, fmt::format("{} has tile {} at ({}, {}), which is in none of the tile sets",
                                                    label_, id, area.x + index % area.w, area.y + index / area.w));
            }
            count += std::ssize(cells);
        });
        if (count != count_of(area)) {
            chunk.data.refuse("{}{} has {} tiles, but {}x{} needs {}", is_chunked_ ? "a chunk of " : "", label_, count,
                              area.w, area.h, count_of(area));
        }
    }
}

void LayerCells::fill(TileLayer& layer) const {
    std::vector<Tile> row;
    for (const Chunk& chunk : chunks_) {
        Vec2i start = chunk.cells.position();
        read(chunk, [&](std::span<const std::uint32_t> cells, const Field&, std::size_t) {
            for (const std::uint32_t cell : cells) {
                row.push_back(tile_of(cell));
                if (std::ssize(row) < chunk.cells.w) continue;
                layer.set_row(start, row);
                row.clear();
                ++start.y;
            }
        });
    }
}

}  // namespace parlor::tiled
