#include "gfx/canvas.hpp"
#include "parlor/collision.hpp"
#include "parlor/tiles.hpp"

namespace parlor::test {
namespace {

/// An endless layer of any layout, with some tiles round the origin.
TileLayer random_layer(Random& random, TileId kinds) {
    TileLayerOptions options{.cell_size = {2 * random.integer(2, 6), 0}, .endless = true};
    options.cell_size.h = 2 * random.integer(2, 6);
    options.position.x = static_cast<float>(random.integer(-9, 9));
    options.grid.layout = static_cast<TileLayout>(random.integer(0, 3));
    options.grid.shift_columns = random.chance(0.5f);
    options.grid.shift_even = random.chance(0.5f);
    options.grid.hex_side = 2;
    options.order = static_cast<TileOrder>(random.integer(0, 1) * 2);
    TileLayer layer({3, 4}, options);
    for (int y = -8; y < 8; ++y) {
        for (int x = -8; x < 8; ++x) layer.set({x, y}, static_cast<TileId>(random.integer(0, static_cast<int>(kinds))));
    }
    return layer;
}

TEST(TileLayouts, ASolidCellFillsJustThePointsThatLieInIt) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        TileMap map({{1, {.solidity = Solidity::solid}}}, round % 2 == 0 ? YAxis::down : YAxis::up);
        const TileLayer& layer = map.add(random_layer(random, 1));
        CollisionWorld world(map.y_axis());
        world.add(map);
        for (int i = 0; i < 30; ++i) {
            const Vec2 point = random.point_in(layer.bounds().grown(9));
            const Vec2i cell = layer.cell_at(point);
            ASSERT_TRUE(layer.cell_rect(cell).contains(point)) << round;
            ASSERT_EQ(layer.cell_at(layer.cell_rect(cell).center()), cell) << round;
            const std::optional<Hit> hit = world.find_at(point);
            ASSERT_EQ(hit.has_value(), !layer.get(cell).empty()) << round;
            ASSERT_TRUE(!hit || hit->tile.cell == cell) << round;
        }
    }
}

using TileViews = Canvas;

TEST_F(TileViews, ASmallViewAndRowByRowBothMatchTheWholePicture) {
    const TileSet tiles{{1, {.sprite = gfx.texture(Image(9, 21, red.with_alpha(140))), .offset = {-3, 2}}},
                        {2, {.sprite = gfx.texture(Image(17, 5, green.with_alpha(90)))}}};
    Random random(2);
    for (int round = 0; round < 100; ++round) {
        const TileLayer layer = random_layer(random, 2);
        const Vec2i corner{random.integer(0, 170), random.integer(0, 170)};
        const auto from = [&](Vec2i top_left, const std::function<void(Renderer&)>& body) {
            return [=](Renderer& r) { r.with_transform({.position = Vec2i{100, 100} - top_left}, [&] { body(r); }); };
        };
        const auto at_once = [&](Renderer& r) { layer.draw(r, tiles); };
        const auto by_rows = [&](Renderer& r) {
            const TileRows rows = layer.visible_rows(r, tiles);
            for (int row = rows.first; row < rows.first + rows.count; ++row) layer.draw(r, tiles, 0, {.row = row});
        };
        const Image expected = draw({200, 200}, from({}, at_once)).cropped({corner.x, corner.y, 23, 17});
        ASSERT_TRUE(draw({23, 17}, from(corner, at_once)) == expected) << round;
        ASSERT_TRUE(draw({23, 17}, from(corner, by_rows)) == expected) << round;
    }
}

TEST_F(TileViews, ADecalIsDrawnWithTheRowThatItStandsIn) {
    const TileSet tiles{{1, {.sprite = texture_of({"r", "g", "b"})}}};
    TileLayer layer({1, 3}, {.cell_size = {2, 2}});
    layer.decals().push_back({.tile = 1, .position = {1, 1}});
    for (const int row : {0, 1, 2}) {
        expect_picture(row == 1 ? Rows{"..", ".r", ".g", ".b"} : Rows(4, ".."),
                       [&](Renderer& r) { layer.draw(r, tiles, 0, {.row = row}); });
    }
}

TEST_F(TileViews, HexagonsTurnInSixths) {
    Image spoke(21, 21);
    spoke.fill_rect({16, 9, 5, 3}, red);
    const TileSet tiles{{1, {.sprite = gfx.texture(spoke)}}};
    for (const YAxis axis : {YAxis::down, YAxis::up}) {
        for (const auto& [flips, tip] : {std::pair(TileFlips{.diagonal = true}, Vec2i{14, 18}),
                                         {{.turn_120 = true}, {6, 18}},
                                         {{.diagonal = true, .turn_120 = true}, {2, 11}},
                                         {{.x = true, .diagonal = true}, {6, 4}}}) {
            TileLayer layer({1, 1}, {.cell_size = {22, 22}, .grid = {TileLayout::hexagonal, false, false, 10}});
            layer.set({0, 0}, {1, flips});
            EXPECT_EQ(draw({22, 22},
                           [&](Renderer& r) { r.with_camera(Camera2D({22, 22}, axis), [&] { layer.draw(r, tiles); }); })
                          .get(tip.x, tip.y),
                      red);
        }
    }
}

TEST(EndlessLayer, TakesTilesOnAllSidesAndVisitsThemInEachOrder) {
    TileLayer layer({1, 1}, {.endless = true});
    for (const Vec2i cell : {Vec2i{40, -1}, {-33, -1}, {-1, 70}, {0, 70}}) layer.set(cell, 1);
    EXPECT_EQ(layer.cells(), (Recti{-33, -1, 74, 72}));
    const auto columns = [&](TileOrder order) {
        std::vector<int> all;
        layer.each(layer.cells(), order, [&](Vec2i cell, Tile) { all.push_back(cell.x); });
        return all;
    };
    EXPECT_EQ(columns(TileOrder::right_down), (std::vector{-33, 40, -1, 0}));
    EXPECT_EQ(columns(TileOrder::left_down), (std::vector{40, -33, 0, -1}));
    EXPECT_EQ(columns(TileOrder::right_up), (std::vector{-1, 0, -33, 40}));
    EXPECT_EQ(columns(TileOrder::left_up), (std::vector{0, -1, 40, -33}));
    layer.set({-TileLayer::max_side, TileLayer::max_side - 1}, 2);
    EXPECT_THAT(error_of([&] { layer.set({0, TileLayer::max_side}, 1); }), HasSubstr("more than 4194304 from (0, 0)"));
}

}  // namespace
}  // namespace parlor::test
