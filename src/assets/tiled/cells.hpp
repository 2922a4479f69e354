#pragma once

#include "assets/formats/inflate.hpp"
#include "assets/tiled/tile_sets.hpp"

namespace parlor::tiled {

/// The cells of a tile layer, which stay in their file until the whole map is known to be good.
class LayerCells {
public:
    /// Counts them against the limit. `grid` is an empty layer of the map.
    LayerCells(LevelBuilder& builder, const Field& layer, const TileLayer& grid);

    /// Whether any lie outside a map of that size.
    bool overflows(Size size) const;
    /// Throws unless they are all there, and notes those whose tiles are in no set. It needs little memory.
    void check(LevelBuilder& builder, TileSets& sets);
    /// Stores the cells whose tiles are in a set. Returns the box, in cells, round the layer's blocks of 16x16 that are
    /// in use.
    Rect fill(const TileSets& sets, TileLayer& layer) const;

private:
    enum class Encoding { elements, csv, base64 };

    struct Chunk {
        Recti cells;  ///< In the map.
        Field data;   ///< Its text; or with an element to each cell, their parent.
    };

    /// Takes some cells, and the place of the first.
    using Reader = FunctionRef<void(std::span<const std::uint32_t> cells, const Field& place, std::size_t offset)>;

    void read(const Chunk& chunk, Reader take) const;

    std::string label_;
    Encoding encoding_ = Encoding::csv;
    detail::Compression compression_ = detail::Compression::none;
    bool is_chunked_ = false;
    bool has_stale_ = false;
    Vec2i origin_;  ///< The cell of the map on which the layer's first lies.
    std::vector<Chunk> chunks_;
};

}  // namespace parlor::tiled
