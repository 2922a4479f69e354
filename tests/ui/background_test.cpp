#include "image/art.hpp"
#include "parlor/parlor.hpp"
#include "parlor/testing.hpp"

namespace parlor::test {
namespace {

/// 'k' is a mark, 'n' nearly one, and 'h' black but half clear.
Image marked(std::initializer_list<std::string_view> rows) {
    return Image::from_ascii(
        rows, {{'r', red}, {'g', green}, {'b', blue}, {'k', Color::black}, {'n', {12, 8, 10}}, {'h', {0, 0, 0, 128}}});
}

std::string png_of(const Image& image) {
    const std::vector<std::uint8_t> bytes = image.to_png();
    return {bytes.begin(), bytes.end()};
}

std::array<float, 4> sides(Insets insets) { return {insets.left, insets.top, insets.right, insets.bottom}; }

class Backgrounds : public ::testing::Test {
protected:
    Image drawn(const Background& background, Size size, YAxis y_axis = YAxis::down) {
        Camera2D camera(size, y_axis);
        camera.center_on(size.center());
        gfx.render(size, Color::transparent,
                   [&](Renderer& r) { r.with_camera(camera, [&] { background.draw(r, Rect::of(size)); }); });
        return gfx.screenshot();
    }

    Graphics gfx{{.threads = 1}};
    const Image frame = marked({"k.k.k", ".rgb.", "kgbg.", ".bgg.", "k...k"});
};

TEST_F(Backgrounds, CornersKeepTheirSizeInBothConventions) {
    const Background patch(gfx, NinePatch::from_image(frame));
    for (const YAxis y_axis : {YAxis::down, YAxis::up})
        EXPECT_EQ(drawn(patch, {5, 4}, y_axis), art({"rgggb", "gbbbg", "gbbbg", "bgggg"}));
    EXPECT_EQ(drawn(Background(gfx.texture(frame.cropped({1, 1, 3, 3})), Insets(1)), {5, 4}), drawn(patch, {5, 4}));
    EXPECT_EQ(sides(patch.padding()), (std::array<float, 4>{1, 1, 1, 1})) << "with no marks, from the first run";
}

TEST_F(Backgrounds, CornersShrinkOnlyWhenTheWholeIsSmaller) {
    const Background patch = Background(gfx, NinePatch::from_image(frame)).scaled(2);
    EXPECT_EQ(drawn(patch, {5, 2}), art({"rrgbb", "bbggg"}));
    EXPECT_EQ(drawn(patch, {2, 4}), art({"rb", "rb", "bg", "bg"}));
}

TEST_F(Backgrounds, PiecesNeitherPartNorOverlapOnHalfPixels) {
    const Background haze(gfx.texture(Image(9, 9, {255, 255, 255, 128})), Insets(3));
    gfx.render({20, 20}, Color::transparent, [&](Renderer& r) { haze.draw(r, {2.5f, 2.5f, 12, 10}); });
    const Image shot = gfx.screenshot();
    EXPECT_EQ(shot.cropped(shot.opaque_bounds()), Image(12, 10, {255, 255, 255, 128}));
}

TEST_F(Backgrounds, SeveralRunsShareTheRoomAndOtherColoursAreNoMarks) {
    const NinePatch patch = NinePatch::from_image(marked({".nhkkr.", "krgbbgk", ".rgbbg.", ".r.kk.."}));
    EXPECT_EQ(drawn(Background(gfx, patch), {11, 2}), art({"rrrgbbbbbbg", "rrrgbbbbbbg"}));
    EXPECT_EQ(sides(patch.padding), (std::array<float, 4>{2, 0, 1, 1}));
}

TEST_F(Backgrounds, ASideWithNoMarksStretchesWhole) {
    const NinePatch bar = NinePatch::from_image(marked({"..k..", ".rgb.", ".bgr.", "....."}));
    EXPECT_EQ(drawn(Background(gfx, bar), {4, 4}), art({"rggb", "rggb", "bggr", "bggr"}));
    EXPECT_EQ(sides(bar.padding), (std::array<float, 4>{1, 0, 1, 0}));

    const NinePatch post = NinePatch::from_image(marked({"....", ".rg.", "kbb.", "...."}));
    EXPECT_EQ(drawn(Background(gfx, post), {4, 3}), art({"rrgg", "bbbb", "bbbb"}));
    EXPECT_EQ(sides(post.padding), (std::array<float, 4>{0, 1, 0, 0}));
}

TEST_F(Backgrounds, WithNoMarksForItTheContentLiesInTheFirstRun) {
    const NinePatch patch = NinePatch::from_image(marked({"..k.k...", "krgbgrr.", ".rgbgrr.", "........"}));
    EXPECT_EQ(sides(patch.padding), (std::array<float, 4>{1, 0, 4, 1}));
}

TEST_F(Backgrounds, OneLoaderPicksByName) {
    const std::string file = png_of(frame);
    Assets assets(
        gfx,
        memory_files({{"a.9.PNG", file}, {"a9.png", file}, {"bare.9.png", png_of(marked({"k.k", ".r.", "..."}))}}));
    EXPECT_EQ(drawn(assets.background("a.9.PNG"), {3, 3}), frame.cropped({1, 1, 3, 3}));
    EXPECT_EQ(drawn(assets.background("a9.png"), {10, 10}), frame.enlarged(2));
    EXPECT_THAT(error_of([&] { assets.background("bare.9.png"); }),
                HasSubstr("bare.9.png: the nine-patch has no marks on its border"));
}

TEST_F(Backgrounds, BadPatchesAreRefused) {
    EXPECT_THAT(error_of([] { NinePatch::from_image(Image(2, 9)); }), HasSubstr("at least 3x3"));
    EXPECT_THAT(error_of([&] { Background(gfx.texture(frame), Insets(3)); }), HasSubstr("leave nothing"));
    EXPECT_THAT(error_of([&] { Background(gfx, NinePatch{frame, {{0, 9}}, {{0, 1}}}); }), HasSubstr("stretch_x"));
}

TEST_F(Backgrounds, APanelTakesItsPaddingFromItsNinePatch) {
    parlor::testing::Playtest game({.canvas = {5, 4}}, Callbacks{});
    Ui& ui = game.context().ui();
    ui.theme().panel = {Background(game.context().gfx(), NinePatch::from_image(frame))};
    ui.root().add<Panel>().add<Widget>({.size = {3, 2}});
    game.step();
    EXPECT_EQ(game.screenshot(), art({"rgggb", "gbbbg", "gbbbg", "bgggg"}));
}

}  // namespace
}  // namespace parlor::test
