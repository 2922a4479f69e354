#include "assets/levels.hpp"

namespace parlor::test {
namespace {

using Ldtk = Levels;

Texts world_with(const std::string& from, const std::string& to) {
    return {{"world.ldtk", replaced(data_file("world.ldtk"), from, to)}};
}

TEST_F(Ldtk, DrawsStackedFlippedAndShiftedTilesInTheirOrderOverTheValues) {
    expect_level({"g#.b#b", "gg.bgr", "rr..bb", "rr..bb"}, "world.ldtk");
    expect_level({".+.b#b", "...bgr", "rr..bb", "rr..bb"}, "world.ldtk",
                 world_with(R"({"px": [0, 0], "src": [2, 0], "f": 0}, {"px": [0, 0], "src": [2, 2], "f": 1})",
                            R"({"px": [0, 0], "src": [2, 2], "f": 1, "a": 0.5})"));
    expect_level({"g#.b#b", "gg.bgr", "......", "......"}, "world.ldtk",
                 world_with("\"layerDefUid\": 12,", "\"layerDefUid\": 12, \"__opacity\": 0,"));
}

TEST_F(Ldtk, ATileOfAnotherSizeFlipsAboutItsCell) {
    // One tile, in the middle cell of three by three.
    const auto project = [](const std::string& type, int flips, int grid, int tile, const std::string& pivot = "0") {
        const auto n = [](int number) { return std::to_string(number); };
        return Texts{
            {"a.ldtk",
             R"({"jsonVersion": "1.5.3", "defs": {"tilesets": [{"uid": 1, "relPath": "tiles.png", "tileGridSize": )" +
                 n(tile) + R"(}], "layers": [{"uid": 2, "tilePivotX": )" + pivot +
                 R"(}]}, "levels": [{"identifier": "L", "iid": "a", "pxWid": )" + n(3 * grid) + R"(, "pxHei": )" +
                 n(3 * grid) +
                 R"(, "layerInstances": [{"__identifier": "T", "__cWid": 3, "__cHei": 3, "layerDefUid": 2, "__tilesetDefUid": 1, "__type": ")" +
                 type + R"(", "__gridSize": )" + n(grid) +
                 (type == "Tiles" ? R"(, "gridTiles")" : R"(, "autoLayerTiles")") + R"(: [{"src": [0, 0], "px": [)" +
                 n(grid) + ", " + n(grid) + R"(], "f": )" + n(flips) + "}]}]}]}"}};
    };
    for (const std::string type : {"Tiles", "AutoLayer"}) {
        expect_level({"...", ".rg", ".b#"}, "a.ldtk", project(type, 0, 1, 2));
        expect_level({"...", "gr.", "#b."}, "a.ldtk", project(type, 1, 1, 2));
        expect_level({".b#", ".rg", "..."}, "a.ldtk", project(type, 2, 1, 2));
        expect_level({"#b.", "gr.", "..."}, "a.ldtk", project(type, 3, 1, 2));
        expect_level({"......", "......", "......", "...r..", "......", "......"}, "a.ldtk", project(type, 3, 2, 1));
    }
    expect_level({"...", "rg.", "b#."}, "a.ldtk", project("Tiles", 0, 1, 2, "1"));
}

TEST_F(Ldtk, AutoTilesTakeThePlaceOfAnIntGridsColours) {
    const Texts texts = world_with(
        "\"layerDefUid\": 12,",
        R"("layerDefUid": 12, "__tilesetDefUid": 1, "autoLayerTiles": [{"px": [2, 2], "src": [0, 0], "f": 2}],)");
    expect_level({"g#.b#b", "gg.bgr", "..b#..", "..rg.."}, "world.ldtk", texts);
    const MapLevel level = load("world.ldtk", texts);
    EXPECT_EQ(level.value_at("Land", {2, 1}), 5);
    EXPECT_FALSE(level.map.layer("Land/tiles").get({1, 1}).empty());
}

TEST_F(Ldtk, BackgroundsAreCroppedScaledOrRepeated) {
    expect_level({"rrgg", "rrgg", "bb##", "bb##"}, "world.ldtk", {}, 1);
    const std::string repeated =
        replaced(replaced(data_file("cave.ldtkl"), "Cover", "Repeat"), "\"pxWid\": 4", "\"pxWid\": 6");
    const MapLevel level = load_all("world.ldtk", {{"cave.ldtkl", repeated}}).at(1);
    expect_picture({"rgggrg.", "b#ggb#.", "bb#.bb.", "bb..bb.", "......."}, [&](Renderer& r) { level.map.draw(r); });
}

TEST_F(Ldtk, ValuesAndEnumTagsCollide) {
    for (const YAxis axis : both_axes) {
        MapLevel level = load("world.ldtk", {}, axis);
        CollisionWorld world(axis);
        world.add(level.map);
        const auto at = [&](Vec2i cell) {
            return world.find_at(level.map.layer("Land").cell_rect(cell).center(), {.solid_only = true});
        };
        EXPECT_TRUE(at({0, 1}));
        EXPECT_FALSE(at({2, 1}));
        level.map.mark("mud", Solidity::solid);
        EXPECT_TRUE(at({2, 1}));
        EXPECT_EQ(level.map.layer("Land").cell_rect({0, 1}), (Rect{0, axis == YAxis::down ? 2.0f : 0.0f, 2, 2}));
        EXPECT_EQ(level.value_at("Land", {1, 1}), 0);
        EXPECT_EQ(level.map.tile_set().get(level.map.layer("Art").get({0, 0}).id()).flags, tile_flag::hazard);
    }
}

TEST_F(Ldtk, ATileCollidesThoughItLiesOnAnother) {
    MapLevel level = load("world.ldtk", world_with(R"("Hazard", "tileIds": [1])", R"("Roof", "tileIds": [3])"));
    CollisionWorld world;
    world.add(level.map);
    EXPECT_FALSE(world.find_at({1, 1}, {.solid_only = true}));
    level.map.mark("Roof", Solidity::solid);
    EXPECT_TRUE(world.find_at({1, 1}, {.solid_only = true}));
}

TEST_F(Ldtk, EntitiesHaveTheirFieldsAndIds) {
    for (const YAxis axis : both_axes) {
        const auto y = [&](float down) { return axis == YAxis::down ? down : 4 - down; };
        const MapLevel level = load("world.ldtk", {}, axis);
        const MapObject& door = level.object("Door");
        EXPECT_EQ(door.key, "door");
        EXPECT_EQ(door.position, (Vec2{3, y(4)}));
        EXPECT_EQ(door.bounds, (Rect{2, std::min(y(1), y(4)), 2, 3}));
        EXPECT_EQ(door.tags, std::vector<std::string>{"exit"});
        EXPECT_EQ(door.sprite.source, (Recti{2, 0, 2, 4}));
        EXPECT_EQ(door.look.origin, Origin(1, 4));
        const Properties& fields = door.properties;
        EXPECT_EQ(fields.get<int>("cost"), 3);
        EXPECT_EQ(fields.get("speed", 7.5f), 7.5f);
        EXPECT_TRUE(fields.get<bool>("open"));
        EXPECT_EQ(fields.get<Color>("glow"), green);
        EXPECT_EQ(fields["key"].type + fields["key"].text, "ItemGold");
        EXPECT_EQ(fields["icon"].kind, PropertyKind::none);
        EXPECT_EQ(fields["path"].items.list().at(1).as<Vec2>(), (Vec2{6, y(3)}));
        EXPECT_EQ(fields["to"].text + fields["to"].items.get("level", ""), "stairscave");
    }
}

TEST_F(Ldtk, LevelsKnowTheirWorldAndTheirNeighbours) {
    Assets assets(gfx, files_with({}), {.y_axis = YAxis::up});
    const MapLevel& field = assets.level("world.ldtk");
    EXPECT_EQ(assets.levels("world.ldtk").size(), 2);
    EXPECT_EQ(field.background, Color::hex("102030"));
    EXPECT_EQ(field.world_position, (Vec2{10, -24}));
    EXPECT_EQ(field.properties.get("music", ""), "theme.ogg");
    ASSERT_EQ(field.neighbors.size(), 1);
    EXPECT_EQ(field.neighbors[0].side, LevelSide::below);
    const MapLevel& cave = assets.level("world.ldtk", field.neighbors[0].id);
    EXPECT_EQ(&cave, &assets.level("world.ldtk", "Under/Field"));
    EXPECT_EQ(cave.depth, -1);
    EXPECT_EQ(cave.world_position, (Vec2{0, -4}));
    EXPECT_THAT(error_of([&] { assets.level("world.ldtk", "Feld"); }),
                HasSubstr("world.ldtk: there is no level \"Feld\"; did you mean \"Field\"?"));
}

TEST(BadLdtk, FaultsNameTheirPlace) {
    const auto error_with = [](const std::string& from, const std::string& to) {
        return import_error(world_with(from, to), "world.ldtk");
    };
    EXPECT_EQ(error_with("1, 0, 5]", "1, 0]"), "world.ldtk:35: layer \"Land\" has 5 values, but 3x2 needs 6");
    EXPECT_EQ(error_with("1, 0, 5]", "1, 0, 4]"),
              "world.ldtk:36: layer \"Land\" has the value 4, which its definition lacks");
    EXPECT_THAT(error_with("\"src\": [0, 2]", "\"src\": [0, 4]"),
                HasSubstr("world.ldtk:33: a tile is at (0, 4) in its tile set"));
    EXPECT_THAT(error_with("\"__tilesetDefUid\": 1", "\"__tilesetDefUid\": 7"),
                HasSubstr("no tile set with the uid 7"));
    EXPECT_THAT(error_with("\"__cWid\": 3, \"__cHei\": 2", "\"__cWid\": 9000, \"__cHei\": 9000"),
                HasSubstr("more than 67108864 cells"));
    EXPECT_THAT(error_with("cave.ldtkl", "gone.ldtkl"), HasSubstr("world.ldtk:38: gone.ldtkl: cannot be read"));
    EXPECT_THAT(error_with("tiles.png", "gone.png"), HasSubstr("world.ldtk:4: gone.png: cannot be read"));
    EXPECT_THAT(import_error({}, "cave.ldtkl"), HasSubstr("open the project's .ldtk file"));
    EXPECT_THAT(import_error({}, "game.tiled-project"), HasSubstr("neither a map of Tiled nor a project of LDtk"));
    const std::string whole = data_file("world.ldtk");
    for (std::size_t size = 1; size + 1 < whole.size(); size += 13) {
        ASSERT_THAT(import_error({{"a", whole.substr(0, size)}}, "a"), HasSubstr("the JSON is cut short")) << size;
    }
}

TEST(BadLdtk, AMissingImageThatNoLevelNeedsIsOnlyAWarning) {
    const LevelData data = import_levels(
        *files_with(world_with("\"tilesets\": [", R"("tilesets": [{"uid": 3, "relPath": "old.png"},)")), "world.ldtk");
    EXPECT_THAT(data.warnings, ::testing::ElementsAre(HasSubstr("\"old.png\"")));
}

}  // namespace
}  // namespace parlor::test
