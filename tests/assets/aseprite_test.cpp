#include "assets/aseprite_writer.hpp"
#include "assets/levels.hpp"

namespace parlor::test {
namespace {

using namespace ase;

SpriteData sprite_of(const std::string& content, const ImportOptions& options = {}) {
    return import_aseprite(*memory_files({{"a.ase", content}}), "a.ase", options);
}

Color only_pixel(const Chunks& chunks, int flags = 1) {
    return sprite_of(file({.flags = flags}, {chunks})).frames.at(0).get(0, 0);
}

using Aseprite = Canvas;

TEST_F(Aseprite, AllNineteenBlendModesFollowTheirFormulas) {
    // Worked out from the W3C's formulas, for (200, 100, 40) under (60, 150, 220).
    const std::vector<Color> expected{{60, 150, 220},  {47, 59, 35},    {213, 191, 225}, {171, 118, 69}, {60, 100, 40},
                                      {200, 150, 220}, {255, 243, 255}, {21, 0, 6},      {94, 127, 196}, {177, 111, 84},
                                      {140, 50, 180},  {166, 132, 191}, {53, 143, 213},  {200, 100, 40}, {53, 143, 213},
                                      {207, 107, 47},  {255, 250, 255}, {140, 0, 0},     {255, 170, 46}};
    for (int mode = 0; mode < 19; ++mode) {
        const Color got =
            only_pixel({layer(), layer({.mode = mode}), dot({0}, {200, 100, 40}), dot({1}, {60, 150, 220})});
        EXPECT_NEAR(got.r, expected[mode].r, 1) << mode;
        EXPECT_NEAR(got.g, expected[mode].g, 1) << mode;
        EXPECT_NEAR(got.b, expected[mode].b, 1) << mode;
        EXPECT_EQ(only_pixel({layer({.mode = mode}), dot({}, red)}), red) << "over nothing, mode " << mode;
    }
}

TEST_F(Aseprite, HueAndSaturationFollowTheFormulaWhereChannelsTie) {
    constexpr int hue = 12, saturation = 13;
    // From the W3C's SetSat and SetLum. Grey has no hue, and takes no saturation.
    for (const auto& [mode, under, over, expected] : std::vector<std::tuple<int, Color, Color, Color>>{
             {saturation, {200, 100, 100}, {150, 100, 100}, {165, 115, 115}},
             {saturation, {100, 100, 200}, {150, 100, 100}, {105, 105, 155}},
             {saturation, {90, 90, 90}, {255, 0, 0}, {90, 90, 90}},
             {hue, {200, 100, 100}, {50, 50, 250}, {119, 119, 219}},
             {hue, {200, 100, 100}, {80, 80, 80}, {130, 130, 130}}}) {
        const Color got = only_pixel({layer(), layer({.mode = mode}), dot({0}, under), dot({1}, over)});
        EXPECT_NEAR(got.r, expected.r, 1) << mode;
        EXPECT_NEAR(got.g, expected.g, 1) << mode;
        EXPECT_NEAR(got.b, expected.b, 1) << mode;
    }
}

TEST_F(Aseprite, OpacitiesMultiplyAndHiddenLayersAreLeftOut) {
    EXPECT_EQ(only_pixel({layer({.opacity = 128}), dot({.opacity = 128}, red)}), red.with_alpha(64));
    EXPECT_EQ(only_pixel({layer({.opacity = 0}), dot({}, red)}, 0), red);
    const Chunks hidden{layer({"Base"}),      layer({"Hat", 0, 1}), layer({"Brim", 1, 0, 1}),
                        layer({"Photo", 65}), dot({0}, red),        dot({2}, green),
                        dot({3}, blue)};
    EXPECT_EQ(only_pixel(hidden), red);
    for (const char* name : {"Hat", "Brim", "Hat/Brim"})
        EXPECT_EQ(sprite_of(file({}, {hidden}), {.layer = name}).frames[0].get(0, 0), green);
    EXPECT_THAT(error_of([&] { sprite_of(file({}, {hidden}), {.layer = "Bass"}); }),
                HasSubstr("did you mean \"Base\"?"));
}

TEST_F(Aseprite, AGroupIsBlendedAsOneWhereTheFileSaysSo) {
    const Chunks chunks{layer({.type = 1, .opacity = 128}), layer({.level = 1}), layer({.level = 1}), dot({1}, red),
                        dot({2}, green)};
    EXPECT_EQ(only_pixel(chunks, 1), green);
    EXPECT_EQ(only_pixel(chunks, 3), green.with_alpha(128));
}

TEST_F(Aseprite, ZIndexReordersCelsAndLinkedOnesRepeat) {
    const SpriteData sprite =
        sprite_of(file({}, {{layer(), layer(), layer(), dot({0}, red), dot({1}, green), dot({2}, blue)},
                            {link({.layer = 0, .z = 2}, 0), link({1}, 0), link({2}, 0)},
                            {link({.layer = 0, .z = 1}, 1), link({1}, 0), link({.layer = 2, .z = -1}, 0)},
                            {link({0}, 0), link({1}, 0), link({.layer = 2, .z = -1}, 0)}}));
    std::string tops;
    for (const Image& frame : sprite.frames) tops += rows_of(frame)[0];
    EXPECT_EQ(tops, "brrg");
}

TEST_F(Aseprite, ReadsGreyAndIndexedPixelsAndEveryKindOfPalette) {
    EXPECT_EQ(sprite_of(file({.depth = 16}, {{layer(), cel({}, {1, 1}, "\x40\x80")}})).frames[0].get(0, 0),
              (Color{64, 64, 64, 128}));
    const auto row_with = [](const std::string& palette, int flags = 1) {
        return rows_of(
            sprite_of(file({{3, 1}, 8, 1, 1}, {{palette, layer({.flags = flags}),
                                                cel({.position = {-1, 0}}, {5, 1}, bytes(1, {2, 0, 1, 2, 0}))}}))
                .frames[0])[0];
    };
    const std::string modern = chunk(0x2019, bytes(4, {3, 0, 2, 0, 0}) + bytes(2, {1}) + rgba({red}) + text("blood") +
                                                 zeros(2) + rgba({green}) + zeros(2) + rgba({blue}));
    EXPECT_EQ(row_with(modern), "r b");
    EXPECT_EQ(row_with(modern, 9), "rgb");
    EXPECT_EQ(row_with(chunk(0x0004, bytes(1, {2, 0, 0, 1, 255, 0, 0, 1, 1, 0, 0, 255}))), "r b");
    EXPECT_EQ(row_with(chunk(0x0011, bytes(1, {1, 0, 0, 3, 63, 0, 0, 0, 0, 0, 63, 63, 63}))), "r #");
}

TEST_F(Aseprite, TileMapsFlipTheirTiles) {
    const SpriteData sprite = sprite_of(
        file({{10, 2}}, {{tile_set(2, {2, 2}, zeros(16) + rgba({red, green, blue, Color::white})), layer({.type = 2}),
                          tile_map({}, {5, 1}, {1, 0, 0x80000001, 0x40000001, 0xa0000001})}}));
    EXPECT_EQ(rows_of(sprite.frames[0]), (Rows{"rg  grb#br", "b#  #brg#g"}));
}

TEST_F(Aseprite, TagsBecomeClipsWithTheirDurationsAndDirections) {
    const Chunks first{layer(), tags({{"on", 0, 2},
                                      {"back", 0, 2, 1},
                                      {"swing", 0, 2, 2},
                                      {"sway", 0, 2, 3},
                                      {"thrice", 0, 1, 2, 3},
                                      {"on", 1, 1, 0, 1}})};
    const SpriteSheet sheet = make_sprite_sheet(gfx, sprite_of(file({}, {first, {}, {}})));
    const auto played = [&](const char* tag) {
        Animator animator = sheet.animator();
        animator.play(tag);
        std::string frames;
        for (; frames.size() < 10 && !animator.finished(); animator.update(0.1f))
            frames += std::to_string(animator.sprite().source.x);
        return frames;
    };
    EXPECT_EQ(played("on"), "0112220112");
    EXPECT_EQ(played("back"), "2221102221");
    EXPECT_EQ(played("swing"), "0112221101");
    EXPECT_EQ(played("sway"), "2221101122");
    EXPECT_EQ(played("thrice"), "011011");
    EXPECT_EQ(played("on 2"), "11");
    EXPECT_THAT(error_of([&] { sheet.clip("swin"); }), HasSubstr("did you mean \"swing\"?"));
    EXPECT_NEAR(make_sprite_sheet(gfx, sprite_of(file({}, {{}, {}}))).clip("default").seconds(), 0.3, 1e-6);
}

TEST_F(Aseprite, SlicesGivePivotsAndBoxesInBothConventions) {
    const SpriteData data = sprite_of(file(
        {{8, 8}},
        {{slice("hit", 2, 0, {1, 5, 1, 3, 2, 2, 0, 0, 0, 0}), slice("body", 1, 2, {0, 2, 2, 4, 6, 2, 6})}, {}, {}}));
    for (const YAxis axis : both_axes) {
        const SpriteSheet sheet = make_sprite_sheet(gfx, data, axis);
        EXPECT_EQ(sheet.frame(2).origin, Origin(4, 8));
        EXPECT_EQ(sheet.box("hit", sheet.frame(1)), (Rect{1, axis == YAxis::down ? -7.0f : 5.0f, 3, 2}));
        EXPECT_EQ(sheet.point("hit", sheet.frame(1)), (Vec2{2.5f, axis == YAxis::down ? -6.0f : 6.0f}));
        EXPECT_FALSE(sheet.box("hit", sheet.frame(0)));
        EXPECT_FALSE(sheet.box("hit", sheet.frame(2)));
        EXPECT_FALSE(sheet.box("hit", make_sprite_sheet(gfx, data, axis).frame(1)));
        EXPECT_THAT(error_of([&] { sheet.box("hat", sheet.frame(0)); }), HasSubstr("did you mean \"hit\"?"));
    }
}

TEST_F(Aseprite, UserDataIsKeptAndUnknownChunksAreSkipped) {
    const UserData data = sprite_of(data_file("mosaic.aseprite")).info.user_data;
    EXPECT_EQ(data.text, "hello");
    EXPECT_EQ(data.properties.get<int>("hp"), -7);
    EXPECT_EQ(data.properties["drops"].items.list().at(1).text, "map");
    EXPECT_TRUE(data.properties["ai"].items.get<bool>("brave"));

    const auto note = [](const char* words) { return chunk(0x2020, bytes(4, {1}) + text(words)); };
    const SpriteInfo info =
        sprite_of(file({}, {{layer(), note("L"), chunk(0x2fff, "new"), tags({{"a", 0, 0}, {"b", 0, 0}}), note("A"),
                             note("B"), dot({}, red), note("cel")}}))
            .info;
    EXPECT_EQ(info.layers[0].user_data.text + info.tags[0].user_data.text + info.tags[1].user_data.text, "LAB");
}

TEST_F(Aseprite, ManyFramesSpreadOverPages) {
    std::vector<Chunks> frames{{layer()}, {}, {}, {}, {dot({.position = {1, 0}}, green)}};
    const SpriteSheet sheet = make_sprite_sheet(gfx, sprite_of(file({{1100, 600}}, frames)));
    EXPECT_NE(sheet.frame(0).texture, sheet.frame(4).texture);
    expect_picture({".g"}, [&](Renderer& r) { r.draw(sheet.frame(4), {}); });
}

TEST(BadAseprite, FaultsNameTheirPlace) {
    const auto error_with = [](const Header& header, const std::vector<Chunks>& frames) {
        return error_of([&] { sprite_of(file(header, frames)); });
    };
    EXPECT_EQ(error_with({}, {{layer({"Ink"})}, {cel({}, {1, 1}, zeros(4000))}}),
              "a.ase: frame 1, layer \"Ink\": the cel inflates past its declared size of 4 bytes");
    EXPECT_THAT(error_with({}, {{layer(), cel({}, {2, 1}, zeros(4))}}), HasSubstr("inflates to 4 bytes, but needs 8"));
    EXPECT_THAT(error_with({}, {{dot({}, red)}}),
                HasSubstr("a.ase: frame 0, at byte 144: a cel is in layer 0, which is not there"));
    EXPECT_THAT(error_with({}, {{layer(), link({}, 0)}}), HasSubstr("is linked to frame 0"));
    EXPECT_THAT(error_with({}, {{layer({.mode = 19})}}), HasSubstr("unknown blend mode 19"));
    EXPECT_THAT(error_with({}, {{tags({{"x", 1, 1}})}}), HasSubstr("tag \"x\" goes from frame 1"));
    EXPECT_THAT(error_with({}, {{tile_set(1, {1, 1}, zeros(4)), layer({.type = 2}), tile_map({}, {1, 1}, {1})}}),
                HasSubstr("has tile 1, but its tile set has 1"));
    EXPECT_THAT(error_with({}, {{layer({.flags = 0}), cel({}, {2, 1}, zeros(4))}}), HasSubstr("inflates to 4 bytes"));
    EXPECT_THAT(error_with({{16384, 16384}}, {{}, {}}), HasSubstr("more than 268435456 pixels"));
    EXPECT_THAT(error_with({{16384, 16384}}, {{layer(), cel({}, {4000, 4000}, "")}}), HasSubstr("inflates to 0 bytes"));
    EXPECT_THAT(error_with({}, {{layer(), cel({}, {65535, 65535}, "")}}), HasSubstr("its cels are too large"));

    Chunks groups;
    for (int level = 0; level < 64; ++level) groups.push_back(layer({.type = 1, .level = level}));
    EXPECT_EQ(error_with({}, {groups}), "(no error)");
    groups.push_back(layer({.type = 1, .level = 64}));
    EXPECT_THAT(error_with({}, {groups}), HasSubstr("nested more than 64 deep"));

    const std::string whole = data_file("mosaic.aseprite");
    for (std::size_t size = 6; size < whole.size(); ++size) {
        ASSERT_THAT(error_of([&] { sprite_of(whole.substr(0, size)); }), HasSubstr("cut short")) << size;
    }
}

}  // namespace
}  // namespace parlor::test
