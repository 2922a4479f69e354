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

/// Tile layers, the tile set that they share, and the clock for animated tiles, as a plain value. Add it to a
/// CollisionWorld to make it solid, and give it to a LightMap to cast shadows. Any call that meets an id that the tile
/// set lacks throws, and names the layer and the cell.
class TileMap final : public TileSource, public ShadowGrid, public detail::Guarded {
public:
    explicit TileMap(TileSet tiles = {}, YAxis y_axis = YAxis::down);

    TileSet& tile_set() { return tiles_; }
    const TileSet& tile_set() const { return tiles_; }

    /// Adds a layer above the others, in the map's y convention, and returns it. A layer stays at its address until the
    /// map is assigned to or destroyed.
    TileLayer& add(TileLayer layer);
    /// Returns all the layers, from the lowest.
    const TileLayerList& layers() const { return layers_; }
    /// Returns the layer at that index, counted from the lowest. Throws if there is none.
    TileLayer& layer(int index);
    /// Returns the layer at that index, counted from the lowest. Throws if there is none.
    const TileLayer& layer(int index) const;
    /// Returns the lowest layer with that name, which can be written as "Group/Name". Throws if there is none.
    TileLayer& layer(std::string_view name) { return layer(index_of(name)); }
    /// Returns the lowest layer with that name, which can be written as "Group/Name". Throws if there is none.
    const TileLayer& layer(std::string_view name) const { return layer(index_of(name)); }
    /// Returns the index of the lowest layer with that name, which can be written as "Group/Name". Throws if there is
    /// none.
    int index_of(std::string_view name) const;
    /// Returns the index of the lowest layer with that name or "Group/Name", or nothing if there is none.
    std::optional<int> find(std::string_view name) const;

    /// Sets the solidity of every tile type that has that tag, and adds `flags` to its own. Throws if no type has the
    /// tag.
    void mark(std::string_view tag, Solidity solidity, std::uint32_t flags = 0);
    /// Makes a change now, and again after each hot reload. A reload undoes all changes except those from `adjust` and
    /// `mark`.
    void adjust(std::function<void(TileMap&)> change);

    /// Advances animated tiles by `dt` seconds, and applies any hot reload. Call it once a tick. Throws if `dt` is
    /// negative or not finite.
    void update(float dt);
    /// Returns the time of the map's animation clock, in seconds.
    double time() const { return time_; }

    /// Draws each layer, from the lowest.
    void draw(Renderer& r, const TileDrawOptions& options = {}) const;
    /// Draws the layer at that index, counted from the lowest.
    void draw_layer(Renderer& r, int index, const TileDrawOptions& options = {}) const;

    YAxis y_axis() const override { return y_axis_; }
    /// Returns the bounding box (AABB) of all the layers, including any collision boxes that stick out of them.
    Rect bounds() const override;
    float spacing() const override;
    void each_piece(Rect area, FunctionRef<void(const TilePiece&)> visit) const override;

    /// Returns the world rectangle of cell (0, 0) for shadows, which use the cells of the lowest layer that collides.
    Rect first_cell() const override;
    /// Returns whether a cell of the shadow grid blocks light. Each layer that collides counts by its tile at the
    /// cell's middle.
    bool stops_light(Vec2i cell) const override;

    /// For the engine: makes changes to the map throw during `draw`.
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
