// Tiled's .world files.
#include <nlohmann/json.hpp>
#include <thread>

#include "assets/tmx.hpp"

namespace parlor::test {
namespace {

using ::testing::ElementsAre;

/// A map of 4x2 pixels.
std::string room(const std::string& cells = "2,3", const std::string& set = plain_set) {
    return tmx({2, 1}, csv(cells), "", set).at("m.tmx");
}

std::string listed(const std::string& file, int x, int y) {
    return Json{{"fileName", file}, {"x", x}, {"y", y}}.dump();
}

std::string world_of(const std::vector<std::string>& entries) {
    std::string list;
    for (const std::string& entry : entries) list += (list.empty() ? "" : ",\n") + entry;
    return "{\"maps\": [\n" + list + "]}";
}

std::string world_matching(const std::string& regexp, Json settings = {{"multiplierX", 4}, {"multiplierY", 2}}) {
    settings["regexp"] = regexp;
    return "{\"patterns\": [\n" + settings.dump() + "]}";
}

using Neighbors = std::vector<std::pair<std::string, LevelSide>>;

Neighbors neighbors_of(const MapLevel& level) {
    Neighbors all;
    for (const LevelNeighbor& each : level.neighbors) all.emplace_back(each.id, each.side);
    return all;
}

using Worlds = Levels;

TEST_F(Worlds, ListedMapsHaveTheirNamesAndPlacesInBothConventions) {
    const Texts texts{
        {"Land.world", world_of({listed("a.tmx", -4, 10), listed("deep/b.tmx", 0, 7)})},
        {"a.tmx", room()},
        {"deep/b.tmx", tmx({1, 3}, csv("1,0,0"), "", replaced(plain_set, "tiles.png", "../tiles.png")).at("m.tmx")}};
    for (const YAxis axis : both_axes) {
        Assets assets(gfx, files_with(texts), {.y_axis = axis});
        const std::span<const MapLevel> levels = assets.levels("Land.world");
        ASSERT_EQ(levels.size(), 2);
        EXPECT_EQ(levels[1].world + " " + levels[1].name + " " + levels[1].id, "Land b deep/b.tmx");
        EXPECT_EQ(levels[0].world_position, (axis == YAxis::down ? Vec2{-4, 10} : Vec2{-4, -12}));
        EXPECT_EQ(levels[1].world_position, (axis == YAxis::down ? Vec2{0, 7} : Vec2{0, -13}));
        EXPECT_EQ(neighbors_of(levels[0]), (Neighbors{{"deep/b.tmx", LevelSide::right}}));
        for (const char* name : {"b", "Land/b", "b.tmx", "deep/b.tmx"})
            EXPECT_EQ(&assets.level("Land.world", name), &levels[1]);
        EXPECT_EQ(&assets.preload_level("Land.world", "a").get(), &levels[0]);
        EXPECT_EQ(rows_of(picture(levels[0])), (Rows{"ggbb", "ggbb"}));
    }
}

TEST_F(Worlds, NeighboursTouchOnEverySide) {
    Texts texts{{"w.world", world_matching(R"(m(-?\d)_(-?\d))")}, {"m3_0.tmx", room()}};
    for (const char* x : {"-1", "0", "1"}) {
        for (const char* y : {"-1", "0", "1"}) texts[std::string("m") + x + "_" + y + ".tmx"] = room();
    }
    using enum LevelSide;
    for (const YAxis axis : both_axes) {
        const std::vector<MapLevel> levels = load_all("w.world", texts, axis);
        EXPECT_EQ(neighbors_of(levels.at(4)), (Neighbors{{"m-1_-1.tmx", up_left},
                                                         {"m-1_0.tmx", left},
                                                         {"m-1_1.tmx", down_left},
                                                         {"m0_-1.tmx", up},
                                                         {"m0_1.tmx", down},
                                                         {"m1_-1.tmx", up_right},
                                                         {"m1_0.tmx", right},
                                                         {"m1_1.tmx", down_right}}));
        EXPECT_EQ(neighbors_of(levels.at(9)), Neighbors{});
    }
    texts["w.world"] = world_of({listed("m0_0.tmx", 0, 0), listed("m0_1.tmx", 3, 1), listed("m1_0.tmx", -5, 0)});
    EXPECT_EQ(neighbors_of(load("w.world", texts)), (Neighbors{{"m0_1.tmx", overlapping}}));
}

TEST_F(Worlds, APatternPlacesTheMapsInItsFolder) {
    const Json settings{{"multiplierX", 100}, {"multiplierY", -50}, {"offsetX", -7}, {"offsetY", 3}, {"mapHeight", 2}};
    const Texts texts{{"w.world", world_matching(R"(ow-p0*(\d+)-n0*(\d+))", settings)},
                      {"ow-p002-n010.tmx", room()},
                      {"ow-p003-n010.tmj", data_file("town.tmj")},
                      {"ow-p003-n011.tmx", room()},
                      {"ow-p003-n011.tmx~", room()},
                      {"ow-p003-n011.png", "an export"},
                      {".ow-p001-n001.tmx", "hidden"},
                      {"deep/ow-p001-n001.tmx", room()},
                      {"ow-p009-n009.json", R"({"music": 3})"}};
    const LevelData data = import_levels(*files_with(texts), "w.world");
    std::vector<Vec2> places;
    for (const MapLevel& level : data.levels) places.push_back(level.world_position);
    EXPECT_THAT(places, ElementsAre(Vec2{193, -497}, Vec2{293, -497}, Vec2{293, -547}));
    // The pattern's size counts: 100 wide, but only 2 high.
    EXPECT_EQ(neighbors_of(data.levels[1]), (Neighbors{{"ow-p002-n010.tmx", LevelSide::left}}));
    EXPECT_THAT(data.warnings,
                ElementsAre(HasSubstr("w.world:2: \"ow-p009-n009.json\" matches the pattern, but is not a map")));
}

TEST_F(Worlds, AnInfiniteMapsOriginIsItsPlace) {
    const Texts texts{
        {"w.world", world_of({listed("m.tmx", 100, 100), listed("b.tmx", 64, 68)})},
        {"b.tmx", room()},
        *tmx({3, 3}, csv(R"(<chunk x="-1" y="-1" width="1" height="1">2</chunk>)"), "infinite=\"1\"").begin()};
    for (const YAxis axis : both_axes) {
        const MapLevel level = load("w.world", texts, axis);
        EXPECT_EQ(level.map.layer(0).cell_rect({-1, -1}).moved(level.world_position),
                  (Rect{98, axis == YAxis::down ? 98.0f : -100.0f, 2, 2}));
        EXPECT_EQ(neighbors_of(level), (Neighbors{{"b.tmx", LevelSide::left}}));
    }
}

TEST_F(Worlds, MapsKeepTheirOwnTileIdsAndShareImages) {
    const std::string shifted = replaced(plain_set, "\"1\"", "\"2\"");
    const Texts texts{
        {"w.world",
         world_of({listed("a.tmx", 0, 0), listed("b.tmx", 4, 0), listed("c.tmx", 8, 0), listed("d.tmx", 12, 0)})},
        {"a.tmx",
         replaced(room(), "</map>", R"(<imagelayer offsetx="3"><image source="tiles.png"/></imagelayer></map>)")},
        {"b.tmx", room("2,3", shifted)},
        {"c.tmx", room("3,5")},
        {"d.tmx", replaced(room("0,0", shifted), "</map>",
                           R"(<objectgroup><object id="1" gid="3" y="2"/></objectgroup></map>)")}};
    expect_level({"ggbr", "ggbb"}, "w.world", texts, 0);
    expect_level({"rggg", "b#gg"}, "w.world", texts, 1);
    // The id that another map's image layer takes is no tile here.
    expect_level({"bb..", "bb.."}, "w.world", texts, 2);
    const std::vector<MapLevel> levels = load_all("w.world", texts);
    EXPECT_EQ(levels[3].object("1").sprite, levels[0].map.tile_set().get(2).sprite);
    EXPECT_EQ(levels[3].object("1").key, "d.tmx#1");
    EXPECT_EQ(&levels[0].map.tile_set().get(1), &levels[2].map.tile_set().get(1));
    EXPECT_EQ(import_levels(*files_with(texts), "w.world").images.size(), 1);
}

TEST_F(Worlds, AMapThatIsNamedTwiceHasItsFirstPlace) {
    const LevelData data = import_levels(
        *files_with({{"w.world", world_of({listed("a.tmx", 1, 2), listed("./a.tmx", 9, 9)})}, {"a.tmx", room()}}),
        "w.world");
    ASSERT_EQ(data.levels.size(), 1);
    EXPECT_EQ(data.levels[0].world_position, (Vec2{1, 2}));
    EXPECT_THAT(data.warnings, ElementsAre(HasSubstr("w.world:3: the world has \"a.tmx\" twice")));
}

std::string world_error(const std::string& world, Texts more = {}) {
    more.insert({{"w.world", world}, {"m1_2.tmx", room()}});
    return import_error(more, "w.world");
}

TEST(BadWorlds, FaultsNameTheirPlace) {
    EXPECT_THAT(world_error("{}"), HasSubstr("w.world:1: the world has no maps"));
    EXPECT_THAT(world_error(world_of({listed("gone.tmx", 0, 0), listed("lost.tmx", 0, 0)})),
                ::testing::AllOf(HasSubstr("w.world:2: gone.tmx: cannot be read"), HasSubstr("\nw.world:3: lost.tmx")));
    EXPECT_THAT(world_error(world_of({listed("w.world", 0, 0)})), HasSubstr("w.world:2: \"w.world\" is not a map"));
    EXPECT_THAT(world_error(world_of({"{}"})), HasSubstr("w.world:2: \"fileName\" is missing"));
    EXPECT_THAT(world_error(world_of({listed("m1_2.tmx", 1 << 25, 0)})), HasSubstr("w.world:2: \"x\" is \"33554432\""));
    EXPECT_THAT(world_error(world_of({listed("a.tmx", 0, 0)}), {{"a.tmx", room("1")}}),
                HasSubstr("a.tmx:3: layer \"L\" has 1 tiles"));
    EXPECT_THAT(world_error(world_matching("m(.)_(.")), HasSubstr("w.world:2: the regexp \"m(.)_(.\" is not valid"));
    EXPECT_THAT(world_error(world_matching("m(.)_.")),
                HasSubstr("must capture two groups, for x and y, but captures 1"));
    EXPECT_THAT(world_error(world_matching("m(.)_(.)", {{"multiplierX", 0}})), HasSubstr("multipliers must not be 0"));
    EXPECT_THAT(world_error(world_matching("m(.)_(.)", {{"multiplierY", 1 << 24}})),
                HasSubstr("puts \"m1_2.tmx\" more than 16777216 pixels"));
    const std::string whole = world_of({listed("m1_2.tmx", 0, 0)});
    for (std::size_t size = 1; size < whole.size(); ++size)
        ASSERT_THAT(world_error(whole.substr(0, size)), HasSubstr("the JSON is cut short")) << size;
}

TEST(BadWorlds, NoRegexpHangsOrOverflowsTheStack) {
    const Texts long_name{{std::string(200, 'a') + ".tmx", room()}};
    for (const char* regexp : {"((?:a+)+)(b)", "((?:a|aa)*)*(b)", "(a*)(a*)a*a*a*a*a*a*b"})
        EXPECT_THAT(world_error(world_matching(regexp), long_name), HasSubstr("takes too long")) << regexp;
    EXPECT_THAT(world_error(world_matching(std::string(100'000, '('))), HasSubstr("is longer than 256 bytes"));
    EXPECT_THAT(world_error(world_matching(std::string(256, '('))), HasSubstr("is not valid"));
    EXPECT_THAT(world_error(world_matching("(a)(b)(?:" + replaced(std::string(48, '|'), "|", "(?:|)") + ")*")),
                HasSubstr("more than 8 times"));
    EXPECT_THAT(world_error(world_matching("((?1))(a)")), HasSubstr("a kind of group that is not supported"));

    // Each of these searches is quick enough by itself.
    Texts many;
    for (int i = 0; i < 2000; ++i) many[std::string(30, 'a') + std::to_string(i) + ".tmx"] = "";
    EXPECT_THAT(world_error(world_matching("(a*)(a*)a*a*b"), many), HasSubstr("takes too long"));
}

TEST(BadWorlds, LimitsCountAllTheMaps) {
    const std::string large = tmx({8192, 4097}, csv("")).at("m.tmx");
    EXPECT_THAT(world_error(world_matching("n(.)_(.)"), {{"n0_0.tmx", large}, {"n0_1.tmx", large}}),
                HasSubstr("n0_1.tmx:3: the layers have more than 67108864 cells in all"));

    Texts many;
    for (int i = 0; i < 128 * 128; ++i)
        many["n" + std::to_string(i / 128) + "_" + std::to_string(i % 128) + ".tmx"] = room();
    EXPECT_EQ(world_error(world_matching(R"(n(\d+)_(\d+))"), many), "(no error)");
    EXPECT_THAT(world_error(world_matching(R"([mn](\d+)_(\d+))"), many),
                HasSubstr("the world has more than 16384 maps"));
    EXPECT_THAT(world_error(world_matching(R"(n()\d+_())"), many), HasSubstr("need more than 128 MiB"));
}

class WorldReload : public Levels {
protected:
    /// Ticks until that asset has been reloaded, and counts the reloads of the world.
    void await(const std::string& asset) {
        for (int tick = 0; tick < 6000; ++tick) {
            assets.update();
            if (assets.reloaded("w.world")) ++reloads;
            if (assets.reloaded(asset)) return;
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        ADD_FAILURE() << asset << " was never reloaded";
    }

    const TempDir dir;
    Assets assets{gfx, open_folder(dir.path()), {.hot_reload = true}};
    int reloads = 0;
};

TEST_F(WorldReload, AWorldFollowsItsMapsAndItsFolder) {
    dir.write("tiles.png", data_file("tiles.png"));
    dir.write("w.world", world_matching(R"(m(\d)_(\d))"));
    dir.write("m0_0.tmx", room());
    dir.write("clock.tmx", room());
    const MapLevel& first = assets.level("w.world");
    assets.level("clock.tmx");

    dir.write("m0_0.tmx", room("1,  1"));
    await("w.world");
    EXPECT_EQ(first.map.layer(0).get({}), Tile(1));

    dir.write("m1_0.tmx", room());
    await("w.world");
    EXPECT_EQ(assets.level("w.world", "m1_0").world_position, (Vec2{4, 0}));
    EXPECT_EQ(neighbors_of(first), (Neighbors{{"m1_0.tmx", LevelSide::right}}));

    dir.write("notes.txt", "no part of the world");
    for (const char* cells : {"1,  1", "1,    1"}) {
        dir.write("clock.tmx", room(cells));
        await("clock.tmx");
    }
    EXPECT_EQ(reloads, 2);

    std::filesystem::remove(dir / "m1_0.tmx");
    await("w.world");
    EXPECT_EQ(assets.levels("w.world").size(), 1);
    EXPECT_EQ(neighbors_of(first), Neighbors{});
}

}  // namespace
}  // namespace parlor::test
