#include "assets/tmx.hpp"

namespace parlor::test {
namespace {

using ::testing::AllOf;

TEST(BadTiled, EveryCutOfAFileIsRefused) {
    for (const std::string name : {"town.tmx", "town.tmj", "things.tsx", "chest.tx"}) {
        const std::string whole = data_file(name);
        for (std::size_t size = 0; size + 1 < whole.size(); size += size + 20 < whole.size() ? 7 : 1) {
            ASSERT_THAT(import_error({{name, whole.substr(0, size)}}, name == "town.tmj" ? name : "town.tmx"),
                        HasSubstr(name + ":"))
                << size;
        }
    }
    EXPECT_THAT(import_error({{"a", data_file("town.tmx").substr(0, 300)}}, "a"),
                HasSubstr("a:6: the XML is cut short"));
    EXPECT_THAT(import_error({{"a", data_file("town.tmj").substr(0, 300)}}, "a"),
                HasSubstr("a:5: the JSON is cut short"));
}

TEST(BadTiled, ALargeFileIsCheckedForACutBeforeItIsParsed) {
    const std::string padding(2 << 20, ' ');
    for (const std::string name : {"town.tmx", "town.tmj"}) {
        std::string text = data_file(name);
        text.insert(text.find("orientation") - 1, padding);
        EXPECT_EQ(import_error({{name, text}}, name), "(no error)");
        EXPECT_EQ(import_error({{name, text + (name == "town.tmj" ? "// end" : "<!-- end -->")}}, name), "(no error)");
        EXPECT_THAT(import_error({{name, text.substr(0, text.size() - 40)}}, name), HasSubstr("is cut short"));
    }
}

TEST(BadTiled, FaultsNameTheirPlace) {
    const auto error_with = [](const std::string& name, const std::string& from, const std::string& to) {
        return import_error({{name, replaced(data_file(name), from, to)}}, name);
    };
    EXPECT_EQ(error_with("town.tmx", "0,0,8,0,", "0,0,8,"),
              "town.tmx:21: layer \"Ground\" has 11 tiles, but 4x3 needs 12");
    EXPECT_THAT(error_with("town.tmj", "0, 0, 8", "0, -1, 8"),
                HasSubstr("town.tmj:21: layer \"Ground\" has \"-1\" for a cell"));
    EXPECT_THAT(error_with("town.tmx", "0,0,8,0,", "0,,0,8,0,"), HasSubstr("town.tmx:23:"));
    EXPECT_THAT(error_with("town.tmx", "tilewidth=\"2\"", "tilewidth=\"0\""),
                HasSubstr("town.tmx:2: \"tilewidth\" is \"0\", but must be a whole number from 1"));
    EXPECT_THAT(error_with("town.tmj", "\"layers\"", "\"lairs\""), HasSubstr("the map has no \"layers\""));
    EXPECT_THAT(error_with("town.tmx", "orthogonal", "oblique"),
                HasSubstr("\"orientation\" is \"oblique\", but must be one of"));
    EXPECT_THAT(error_with("town.tmx", "x=\"3\"", "x=\"nan\""), HasSubstr("town.tmx:32: \"x\" is \"nan\""));
    EXPECT_THAT(error_with("town.tmx", "things.tsx", "../things.tsx"),
                HasSubstr("town.tmx:14: the path \"../things.tsx\" leads outside"));
    EXPECT_THAT(
        error_with("encodings.tmx", "width=\"2\" height=\"2\">eJ", "width=\"1\" height=\"2\">eJ"),
        HasSubstr(
            "encodings.tmx:9: layer \"zlib\" is 1x2 tiles, and its data inflates past its declared size of 8 bytes"));
    EXPECT_THAT(error_with("encodings.tmx", "width=\"2\" height=\"2\">KL", "width=\"1\" height=\"2\">KL"),
                HasSubstr("inflates past"));
    EXPECT_THAT(error_with("encodings.tmx", "width=\"2\" height=\"2\">H4", "width=\"3\" height=\"2\">H4"),
                HasSubstr("inflates to 16 bytes, but needs 24"));
    EXPECT_THAT(
        import_error(
            {{"a", replaced(replaced(data_file("town.tmj"), "\n", ""), "\"rotation\": 90", "\"rotation\": []")}}, "a"),
        HasSubstr("a:1, at .layers[2].objects[1].rotation: "));
}

TEST(BadTiled, EachMissingFileIsListed) {
    const std::string sets = "<tileset firstgid=\"1\" source=\"gone.tsx\"/>\n" +
                             replaced(replaced(plain_set, "\"1\"", "\"9\""), "tiles.png", "Tiles.png");
    const std::string error = import_error(
        tmx({1, 1}, csv("1") + R"(<objectgroup><object template="lost.tx"/></objectgroup>)", "", sets), "m.tmx");
    EXPECT_THAT(error,
                AllOf(HasSubstr("m.tmx:2: gone.tsx: cannot be read"),
                      HasSubstr("\nm.tmx:3: Tiles.png: cannot be read: letter case"), HasSubstr("\nm.tmx:4: lost.tx")));
    EXPECT_EQ(std::ranges::count(error, '\n'), 2);
}

std::string nested(int depth, const std::string& open, const std::string& close) {
    return depth == 0 ? "" : open + nested(depth - 1, open, close) + close;
}

TEST(BadTiled, NestingStopsAt64) {
    const auto groups = [](int depth) {
        return import_error(tmx({1, 1}, nested(depth, "<group>", "</group>")), "m.tmx");
    };
    const auto classes = [](int depth) {
        return import_error(
            tmx({1, 1}, nested(depth, "<properties><property type=\"class\">", "</property></properties>")), "m.tmx");
    };
    const auto json = [](int depth) {
        return import_error(
            {{"m.tmx", R"({"type": "map", "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "layers": [)" +
                           nested(depth, R"({"type": "group", "layers": [)", "]}") + "]}"}},
            "m.tmx");
    };
    const auto templates = [](int depth) {
        Texts texts = tmx({1, 1}, "<objectgroup><object template=\"1.tx\"/></objectgroup>");
        for (int i = 1; i <= depth; ++i) {
            texts[std::to_string(i) + ".tx"] =
                "<template><object template=\"" + (i < depth ? std::to_string(i + 1) + ".tx" : "") + "\"/></template>";
        }
        return import_error(texts, "m.tmx");
    };
    for (const std::function<std::string(int)>& error_at :
         {std::function<std::string(int)>(groups), {classes}, {json}, {templates}}) {
        EXPECT_EQ(error_at(64), "(no error)");
        EXPECT_THAT(error_at(65), HasSubstr("nested more than 64 deep"));
        EXPECT_THAT(error_at(1000), HasSubstr("nested"));
    }
    EXPECT_THAT(import_error({{"chest.tx", "<template>\n<object template=\"b.tx\"/></template>"},
                              {"b.tx", "<template><object template=\"chest.tx\"/></template>"}},
                             "town.tmx"),
                HasSubstr("b.tx:1: the template \"chest.tx\" includes itself"));
    EXPECT_THAT(import_error({{"game.tiled-project", replaced(data_file("game.tiled-project"), "\"Trap\", \"value\"",
                                                              "\"Chest\", \"value\"")}},
                             "town.tmx"),
                HasSubstr("nested more than 64"));
}

TEST(BadTiled, CellsAreCountedBeforeAnyIsStored) {
    EXPECT_EQ(import_error(tmx({8192, 8192}, ""), "m.tmx"), "(no error)");
    EXPECT_THAT(import_error(tmx({8193, 8192}, ""), "m.tmx"),
                HasSubstr("m.tmx:1: the map is 8193x8192, which is more than 67108864 cells"));
    EXPECT_THAT(import_error(tmx({8192, 8192}, csv("") + csv("")), "m.tmx"),
                HasSubstr("more than 67108864 cells in all"));
    EXPECT_THAT(import_error(tmx({1, 1}, csv(R"(<chunk x="0" y="0" width="99999" height="99999"/>)"), "infinite=\"1\""),
                             "m.tmx"),
                HasSubstr("cells in all"));
}

}  // namespace
}  // namespace parlor::test
