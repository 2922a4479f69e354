#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <climits>
#include <cmath>
#include <set>

#include "image/art.hpp"

namespace parlor::test {
namespace {

Image drawn(int w, int h, const std::function<void(Image&)>& draw) {
    Image image(w, h);
    draw(image);
    return image;
}

TEST(Image, IsAValue) {
    Image first(2, 3, red);
    Image copy = first;
    copy.set(1, 2, blue);
    EXPECT_EQ(first.get(1, 2), red);
    EXPECT_EQ(copy.pixels()[5], blue);

    const Image moved = std::move(first);
    EXPECT_EQ(moved.size(), (Size{2, 3}));
    EXPECT_EQ(first, Image());  // NOLINT(bugprone-use-after-move)
    EXPECT_EQ(Image(1, 1).get(0, 0), Color::transparent);
}

TEST(Image, RefusesBadSizesAndReads) {
    EXPECT_THAT(error_of([] { Image(-1, 4); }), HasSubstr("cannot be -1x4"));
    EXPECT_THAT(error_of([] { Image(16385, 1); }), HasSubstr("0 to 16384"));
    EXPECT_THAT(error_of([] { Image(2, 2).get(2, 0); }), HasSubstr("(2, 0) is outside the 2x2 image"));
    EXPECT_THAT(error_of([] { (void)Image(2, 2).enlarged(INT_MAX); }), HasSubstr("cannot be enlarged"));
    EXPECT_THAT(error_of([] { (void)Image(2, 2).padded(INT_MAX); }), HasSubstr("margin"));
    EXPECT_THAT(error_of([] { (void)Image(2, 2).rotated(NAN); }), HasSubstr("finite"));
}

TEST(Ascii, ReadsRowsListsAndRawStrings) {
    const Image image = Image::from_ascii({"r.", "é█"}, {"r=#ff0000", "é = 0000ff", "█=#01020304"});
    EXPECT_THAT(image.pixels(), testing::ElementsAre(red, Color::transparent, blue, Color{1, 2, 3, 4}));

    const Image expected = art({"r.", ".b"});
    const AsciiPalette palette{{'r', red}, "b=#0000ff"};
    EXPECT_EQ(Image::from_ascii(R"(
        r.
        .b
    )",
                                palette),
              expected);
    EXPECT_EQ(Image::from_ascii("\uFEFF\tr. \r\n\t.b\r\n", palette), expected);
    EXPECT_EQ(Image::from_ascii(std::vector<std::string>{"r.", ".b"}, palette), expected);
    EXPECT_EQ(Image::from_ascii({". ="}, {".=ff0000", " =00ff00", "==0000ff"}), art({"rgb"}));
}

TEST(Ascii, ErrorsNameThePlace) {
    EXPECT_THAT(error_of([] { art({"rrr", "rr"}); }), HasSubstr("row 2: \"rr\" has 2 pixels, but row 1 has 3"));
    EXPECT_THAT(error_of([] { art({"rrr", "r.ü"}); }), HasSubstr("row 2, column 3: \"ü\" is not in the palette"));
    EXPECT_THAT(error_of([] { art({"r\xff"}); }), HasSubstr("column 2: the text is not UTF-8"));
    EXPECT_THAT(error_of([] { art({}); }), HasSubstr("no pixels"));
    EXPECT_THAT(error_of([] { art({std::string(16385, '.')}); }), HasSubstr("over 16384 pixels wide"));
    EXPECT_THAT(error_of([] { PaletteEntry("red=#ff0000"); }), HasSubstr("write one letter"));
    EXPECT_THAT(error_of([] { PaletteEntry("r=#f0"); }), HasSubstr("\"r=#f0\": \"#f0\" is not a colour"));
    EXPECT_THAT(error_of([] { Image::from_ascii("r", {{'r', red}, {'r', blue}}); }), HasSubstr("two colours"));
    EXPECT_THAT(error_of([] { Image::from_ascii(" r", {{' ', red}}); }), HasSubstr("indentation"));
}

TEST(Drawing, Lines) {
    EXPECT_EQ(drawn(6, 3, [](Image& i) { i.line({0, 0}, {5, 2}, red); }), art({"rr....", "..rr..", "....rr"}));
    EXPECT_EQ(drawn(2, 4, [](Image& i) { i.line({0, 3}, {1, 0}, red); }), art({".r", ".r", "r.", "r."}));
    EXPECT_EQ(drawn(2, 1, [](Image& i) { i.line({1, 0}, {1, 0}, red); }), art({".r"}));
    EXPECT_EQ(drawn(2, 2, [](Image& i) { i.line({INT_MIN, INT_MIN}, {INT_MAX, INT_MAX}, red); }), art({"r.", ".r"}));
}

TEST(Drawing, Rectangles) {
    Image image(4, 4);
    image.stroke_rect({0, 0, 4, 3}, red);
    image.fill_rect({2, 2, INT_MAX, INT_MAX}, blue);
    image.clear_rect({-1, -1, 2, 2});
    image.fill_rect({3, 3, -2, -2}, green);
    EXPECT_EQ(image, art({".rrr", "r..r", "rrbb", "..bb"}));
    image.clear();
    EXPECT_EQ(image, Image(4, 4));
}

TEST(Drawing, CirclesAndEllipses) {
    EXPECT_EQ(drawn(1, 1, [](Image& i) { i.stroke_circle({0, 0}, 0, red); }), art({"r"}));
    EXPECT_EQ(drawn(1, 1, [](Image& i) { i.fill_circle({0, 0}, -1, red); }), art({"."}));
    EXPECT_EQ(drawn(3, 3, [](Image& i) { i.fill_circle({1, 1}, 1, red); }), art({".r.", "rrr", ".r."}));
    EXPECT_EQ(drawn(7, 7, [](Image& i) { i.stroke_circle({3, 3}, 3, red); }),
              art({"..rrr..", ".r...r.", "r.....r", "r.....r", "r.....r", ".r...r.", "..rrr.."}));
    EXPECT_EQ(drawn(4, 4, [](Image& i) { i.fill_ellipse({0, 0, 4, 4}, red); }), art({".rr.", "rrrr", "rrrr", ".rr."}));
    EXPECT_EQ(drawn(7, 3, [](Image& i) { i.stroke_ellipse({3, 1}, {3, 1}, red); }),
              art({".rrrrr.", "r.....r", ".rrrrr."}));
    EXPECT_EQ(drawn(2, 2, [](Image& i) { i.fill_circle({0, 0}, INT_MAX, red); }), art({"rr", "rr"}));
}

RC_GTEST_PROP(Drawing, AnEllipseIsSymmetricFillsItsBoxAndIsEdgedByItsStroke, ()) {
    const int w = *rc::gen::inRange(1, 40);
    const int h = *rc::gen::inRange(1, 40);
    const Image filled = drawn(w, h, [&](Image& i) { i.fill_ellipse({0, 0, w, h}, red); });
    RC_ASSERT(filled.opaque_bounds() == (Recti{0, 0, w, h}));
    RC_ASSERT(filled == filled.flipped_x().flipped_y());
    RC_ASSERT(filled.turned() == drawn(h, w, [&](Image& i) { i.fill_ellipse({0, 0, h, w}, red); }));

    const auto solid = [&](int x, int y) { return filled.contains(x, y) && filled.get(x, y) == red; };
    const Image edge = Image::generate(w, h, [&](int x, int y) {
        const bool inner = solid(x - 1, y) && solid(x + 1, y) && solid(x, y - 1) && solid(x, y + 1);
        return solid(x, y) && !inner ? red : Color::transparent;
    });
    RC_ASSERT(edge == drawn(w, h, [&](Image& i) { i.stroke_ellipse({0, 0, w, h}, red); }));
}

RC_GTEST_PROP(Drawing, ClippingAndDirectionMoveNoPixelOfALine, ()) {
    const auto coordinate = rc::gen::resize(100, rc::gen::inRange(0, 30));
    const Vec2i from{*coordinate, *coordinate};
    const Vec2i to{*coordinate, *coordinate};
    const Vec2i corner{10, 10};
    const Image whole = drawn(30, 30, [&](Image& i) { i.line(from, to, red); });
    RC_ASSERT(whole.get(from.x, from.y) == red && whole.get(to.x, to.y) == red);
    RC_ASSERT(whole.cropped({10, 10, 9, 9}) == drawn(9, 9, [&](Image& i) { i.line(to - corner, from - corner, red); }));
}

RC_GTEST_PROP(Drawing, ExtremeCoordinatesAreSafe, ()) {
    const auto any = rc::gen::element(INT_MIN, INT_MIN + 1, -1, 0, 2, INT_MAX - 1, INT_MAX);
    const Recti box{*any, *any, *any, *any};
    Image image(3, 3, red);
    image.line(box.position(), {box.w, box.h}, red);
    image.stroke_rect(box, red);
    image.stroke_ellipse(box, red);
    image.stroke_ellipse(box.position(), {box.w, box.h}, red);
    image.paint(box, [](int, int) { return red; });
    image.draw(image.cropped({box.x, box.y, 2, 2}), {box.w, box.h});
    image.blend(box.x, box.y, red);
    RC_ASSERT(image == Image(3, 3, red));
}

TEST(Drawing, BlendingUsesStraightAlpha) {
    Image image = art({"b.."});
    image.set(2, 0, blue.with_alpha(128));
    for (int x = 0; x < 3; ++x) image.blend(x, 0, red.with_alpha(128));
    EXPECT_THAT(image.pixels(),
                testing::ElementsAre(Color{128, 0, 127}, Color{255, 0, 0, 128}, Color{170, 0, 85, 192}));
}

TEST(Drawing, OtherImages) {
    EXPECT_EQ(drawn(3, 1, [](Image& i) { i.clear(blue), i.draw(art({"gr."}), {-1, 0}); }), art({"rbb"}));
    EXPECT_EQ(drawn(3, 1, [](Image& i) { i.clear(blue), i.paste(art({"gr."}), {-1, 0}); }), art({"r.b"}));
    Image image = art({"rgb"});
    image.draw(image, {1, 0});
    EXPECT_EQ(image, art({"rrg"}));
}

TEST(Changing, ColoursAndOutlines) {
    Image image = art({"rg."});
    image.swap_color(red, blue);
    EXPECT_EQ(image, art({"bg."}));
    image.map([](Color c) { return Color{c.b, c.g, c.r, c.a}; });
    image.map([](int x, int, Color c) { return x == 2 ? blue : c; });
    EXPECT_EQ(image, art({"rgb"}));

    image = art({"r..", "..."});
    image.add_outline(blue);
    EXPECT_EQ(image, art({"rb.", "b.."}));
    EXPECT_EQ(art({"r"}).outlined(blue, Neighbors::eight), art({"bbb", "brb", "bbb"}));
}

TEST(Deriving, CropsMirrorsAndTurns) {
    const Image image = art({"rg.", "b.."});
    EXPECT_EQ(image.opaque_bounds(), (Recti{0, 0, 2, 2}));
    EXPECT_EQ(image.padded(2).opaque_bounds(), (Recti{2, 2, 2, 2}));
    EXPECT_TRUE(Image(3, 3).opaque_bounds().empty());
    EXPECT_EQ(image.cropped({-1, 0, 3, 1}), art({".rg"}));
    EXPECT_EQ(image.silhouette(green), art({"gg.", "g.."}));
    EXPECT_EQ(Image(1, 1, {9, 9, 9, 100}).silhouette().get(0, 0), Color::white.with_alpha(100));
    EXPECT_EQ(image.flipped_x(), art({".gr", "..b"}));
    EXPECT_EQ(image.flipped_y(), art({"b..", "rg."}));
    EXPECT_EQ(image.turned(), art({"br", ".g", ".."}));
    EXPECT_EQ(image.turned(2), art({"..b", ".gr"}));
    EXPECT_EQ(image.turned(-1), art({"..", "g.", "rb"}));
    EXPECT_EQ(image.turned(4), image);
}

TEST(Deriving, RotationGoesClockwiseAboutThePivot) {
    const Image image = art({"rgb", "...", "..."});
    for (int quarters = -4; quarters <= 4; ++quarters) {
        EXPECT_EQ(image.rotated(static_cast<float>(quarters) * math::pi / 2), image.turned(quarters));
    }
    EXPECT_EQ(image.rotated(math::pi / 2, {0.5f, 0.5f}), art({"r..", "g..", "b.."}));
    EXPECT_EQ(image.rotated(math::pi / 4, {0.5f, 0.5f}), art({"r..", ".g.", "..."}));
}

TEST(Deriving, Enlarging) {
    EXPECT_EQ(art({"rg"}).enlarged(2), art({"rrgg", "rrgg"}));
    EXPECT_EQ(art({"....", ".r..", "..r.", "...."}).scale2x().cropped({2, 2, 4, 4}),
              art({"rr..", "rrr.", ".rrr", "..rr"}));
}

TEST(Noise, HashesAreEvenAndDependOnEachArgument) {
    std::array<int, 8> buckets{};
    std::set<std::uint32_t> seen;
    for (int i = 0; i < 8000; ++i) {
        const int x = i % 20 - 10, y = i / 20 % 20 - 10, seed = i / 400;
        ++buckets.at(static_cast<int>(white_noise(x, y, seed) * 8));
        seen.insert(coordinate_hash(x, y, seed));
    }
    EXPECT_THAT(buckets, testing::Each(testing::AllOf(testing::Gt(900), testing::Lt(1100))));
    EXPECT_EQ(seen.size(), 8000u);
    // Games' art depends on this value.
    EXPECT_EQ(coordinate_hash(3, -4, 5), 4278480751u);
}

TEST(Noise, ValueNoiseIsSmoothAndBounded) {
    EXPECT_EQ(value_noise(-3, 2, 7), white_noise(-3, 2, 7));
    EXPECT_FLOAT_EQ(value_noise(-0.5f, 0), (white_noise(-1, 0) + white_noise(0, 0)) / 2);
    for (float x = -3; x < 3; x += 0.01f) EXPECT_NEAR(value_noise(x, x), value_noise(x + 0.01f, x), 0.016);
    for (const float x : {0.3f, 3e9f, -1e30f, INFINITY, NAN}) EXPECT_NEAR(fractal_noise(x, x, 16), 0.5, 0.5);
    EXPECT_EQ(fractal_noise(0.3f, 0.4f, 1, 9), value_noise(0.3f, 0.4f, 9));
    EXPECT_THAT(error_of([] { fractal_noise(0, 0, 0); }), HasSubstr("0 octaves"));
}

TEST(Noise, DitheringCoversTheShareAskedFor) {
    for (int share = 0; share <= 16; ++share) {
        int count = 0;
        for (int i = 0; i < 16; ++i) count += dither(i % 4 - 2, i / 4 - 2, static_cast<float>(share) / 16);
        EXPECT_EQ(count, share);
    }
    const auto patch = [](float t) {
        return Image::generate(2, 2, [t](int x, int y) { return dither(x, y, t, {red, green, blue}); });
    };
    EXPECT_EQ(patch(0.25f), art({"gr", "rg"}));
    EXPECT_EQ(patch(0.5f), art({"gg", "gg"}));
    EXPECT_EQ(patch(7), art({"bb", "bb"}));
    EXPECT_EQ(patch(NAN), art({"rr", "rr"}));
    EXPECT_THAT(error_of([] { dither(0, 0, 0, std::vector<Color>()); }), HasSubstr("no colours"));
}

}  // namespace
}  // namespace parlor::test
