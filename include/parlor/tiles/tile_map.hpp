#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "parlor/collision/tile_source.hpp"
#include "parlor/core/draw_guard.hpp"
#include "parlor/core/shared_data.hpp"
#include "parlor/fx/shadow_grid.hpp"
#include "parlor/tiles/tile_layer_list.hpp"

namespace parlor {

namespace detail {
struct MapOriginal;
}

/// Layers, the tile set that they share, and the clock of its animations: a plain value.
/// Add it to a CollisionWorld to make it solid, and give it to a light map to cast shadows.
/// Whatever meets an id that the set lacks throws, naming the layer and the cell.
class TileMap final : public TileSource, public ShadowGrid, public detail::Guarded {
public:
    explicit TileMap(TileSet tiles = {}, YAxis y_axis = YAxis::down);

    TileSet& tile_set() { return tiles_; }
    const TileSet& tile_set() const { return tiles_; }

    /// Puts a layer over the others, in the map's y convention.
    /// A layer stays at its address until the map is assigned to or destroyed.
    TileLayer& add(TileLayer layer);
    const TileLayerList& layers() const { return layers_; }
    /// These throw if there is none such. Of several with one name they give the lowest, unless it is "Group/Name".
    TileLayer& layer(int index);
    const TileLayer& layer(int index) const;
    TileLayer& layer(std::string_view name) { return layer(index_of(name)); }
    const TileLayer& layer(std::string_view name) const { return layer(index_of(name)); }
    int index_of(std::string_view name) const;
    /// The same, but nothing if there is none.
    std::optional<int> find(std::string_view name) const;

    /// Gives every tile with that tag a solidity, and adds flags to its own. Throws if there is none.
    void mark(std::string_view tag, Solidity solidity, std::uint32_t flags = 0);
    /// Makes a change now, and again after each hot reload, which undoes all others but `mark`.
    void adjust(std::function<void(TileMap&)> change);

    /// Advances animated tiles, and takes up a hot reload: call it once a tick.
    /// Throws unless `dt` is finite and not negative.
    void update(float dt);
    /// In seconds.
    double time() const { return time_; }

    /// Draws each layer, from the lowest.
    void draw(Renderer& r, const TileDrawOptions& options = {}) const;
    void draw_layer(Renderer& r, int index, const TileDrawOptions& options = {}) const;

    YAxis y_axis() const override { return y_axis_; }
    /// Holds every layer, and any boxes that stick out of them.
    Rect bounds() const override;
    float spacing() const override;
    void each_piece(Rect area, FunctionRef<void(const TilePiece&)> visit) const override;

    /// Shadows have the cells of the lowest layer that collides. Other layers count by the tile at each cell's middle.
    Rect first_cell() const override;
    bool stops_light(Vec2i cell) const override;

    /// For the engine: makes changes throw while it draws.
    void protect_with(const detail::DrawGuard& guard);

private:
    friend detail::MapOriginal;
    struct Link;

    void catch_up();

    TileSet tiles_;
    YAxis y_axis_;
    TileLayerList layers_;
    double time_ = 0;
    detail::SharedData<const Link> link_;  ///< Null unless it is a copy of a map that may be reloaded.
    int edition_ = 0;
};

}  // namespace parlor
