// Maps that Tiled opens though they are old, or older than their tile sets.
#include "assets/tmx.hpp"

namespace parlor::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;

class OldTiled : public Levels {
protected:
    static std::vector<std::string> warnings_of(const Texts& texts) {
        return import_levels(*files_with(texts), "m.tmx").warnings;
    }

    static Texts tmj(const std::string& layer) {
        return {{"m.tmx",
                 R"({"type": "map", "width": 2, "height": 2, "tilewidth": 2, "tileheight": 2, "layers": [)" + layer +
                     R"(], "tilesets": [{"firstgid": 1, "tilewidth": 2, "tileheight": 2, "image": "tiles.png"}]})"}};
    }
};

TEST_F(OldTiled, ATileLayersXAndYMoveItsCells) {
    const Rows expected{"....", "....", "..rg", "..b#"};
    expect_level(expected, "m.tmx", tmx({2, 2}, csv("1", R"(x="1" y="1" width="1" height="1")")));
    expect_level(expected, "m.tmx",
                 tmj(R"({"type": "tilelayer", "x": 1, "y": 1, "width": 1, "height": 1, "data": [1]})"));

    for (const std::string orientation : {"orthogonal", "isometric", "staggered", "hexagonal"}) {
        const std::string grid = R"(tilewidth="4" tileheight="4" hexsidelength="2" orientation=")" + orientation + '"';
        const MapLevel moved = load("m.tmx", tmx({3, 3}, csv("1,2,3,4", R"(x="-1" y="1" width="2" height="2")"), grid));
        EXPECT_EQ(moved.map.layer(0).get({-1, 1}), Tile(1)) << orientation;
        EXPECT_EQ(moved.map.layer(0).get({0, 2}), Tile(4)) << orientation;
        EXPECT_EQ(moved.bounds, load("m.tmx", tmx({3, 3}, "", grid)).bounds) << orientation;
    }

    const MapLevel endless = load(
        "m.tmx",
        tmx({1, 1}, csv(R"(<chunk x="-1" y="0" width="1" height="1">2</chunk>)", R"(x="3" y="5")"), R"(infinite="1")"));
    EXPECT_EQ(endless.map.layer(0).get({2, 5}), Tile(2));
    EXPECT_EQ(endless.bounds, (Rect{-26, 10, 32, 32}));
    EXPECT_THAT(import_error(tmx({2, 1}, csv("1,1", "x=\"" + std::to_string(TileLayer::max_side - 1) + '"')), "m.tmx"),
                HasSubstr("m.tmx:3: layer \"L\" reaches more than"));
}

TEST_F(OldTiled, OtherLayersIgnoreXAndYExceptAnImageInXml) {
    const Rows unmoved{"rg..", "b#..", "....", "...."};
    expect_level(unmoved, "m.tmx", tmx({2, 2}, R"(<group x="1" y="1">)" + csv("1,0,0,0") + "</group>"));
    expect_level(unmoved, "m.tmx", tmx({2, 2}, R"(<objectgroup x="1" y="1"><object gid="1" y="2"/></objectgroup>)"));
    expect_level({"....", ".rgg", ".b#g", ".bb#"}, "m.tmx",
                 tmx({2, 2}, R"(<imagelayer x="1" y="1"><image source="tiles.png"/></imagelayer>)"));
    expect_level({"rggg", "b#gg", "bb#.", "bb.."}, "m.tmx",
                 tmj(R"({"type": "imagelayer", "x": 1, "y": 1, "image": "tiles.png"})"));
}

TEST_F(OldTiled, CellsWhoseTilesAreGoneAreEmptyAndShareOneWarning) {
    const Texts texts = tmx({4, 1}, csv("2,9,9,268435455") + "\n" + csv("0,0,0,2147483653"));
    expect_level({"gg......", "gg......"}, "m.tmx", texts);
    EXPECT_THAT(warnings_of(texts),
                ElementsAre(AllOf(HasSubstr("m.tmx:3: layer \"L\" has tile 9 at (1, 0)"), HasSubstr("and 3 more"))));

    const Texts before_any = tmx({2, 1}, csv("1,4"), "", replaced(plain_set, "\"1\"", "\"3\""));
    expect_level({"..gg", "..gg"}, "m.tmx", before_any);
    EXPECT_THAT(warnings_of(before_any), ElementsAre(HasSubstr("has tile 1 at (0, 0)")));
    EXPECT_THAT(warnings_of(tmx({1, 1}, csv("1"), "", "")), ElementsAre(HasSubstr("has tile 1 at (0, 0)")));
    EXPECT_THAT(warnings_of(tmj(R"({"type": "tilelayer", "data": [1, 2, 3, 7]})")),
                ElementsAre(HasSubstr("has tile 7 at (1, 1)")));
}

TEST_F(OldTiled, AnObjectWhoseTileIsGoneKeepsAllButItsPicture) {
    Texts texts = tmx({2, 2}, R"(<objectgroup><object id="1" type="Door" gid="99" x="1" y="4" width="3" height="4"/>
        <object id="2" template="old.tx" x="2" y="2"/></objectgroup>)");
    texts["old.tx"] = R"(<template><tileset firstgid="1" source="things.tsx"/><object gid="5"/></template>)";
    const MapLevel level = load("m.tmx", texts);
    EXPECT_EQ(level.object("1").class_name, "Door");
    EXPECT_EQ(level.object("1").shape, ObjectShape::tile);
    EXPECT_EQ(level.object("1").bounds, (Rect{1, 0, 3, 4}));
    EXPECT_EQ(level.object("2").bounds, (Rect{2, 0, 2, 2}));
    EXPECT_TRUE(level.object("1").tile.empty() && level.object("2").tile.empty());
    EXPECT_EQ(rows_of(picture(level)), Rows(4, "...."));
    EXPECT_THAT(warnings_of(texts),
                ElementsAre(HasSubstr("m.tmx:3: an object has tile 99"), HasSubstr("old.tx:1: an object has tile 5")));
}

TEST_F(OldTiled, AFrameWhoseTileIsGoneKeepsItsTime) {
    const Texts texts = tmx({1, 1}, csv("1"), "", set_with(R"(<tile id="0"><animation><frame tileid="1" duration="100"/>
        <frame tileid="11" duration="200"/><frame tileid="2" duration="100"/></animation></tile>)"));
    MapLevel level = load("m.tmx", texts);
    std::string seen;
    for (int tick = 0; tick < 5; ++tick, level.map.update(0.1f)) seen += rows_of(picture(level))[0][0];
    EXPECT_EQ(seen, "g..bg");
    EXPECT_THAT(warnings_of(texts), ElementsAre(HasSubstr("m.tmx:3: the frame is tile 11")));
}

TEST_F(OldTiled, ATileBeyondTheSheetKeepsItsClassAndItsAnimation) {
    const Texts texts = tmx(
        {2, 1}, csv("8,9"), "",
        set_with(
            R"(<tile id="7" type="hazard"/><tile id="8"><animation><frame tileid="2" duration="9"/></animation></tile>)"));
    expect_level({"..bb", "..bb"}, "m.tmx", texts);
    EXPECT_EQ(load("m.tmx", texts).map.tile_set().get(8).flags, tile_flag::hazard);
    EXPECT_THAT(warnings_of(texts), ElementsAre(HasSubstr("m.tmx:2: tile 7 lies beyond the image")));
}

TEST_F(OldTiled, ASheetIsCutByItsRealSize) {
    const auto with = [](const std::string& set, const std::string& image, const std::string& cells = "3,2") {
        return tmx({2, 1}, csv(cells), "",
                   replaced(replaced(plain_set, "firstgid", set + " firstgid"), "source", image + " source"));
    };
    for (const auto& [texts, warning] : std::vector<std::pair<Texts, std::string>>{
             {with("", R"(width="8" height="4")"), "the image was 8x4, but is now 4x4"},
             {with("", R"(width="4" height="2")"), "the image was 4x2, but is now 4x4"},
             {with(R"(columns="1" tilecount="2")", R"(width="2")"),
              "the tile set had 1 columns, but its image now has 2"},
             {with(R"(columns="2" tilecount="8")", ""), "the tile set had 8 tiles, but its image now has 4"}}) {
        expect_level({"bbgg", "bbgg"}, "m.tmx", texts);
        EXPECT_THAT(warnings_of(texts), ElementsAre(HasSubstr("m.tmx:2: " + warning)));
    }
    EXPECT_THAT(warnings_of(with(R"(columns="2" tilecount="4")", R"(width="4" height="4")")), ElementsAre());
    EXPECT_THAT(warnings_of(with("", R"(height="8")", "3,8")),
                ElementsAre(AllOf(HasSubstr("has tile 8 at (1, 0)"), HasSubstr("was 4x8"))));

    // A sheet that has grown takes no ids from the next set.
    expect_level({"ggrg", "ggb#"}, "m.tmx",
                 tmx({2, 1}, csv("2,3"), "", plain_set + replaced(plain_set, "\"1\"", "\"3\"")));
    EXPECT_THAT(
        warnings_of(tmx(
            {1, 1}, "", "",
            R"(<tileset firstgid="1"><tile id="0"><image source="tiles.png" width="9" height="4"/></tile></tileset>)")),
        ElementsAre(HasSubstr("the image was 9x4, but is now 4x4")));
}

TEST_F(OldTiled, ACollectionsMissingImageIsAFaultOnlyWhereItIsUsed) {
    const std::string set = R"(<tileset firstgid="1" tilewidth="4"><tile id="0"><image source="tiles.png"/></tile>
        <tile id="1"><image source="gone.png"/></tile></tileset>)";
    expect_level({"bb", "bb"}, "m.tmx", tmx({1, 1}, csv("1"), "", set));
    EXPECT_THAT(warnings_of(tmx({1, 1}, csv("1"), "", set)),
                ElementsAre(HasSubstr("m.tmx:3: the image \"gone.png\" is missing")));
    for (const std::string& use : {csv("2"), std::string(R"(<objectgroup><object gid="2"/></objectgroup>)")})
        EXPECT_THAT(import_error(tmx({1, 1}, use, "", set), "m.tmx"), HasSubstr("m.tmx:3: gone.png: cannot be read"));
    EXPECT_THAT(import_error({{"a.tsx", set}}, "a.tsx"), HasSubstr("a.tsx:2: gone.png: cannot be read"));
}

TEST_F(OldTiled, CellsMayBeMissingOrOutsideChunks) {
    const Texts few = tmx({2, 2}, R"(<layer name="L"><data><tile gid="2"/><tile/><tile gid="3"/></data></layer>)");
    expect_level({"gg..", "gg..", "bb..", "bb.."}, "m.tmx", few);
    EXPECT_THAT(warnings_of(few), ElementsAre(HasSubstr("m.tmx:3: layer \"L\" has 3 tiles, but 2x2 needs 4")));
    EXPECT_THAT(warnings_of(tmx({2, 2}, csv(" "))), ElementsAre(HasSubstr("m.tmx:3: layer \"L\" has no data")));
    EXPECT_THAT(warnings_of(tmx({2, 2}, csv(""), "infinite=\"1\"")), ElementsAre());
    EXPECT_EQ(load("m.tmx", tmx({2, 1}, csv("0,3"), "infinite=\"1\"")).map.layer(0).get({1, 0}), Tile(3));
    EXPECT_THAT(import_error(tmx({1, 1}, "<layer><data><tile/><tile/></data></layer>"), "m.tmx"),
                HasSubstr("has 2 tiles, but 1x1 needs 1"));
}

TEST_F(OldTiled, UnknownSettingsAndRetypedPropertiesAreOnlyWarnings) {
    const Texts texts = tmx({1, 1},
                            R"(<properties><property name="a" type="int" value=""/><property name="b" type="bool"/>
        <property name="c" type="int" value="1.5"/><property name="d" type="float" value="fast"/></properties>)" +
                                csv("4", R"(tintcolor="#f00")"),
                            R"(renderorder="spiral" backgroundcolor="none")");
    expect_level({"r.", ".."}, "m.tmx", texts);
    const Properties properties = load("m.tmx", texts).properties;
    EXPECT_EQ(properties.get<int>("a"), 0);
    EXPECT_FALSE(properties.get<bool>("b"));
    EXPECT_EQ(properties.get<float>("c"), 1.5f);
    EXPECT_EQ(properties.get<std::string>("d"), "fast");
    EXPECT_THAT(warnings_of(texts), ElementsAre(HasSubstr("m.tmx:1: \"renderorder\" has the unknown value \"spiral\""),
                                                HasSubstr("m.tmx:1: \"none\" is not a colour"),
                                                HasSubstr("m.tmx:4: the value of property \"c\""),
                                                HasSubstr("m.tmx:4: the value of property \"d\"")));
}

TEST_F(OldTiled, PropertiesFromBeforeAnimationsAnimateATile) {
    MapLevel level = load("m.tmx", tmx({1, 1}, csv("1"), "", set_with(R"(<tile id="0"><properties>
        <property name="animation-frame0" value="2"/><property name="animation-delay0" value="20"/>
        <property name="animation-frame1" value="1"/><property name="animation-delay1" value="10"/></properties></tile>)")));
    std::string seen;
    for (int tick = 0; tick < 4; ++tick, level.map.update(0.1f)) seen += rows_of(picture(level))[0][0];
    EXPECT_EQ(seen, "bbgb");
}

}  // namespace
}  // namespace parlor::test
