// data/packed.png is "#rrgrbr /rgg#ggr /rbrgrr# ": the picture "rgb/#rr" rotated clockwise, a box, and the same picture
// rotated anticlockwise.
#include "assets/levels.hpp"
#include "parlor/ui.hpp"

namespace parlor::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::StartsWith;

const Rows runner{" rgb ", " #rr ", "     "};
const std::array all_formats{"packed.json", "packed.xml", "packed.atlas", "packed-old.atlas"};

class AtlasFile : public Canvas {
protected:
    static AtlasData read(const std::string& path, const Texts& texts = {}) {
        return import_atlas(*files_with(texts), path);
    }
    SpriteSheet sheet_of(const std::string& path, const Texts& texts = {}) {
        return make_sprite_sheet(gfx, read(path, texts));
    }
    static std::string refusal(const std::string& path, const std::string& content) {
        return error_of([&] { read(path, {{path, content}}); });
    }

    Rows drawn(const Sprite& sprite) {
        const auto body = [&](Renderer& r) { r.draw({sprite.texture, sprite.source}, {}); };
        return rows_of(draw(sprite.size(), body, Color::transparent));
    }

    static std::string png_file(const Image& image) {
        const std::vector<std::uint8_t> bytes = image.to_png();
        return {bytes.begin(), bytes.end()};
    }

    /// An array of frames that are one pixel each, along the top row of the page.
    static std::string dots(const std::vector<std::string>& names, const std::string& more = "") {
        std::string frames;
        for (std::size_t i = 0; i < names.size(); ++i) {
            frames += std::string(i == 0 ? "" : ",") + R"({"filename": ")" + names[i] + R"(", "frame": {"x": )" +
                      std::to_string(i % 8) + R"(, "y": 0, "w": 1, "h": 1}})";
        }
        return R"({"frames": [)" + frames + R"(], "meta": {"image": "packed.png")" + more + "}}";
    }

    const std::string json = data_file("packed.json");
    const std::string xml = data_file("packed.xml");
    const std::string gdx = data_file("packed.atlas");
};

TEST_F(AtlasFile, EachFormatGivesThePicturesThatWerePacked) {
    for (const char* path : all_formats) {
        Assets assets(gfx, files_with({}));
        const SpriteSheet& sheet = assets.sprite_sheet(path);
        EXPECT_EQ(drawn(sheet.sprite("run_1")), runner) << path;
        EXPECT_EQ(drawn(sheet.sprite("box")), (Rows{"rgr", "g#g", "rgr"})) << path;
        EXPECT_THAT(sheet.clip("run").frames(), ElementsAre(sheet.frame(2), sheet.frame(0))) << path;
        EXPECT_EQ(assets.animator(path).current(), "run");
    }
}

TEST_F(AtlasFile, ATrimmedRotatedFrameDrawsAsItsOriginalHoweverItIsDrawn) {
    for (const Filter filter : {Filter::nearest, Filter::linear}) {
        const Sprite packed = make_sprite_sheet(gfx, read("packed.json"), YAxis::down, {filter}).frame(0);
        const Sprite original(texture_of(runner, {filter}), {0, 0, 5, 3}, {1, 3});
        for (const YAxis axis : both_axes) {
            const auto picture = [&](const Sprite& sprite) {
                return draw({40, 40}, [&](Renderer& r) {
                    r.with_camera(Camera2D({40, 40}, axis), [&] {
                        r.draw(sprite, {5, 5}, {.flip_x = true});
                        r.draw(sprite, {12, 12}, {.rotation = 0.7f, .scale = 3});
                        r.draw_outline(sprite, {-5, 5});
                        r.draw_stretched(sprite, {-10, -10, 13, 7});
                    });
                });
            };
            EXPECT_EQ(picture(packed), picture(original));
            EXPECT_FALSE(drawn_bounds(picture(packed)).empty());
        }
    }
}

TEST_F(AtlasFile, LibgdxRotatesAnticlockwiseByAnyQuarterTurn) {
    const auto first = [&](const std::string& lines) {
        return rows_of(read("a.atlas", {{"a.atlas", "packed.png\na\n" + lines}}).picture(0));
    };
    EXPECT_EQ(first("bounds:5,0,3,2\nrotate:90"), (Rows{"rgb", "#rr"}));
    EXPECT_EQ(first("bounds:0,0,3,2\nrotate:270"), (Rows{"rgb", "#rr"}));
    EXPECT_EQ(first("bounds:0,0,2,1\nrotate:180"), Rows{"r#"});
}

TEST_F(AtlasFile, PivotsBecomeOrigins) {
    EXPECT_EQ(sheet_of("packed.json").frame(0).origin, Origin(1, 3));
    EXPECT_FALSE(sheet_of("packed.json").frame(2).origin.is_set);
    EXPECT_EQ(sheet_of("a.json", {{"a.json", replaced(json, "pivot", "anchor")}}).frame(0).origin, Origin(1, 3));
    // In Starling, the later frames of an animation share the pivot of its first.
    EXPECT_EQ(sheet_of("packed.xml").frame(2).origin, Origin(1, 3));
    EXPECT_FALSE(sheet_of("packed.xml").frame(1).origin.is_set);
}

TEST_F(AtlasFile, SplitsMakeNinePatches) {
    const auto stretched = [&](const Background& background) {
        return rows_of(draw({5, 4}, [&](Renderer& r) { background.draw(r, {0, 0, 5, 4}); }));
    };
    const auto sides = [](Insets insets) { return std::array{insets.left, insets.top, insets.right, insets.bottom}; };
    const std::string pixi = replaced(json, R"("scale9Borders": {"x": 1, "y": 1, "w": 1, "h": 1})",
                                      R"("borders": {"left": 1, "top": 1, "right": 1, "bottom": 1})");
    for (const char* path : {"packed.json", "pixi.json", "packed.atlas", "packed-old.atlas"}) {
        EXPECT_EQ(stretched(sheet_of(path, {{"pixi.json", pixi}}).background("box")),
                  (Rows{"rgggr", "g###g", "g###g", "rgggr"}))
            << path;
    }
    EXPECT_THAT(sides(sheet_of("packed.json").background("box").padding()), ElementsAre(1, 1, 1, 1));
    EXPECT_THAT(sides(sheet_of("packed.atlas").background("box").padding()), ElementsAre(0, 2, 1, 0));
    EXPECT_FALSE(sheet_of("packed.xml").background("box").padding().is_set);
    // This is how libGDX writes a side that has no marks.
    const AtlasData bar = read("a.atlas", {{"a.atlas", replaced(gdx, "split:1,1,1,1", "split:1,1,0,3")}});
    EXPECT_EQ(bar.frames[1].center, (Recti{1, 0, 1, 3}));
}

TEST_F(AtlasFile, NumberedNamesMakeClipsInNumericOrder) {
    const AtlasData data = read("a.json", {{"a.json", dots({"hero/walk10.png", "hero/walk9.png", "tree.png", "die (2)",
                                                            "die (1)", "fx/0001", "fx/0000"})}});
    ASSERT_EQ(data.info.tags.size(), 3U);
    EXPECT_EQ(data.info.tags[0].name, "hero/walk");
    EXPECT_THAT(data.info.tags[0].frames, ElementsAre(1, 0));
    EXPECT_EQ(data.info.tags[1].name, "die");
    EXPECT_THAT(data.info.tags[1].frames, ElementsAre(4, 3));
    EXPECT_EQ(data.info.tags[2].name, "fx");
    EXPECT_DOUBLE_EQ(sheet_of("packed.json").clip("run").seconds(), 0.15);
    EXPECT_EQ(sheet_of("a.json", {{"a.json", dots({"a", "b"})}}).clip("default").frames().size(), 2U);
}

TEST_F(AtlasFile, AsepritesTagsAndSlicesComeThrough) {
    const std::string file = dots({"a 0.ase", "a 1.ase", "a 2.ase"}, R"(, "frameTags": [
        {"name": "sway", "from": 0, "to": 2, "direction": "pingpong"},
        {"name": "back", "from": 1, "to": 5, "direction": "reverse", "repeat": "2"}],
        "slices": [{"name": "hand", "keys": [{"frame": 1, "bounds": {"x": 4, "y": 5, "w": 2, "h": 3}, "pivot": {"x": 1, "y": 1}}]}])");
    const AtlasData data = read("a.json", {{"a.json", file}});
    EXPECT_THAT(data.warnings, ElementsAre("a.json:3: the tag \"back\" has frames that the atlas lacks"));
    const SpriteSheet sheet = make_sprite_sheet(gfx, data);
    EXPECT_EQ(sheet.clip("sway").frame_at(0.35), sheet.frame(1));
    EXPECT_THAT(sheet.clip("back").frames(),
                ElementsAre(sheet.frame(2), sheet.frame(1), sheet.frame(2), sheet.frame(1)));
    EXPECT_FALSE(sheet.clip("back").repeats());
    EXPECT_EQ(sheet.frame(2).origin, Origin(5, 6));
    EXPECT_EQ(sheet.box("hand", sheet.frame(2)), (Rect{-1, -1, 2, 3}));
    EXPECT_EQ(sheet.box("hand", sheet.frame(0)), std::nullopt);
}

TEST_F(AtlasFile, EachWayOfHavingSeveralPagesWorks) {
    const std::string dot = R"({"x": 0, "y": 0, "w": 1, "h": 1})";
    const Texts texts{
        {"more.png", png_file(image_of({"b"}))},
        {"a.atlas", "packed.png\na\nbounds:0,0,1,1\n\nmore.png\nsize: 1, 1\nb\nbounds:0,0,1,1\n"},
        {"phaser.json", R"({"textures": [{"image": "packed.png", "frames": [{"filename": "a", "frame": )" + dot +
                            R"(}]}, {"image": "more.png", "frames": [{"filename": "b", "frame": )" + dot + "}]}]}"},
        {"pixi-0.json", R"({"frames": {"a": {"frame": )" + dot + R"(}}, "animations": {"go": ["b", "a", "b"]},
            "meta": {"image": "packed.png", "related_multi_packs": ["pixi-1.json"]}})"},
        {"pixi-1.json", R"({"frames": {"b": {"frame": )" + dot +
                            R"(}}, "meta": {"image": "more.png", "related_multi_packs": ["pixi-0.json"]}})"}};
    for (const char* path : {"a.atlas", "phaser.json", "pixi-0.json", "pixi-1.json"}) {
        const SpriteSheet sheet = sheet_of(path, texts);
        EXPECT_EQ(sheet.frames().size(), 2U) << path;
        EXPECT_EQ(drawn(sheet.sprite("a")), Rows{"#"}) << path;
        EXPECT_EQ(drawn(sheet.sprite("b")), Rows{"b"}) << path;
    }
    EXPECT_THAT(read("pixi-0.json", texts).info.tags.at(0).frames, ElementsAre(1, 0, 1));
}

TEST_F(AtlasFile, APolygonLeavesOutItsNeighbours) {
    const std::string file =
        replaced(json, R"("rotated": false)", R"("verticesUV": [[2, 0], [5, 0], [2, 3]], "triangles": [[0, 1, 2]])");
    EXPECT_EQ(rows_of(read("a.json", {{"a.json", file}}).picture(1)), (Rows{"rgr", "g# ", "r  "}));
}

TEST_F(AtlasFile, APremultipliedPageDrawsItsOwnValues) {
    const Image page = Image::generate(256, 256, [](int x, int y) {
        const auto alpha = static_cast<std::uint8_t>(y);
        return Color{std::min(static_cast<std::uint8_t>(x), alpha), 0, alpha, alpha};
    });
    const SpriteSheet sheet =
        sheet_of("a.atlas", {{"a.atlas", "a.png\npma:true\nall\nbounds:0,0,256,256"}, {"a.png", png_file(page)}});
    Image on_black = page;
    on_black.map([](Color color) { return color.with_alpha(255); });
    EXPECT_EQ(draw({256, 256}, [&](Renderer& r) { r.draw(sheet.frame(0), {}); }), on_black);
}

TEST_F(AtlasFile, OpensAsToolsReallySaveIt) {
    const Texts texts{
        {"bom.atlas", "\xEF\xBB\xBF" + replaced(gdx, "\n", " \r\n")},
        {"header.atlas",
         "tool: mine\n" + replaced(replaced(gdx, "\nbounds:", "\n\tbounds: "), "index:1", "index:1\nx:y")},
        {"absolute.json", replaced(json, "packed.png", R"(C:\\art\\packed.png)")},
        {"renamed.xml", replaced(xml, "packed.png", "sprites.png")},
        {"renamed.png", data_file("packed.png")},
        {"renamed.json", replaced(json, R"("image": "packed.png", )", "")},
        {"fractions.xml", replaced(xml, R"(height="3")", R"(height="3.0")")},
    };
    for (const auto& [path, content] : texts) {
        if (path.ends_with(".png")) continue;
        EXPECT_EQ(rows_of(read(path, texts).picture(0)), runner) << path;
    }
    const AtlasData twins = read("a.json", {{"a.json", dots({"a", "a"})}});
    EXPECT_EQ(twins.frames[1].name, "a 2");
    // A frame that is all transparent is trimmed to nothing.
    const std::string empty = replaced(xml, R"(width="2" height="3")", R"(width="0" height="0")");
    EXPECT_EQ(drawn(sheet_of("a.xml", {{"a.xml", empty}}).frame(0)), Rows(3, "     "));
}

TEST_F(AtlasFile, IdenticalFramesShareTheirPixels) {
    const SpriteSheet sheet = sheet_of("a.json", {{"a.json", dots({"a", "b", "c", "d", "e", "f", "g", "h", "i"})}});
    EXPECT_EQ(sheet.sprite("i"), sheet.sprite("a"));
    EXPECT_EQ(sheet.frame(0).texture.size(), (Size{8, 1}));
}

TEST_F(AtlasFile, DamageIsNamed) {
    EXPECT_EQ(refusal("a.atlas", ""), "a.atlas: the file is empty");
    EXPECT_THAT(refusal("a.json", R"({"a": 1})"), HasSubstr("not a texture atlas"));
    EXPECT_THAT(refusal("a.xml", "<map/>"), HasSubstr("not a texture atlas"));
    EXPECT_THAT(refusal("a.json", json.substr(0, 200)), AllOf(StartsWith("a.json:3"), HasSubstr("cut short")));
    EXPECT_THAT(refusal("a.json", replaced(json, R"("x": 2)", R"("x": 20)")),
                StartsWith("a.json:4: the frame \"box.png\" lies outside its page, which is 8x3"));
    EXPECT_THAT(refusal("a.xml", replaced(xml, R"(x="2")", R"(x="-2")")),
                StartsWith("a.xml:5: the frame \"box.png\" has a negative"));
    EXPECT_THAT(refusal("a.xml", replaced(xml, "packed.png", "gone.png")),
                AllOf(StartsWith("a.xml:2"), HasSubstr("gone.png")));
    EXPECT_THAT(refusal("a.atlas", replaced(gdx, "2,0,3,3", "2,0,3")),
                StartsWith("a.atlas:10: \"bounds\" is \"2,0,3\""));
    EXPECT_THAT(refusal("a.atlas", gdx.substr(0, gdx.find("bounds:2"))),
                StartsWith("a.atlas:9: the region \"box\" has no position"));
    EXPECT_THAT(refusal("a.atlas", replaced(gdx, "rotate:true", "rotate:45")),
                StartsWith("a.atlas:8: \"rotate\" is 45"));
    EXPECT_THAT(refusal("a.atlas", replaced(gdx, "box", "b\xe9")), AllOf(StartsWith("a.atlas:9"), HasSubstr("UTF-8")));
    EXPECT_THAT(read("a.atlas", {{"a.atlas", replaced(gdx, "size:8,3", "size:16,6")}}).warnings,
                ElementsAre("a.atlas:1: the page was packed at 16x6, but its image is 8x3"));
    EXPECT_THAT(error_of([&] { sheet_of("packed.json").sprite("bx.png"); }), HasSubstr("did you mean \"box.png\""));
}

TEST_F(AtlasFile, EachLimitHolds) {
    const auto regions = [](int count, const std::string& lines) {
        std::string file = "packed.png\n";
        for (int i = 0; i < count; ++i) file += "a\nbounds:0,0,1,1\n" + lines;
        return file;
    };
    EXPECT_EQ(refusal("a.atlas", regions(65535, "")), "(no error)");
    EXPECT_THAT(refusal("a.atlas", regions(65536, "")), HasSubstr("more than 65535 frames"));
    EXPECT_EQ(refusal("a.atlas", regions(255, "\npacked.png\n")), "(no error)");
    EXPECT_THAT(refusal("a.atlas", regions(256, "\npacked.png\n")), HasSubstr("more than 256 pages"));
    EXPECT_EQ(refusal("a.atlas", regions(1, "offsets:0,0,16384,16384")), "(no error)");
    EXPECT_THAT(refusal("a.atlas", regions(1, "offsets:0,0,16385,1")), HasSubstr("the limit is 16384 pixels a side"));
    EXPECT_THAT(refusal("a.atlas", regions(1, "offsets:0,0,16384,16384\nb\nbounds:1,0,1,1")),
                HasSubstr("more than 268435456 pixels before trimming"));
    EXPECT_THAT(refusal("a.json", dots(std::vector<std::string>(17, "a"),
                                       R"(, "frameTags": [{"name": "t", "from": 0, "to": 16, "repeat": 65535}])")),
                HasSubstr("more than 1048576 frames"));
    EXPECT_THAT(refusal("a.atlas", std::string((32 << 20) + 1, '\n')), HasSubstr("too large"));
}

}  // namespace
}  // namespace parlor::test
