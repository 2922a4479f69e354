#include <clocale>
#include <locale>

#include "assets/tmx.hpp"
#include "parlor/scene.hpp"
#include "parlor/testing.hpp"

namespace parlor::test {
namespace {

using ::testing::ElementsAre;

std::vector<TilePiece> pieces_of(const MapLevel& level) {
    std::vector<TilePiece> pieces;
    level.map.each_piece({-99, -99, 999, 999}, [&](const TilePiece& piece) { pieces.push_back(piece); });
    return pieces;
}

class Tiled : public Levels {
protected:
    void expect_town(const MapLevel& town) {
        EXPECT_EQ(town.class_name, "Town");
        EXPECT_EQ(town.background, (Color{0x10, 0x20, 0x30, 0x80}));
        EXPECT_EQ(town.properties.get<std::string>("motto"), "Café\nopen");
        EXPECT_EQ(town.properties.get<float>("gravity"), 9.5f);
        EXPECT_EQ(town.object("5").points.at(1), (Vec2{13.5f, 1}));
        EXPECT_EQ(town.object("7").text, "A & B");
        EXPECT_EQ(town.map.layer("Near/Ground").options().tint, (Color{255, 255, 0, 64}));
        EXPECT_EQ(town.map.layer("Ground").get({0, 2}), Tile(1, {.x = true, .y = true}));
        EXPECT_EQ(picture(town), picture(load("town.tmx")));
    }
};

TEST_F(Tiled, EveryEncodingGivesTheSameCells) {
    const MapLevel level = load("encodings.tmx");
    ASSERT_EQ(level.map.layers().size(), 6);
    for (const TileLayer& layer : level.map.layers()) {
        std::vector<std::pair<Vec2i, Tile>> cells;
        layer.each([&](Vec2i cell, Tile tile) { cells.emplace_back(cell, tile); });
        EXPECT_TRUE((cells == decltype(cells){{{-2, -1}, 1}, {{-2, 0}, {2, {.x = true}}}, {{-1, 0}, 4}}))
            << layer.options().name;
    }
}

TEST_F(Tiled, XmlAndJsonGiveTheSameLevel) {
    for (const char* path : {"town.tmx", "town.tmj"}) {
        const MapLevel town = load(path);
        expect_town(town);
        const Properties& all = town.properties;
        EXPECT_EQ(all["mood"].type, "Mood");
        EXPECT_EQ(all.get<std::string>("music"), "theme.ogg");
        EXPECT_EQ(town.object(all.get<std::string>("boss")).name, "boss");
        EXPECT_EQ(all.get("none", "nobody"), "nobody");
        EXPECT_EQ(all["gate"].items.get<Color>("glow"), blue);
        EXPECT_EQ(all["gate"].items.get<float>("damage"), 1);
        EXPECT_EQ(all["waves"].items.list().at(0).as<int>(), 3);
        EXPECT_THAT(error_of([&] { all.get<int>("motto"); }),
                    HasSubstr("\"motto\" is text, but is read as an integer"));
        EXPECT_THAT(error_of([&] { all.get<int>("gravty"); }), HasSubstr("did you mean \"gravity\"?"));

        std::vector<ObjectShape> shapes;
        for (const MapObject& object : town.objects) shapes.push_back(object.shape);
        using enum ObjectShape;
        EXPECT_THAT(shapes, ElementsAre(tile, rectangle, ellipse, point, polygon, polyline, text));
        EXPECT_FALSE(town.object("6").visible);
        EXPECT_EQ(town.map.tile_set().get(8).sprite.source, (Recti{2, 0, 2, 4}));
    }
}

TEST_F(Tiled, AnObjectInheritsFromItsTemplateItsTileAndItsClass) {
    const MapLevel town = load("town.tmx");
    const MapObject& chest = town.object("chest");
    EXPECT_EQ(chest.class_name, "Chest");
    EXPECT_EQ(chest.key, "town.tmx#1");
    EXPECT_EQ(chest.tile, Tile(1));
    EXPECT_EQ(chest.properties.get<int>("coins"), 4);
    EXPECT_TRUE(chest.properties.get<bool>("locked"));
    EXPECT_EQ(chest.properties.get("wood", ""), "oak");
    EXPECT_EQ(chest.properties["trap"].items.get<float>("damage"), 2);
    EXPECT_EQ(chest.properties["trap"].items.get<Color>("glow"), green);
    EXPECT_EQ(chest.properties.list().size(), 4);
    // The map need not name the template's tile set.
    expect_level({"rg", "b#"}, "m.tmx",
                 tmx({1, 1}, R"(<objectgroup><object template="chest.tx" y="2"/></objectgroup>)", "", ""));
}

TEST_F(Tiled, ObjectsAreInTheWorldInBothConventions) {
    const MapLevel down = load("town.tmx");
    const MapLevel up = load("town.tmx", {}, YAxis::up);
    EXPECT_EQ(down.object("boss").bounds, (Rect{9, 2, 2, 4}));
    EXPECT_EQ(up.object("boss").bounds, (Rect{9, 0, 2, 4}));
    EXPECT_EQ(down.object("chest").bounds, (Rect{12, 2, 2, 2}));
    EXPECT_EQ(up.object("chest").position, (Vec2{12, 2}));
    EXPECT_FLOAT_EQ(up.object("boss").rotation, -math::pi / 2);
    EXPECT_EQ(up.object("chest").key, down.object("chest").key);

    const MapLevel diamond =
        load("m.tmx", tmx({2, 2}, R"(<objectgroup><object id="1" x="4" y="0" width="4" height="4"/></objectgroup>)",
                          R"(orientation="isometric" tilewidth="8" tileheight="4")"));
    EXPECT_THAT(diamond.objects.at(0).points, ElementsAre(Vec2{12, 2}, Vec2{16, 4}, Vec2{12, 6}, Vec2{8, 4}));
}

TEST_F(Tiled, SpawningTakesObjectsOutOfThePicture) {
    const Texts texts = tmx(
        {3, 1},
        R"(<objectgroup><object id="4" type="Chest" gid="1" x="2" y="2"/><object id="9" gid="2" x="4" y="2"/></objectgroup>)");
    for (const YAxis axis : both_axes) {
        MapLevel level = load("m.tmx", texts, axis);
        EXPECT_EQ(rows_of(picture(level)), (Rows{"..rggg", "..b#gg"}));
        std::vector<MapObject> chests;
        level.spawn("Chest", [&](const MapObject& object) { chests.push_back(object); });
        ASSERT_EQ(chests.size(), 1);
        EXPECT_EQ(rows_of(picture(level)), (Rows{"....gg", "....gg"}));
        expect_picture({"..rg", "..b#"}, [&](Renderer& r) {
            r.with_camera(Camera2D({4, 2}, axis),
                          [&] { r.draw(chests[0].sprite, chests[0].position, chests[0].look); });
        });
    }
}

TEST_F(Tiled, AllFlipsWorkOnTilesAndOnObjects) {
    std::string cells;
    std::string objects;
    for (std::uint32_t flips = 0; flips < 8; ++flips) {
        const std::string gid = std::to_string(flips << 29 | 1 << 28 | 1);
        cells += gid + ",";
        objects += "<object gid=\"" + gid + "\" x=\"" + std::to_string(2 * flips) + "\" y=\"2\"/>";
    }
    const Rows expected{"rgrbb#g#grbr#b#g", "b#g#rgrb#b#ggrbr"};
    expect_level(expected, "m.tmx", tmx({8, 1}, csv(cells)));
    expect_level(expected, "m.tmx", tmx({8, 1}, "<objectgroup>" + objects + "</objectgroup>"));
}

TEST_F(Tiled, TileObjectsAreScaledTurnedAlignedAndSorted) {
    const auto with = [](const std::string& objects, const std::string& layer = "") {
        return "<objectgroup " + layer + ">" + objects + "</objectgroup>";
    };
    expect_level({"rrgg", "bb##"}, "m.tmx", tmx({2, 1}, with(R"(<object gid="1" y="2" width="4" height="2"/>)")));
    expect_level({"br..", "#g.."}, "m.tmx", tmx({2, 1}, with(R"(<object gid="1" rotation="90"/>)")));
    expect_level({".rg.", ".b#."}, "m.tmx",
                 tmx({2, 1}, with(R"(<object gid="1" x="2" y="1"/>)"), "",
                     replaced(plain_set, "firstgid", "objectalignment=\"center\" firstgid")));
    const std::string two = R"(<object gid="2" y="3"/><object gid="3" y="2"/><object gid="1" y="4" visible="0"/>)";
    expect_level({"bb", "gg", "gg", ".."}, "m.tmx", tmx({1, 2}, with(two)));
    expect_level({"bb", "bb", "gg", ".."}, "m.tmx", tmx({1, 2}, with(two, "draworder=\"index\"")));
}

TEST_F(Tiled, ASpawnedObjectLooksAsItDidInTheMap) {
    for (const YAxis axis : both_axes) {
        for (std::uint32_t flips = 0; flips < 8; ++flips) {
            const std::string object = "<objectgroup><object type=\"A\" gid=\"" + std::to_string(flips << 29 | 1) +
                                       R"(" x="4" y="4" width="4" height="2" rotation="90"/></objectgroup>)";
            const Texts texts = tmx({5, 5}, object, "", set_with(R"(<tileoffset x="-1" y="1"/>)"));
            const MapLevel level = load("m.tmx", texts, axis);
            const MapObject& a = level.objects.at(0);
            const Image drawn = draw({10, 10}, [&](Renderer& r) {
                r.with_camera(Camera2D({10, 10}, axis), [&] { r.draw(a.sprite, a.position, a.look); });
            });
            EXPECT_EQ(rows_of(drawn), rows_of(picture(level))) << flips;

            struct Spawner : Scene {
                void on_enter(Context& ctx) override {
                    const MapObject& each = ctx.assets().level("m.tmx").objects.at(0);
                    spawn({.position = each.position}).add_picture(each);
                }
            };
            Stage stage;
            stage.push<Spawner>();
            parlor::testing::Playtest play({.canvas = {10, 10}, .y_axis = axis, .files = files_with(texts)}, stage);
            EXPECT_EQ(rows_of(play.screenshot()), rows_of(drawn)) << flips;
        }
    }
}

TEST_F(Tiled, OddThingsThatTheEditorSavesAreTaken) {
    expect_level({"gr..", "#b.."}, "m.tmx",
                 tmx({2, 1}, R"(<objectgroup><object gid="1" x="2" y="2" width="-2" height="2"/></objectgroup>)"));
    expect_level({"..", ".."}, "m.tmx",
                 tmx({1, 1}, csv("5"), "", R"(<tileset firstgid="1" source=":/automap-tiles.tsx"/>)"));

    const LevelData merged =
        import_levels(*files_with(tmx({1, 1}, R"(<objectgroup name="Things"><object id="3"/><object id="3">
        <properties><property name="range" type="float" value="inf"/></properties></object></objectgroup>)")),
                      "m.tmx");
    EXPECT_THAT(merged.warnings, ElementsAre(HasSubstr("two objects have the id 3")));
    const std::vector<MapObject>& objects = merged.levels.at(0).objects;
    EXPECT_EQ(objects.at(0).key + " " + objects.at(1).key + " " + objects.at(1).layer, "m.tmx#3 m.tmx#3/2 Things");
    EXPECT_TRUE(std::isinf(objects.at(1).properties.get<double>("range")));

    for (const std::string name : {"oneWay", "ONE_WAY", "One Way"}) {
        const std::string tile = R"(<tile id="0"><properties><property type="bool" value="true" name=")" + name +
                                 R"("/></properties></tile>)";
        EXPECT_EQ(load("m.tmx", tmx({1, 1}, csv("1"), "", set_with(tile))).map.tile_set().get(1).solidity,
                  Solidity::one_way);
    }
}

TEST_F(Tiled, AnObjectOfAnotherClassTakesNoDefaultsFromItsTilesClass) {
    const MapLevel level = load("m.tmx", tmx({1, 1}, R"(<objectgroup><object type="Trap" gid="1"/></objectgroup>)", "",
                                             R"(<tileset firstgid="1" source="things.tsx"/>)"));
    const Properties& properties = level.objects.at(0).properties;
    EXPECT_EQ(properties.get<int>("coins"), 2);
    EXPECT_EQ(properties.get<float>("damage"), 1);
    EXPECT_EQ(properties.find("trap"), nullptr);
}

TEST_F(Tiled, TheRenderOrderDecidesWhichTileIsOnTop) {
    const auto in_order = [](const std::string& order) {
        return tmx({2, 2}, csv("2,0,3,1"), "tilewidth=\"1\" tileheight=\"1\" renderorder=\"" + order + '"');
    };
    expect_level({"br", "bb"}, "m.tmx", in_order("right-down"));
    expect_level({"bb", "bb"}, "m.tmx", in_order("left-down"));
    expect_level({"gg", "bb"}, "m.tmx", in_order("right-up"));
    expect_level({"gg", "bb"}, "m.tmx", in_order("left-up"));
}

TEST_F(Tiled, EachOrientationPlacesItsCells) {
    const auto laid = [](const std::string& attributes) { return tmx({2, 2}, csv("2,3,3,1"), attributes); };
    expect_level({"..gg....", "bbggbb..", "bbrgbb..", "..b#...."}, "m.tmx",
                 laid(R"(orientation="isometric" tilewidth="4")"));
    expect_level({"gg..bb....", "ggbbbbrg..", "..bb..b#.."}, "m.tmx", laid(R"(orientation="staggered" tilewidth="4")"));
    expect_level(
        {"...bb..", "gg.bb..", "gg.rg..", "bb.b#..", "bb....."}, "m.tmx",
        laid(R"(orientation="hexagonal" tilewidth="4" hexsidelength="2" staggeraxis="x" staggerindex="even")"));
}

TEST_F(Tiled, SheetsHaveMarginsSpacingOffsetsAndTransparentColours) {
    const std::string set =
        R"(<tileset firstgid="1" tilewidth="1" tileheight="1" margin="1" spacing="1"><tileoffset x="1" y="-1"/>
                               <image source="tiles.png" trans="00ff00"/></tileset>)";
    expect_level({".#...b", "......"}, "m.tmx", tmx({3, 1}, csv("1,2,3"), "", set));
    expect_level({"rrgg", "rrgg", "bb##", "bb##"}, "m.tmx",
                 tmx({1, 1}, csv("1"), R"(tilewidth="4" tileheight="4")",
                     replaced(plain_set, "firstgid", "tilerendersize=\"grid\" firstgid")));
}

TEST_F(Tiled, GroupsPassOnTheirOffsetOpacityTintAndVisibility) {
    expect_level(
        {"..r.", "..bb"}, "m.tmx",
        tmx({2, 1}, R"(<group offsetx="1" tintcolor="#ff00ff"><group offsetx="1">)" + csv("1,0") + "</group></group>" +
                        R"(<group tintcolor="#0000ff">)" + csv("0,4", R"(offsetx="1" offsety="1")") +
                        R"(</group><group visible="0">)" + csv("2,2") + "</group>"));
    expect_level({"+.", ".."}, "m.tmx",
                 tmx({1, 1}, R"(<group opacity="0.625">)" + csv("4", "opacity=\"0.8\"") + "</group>"));
}

TEST_F(Tiled, ImageLayersRepeatAndParallaxLagsBehindTheCamera) {
    const std::string sky =
        R"(<imagelayer offsetx="1" repeatx="1" parallaxx="0.5"><image source="tiles.png"/></imagelayer>)";
    for (const YAxis axis : both_axes) {
        const MapLevel level = load("m.tmx", tmx({3, 1}, sky, "parallaxoriginx=\"3\""), axis);
        Camera2D camera({6, 2}, axis);
        const auto view = [&](Renderer& r) { r.with_camera(camera, [&] { level.map.draw(r); }); };
        expect_picture({"grgggr", "gb#ggb"}, view);
        camera.center_on({5, 1});
        expect_picture({"rgggrg", "b#ggb#"}, view);
    }
}

TEST_F(Tiled, AnimatedTilesKeepTheirDurations) {
    MapLevel level = load("m.tmx", tmx({1, 1}, csv("2"), "", R"(<tileset firstgid="1" source="things.tsx"/>)"));
    std::string seen;
    for (int tick = 0; tick < 7; ++tick, level.map.update(0.05f)) seen += rows_of(picture(level))[0][0];
    EXPECT_EQ(seen, "ggbbbbg");
}

TEST_F(Tiled, ShapesAndPropertiesFeedTileMotion) {
    const std::string set = set_with(R"(
        <tile id="0"><objectgroup><object x="0" y="1" width="1" height="1"/></objectgroup></tile>
        <tile id="1"><objectgroup><object><polygon points="0,2 2,0 2,2"/></object></objectgroup></tile>
        <tile id="2" type="OneWay"/>
        <tile id="3"><properties><property name="hazard" type="bool" value="true"/></properties></tile>)");
    const Texts texts = tmx({4, 2}, csv("0,0,0,0,2147483649,2,3,4"), "", set);
    const std::vector<TilePiece> pieces = pieces_of(load("m.tmx", texts));
    ASSERT_EQ(pieces.size(), 4);
    EXPECT_EQ(pieces[0].box, (Rect{1, 3, 1, 1}));
    EXPECT_EQ(pieces[1].slope_end, (Vec2{4, 2}));
    EXPECT_EQ(pieces[2].solidity, Solidity::one_way);
    EXPECT_EQ(pieces[3].solidity, Solidity::open);
    EXPECT_EQ(pieces[3].tile.flags, tile_flag::hazard);

    for (const YAxis axis : both_axes) {
        const MapLevel level = load("m.tmx", texts, axis);
        CollisionWorld world(axis);
        world.add(level.map);
        const float down = axis == YAxis::down ? 1 : -1;
        Footing footing;
        const Motion motion = world.move_and_slide(world.add(Rect::centered({}, {0.5f, 0.5f}), {1.5f, 2 - 1.5f * down}),
                                                   footing, {0, 9 * down}, 1);
        EXPECT_TRUE(motion.on_ground);
        EXPECT_NEAR(motion.position.y, 2 + 0.75f * down, 0.02f);
    }
}

TEST_F(Tiled, ATileKeepsItsPolygonAndWarnsOfOneThatCrossesItself) {
    const std::string set = set_with(R"(
        <tile id="0"><objectgroup><object><polygon points="0,0.5 1.5,0 2,0.25"/></object></objectgroup></tile>
        <tile id="1"><objectgroup><object><polygon points="0.5,0.5 1,1 1,0.5 0.5,1.5"/></object></objectgroup></tile>)");
    const Texts texts = tmx({2, 1}, csv("1,2"), "", set);
    EXPECT_THAT(import_levels(*files_with(texts), "m.tmx").warnings,
                ElementsAre(::testing::AllOf(HasSubstr("m.tmx"),
                                             HasSubstr("bounding box, because the polygon's edge from (0.5, 0.5)"))));
    const std::vector<TilePiece> pieces = pieces_of(load("m.tmx", texts));
    ASSERT_EQ(pieces.size(), 2);
    EXPECT_THAT(std::span(pieces[0].polygon.points).first(pieces[0].polygon.count),
                ::testing::UnorderedElementsAre(Vec2{0, 0.5f}, Vec2{1.5f, 0}, Vec2{2, 0.25f}));
    EXPECT_TRUE(pieces[1].is_box());
    EXPECT_EQ(pieces[1].box, (Rect{2.5f, 0.5f, 0.5f, 1}));
}

TEST_F(Tiled, ObjectsGiveTheirCollisionShapes) {
    const Texts texts = tmx({50, 50}, R"(<objectgroup>
        <object id="1" x="10" y="20" width="8" height="4" rotation="90"/>
        <object id="2" x="10" y="20" width="8" height="4" rotation="30"/>
        <object id="3" x="10" y="20" width="8" height="8"><ellipse/></object>
        <object id="4" x="10" y="20" width="8" height="4"><ellipse/></object>
        <object id="5" x="10" y="20" width="8" height="4"><capsule/></object>
        <object id="6" x="10" y="20"><polygon points="0,0 8,0 2,2 0,8"/></object>
        <object id="7" x="10" y="20"><polyline points="0,0 8,0 8,8"/></object>
        <object id="8" x="10" y="20"><polygon points="0,0 8,8 8,0 0,8"/></object></objectgroup>)");
    for (const YAxis axis : both_axes) {
        const MapLevel level = load("m.tmx", texts, axis);
        const auto shape = [&](const char* id) {
            return level.object(id).collision_shape().transformed({.scale = {1, axis == YAxis::up ? -1.0f : 1.0f}});
        };
        EXPECT_TRUE(shape("1") == (Rect{-4, 0, 4, 8}));
        EXPECT_LT(distance(shape("2").points().at(1), {8 * std::sqrt(0.75f), 4}), 1e-4f);
        EXPECT_TRUE(shape("3") == (Circle{{4, 4}, 4}));
        for (const Vec2 point : shape("4").points()) EXPECT_NEAR(std::hypot(point.x / 4 - 1, point.y / 2 - 1), 1, 1e-5);
        EXPECT_TRUE(shape("5") == (Capsule{{2, 2}, {6, 2}, 2}));
        EXPECT_TRUE(shape("6") == CollisionShape::polygon({{0, 0}, {8, 0}, {2, 2}, {0, 8}}));
        EXPECT_TRUE(shape("7") == CollisionShape::chain({{0, 0}, {8, 0}, {8, 8}}));
        EXPECT_THAT(error_of([&] { shape("8"); }), ::testing::AllOf(HasSubstr("m.tmx#8"), HasSubstr("crosses")));
    }
}

TEST_F(Tiled, LayersAndMarksSayWhatCollides) {
    const auto with = [](const std::string& property) {
        return replaced(csv("1,2"), "<data", "<properties><property name=" + property + "/></properties><data");
    };
    const std::string set = set_with(R"(<tile id="0" type="rock"/><tile id="2" type="solid"/>)");
    EXPECT_EQ(pieces_of(load("m.tmx", tmx({2, 1}, with(R"("solid" type="bool" value="true")")))).size(), 2);
    EXPECT_EQ(
        pieces_of(load("m.tmx", tmx({2, 1}, csv("3,3", "parallaxx=\"0.5\"") + csv("0,3", "visible=\"0\""), "", set)))
            .size(),
        1);
    MapLevel level = load("m.tmx", tmx({2, 1}, csv("1,2") + with(R"("collides" type="bool" value="false")"), "", set));
    EXPECT_TRUE(pieces_of(level).empty());
    level.map.mark("rock", Solidity::solid);
    EXPECT_EQ(pieces_of(level).size(), 1);
    EXPECT_THAT(error_of([&] { level.map.mark("rok", Solidity::solid); }), HasSubstr("\"rok\""));
}

TEST_F(Tiled, TheBoxesOfALargeTileFlipWithItsPicture) {
    const std::string set = R"(<tileset firstgid="1" tilewidth="4" tileheight="4"><image source="tiles.png"/>
                               <tile id="0"><objectgroup><object x="0" y="0" width="1" height="2"/></objectgroup></tile></tileset>)";
    const auto box = [&](std::uint32_t flips) {
        return pieces_of(load("m.tmx", tmx({1, 1}, csv(std::to_string(flips << 29 | 1)), "", set))).at(0).box;
    };
    EXPECT_EQ(box(0), (Rect{0, -2, 1, 2}));
    EXPECT_EQ(box(4), (Rect{3, -2, 1, 2}));
    EXPECT_EQ(box(2), (Rect{0, 0, 1, 2}));
    EXPECT_EQ(box(1), (Rect{0, -2, 2, 1}));
}

TEST_F(Tiled, TwoTilesAMillionCellsApartCostLittle) {
    const std::string chunks =
        R"(<chunk x="-1000000" y="-1000000" width="1" height="1">2</chunk><chunk x="1" y="0" width="1" height="1">3</chunk>)";
    for (const char* orientation : {"orthogonal", "isometric", "staggered"}) {
        const SharedFiles files =
            files_with(tmx({2, 1}, csv(chunks), std::string("infinite=\"1\" orientation=\"") + orientation + '"'));
        const MapLevel level = make_levels(gfx, import_levels(*files, "m.tmx", {.max_cells = 2048})).at(0);
        EXPECT_EQ(level.map.layer(0).get({-1000000, -1000000}), Tile(2));
        Camera2D camera({8, 4});
        const auto view = [&](Renderer& r) { r.with_camera(camera, [&] { level.map.draw(r); }); };
        EXPECT_EQ(count_of(draw({8, 4}, view), blue), 4);
        camera.center_on(level.map.layer(0).cell_rect({-1000000, -1000000}).center());
        EXPECT_EQ(count_of(draw({8, 4}, view), green), 4);
        camera.set_zoom(1e-6f);
        draw({8, 4}, view);
    }
}

std::string utf16(const std::string& text, bool big_endian) {
    std::string wide;
    for (const char c : "\xff" + replaced(text, "é", "\xe9"))
        wide +=
            big_endian ? std::string{wide.empty() ? '\xfe' : '\0', c} : std::string{c, wide.empty() ? '\xfe' : '\0'};
    return wide;
}

TEST_F(Tiled, FilesWorkAsPeopleSaveThem) {
    for (const std::string name : {"town.tmx", "town.tmj"}) {
        const std::string clean = data_file(name);
        const bool is_xml = name == "town.tmx";
        for (const std::string& text :
             {"\xef\xbb\xbf" + clean, replaced(clean, "\n", "\r\n"), utf16(clean, false), utf16(clean, true),
              "\n" + clean + "\n\n",
              replaced(clean, "things.tsx", is_xml ? ".\\art\\..\\things.tsx" : R"(.\\art\\..\\things.tsx)"),
              is_xml ? replaced(clean, "<group ", "<future a=\"1\"><b/></future><!-- note --><group sparkle=\"yes\" ")
                     : replaced(clean, "\"layers\": [",
                                R"("data": [1, {"a": []}], "new": {"data": [[1]]}, "layers": [{"type": "future"}, )"),
              is_xml ? replaced(replaced(clean, "\"0.5\"", "\"0,5\""), "9.5", "9,5")
                     : replaced(clean, "1, 2, 0, 0", "1.0, 2.00, 0, 0"),
              is_xml ? replaced(replaced(clean, "UTF-8", "ISO-8859-1"), "é", "\xe9") : clean}) {
            expect_town(load("Мой Town.TMX", {{"Мой Town.TMX", text}}));
        }
    }
}

TEST_F(Tiled, ADecimalCommaLocaleChangesNothing) {
    struct Comma : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
    };
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Comma));
    // The C library's too, where it has one.
    for (const char* name : {"de_DE.UTF-8", "fr_FR.UTF-8"}) std::setlocale(LC_NUMERIC, name);
    expect_town(load("town.tmx"));
    expect_town(load("town.tmj"));
    std::locale::global(before);
}

}  // namespace
}  // namespace parlor::test
