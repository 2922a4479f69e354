// What Config::smooth and Scaling::native do to a whole game.
#include "scene/rig.hpp"

namespace parlor::test {
namespace {

struct SmoothGame : ::testing::TestWithParam<YAxis> {
    Scene& scene() { return stage.top(); }

    Stage stage;
    testing::Playtest play{{.canvas = {64, 48}, .y_axis = GetParam(), .smooth = true}, (stage.push<Scene>(), stage)};
};
INSTANTIATE_TEST_SUITE_P(, SmoothGame, ::testing::Values(YAxis::down, YAxis::up));

TEST_P(SmoothGame, ActorsAndTheCameraMoveByFractionsOfAPixel) {
    scene().spawn({.position = {20.25f, 24}}).add_rect({10, 10}, Color::white);
    EXPECT_EQ(play.pixel(15, 24).r, 191);
    scene().camera().set_position(scene().camera().position() - Vec2{0.5f, 0});
    play.step();
    EXPECT_EQ(play.pixel(15, 24).r, 64);
}

TEST_P(SmoothGame, TheTilesOfALayerShowNoSeams) {
    TileMap map(TileSet::from_sheet(play.context().gfx().texture(Image(16, 16, red)), {16, 16}), GetParam());
    map.add(TileLayer::from_ascii(std::vector<std::string>(30, std::string(30, '#')), {{'#', 1}}));
    const Vec2 middle = map.bounds().center();
    scene().spawn().add_tile_map(map);
    for (const float zoom : {0.37f, 1.0f, 1.73f}) {
        scene().camera().set_zoom(zoom);
        scene().camera().set_rotation(zoom > 1 ? 0.4f : 0);
        scene().camera().center_on(middle + Vec2{0.3f, 0.6f});
        play.step();
        const Image frame = play.screenshot();
        EXPECT_EQ(std::ranges::count(frame.pixels(), red), 64 * 48) << zoom;
    }
}

TEST_P(SmoothGame, PathsAreDrawablesWhoseStrokesShowFromOutsideTheView) {
    scene().spawn({.position = {32, 24}}).add_pie(20, 0, math::pi / 2, red);
    scene().spawn({.position = {-4, 0}}).add_spline({{0, 0}, {0, 48}}, blue, 12);
    const Image frame = play.screenshot();
    EXPECT_EQ(frame.get(40, GetParam() == YAxis::down ? 32 : 16), red);
    EXPECT_EQ(frame.get(40, GetParam() == YAxis::down ? 16 : 32), Color::black);
    EXPECT_EQ(box_of(frame, blue), (Recti{0, 0, 2, 48}));
}

TEST(NativeScaling, AHeadlessFrameHasTheCanvasSizeUnlessAFlagAsksForAnother) {
    const Config config{.canvas = {64, 48}, .scaling = Scaling::native, .smooth = true};
    const Callbacks game{.draw = [](Context& ctx, Renderer& r) {
        EXPECT_EQ(r.size(), ctx.canvas());
        r.fill_rect({8, 4, 16, 12}, red);
    }};
    EXPECT_EQ(testing::Playtest(config, game).screenshot().size(), (Size{64, 48}));
    const Image fine = testing::Playtest(config, game, {"--resolution", "160x120"}).screenshot();
    EXPECT_EQ(fine.size(), (Size{160, 120}));
    EXPECT_EQ(box_of(fine, red), (Recti{20, 10, 40, 30}));
    for (const char* bad : {"160", "0x5", "160x120x3", "99999x4"})
        EXPECT_THAT(error_of([&] { testing::Playtest(config, game, {"--resolution", bad}); }),
                    HasSubstr("is not a size"));
}

}  // namespace
}  // namespace parlor::test
