// Tile maps and paths. A size counts thousands of cells.
#include <memory>

#include "features/jobs.hpp"

namespace bench {

using namespace parlor;

namespace {

Size square_of_kilocells(int kilocells) {
    const auto side = static_cast<int>(math::sqrt(static_cast<float>(kilocells) * 1000));
    return {side, side};
}

struct MapStyle {
    TileLayout layout = TileLayout::orthogonal;
    float zoom = 1;
    bool autotiles = false;
};

/// Shows the middle of a full map, through a camera that moves.
JobOfSize viewing(MapStyle style) {
    return [=](int kilocells) {
        return drawing([&](Graphics& gfx) -> Draw {
            const bool is_square = style.layout == TileLayout::orthogonal;
            const Size cell = is_square ? Size{24, 24} : Size{48, 24};
            const Texture sheet = gfx.texture(artwork({16 * cell.w, cell.h}, is_square));
            TileMap map(TileSet::from_sheet(sheet, cell));
            TileType terrain;
            for (TileId id = 1; id <= 16; ++id) terrain.autotile.push_back(map.tile_set().get(id).sprite);
            if (style.autotiles) map.tile_set().set(1, terrain), map.tile_set().set(2, terrain);

            TileLayer& layer =
                map.add(TileLayer(square_of_kilocells(kilocells), {.cell_size = cell, .grid = {style.layout}}));
            for (int y = 0; y < layer.size().h; ++y) {
                for (int x = 0; x < layer.size().w; ++x)
                    layer.set({x, y}, 1 + coordinate_hash(x, y) % (style.autotiles ? 2 : 16));
            }
            return [map, style, camera = Camera2D(hd), frame = 0](Renderer& r) mutable {
                camera.set_zoom(style.zoom);
                camera.center_on(map.bounds().center() + Vec2i{29, 83} * (++frame % 8));
                r.with_camera(camera, [&] { map.draw(r); });
            };
        });
    };
}

Feature map_view(const std::string& name, MapStyle style) {
    return {"map-" + name, "kilocells",     1, 1000, viewing(style), a_frame_copy, copying_hd,
            floor_only,    Growth::constant};
}

/// A fifth of the cells are walls, but none on the two edges that meet at the top right.
std::shared_ptr<PathGrid> walled_grid(int kilocells) {
    const Size size = square_of_kilocells(kilocells);
    const auto grid = std::make_shared<PathGrid>(size);
    for (int y = 1; y < size.h; ++y) {
        for (int x = 0; x < size.w - 1; ++x) {
            if (coordinate_hash(x, y) % 5 == 0) grid->set_cost({x, y}, PathGrid::blocked);
        }
    }
    return grid;
}

Job finding_a_short_path(int kilocells) {
    return {[grid = walled_grid(kilocells)] { keep(grid->find_path({3, 4}, {9, 0})); }};
}

Job crossing_the_grid(int kilocells) {
    return {
        [grid = walled_grid(kilocells)] { keep(grid->find_path({0, 0}, {grid->cells().w - 1, grid->cells().h - 1})); }};
}

Job aiming_a_flow_field(int kilocells) {
    return {[grid = walled_grid(kilocells), field = std::make_shared<FlowField>()] { field->aim(*grid, {0, 0}); }};
}

Job copying_costs(int kilocells) { return copying(sizeof(std::int64_t) * 1000 * kilocells); }

}  // namespace

Features tile_features() {
    return {
        map_view("square", {}),
        map_view("zoomed", {.zoom = 3}),
        map_view("autotiled", {.autotiles = true}),
        map_view("isometric", {TileLayout::isometric}),
        {"path-short", "kilocells", 1, 1000, finding_a_short_path, "a grid of 1,000 cells",
         [](int) { return finding_a_short_path(1); }, within(2), Growth::constant},
        {"path-long", "kilocells", 1, 65, crossing_the_grid, "a flow field of the grid", aiming_a_flow_field},
        {"path-flow-field", "kilocells", 1, 65, aiming_a_flow_field, "a copy of a cost for each cell", copying_costs},
    };
}

}  // namespace bench
