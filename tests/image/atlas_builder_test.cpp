#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <bit>

#include "image/art.hpp"

namespace parlor::test {
namespace {

using testing::ElementsAre;

std::vector<std::string> names_in(const PackedAtlas& atlas) {
    std::vector<std::string> names;
    for (const PackedSprite& sprite : atlas.sprites) names.push_back(sprite.name);
    return names;
}

Image picture_of(const PackedAtlas& atlas, std::size_t index) {
    return atlas.pages.at(atlas.sprites.at(index).page).cropped(atlas.sprites[index].source);
}

TEST(AtlasBuilder, ExtrudesEachSpriteOnTheSmallestPage) {
    AtlasBuilder builder;
    EXPECT_TRUE(builder.pack().pages.empty());
    builder.add("tile", art({"rg", "b."}), {1, 2});
    const PackedAtlas atlas = builder.pack();
    EXPECT_THAT(atlas.pages, ElementsAre(art({"rrgg", "rrgg", "bb..", "bb.."})));
    EXPECT_EQ(atlas.sprites[0].source, (Recti{1, 1, 2, 2}));
    EXPECT_EQ(atlas.sprites[0].origin, Origin(1, 2));
}

TEST(AtlasBuilder, NumbersFramesAndCutsSheetsRowByRow) {
    AtlasBuilder builder;
    builder.add_frames("walk", {art({"r"}), art({"gg"})});
    builder.add_grid("coin", art({"rrgg.", "bb..."}), {2, 1}, {1, 1}, 3);
    builder.add_grid("all", art({"r", "b"}), {1, 1});
    const PackedAtlas atlas = builder.pack();
    EXPECT_THAT(names_in(atlas), ElementsAre("walk0", "walk1", "coin0", "coin1", "coin2", "all0", "all1"));
    EXPECT_EQ(picture_of(atlas, 3), art({"gg"}));
    EXPECT_EQ(picture_of(atlas, 4), art({"bb"}));
    EXPECT_FALSE(atlas.sprites[1].origin.is_set);
    EXPECT_EQ(atlas.sprites[4].origin, Origin(1, 1));
}

TEST(AtlasBuilder, AFailedAddChangesNothing) {
    AtlasBuilder builder;
    const Image dot = art({"r"});
    const Image sheet(5, 4);
    builder.add("a1", dot);
    EXPECT_THAT(error_of([&] { builder.add("a1", dot); }), HasSubstr("already has a sprite \"a1\""));
    EXPECT_THAT(error_of([&] { builder.add_frames("a", {dot, dot}); }), HasSubstr("\"a1\""));
    EXPECT_THAT(error_of([&] { builder.add_frames("b", {dot, Image()}); }), HasSubstr("\"b1\" is 0x0"));
    EXPECT_THAT(error_of([&] { builder.add_frames("b", {}); }), HasSubstr("no frames"));
    EXPECT_THAT(error_of([&] { builder.add_grid("b", sheet, {2, 2}); }), HasSubstr("not a whole number of cells"));
    EXPECT_THAT(error_of([&] { builder.add_grid("b", sheet, {2, 2}, {}, 5); }), HasSubstr("from 1 to 4"));
    EXPECT_THAT(error_of([&] { builder.add_grid("b", sheet, {0, 2}); }), HasSubstr("at least 1x1"));
    EXPECT_THAT(names_in(builder.pack()), ElementsAre("a1"));
    EXPECT_THAT(error_of([] { AtlasBuilder({.max_page_size = 100}); }), HasSubstr("is 100; use a power of two"));
}

TEST(AtlasBuilder, EqualSpritesKeepTheirOrderAndSpill) {
    AtlasBuilder builder({.max_page_size = 16});
    builder.add_frames("dot", std::vector(20, Image(2, 2, red)));
    const PackedAtlas atlas = builder.pack();
    ASSERT_EQ(atlas.pages.size(), 2u);
    EXPECT_EQ(atlas.pages[1].size(), (Size{8, 8}));
    for (int i = 0; i < 16; ++i) EXPECT_EQ(atlas.sprites[i].source, (Recti{i % 4 * 4 + 1, i / 4 * 4 + 1, 2, 2}));
}

TEST(AtlasBuilder, EachSpriteTakesTheHighestPlaceAndThenTheLeftmost) {
    AtlasBuilder builder({.max_page_size = 16});
    // With their margins, these are 6x9, 7x6, 9x5, 3x4 and 6x3.
    builder.add_frames("f", {Image(4, 7), Image(5, 4), Image(7, 3), Image(1, 2), Image(4, 1)});
    std::vector<Vec2i> places;
    for (const PackedSprite& sprite : builder.pack().sprites) places.push_back(sprite.source.position());
    EXPECT_THAT(places, ElementsAre(Vec2i{1, 1}, Vec2i{7, 1}, Vec2i{7, 7}, Vec2i{1, 10}, Vec2i{4, 12}));
}

TEST(AtlasBuilder, TakesASpriteOfTheLargestSize) {
    AtlasBuilder builder;
    builder.add("strip", Image(Image::max_side, 5, red));
    const PackedAtlas atlas = builder.pack();
    EXPECT_EQ(atlas.pages.at(0).size(), (Size{Image::max_side, 8}));
    EXPECT_EQ(atlas.sprites[0].source, (Recti{0, 1, Image::max_side, 5}));
}

RC_GTEST_PROP(AtlasBuilder, EverySpriteAndItsMarginSurvive, ()) {
    AtlasBuilder builder({.max_page_size = 32});
    std::vector<Image> images(*rc::gen::inRange(1, 20));
    for (std::size_t i = 0; i < images.size(); ++i) {
        const Size size{*rc::gen::inRange(1, 36), *rc::gen::inRange(1, 20)};
        images[i] = Image::generate(
            size.w, size.h, [&](int x, int y) { return Color{std::uint8_t(x), std::uint8_t(y), std::uint8_t(i)}; });
    }
    builder.add_frames("f", images);
    const PackedAtlas atlas = builder.pack();
    for (std::size_t i = 0; i < images.size(); ++i) {
        const Recti at = atlas.sprites[i].source;
        const Image& page = atlas.pages[atlas.sprites[i].page];
        RC_ASSERT(std::has_single_bit(unsigned(page.width())) && std::has_single_bit(unsigned(page.height())));
        RC_ASSERT(picture_of(atlas, i) == images[i]);
        Image expected = page;
        expected.paint({at.x - 1, at.y - 1, at.w + 2, at.h + 2}, [&](int x, int y) {
            return images[i].get(std::clamp(x - at.x, 0, at.w - 1), std::clamp(y - at.y, 0, at.h - 1));
        });
        RC_ASSERT(page == expected);
    }
}

}  // namespace
}  // namespace parlor::test
