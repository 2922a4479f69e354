#include <parlor/collision.hpp>
#include <parlor/tiles.hpp>

#include "canvas.hpp"

namespace compat {

const TileLegend legend{{'#', 1}, {"é", {2, {.x = true, .y = false, .diagonal = false, .turn_120 = false}}}};

CASE(properties) {
    Properties own{{"on", true}, {"coins", 3}, {"mass", 1.5}, {"sound", "glass"}, {"glow", red}, {"at", Vec2{1, 2}}};
    own.inherit(Properties(std::vector<Property>{{"coins", 9}, {"name", std::string_view("jar")}, Property("blank")}));
    CHECK(own.get<bool>("on") && own.get<int>("coins") == 3 && own.get<float>("mass") == 1.5f);
    CHECK(own.get<Color>("glow") == red && own.get<Vec2>("at").y == 2 && own["coins"].as<double>() == 3);
    CHECK(own.get("blank", 7) == 7 && own.get("name", "none") == "jar" && own.get<std::string>("sound") == "glass");
    CHECK(!own.find("none") && !own.empty() && own.list().size() == 8 && own.list()[0].name == "on");
    CHECK(own["on"].kind == PropertyKind::boolean && own["coins"].kind == PropertyKind::integer);
    CHECK(own["mass"].kind == PropertyKind::number && own["sound"].kind == PropertyKind::text);
    CHECK(own["glow"].kind == PropertyKind::color && own["at"].kind == PropertyKind::point);
    CHECK(own["blank"].kind == PropertyKind::none && own["mass"].number == 1.5 && own["at"].point.x == 1);
    THROWS(own.get<int>("sound"));
}

CASE(tile_layers) {
    const TileLayerOptions options{
        .name = "ground",
        .cell_size = {4, 4},
        .position = {4, 0},
        .y_axis = YAxis::down,
        .tint = white,
        .blend = Blend::alpha,
        .visible = true,
        .collides = true,
        .stretch = false,
        .solid = false,
        .endless = false,
        .grid = {.layout = TileLayout::orthogonal, .shift_columns = false, .shift_even = false, .hex_side = 0},
        .order = TileOrder::right_down,
        .parallax = {.factor = {1, 1}, .origin = {}, .scale = 1},
        .group = "near",
        .kind = LayerKind::tiles,
        .class_name = "Land",
        .properties = {}};
    TileLayer layer = TileLayer::from_ascii({"#.", ".é"}, legend, options);
    CHECK(layer.get({1, 1}) == Tile(2, {.x = true}) && layer.get({1, 1}).flips().x && layer.get({1, 0}).empty());
    CHECK(TileLayer::from_ascii(Names{"#"}, legend).get({}).id() == 1 &&
          TileLayer::from_ascii("#\n#", legend).size().h == 2);
    CHECK(layer.cells() == Recti{0, 0, 2, 2} && !layer.contains({2, 0}) && layer.bounds() == Rect{4, 0, 8, 8});
    CHECK(layer.cell_rect({1, 1}) == layer.bounds({1, 1, 1, 1}) && layer.cell_at({9, 1}) == Vec2i{1, 0});
    CHECK(layer.row_foot(0) == 4 && legend[1].letter == "é" && legend[0].tile == Tile(1));
    layer.fill({0, 0, 9, 9}, 1);
    layer.set({1, 0}, 2);
    layer.set_row({0, 1}, std::array{Tile(3), Tile(4)});
    std::string ids;
    const auto note = [&](Vec2i, Tile tile) { ids += std::to_string(tile.id()); };
    layer.each(note);
    layer.each({0, 1, 2, 1}, note);
    for (const TileOrder order : {TileOrder::right_up, TileOrder::left_down, TileOrder::left_up})
        layer.each(layer.cells(), order, note);
    CHECK(ids == "123434341221434321");
    for (const TileLayout layout : {TileLayout::isometric, TileLayout::staggered, TileLayout::hexagonal}) {
        layer.set_options({.grid = {.layout = layout}});
        CHECK(layer.cell_at(layer.cell_rect({1, 1}).center()) == Vec2i{1, 1} && layer.options().grid.layout == layout);
    }
    static_assert(Tile::max_id >= 4194303 && TileLayer::max_side >= 1 << 22);
    static_assert(TileLayer::max_cell_size >= 1 << 14 && TileLayer::max_cells >= 1 << 27);
}

CASE(autotiles) {
    using namespace autotile;
    const TileLayer layer = TileLayer::from_ascii({"##", "##"}, legend);
    CHECK(mask4(layer, {0, 0}, false) == (right | down) && mask8(layer, {1, 1}, false) == (up | left | up_left));
    CHECK(mask4({}, [](Vec2i cell) { return cell.x < 0; }) == 8 && mask8({}, [](Vec2i) { return true; }) == 255);
    CHECK(blob_index(255) == blob_count - 1 && blob_mask(15) == 15 && blob_count == 47);
    static_assert(up == 1 && right == 2 && down == 4 && up_right == 16 && down_right == 32 && down_left == 64);
}

CASE(tile_maps) {
    Graphics gfx;
    const Texture block = gfx.texture(Image(4, 4, red));
    const TileType wall{.sprite = block,
                        .animation = {},
                        .autotile = {},
                        .terrain = 0,
                        .offset = {},
                        .solidity = Solidity::open,
                        .slope = {.left = 1, .right = 1},
                        .boxes = {},
                        .flags = 0,
                        .stops_light = std::nullopt,
                        .properties = {},
                        .tags = {"wall"},
                        .size = {},
                        .picture_area = {}};
    TileSet set{TileSet::Entry{.id = 1, .type = wall}};
    set.set(2, {.solidity = Solidity::one_way});
    CHECK(!set.find(3) && set.get(1).sprite == block && set.tagged("wall") == std::vector<TileId>{1});
    CHECK(TileSet::from_sheet(block, {2, 2}, 0, 0).get(4).sprite.source == Recti{2, 2, 2, 2});

    TileMap map(set, YAxis::down);
    map.add(TileLayer({1, 1}, {.name = "sky", .cell_size = {4, 4}, .collides = false}));
    const TileLayer& layer =
        map.add(TileLayer::from_ascii({"...", ".#.", "..."}, legend, {.name = "land", .cell_size = {4, 4}}));
    CHECK(map.layers().size() == 2 && map.index_of("land") == 1 && !map.find("sea") &&
          &map.layer("land") == &map.layer(1));
    CHECK(INK(map.draw(r)) == Recti{4, 4, 4, 4} && INK(layer.draw(r, set, 0)) == Recti{4, 4, 4, 4});
    CHECK(INK(map.draw_layer(r, 1, {.offset = {1, 0}, .tint = white, .row = 1, .parallax = true})).x == 5);
    const auto pick = [&](TileId, int, int) { return Sprite(block); };
    CHECK(INK(layer.draw(r, SpritePicker(pick), {}, {.left = 0, .up = 0, .right = 0, .down = 0})).w == 4);
    gfx.render({16, 16}, black, [&](Renderer& r) {
        const TileRows rows = layer.visible_rows(r, set);
        CHECK(layer.visible_cells(r, set) == layer.cells() && layer.visible_cells(r) == layer.cells());
        CHECK(rows.first <= 0 && rows.first + rows.count >= 3);
    });
    map.layer("sky").decals().push_back({.tile = 1,
                                         .position = {9, 9},
                                         .size = {2, 2},
                                         .pivot = {},
                                         .tint = white,
                                         .rotation = 0,
                                         .repeat_x = false,
                                         .repeat_y = false,
                                         .limit = {},
                                         .tag = "cloud"});
    CHECK(INK(map.draw_layer(r, 0)) == Recti{9, 9, 2, 2});

    map.mark("wall", Solidity::solid, tile_flag::hazard);
    map.adjust([](TileMap& changed) { changed.tile_set().set(3, {}); });
    map.update(0.5f);
    CHECK(map.time() == 0.5 && std::as_const(map).tile_set().find(3) && map.bounds() == Rect{0, 0, 12, 12});
    CHECK(map.y_axis() == YAxis::down && map.spacing() > 0 && map.first_cell().w == 4 && map.stops_light({1, 1}));
    TileRef found;
    map.each_piece({5, 5, 1, 1}, [&](const TilePiece& piece) { found = piece.tile; });
    CHECK(found == TileRef{{1, 1}, 1, 1, tile_flag::hazard});
    const PathGrid grid(map);
    CHECK(grid.cost({1, 1}) == PathGrid::blocked && grid.cell_at({9, 1}) == Vec2i{2, 0} &&
          grid.center_of({}) == Vec2{2, 2});
}

CASE(paths) {
    PathGrid grid(Size{3, 2});
    grid.set_cost({1, 0}, PathGrid::blocked);
    const GridPath path = grid.find_path({0, 0}, {2, 0}, {.diagonals = false});
    CHECK(path && path.cells.size() == 5 && path.cost == 4 && !grid.in_sight({0, 0}, {2, 0}) && grid.cells().w == 3);
    FlowField field;
    field.aim(grid, {2, 0});
    CHECK(field.goal() == Vec2i{2, 0} && field.cost_from({0, 0}) == 4 && field.next({0, 0}) == Vec2i{0, 1});
    CHECK(field.direction({0.5f, 0.5f}) == Vec2{0, 1} && PathGrid::max_cost >= 255 && PathGrid::max_cells >= 1 << 24);
}

}  // namespace compat
