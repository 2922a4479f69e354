#include <climits>
#include <cmath>
#include <map>
#include <set>

#include "gfx/canvas.hpp"
#include "parlor/collision.hpp"
#include "parlor/tiles.hpp"
#include "support/allocations.hpp"

namespace parlor::test {
namespace {

constexpr std::array both_axes{YAxis::down, YAxis::up};

TEST(TileLayer, ReadsRowsAsPeopleSaveThem) {
    const TileLegend legend{{'#', 1}, {"é", {2, {.x = true}}}};
    const TileLayer layer = TileLayer::from_ascii("\xef\xbb\xbf\r\n\t#.é\r\n\t. #  \r\n\r\n", legend);
    EXPECT_EQ(layer.size(), (Size{3, 2}));
    EXPECT_EQ(TileLayer::from_ascii("#.\r.#\r##\r", legend).size(), (Size{2, 3}));
    EXPECT_EQ(layer.get({2, 0}), Tile(2, {.x = true}));
    EXPECT_EQ(layer.get({2, 1}).id(), 1);
    EXPECT_TRUE(layer.get({1, 1}).empty() && layer.get({-1, 9}).empty());
}

TEST(TileLayer, RefusesBadInputNamingWhatAndWhere) {
    const auto read = [](const Rows& rows, const TileLegend& legend = {{'#', 1}}) {
        return error_of([&] { TileLayer::from_ascii(rows, legend, {.name = "Cave"}); });
    };
    EXPECT_THAT(read({"###", "#.x"}), HasSubstr("tile layer \"Cave\", row 2, column 3: \"x\" is not in the legend"));
    EXPECT_THAT(read({"###", "#."}), HasSubstr("row 2: it has 2 letters, but row 1 has 3"));
    EXPECT_THAT(read({"#\xff"}), HasSubstr("column 2: the text is not UTF-8"));
    EXPECT_THAT(read({}), HasSubstr("no letters"));
    EXPECT_THAT(read({"#"}, {{'#', 1}, {'#', 2}}), HasSubstr("two tiles"));
    EXPECT_THAT(error_of([] { TileLayer({-1, 2}); }), HasSubstr("cannot be -1x2"));
    EXPECT_THAT(error_of([] { TileLayer({1, 1}, {.cell_size = {0, 8}}); }), HasSubstr("cells cannot be 0x8"));
    EXPECT_THAT(error_of([] { TileLayer({1, 1}, {.position = {NAN, 0}}); }), HasSubstr("must be finite"));
    EXPECT_THAT(error_of([] { TileLayer({2, 2}).set({2, 0}, 1); }), HasSubstr("cell (2, 0) is outside its 2x2"));
    EXPECT_THAT(error_of([] { TileLayer({99999, 99999}).fill({0, 0, 99999, 99999}, 1); }), HasSubstr("at most"));
    EXPECT_THAT(error_of([] { TileSet().set(1, {.slope = {0, 2}}); }), HasSubstr("tile 1: its slope"));
    EXPECT_THAT(error_of([] { TileSet().set(1, {.boxes = {{0, 0, 32, 32}}}); }), HasSubstr("(0, 0, 1, 1)"));
    EXPECT_THAT(error_of([] { TileSet().set(1, {.autotile = {{}, {}, {}}}); }), HasSubstr("16 or 47"));

    TileMap map;
    map.add(TileLayer({2, 2}, {.name = "Ground"})).set({1, 0}, 7);
    EXPECT_THAT(error_of([&] { map.layer("Grond"); }), HasSubstr("did you mean \"Ground\""));
    EXPECT_THAT(error_of([&] { map.stops_light({1, 0}); }), HasSubstr("\"Ground\", cell (1, 0): tile 7 is not in"));
    EXPECT_THAT(error_of([&] { map.update(NAN); }), HasSubstr("time step"));
}

TEST(TileLayer, HoldsWhatAPlainTableDoes) {
    Random random(5);
    for (int trial = 0; trial < 30; ++trial) {
        TileLayer layer({random.integer(1, 200), random.integer(1, 200)});
        std::map<std::pair<int, int>, TileId> table;
        const auto block = [&](int most) {
            return Recti{random.integer(-20, 200), random.integer(-20, 200), random.integer(0, most),
                         random.integer(0, most)};
        };
        for (int change = 0; change < 20; ++change) {
            const Recti cells = block(12);
            const TileId id = random.next() % 3;
            layer.fill(cells, id);
            for (int i = 0; i < cells.w * cells.h; ++i) table[{cells.y + i / cells.w, cells.x + i % cells.w}] = id;

            const Recti window = block(150);
            std::vector<std::tuple<int, int, TileId>> expected, found;
            for (const auto& [place, held] : table) {
                const Vec2i cell{place.second, place.first};
                ASSERT_EQ(layer.get(cell).id(), layer.contains(cell) ? held : 0);
                if (held != 0 && layer.contains(cell) && window.contains(cell))
                    expected.emplace_back(cell.x, cell.y, held);
            }
            layer.each(window, [&](Vec2i cell, Tile tile) { found.emplace_back(cell.x, cell.y, tile.id()); });
            ASSERT_EQ(found, expected);
        }
    }
    TileLayer vast({TileLayer::max_side, TileLayer::max_side});
    vast.set({0, 0}, 1);
    vast.set({4000000, 4000000}, 2);
    TileId sum = 0;
    vast.each([&](Vec2i, Tile tile) { sum += tile.id(); });
    EXPECT_EQ(sum, 3);
}

TEST(TileLayer, RowZeroIsAtTheTopOfTheScreen) {
    const TileLayer down({4, 3}, {.cell_size = {8, 10}, .position = {100, 200}});
    const TileLayer up({4, 3}, {.cell_size = {8, 10}, .position = {100, 200}, .y_axis = YAxis::up});
    EXPECT_EQ(down.cell_rect({1, 0}), (Rect{108, 200, 8, 10}));
    EXPECT_EQ(up.cell_rect({1, 0}), (Rect{108, 220, 8, 10}));
    EXPECT_EQ(down.cell_at({99, 210}), (Vec2i{-1, 1}));
    EXPECT_EQ(up.cell_at({108, 200}), (Vec2i{1, 2}));
    EXPECT_EQ(down.row_foot(0), 210);
    EXPECT_EQ(up.row_foot(0), 220);
    EXPECT_EQ(up.bounds(), (Rect{100, 200, 32, 30}));
}

TEST(Autotile, GivesSixteenMasksForSidesAndFortySevenWithCorners) {
    const TileLayer layer = TileLayer::from_ascii({"x##", "x##", "##."}, {{'#', 1}, {'x', 2}});
    EXPECT_EQ(autotile::mask4(layer, {1, 1}), 1 + 2 + 4);
    EXPECT_EQ(autotile::mask8(layer, {1, 1}), 1 + 2 + 4 + autotile::up_right);
    EXPECT_EQ(autotile::mask4(layer, {0, 2}), 2 + 4 + 8);
    EXPECT_EQ(autotile::mask4(layer, {0, 2}, false), 2);
    std::set<int> indexes;
    for (int around = 0; around < 512; ++around) {
        const int mask =
            autotile::mask8({1, 1}, [&](Vec2i cell) { return (around >> (cell.y * 3 + cell.x) & 1) != 0; });
        ASSERT_EQ(autotile::blob_mask(autotile::blob_index(mask)), mask);
        indexes.insert(autotile::blob_index(mask));
    }
    EXPECT_EQ(indexes.size(), 47);
    EXPECT_EQ(*indexes.rbegin(), 46);
}

TEST(TileMap, CastsShadowsFromWholeSolidTiles) {
    const TileSet tiles{{1, {.solidity = Solidity::solid}},
                        {2, {.solidity = Solidity::solid, .stops_light = false, .properties = {{"sound", "glass"}}}},
                        {3, {.solidity = Solidity::one_way}}};
    EXPECT_EQ(tiles.get(2).properties.get<std::string>("sound"), "glass");
    for (const YAxis axis : both_axes) {
        TileMap map(tiles, axis);
        map.add(TileLayer::from_ascii({"###"}, {{'#', 1}}, {.collides = false}));
        map.add(TileLayer::from_ascii({"#g-", "..."}, {{'#', 1}, {'g', 2}, {'-', 3}}, {.position = {5, 7}}));
        const int top = axis == YAxis::down ? 0 : 1;
        EXPECT_EQ(map.first_cell(), (Rect{5, 7, 16, 16}));
        EXPECT_TRUE(map.stops_light({0, top}));
        for (const Vec2i cell : {Vec2i{1, top}, {2, top}, {0, 1 - top}, {INT_MAX, INT_MIN}}) {
            EXPECT_FALSE(map.stops_light(cell));
        }
    }
}

class TileDrawing : public Canvas {
protected:
    /// Expects the picture from a map of 2x2 cells, in both y conventions.
    void expect_map(const Rows& expected, const TileSet& tiles, const Rows& rows, const TileLegend& legend,
                    const TileDrawOptions& options = {}) {
        for (const YAxis axis : both_axes) {
            TileMap map(tiles, axis);
            map.add(TileLayer::from_ascii(rows, legend, {.cell_size = {2, 2}}));
            const Camera2D camera(image_of(expected).size(), axis);
            expect_picture(expected, [&](Renderer& r) { r.with_camera(camera, [&] { map.draw(r, options); }); });
        }
    }
};

TEST_F(TileDrawing, FlipsAreAsSeenOnTheScreen) {
    TileLegend legend;
    for (int bits = 0; bits < 8; ++bits) {
        legend.emplace_back(static_cast<char>('0' + bits), Tile(1, {(bits & 1) != 0, (bits & 2) != 0, bits >= 4}));
    }
    expect_map({"rggrb##b", "b##brggr", "rbbrg##g", "g##grbbr"}, {{1, {.sprite = texture_of({"rg", "b#"})}}},
               {"0123", "4567"}, legend);
}

TEST_F(TileDrawing, ATallTileStandsInItsCellEvenWhenThatIsOutOfView) {
    const TileSet tiles{{1, {.sprite = texture_of({"r", "g", "b", "#"}), .offset = {1, 0}}}};
    expect_map({".r", ".g", ".b", ".#"}, tiles, {".", "T"}, {{'T', 1}});
    const TileLayer layer = TileLayer::from_ascii({".", "T"}, {{'T', 1}}, {.cell_size = {2, 2}});
    expect_picture({".r", ".g"}, [&](Renderer& r) { layer.draw(r, tiles); });
}

TEST_F(TileDrawing, RowsCanBeDrawnOneAtATime) {
    const TileSet tiles = TileSet::from_sheet(texture_of({".......", ".rr.gg.", ".rr.gg.", "......."}), {2, 2}, 1, 1);
    expect_map({"....", "....", "ggrr", "ggrr", "....", "...."}, tiles, {"rr", "gr", "gg"}, {{'r', 1}, {'g', 2}},
               {.row = 1});
}

TEST_F(TileDrawing, AutotilesJoinTheirTerrain) {
    std::vector<Sprite> pictures(16, texture_of({"..", ".."}));
    pictures[autotile::down] = texture_of({"rr", "rr"});
    pictures[autotile::up | autotile::down] = texture_of({"gg", "gg"});
    expect_map({"......", "......", "..rr..", "..rr..", "..gg..", "..gg..", "......", "......"},
               {{1, {.autotile = pictures, .terrain = 1}}, {2, {.terrain = 1}}, {3, {}}}, {"...", "o#.", ".#.", ".t."},
               {{'#', 1}, {'t', 2}, {'o', 3}});
}

TEST_F(TileDrawing, AnimationsFollowUpdateAndNotDraw) {
    TileMap map({{1, {.animation = AnimationClip({texture_of({"r"}), texture_of({"g"})}, {.fps = 10})}}});
    map.add(TileLayer({1, 1}, {.cell_size = {2, 1}, .stretch = true})).set({0, 0}, 1);
    for (int tick = 0; tick < 30; ++tick) {
        for (int i = 0; i < 2; ++i)
            expect_picture({tick / 5 % 2 == 0 ? "rr" : "gg"}, [&](Renderer& r) { map.draw(r); });
        map.update(1.0f / 50);
    }
}

TEST_F(TileDrawing, OnlyVisibleCellsAreLookedAt) {
    TileLayer layer({4096, 4096});
    layer.fill({1000, 1000, 100, 100}, 1);
    Camera2D camera({64, 32});
    camera.set_position({16 * 1010 + 3, 16 * 1020});
    std::vector<Vec2i> asked;
    draw({64, 32}, [&](Renderer& r) {
        r.with_camera(camera, [&] {
            EXPECT_EQ(r.visible_rect(), camera.view_rect());
            layer.draw(r, [&](TileId, int column, int row) {
                asked.push_back({column, row});
                return Sprite{};
            });
            r.with_clip({20, 0, 4, 4}, [&] { EXPECT_EQ(layer.visible_cells(r), (Recti{1011, 1020, 1, 1})); });
            r.with_transform({.scale = 0}, [&] { EXPECT_TRUE(layer.visible_cells(r).empty()); });
        });
    });
    ASSERT_EQ(asked.size(), 10);
    EXPECT_EQ(asked.front(), (Vec2i{1010, 1020}));
    EXPECT_EQ(asked.back(), (Vec2i{1014, 1021}));
}

TEST_F(TileDrawing, ThereAreNoSeamsAtAnyZoomOrOffset) {
    // The red margin shows if sampling strays; half-white shows both gaps and overlaps.
    Image sheet(10, 10, red);
    sheet.fill_rect({1, 1, 8, 8}, half_white);
    const TileSet tiles{{1, {.sprite = {gfx.texture(sheet), {1, 1, 8, 8}}}}};
    const Color once = image_of({"+"}).get(0, 0);
    Random random(9);
    for (int trial = 0; trial < 400; ++trial) {
        const YAxis axis = both_axes[trial % 2];
        const bool has_turns = trial % 3 == 0;
        const auto tidy = [&](float v) { return trial % 8 < 4 ? math::round(v * 4) / 4 : v; };
        const Vec2 offset = random.point_in_circle({}, 9);
        TileLayer layer({48, 48}, {.cell_size = trial % 5 == 0 ? Size{7, 11} : Size{8, 8},
                                   .position = {tidy(offset.x), tidy(offset.y)},
                                   .y_axis = axis,
                                   .stretch = trial % 5 == 0});
        for (int i = 0; i < 48 * 48; ++i) {
            const std::uint32_t bits = random.next();
            layer.set({i % 48, i / 48}, {1, {(bits & 1) != 0, (bits & 2) != 0, has_turns && (bits & 4) != 0}});
        }
        Camera2D camera({64, 48}, axis);
        camera.set_zoom(tidy(random.between(0.3f, 4)));
        camera.set_pixel_snap(random.chance(0.5f));
        if (trial % 7 == 0) camera.set_rotation(random.angle());
        const Vec2 center = random.point_in_circle(layer.bounds().center(), 12);
        camera.center_on({tidy(center.x), tidy(center.y)});
        const Image image = draw({64, 48}, [&](Renderer& r) { r.with_camera(camera, [&] { layer.draw(r, tiles); }); });
        ASSERT_EQ(count_of(image, Color::black), 0) << trial;
        if (!has_turns) {
            ASSERT_EQ(count_of(image, once), 64 * 48) << trial;
        }
    }
}

TEST_F(TileDrawing, ASteadyTickAllocatesNothing) {
    TileMap map({{1, {.sprite = texture_of({"#"}), .solidity = Solidity::solid}}});
    map.add(TileLayer::from_ascii({"....", "####"}, {{'#', 1}}));
    CollisionWorld world;
    world.add(map);
    world.add(Circle{{}, 50});
    const Collider body = world.add(Rect{0, 0, 4, 4}, {}, {.fast = true});
    Footing footing;
    long made = 0;
    for (int tick = 0; tick < 10; ++tick) {
        gfx.render({64, 32}, Color::black, [&](Renderer& r) {
            const long before = allocations;
            world.move_and_slide(body, footing, {1, 20}, 1);
            world.step();
            world.each_on_ray({}, {40, 40}, [](const Hit&) {});
            map.draw(r);
            made = allocations - before;
        });
    }
    EXPECT_GT(allocations, 0);
    EXPECT_EQ(made, 0);
}

TEST(PlainTiles, LandWhereAPickerPutsThem) {
    Graphics gfx;
    Random random(2);
    const Texture sheet = gfx.texture(Image::generate(
        30, 30, [](int x, int y) { return Color::hsv(white_noise(x, y), 1, 1).faded(white_noise(y, x) * 2); }));
    TileSet tiles;
    for (TileId id = 1; id <= 150; ++id) {
        const Vec2i corner = Vec2i::floor(random.point_in({0, 0, 20, 20}));
        tiles.set(id, {.sprite = {sheet, {corner.x, corner.y, id % 3 == 0 ? 9 : 5, id % 4 == 0 ? 10 : 6}}});
    }
    for (int round = 0; round < 40; ++round) {
        const YAxis y_axis = round % 2 == 0 ? YAxis::down : YAxis::up;
        TileLayer layer({20, 15}, {.cell_size = {5, 6},
                                   .y_axis = y_axis,
                                   .tint = round % 3 == 0 ? Color{200, 90, 255, 180} : Color::white,
                                   .stretch = round % 8 == 7});
        for (int i = 0; i < 300; ++i)
            layer.set({i % 20, i / 20}, Tile(random.integer(0, 150), {i % 3 == 0, i % 5 == 0, i % 11 == 0}));
        Camera2D camera({60, 50}, y_axis);
        camera.set_pixel_snap(round % 4 < 2);
        camera.set_position(Vec2(Vec2i::floor(random.point_in({-80, -80, 300, 400}))) / 4);
        const auto picture = [&](FunctionRef<void(Renderer&)> draw) {
            gfx.render({60, 50}, Color::black, [&](Renderer& r) { r.with_camera(camera, [&] { draw(r); }); });
            return gfx.screenshot();
        };
        const auto pick = [&](TileId id, int, int) { return tiles.get(id).sprite; };
        ASSERT_EQ(picture([&](Renderer& r) { layer.draw(r, tiles); }),
                  picture([&](Renderer& r) { layer.draw(r, pick, {}, {2, 2, 2, 2}); }))
            << round;
    }
}

}  // namespace
}  // namespace parlor::test
