#pragma once

#include "assets/formats/inflate.hpp"
#include "assets/tiled/tile_sets.hpp"

namespace parlor::tiled {

/// The cells of a tile layer, which stay in their file until the whole map is known to be good.
class LayerCells {
public:
    /// Counts them against the limit. An infinite map has no size.
    LayerCells(LevelBuilder& builder, const Field& layer, std::optional<Size> map_size);

    /// Whether any lie outside a map of that size.
    bool overflows(Size size) const;
    /// Throws unless they are all there, and all in the tile sets. It needs little memory.
    void check(const TileSets& sets) const;
    void fill(TileLayer& layer) const;

private:
    enum class Encoding { elements, csv, base64 };

    struct Chunk {
        Recti cells;
        Field data;  ///< Its text; or with an element to each cell, their parent.
    };

    /// Takes some cells, and the place of the first.
    using Reader = FunctionRef<void(std::span<const std::uint32_t> cells, const Field& place, std::size_t offset)>;

    void read(const Chunk& chunk, Reader take) const;

    std::string label_;
    Encoding encoding_ = Encoding::csv;
    detail::Compression compression_ = detail::Compression::none;
    bool is_chunked_ = false;
    std::vector<Chunk> chunks_;
};

}  // namespace parlor::tiled
