#include "platform/viewport.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "support/support.hpp"

namespace parlor::test {
namespace {

constexpr Size canvas{320, 180};

Recti picture(Scaling scaling, Size window) { return Viewport(scaling, canvas, window, window).picture(); }

TEST(Viewport, PlacesThePicture) {
    EXPECT_EQ(picture(Scaling::whole, {1280, 720}), (Recti{0, 0, 1280, 720}));
    EXPECT_EQ(picture(Scaling::whole, {1279, 720}), (Recti{159, 90, 960, 540}));
    EXPECT_EQ(picture(Scaling::whole, {160, 500}), (Recti{0, 205, 160, 90}));
    EXPECT_EQ(picture(Scaling::fit, {800, 600}), (Recti{0, 75, 800, 450}));
    EXPECT_EQ(picture(Scaling::fit, {1000, 450}), (Recti{100, 0, 800, 450}));
    EXPECT_EQ(picture(Scaling::stretch, {800, 600}), (Recti{0, 0, 800, 600}));
    EXPECT_EQ(picture(Scaling::whole, {0, 0}), (Recti{0, 0, 1, 1}));
}

TEST(Viewport, ExpandGivesTheBarsToTheCanvas) {
    EXPECT_EQ(expanded_canvas(canvas, {1280, 720}), canvas);
    EXPECT_EQ(expanded_canvas(canvas, {1280, 1024}), (Size{320, 256}));
    EXPECT_EQ(expanded_canvas(canvas, {1001, 720}), (Size{333, 240}));
    EXPECT_EQ(expanded_canvas(canvas, {200, 300}), (Size{320, 300}));
    EXPECT_EQ(Viewport(Scaling::expand, {333, 240}, {1001, 720}, {1001, 720}).picture(), (Recti{1, 0, 999, 720}));
}

TEST(Viewport, UsesEveryPixelOfAHiDpiScreen) {
    const Viewport viewport(Scaling::whole, canvas, {800, 600}, {1600, 1200});
    EXPECT_EQ(viewport.picture(), (Recti{0, 150, 1600, 900}));
    EXPECT_EQ(viewport.to_canvas({0, 75}), (Vec2{0, 0}));
    EXPECT_EQ(viewport.to_canvas({400, 300}), (Vec2{160, 90}));
    EXPECT_EQ(viewport.to_canvas({5, 70}), (Vec2{2, -2}));
}

RC_GTEST_PROP(Viewport, ShowsTheWholeCanvasWhereThePointerFindsIt, ()) {
    const auto side = rc::gen::resize(100, rc::gen::inRange(1, 4000));
    const Scaling scaling = *rc::gen::element(Scaling::whole, Scaling::fit, Scaling::stretch, Scaling::expand);
    const Size window{*side, *side};
    const int density = *rc::gen::element(1, 2, 3);
    const Size pixels{window.w * density, window.h * density};
    Size size{*side / 4 + 1, *side / 4 + 1};
    if (scaling == Scaling::expand) size = expanded_canvas(size, pixels);

    const Viewport viewport(scaling, size, window, pixels);
    const Rect shown = viewport.picture();
    RC_ASSERT(!shown.empty());
    RC_ASSERT(shown.intersection(Rect::of(pixels)) == shown);
    RC_ASSERT(viewport.to_canvas(shown.position() / density).length() < 0.5f);
    RC_ASSERT(distance(viewport.to_canvas(shown.end() / density), size.to_vec2()) < 0.5f);
}

TEST(Viewport, BlendsPixelArtOnlyAtItsSeamsAndOnlyIfItMust) {
    const auto sampling = [](Scaling scaling, Size window, bool is_smooth = false) {
        return Viewport(scaling, {320, 180}, window, window).sampling({320, 180}, is_smooth);
    };
    EXPECT_EQ(sampling(Scaling::fit, {1280, 720}), Sampling{});
    EXPECT_EQ(sampling(Scaling::whole, {1000, 720}), Sampling{});
    EXPECT_EQ(sampling(Scaling::fit, {1000, 720}), (Sampling{true, {4, 4}}));
    EXPECT_EQ(sampling(Scaling::stretch, {1000, 360}), (Sampling{true, {4, 2}}));
    EXPECT_EQ(sampling(Scaling::fit, {200, 200}), (Sampling{true, {1, 1}}));
    EXPECT_EQ(sampling(Scaling::fit, {1280, 720}, true), (Sampling{true, {1, 1}}));
    EXPECT_EQ(sampling(Scaling::fit, {320, 200}, true), Sampling{});
}

}  // namespace
}  // namespace parlor::test
