#include <nlohmann/json.hpp>

#include "image/animations.hpp"
#include "image/art.hpp"
#include "parlor/files.hpp"
#include "support/fonts.hpp"

namespace parlor::test {
namespace {

using testing::AllOf;

class AssetCommand : public testing::Test {
protected:
    AssetCommand() { std::filesystem::copy(source_dir() / "tests/assets/data", assets); }

    static Outcome parlor(std::vector<std::string> words) {
        words.insert(words.begin(), program("parlor"));
        return run_command(words);
    }

    Image rendered(const std::string& file, std::vector<std::string> flags = {}) {
        flags.insert(flags.begin(), {"render", assets / file, "-o", output});
        const Outcome outcome = parlor(flags);
        EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
        return Image::load(output);
    }

    const TempDir dir;
    const std::filesystem::path assets = dir / "my assets";
    const std::string output = dir / "out.png";
};

TEST_F(AssetCommand, RendersAMapGrownByItsOffsetsAndWithoutItsObjects) {
    dir.write("m.tmx", R"(<map width="2" height="1" tilewidth="2" tileheight="2" backgroundcolor="#ffffff">
        <tileset firstgid="1" source="my assets/things.tsx"/>
        <layer name="Far" offsetx="-0.6" parallaxx="0.1"><data encoding="csv">2,0</data></layer>
        <layer name="Secret" visible="0"><data encoding="csv">0,2</data></layer>
        <objectgroup offsety="1"><object gid="3" x="2" y="2"/></objectgroup></map>)");
    EXPECT_EQ(rendered("../m.tmx"), art({"gg...", "gg...", "....."}));
    EXPECT_EQ(rendered("../m.tmx", {"--objects", "--frame", "6"}), art({"bb...", "bb.bb", "...bb"}));
    EXPECT_EQ(rendered("../m.tmx", {"--layer", "Secret", "--size", "4x1"}), art({"...g"}));
}

TEST_F(AssetCommand, DrawsDescribesAndChecksAtlases) {
    for (const char* file : {"packed.json", "packed.xml", "packed.atlas", "packed-old.atlas"}) {
        EXPECT_EQ(rendered(file, {"--size", "5x1"}), art({".rgb."})) << file;
        EXPECT_EQ(rendered(file, {"--frame", "2"}), Image(1, 1, Color::white)) << file;
        const auto report = nlohmann::json::parse(parlor({"inspect", assets / file}).out);
        EXPECT_EQ(report["kind"], "atlas");
        EXPECT_EQ(report["frames"], 3);
        EXPECT_EQ(report["regions"][0]["width"], 5);
        EXPECT_EQ(report["tags"][0]["frames"], nlohmann::json({2, 0}));
    }
    EXPECT_THAT(parlor({"render", assets / "packed.json", "--frame", "3", "-o", output}).err,
                HasSubstr("they go from 0 to 2"));
    EXPECT_THAT(parlor({"render", assets / "packed.xml", "-o", assets / "packed.png"}).err,
                HasSubstr("would replace it"));

    dir.write("my assets/own.json", R"({"frames": [{"frame": 1, "x": 2, "w": 3}]})");
    std::filesystem::remove(assets / "packed.png");
    EXPECT_THAT(parlor({"check", assets}).err, AllOf(HasSubstr("packed.json:7"), HasSubstr("packed.xml:2"),
                                                     HasSubstr("packed.atlas:1"), HasSubstr("4 errors")));
}

TEST_F(AssetCommand, DrawsDescribesAndChecksAnimatedImages) {
    const std::string gif = gif_file({2, 1}, {{.rows = {"r."}, .centiseconds = 25}, {{".g"}}});
    dir.write("my assets/a.gif", gif);
    dir.write("my assets/a.webp", animated_webp_file({2, 1}, {{{0, 0, 2, 1}, green, 250}, {{0, 0, 1, 1}, red}}));
    for (const char* file : {"a.gif", "a.webp"}) {
        EXPECT_EQ(rendered(file, {"--frame", "1"}), art({"rg"})) << file;
        const auto report = nlohmann::json::parse(parlor({"inspect", assets / file}).out);
        EXPECT_EQ(report["kind"], "image");
        EXPECT_EQ(report["frames"], 2);
        EXPECT_EQ(report["frame_times"], nlohmann::json({0.25, 0.1}));
    }
    dir.write("my assets/a.gif", gif.substr(0, gif.size() - 4));
    EXPECT_THAT(parlor({"check", assets}).err, HasSubstr("a.gif: the GIF image is cut short"));
}

TEST_F(AssetCommand, DrawsAndDescribesFonts) {
    EXPECT_EQ(rendered("tiny-binary.fnt", {"--text", "AV"}), art({"rr...", "rrr..", "...r."}).silhouette());
    EXPECT_EQ(rendered("tiny.fnt", {"--text", "AA", "--size", "3x5"}),
              art({"rr.", "rr.", "...", "rr.", "rr."}).silhouette());
    const auto report = nlohmann::json::parse(parlor({"inspect", assets / "tiny-xml.fnt"}).out);
    EXPECT_EQ(report["face"], "Tiny One");
    EXPECT_EQ(report["chars"][2]["page"], 1);
    EXPECT_EQ(report["kernings"][0]["amount"], -1);

    std::filesystem::copy(latin_and_arabic_font, assets / "a.ttf");
    EXPECT_EQ(nlohmann::json::parse(parlor({"inspect", assets / "a.ttf"}).out)["face"], "DejaVu Sans");
    EXPECT_NEAR(rendered("a.ttf", {"--text", "H", "--font-size", "100"}).opaque_bounds().h, 73, 1);
    EXPECT_THAT(parlor({"render", assets / "tiny.fnt", "-o", assets / "0.png"}).err, HasSubstr("would replace it"));
    EXPECT_THAT(parlor({"render", assets / "0.png", "-o", output, "--text", "a"}).err,
                HasSubstr("--text means nothing"));
}

TEST_F(AssetCommand, StretchesAndChecksNinePatches) {
    Image::from_ascii({"..k.", "krg.", "...."}, {{'k', Color::black}, {'r', red}, {'g', green}})
        .save(assets / "a.9.png");
    EXPECT_EQ(rendered("a.9.png", {"--size", "4x2"}), art({"rggg", "rggg"}));
    EXPECT_EQ(nlohmann::json::parse(parlor({"inspect", assets / "a.9.png"}).out)["stretch_x"].dump(), "[[1,2]]");
    Image(3, 3).save(assets / "bare.9.png");
    std::filesystem::remove(assets / "1.png");
    EXPECT_THAT(parlor({"check", assets}).err,
                AllOf(HasSubstr("bare.9.png: the nine-patch has no marks"), HasSubstr("tiny.fnt: page 1")));
}

TEST_F(AssetCommand, RendersLevelsAndFrames) {
    EXPECT_EQ(rendered("world.ldtk").get(2, 0), Color::hex("102030"));
    EXPECT_EQ(rendered("world.ldtk", {"--layer", "Land"}), art({"......", "......", "rr..bb", "rr..bb"}));
    EXPECT_EQ(rendered("world.ldtk", {"--level", "Under/Field"}).get(3, 0), green);
    EXPECT_EQ(rendered("mosaic.aseprite"), art({"b.rb", "..g."}));
    EXPECT_EQ(rendered("mosaic.aseprite", {"--frame", "1"}), art({"b...", "...."}));
    EXPECT_THAT(parlor({"render", assets / "mosaic.aseprite", "-o", output, "--frame", "2"}).err,
                HasSubstr("no frame 2; they go from 0 to 1"));
    EXPECT_THAT(parlor({"render", assets / "town.tmx", "-o", output, "--layer", "Grond"}).err,
                HasSubstr("did you mean \"Ground\"?"));
    for (const char* flag : {"--frame=-1", "--size=3", "--size=0x4"})
        EXPECT_EQ(parlor({"render", assets / "town.tmx", "-o", output, flag}).exit_code, 2);
}

TEST_F(AssetCommand, InspectsTheirStructure) {
    const auto report = [&](const char* file) { return Json::parse(parlor({"inspect", assets / file}).out); };
    const Json town = report("town.tmj")["levels"][0];
    EXPECT_EQ(town["layers"][1]["group"], "Near");
    EXPECT_EQ(town["layers"][1]["tiles"], 5);
    EXPECT_EQ(town["properties"]["music"], "sound/../theme.ogg");
    EXPECT_EQ(town["objects"][0]["properties"]["trap"]["damage"], 2);
    EXPECT_EQ(town, report("town.tmx")["levels"][0]);
    EXPECT_EQ(report("things.tsx")["tiles"][1]["slope"], Json({0, 1}));
    EXPECT_EQ(report("world.ldtk")["levels"][0]["neighbors"][0]["side"], "below");
    EXPECT_EQ(report("mosaic.aseprite")["tags"][0]["repeats"], 3);
}

TEST_F(AssetCommand, CheckListsEveryFaultOnce) {
    dir.write("my assets/notes.txt", "");
    dir.write("my assets/items.json", R"({"type": "map"})");
    EXPECT_EQ(parlor({"check", assets}).out, "22 assets, and no errors; 1 file of other kinds\n");
    std::filesystem::rename(assets / "tiles.png", assets / "Tiles.PNG");
    dir.write("my assets/cut.ASE", content_of(assets / "mosaic.aseprite").substr(0, 200));
    const Outcome outcome = parlor({"check", assets});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("things.tsx:3: "), HasSubstr("town.tmx:18: "), HasSubstr("world.ldtk:4: "),
                                   HasSubstr("the file is \"Tiles.PNG\""),
                                   HasSubstr("cut.ASE: frame 0, at byte 128: it is cut short")));
    EXPECT_EQ(outcome.err.find("things.tsx:3: "), outcome.err.rfind("things.tsx:3: "));
    EXPECT_EQ(parlor({"check", dir / "nowhere"}).exit_code, 1);
}

TEST_F(AssetCommand, CheckTakesAGamesOwnDataAndWarnsOfWhatAPackLeavesOut) {
    for (const char* data : {"[1, 2]", R"({"jsonVersion": 2})"}) {
        dir.write("data.json", data);
        EXPECT_EQ(parlor({"check", dir / "data.json"}).exit_code, 0) << data;
    }
    dir.write("data.json", "[1, 2");
    EXPECT_THAT(parlor({"check", dir / "data.json"}).err, HasSubstr("data.json:1: the JSON is cut short"));

    std::filesystem::copy(assets / "tiles.png", assets / ".old.png");
    dir.write("my assets/old.tsx", R"(<tileset tilewidth="2" tileheight="2"><image source=".old.png"/></tileset>)");
    EXPECT_THAT(parlor({"check", assets}).err, HasSubstr(".old.png: it is hidden"));
}

TEST_F(AssetCommand, RenderNeverReplacesAFileThatItReads) {
    const std::string before = content_of(assets / "tiles.png");
    for (const char* file : {"tiles.png", "town.tmx"}) {
        EXPECT_THAT(parlor({"render", assets / file, "--size=1x1", "-o", assets / "tiles.png"}).err,
                    HasSubstr("would replace it"));
    }
    EXPECT_EQ(content_of(assets / "tiles.png"), before);
}

TEST_F(AssetCommand, PacksTheSameBytesAndLosesNothingIfItFails) {
    const std::string inside = assets / "game.pak";
    ASSERT_EQ(parlor({"pack", assets, "-o", inside}).exit_code, 0);
    const std::string first = content_of(inside);
    ASSERT_EQ(run_command({"env", "TZ=Asia/Tokyo", program("parlor"), "pack", assets / "", "-o", inside}).exit_code, 0);
    EXPECT_TRUE(content_of(inside) == first);
    EXPECT_EQ(open_pack(inside)->read_text("town.tmx"), content_of(assets / "town.tmx"));
    EXPECT_EQ(parlor({"check", inside}).exit_code, 0);

    EXPECT_THAT(parlor({"pack", assets, "-o", assets / "town.tmx"}).err, HasSubstr("would be overwritten"));
    std::filesystem::create_symlink("../gone", assets / "broken");
    EXPECT_EQ(parlor({"pack", assets, "-o", inside}).exit_code, 1);
    EXPECT_TRUE(content_of(inside) == first);
}

TEST_F(AssetCommand, CheckListsWhatTranslationsLackOrGetWrong) {
    std::filesystem::create_directory(dir / "locale");
    dir.write("locale/game.pot", "msgid \"{n} gold\"\nmsgstr \"\"\nmsgid \"Map\"\nmsgstr \"\"");
    const std::string french = dir.write("locale/fr.po", "msgid \"{n} gold\"\nmsgstr \"{n} or\"");
    dir.write("locale/de.po", "msgid \"{n} gold\"\nmsgstr \"{m} Gold\"");
    const Outcome one = parlor({"check", french});
    EXPECT_EQ(one.exit_code, 0);
    EXPECT_THAT(one.err, HasSubstr("fr.po: it lacks \"Map\""));
    const Outcome all = parlor({"check", dir / "locale"});
    EXPECT_EQ(all.exit_code, 1);
    EXPECT_THAT(all.err,
                AllOf(HasSubstr("de.po:1: \"{n} gold\" is translated with {m}"), HasSubstr("1 error in 3 assets")));
}

TEST_F(AssetCommand, DescribesAndDrawsAModel) {
    // Its second corner is moved by a sparse accessor.
    const auto report = nlohmann::json::parse(parlor({"inspect", assets / "flag.gltf"}).out);
    EXPECT_EQ(report["kind"], "model");
    EXPECT_EQ(report["triangles"], 1);
    EXPECT_EQ(report["high"], (nlohmann::json{{"x", 2}, {"y", 0}, {"z", 2}}));
    EXPECT_EQ(report["parts"][0]["color"], "#ff0000ff");

    const Image picture = rendered("flag.gltf", {"--size", "60x90"});
    EXPECT_EQ(picture.size(), (Size{60, 90}));
    EXPECT_EQ(picture.get(20, 45), (Color{255, 0, 0}));
    EXPECT_EQ(picture.get(40, 35), Color::transparent);
    EXPECT_THAT(parlor({"check", dir.write("bad.obj", "f 1 2 3")}).err,
                HasSubstr("bad.obj:1: the index 1 is out of range"));
}

}  // namespace
}  // namespace parlor::test
