#include <cmath>
#include <set>

#include <set>

#include "gfx/canvas.hpp"

namespace parlor::test {
namespace {

class Camera : public Canvas, public testing::WithParamInterface<YAxis> {
protected:
    Image draw_through(const Camera2D& through, FunctionRef<void(Renderer&)> body) {
        return draw(through.view_size(), [&](Renderer& r) { r.with_camera(through, [&] { body(r); }); });
    }

    const bool y_up = GetParam() == YAxis::up;
    Camera2D camera{{320, 180}, GetParam()};
};

INSTANTIATE_TEST_SUITE_P(Both, Camera, testing::Values(YAxis::down, YAxis::up),
                         [](const auto& test) { return test.param == YAxis::up ? "YUp" : "YDown"; });

TEST_P(Camera, StartsOnTheFirstScreenOfTheWorld) {
    EXPECT_EQ(camera.view_rect(), (Rect{0, 0, 320, 180}));
    EXPECT_EQ(camera.position(), (Vec2{0, y_up ? 180.0f : 0}));
    EXPECT_EQ(camera.world_to_screen({10, 30}), (Vec2{10, y_up ? 150.0f : 30}));
}

TEST_P(Camera, PositionIsTheTopLeftCornerAtAnyZoomAndTurn) {
    camera.set_position({0.1f, 50});
    EXPECT_EQ(camera.position(), (Vec2{0.1f, 50}));
    EXPECT_EQ(camera.center(), (Vec2{160.1f, y_up ? -40.0f : 140}));
    EXPECT_EQ(camera.render_offset(), (Vec2{0, y_up ? 50.0f : -50}));

    camera.set_pixel_snap(false);
    camera.set_zoom(2.5f);
    camera.set_rotation(1);
    camera.set_position({7, 9});
    EXPECT_LT(camera.world_to_screen({7, 9}).length(), 1e-4f);
    EXPECT_LT(distance(camera.screen_to_world(camera.world_to_screen({-30, 44})), {-30, 44}), 1e-4f);
}

TEST_P(Camera, OddViewsAndResizesKeepTheCorner) {
    camera.set_position({10, 20});
    camera.set_view_size({101, 51});
    EXPECT_EQ(camera.position(), (Vec2{10, 20}));
    EXPECT_EQ(camera.world_to_screen({10, 20}), Vec2{});
}

TEST_P(Camera, ZoomsAndTurnsAboutTheCentre) {
    camera.center_on({1000, 500});
    camera.set_zoom(2);
    EXPECT_EQ(camera.view_rect(), (Rect{920, 455, 160, 90}));
    camera.set_rotation(math::pi / 2);
    EXPECT_LT(distance(camera.world_to_screen({1000, 510}), {180, 90}), 1e-3f);
    EXPECT_LT(distance(camera.view_rect().size(), {90, 160}), 1e-3f);
}

TEST_P(Camera, FollowClosesAShareOfTheGapBeyondTheDeadZone) {
    camera.center_on({});
    camera.follow({110, 5}, 0.1f, {.sharpness = 5, .dead_zone = {10, 10}});
    EXPECT_NEAR(camera.center().x, 100 * (1 - std::exp(-0.5)), 1e-4);
    EXPECT_EQ(camera.center().y, 0);
    camera.follow({-50, 70}, 0.1f, {.sharpness = 0, .dead_zone = {10, 0}});
    EXPECT_EQ(camera.center(), (Vec2{-40, 70}));
}

TEST_P(Camera, BoundsClampTheViewOrCentreInIt) {
    camera.set_bounds({0, 0, 1000, 100});
    camera.center_on({-500, 999});
    EXPECT_EQ(camera.view_rect(), (Rect{0, -40, 320, 180}));
    camera.set_zoom(2);
    camera.follow({5000, 5000}, 1, {.sharpness = 0});
    EXPECT_EQ(camera.view_rect(), (Rect{840, 10, 160, 90}));
    camera.set_zoom(1);
    EXPECT_EQ(camera.view_rect(), (Rect{680, -40, 320, 180}));
    camera.clear_bounds();
    camera.center_on({-500, 999});
    EXPECT_EQ(camera.center(), (Vec2{-500, 999}));
}

TEST_P(Camera, ShakeIsTraumaSquaredAndDecays) {
    camera.set_pixel_snap(false);
    camera.set_shake_options({.max_offset = 20, .decay = 1});
    const Vec2 still = camera.render_offset();
    camera.shake(0.7f);
    camera.shake(0.7f);
    EXPECT_EQ(camera.trauma(), 1);
    std::set<float> angles;
    for (int tick = 1; tick < 8; ++tick) {
        camera.update(0.125f);
        const float trauma = 1 - tick * 0.125f;
        EXPECT_NEAR(distance(camera.render_offset(), still), trauma * trauma * 20, 1e-4f);
        angles.insert(camera.shake_offset().angle());
    }
    EXPECT_EQ(angles.size(), 7u);
    camera.update(1);
    EXPECT_EQ(camera.render_offset(), still);
}

TEST_P(Camera, VisibilityTakesAMargin) {
    EXPECT_TRUE(camera.is_visible({319, 179, 5, 5}));
    EXPECT_TRUE(camera.is_visible({5, 5, 0, 0}));
    EXPECT_FALSE(camera.is_visible({320, 0, 5, 5}));
    EXPECT_FALSE(camera.is_visible({0, -15, 5, 5}, 10));
    EXPECT_TRUE(camera.is_visible({0, -15, 5, 5}, 11));
}

TEST_P(Camera, RefusesBadValues) {
    EXPECT_THAT(error_of([&] { camera.set_zoom(0); }), HasSubstr("zoom must be above 0"));
    EXPECT_THAT(error_of([&] { camera.follow({NAN, 0}, 1); }), HasSubstr("target must be finite"));
    EXPECT_THAT(error_of([&] { camera.follow({}, 1, {.dead_zone = {-1, 0}}); }), HasSubstr("dead zone"));
    EXPECT_THAT(error_of([] { Camera2D({0, 9}).center(); }), HasSubstr("0x9"));
}

TEST_P(Camera, AFollowedSpriteHoldsItsPixelAndStillSpritesKeepTheirSpacing) {
    const Texture hero = gfx.texture(Image(15, 15, Color::white));
    const Texture post = texture_of({"r"});
    for (const float zoom : {1.0f, 2.0f, 1.5f}) {
        for (const Origin origin : {Origin{}, Origin{7.5f, 7.5f}, Origin{4, 15}}) {
            if (zoom == 1.5f && !origin.is_set) continue;  // That is how tiles are drawn, which must not part.
            Camera2D follower({101, 70}, GetParam());
            follower.set_zoom(zoom);
            std::set<std::tuple<int, int, int, int>> hero_places;
            std::set<std::pair<int, int>> spacings;
            Vec2 position{-6.1f, -3.7f};
            for (int tick = 0; tick < 30; ++tick, position += {0.4f, 0.4f}) {
                follower.follow(position, 1 / 60.0f, {.sharpness = 0});
                const Recti place = drawn_bounds(
                    draw_through(follower, [&](Renderer& r) { r.draw(hero, position, {.origin = origin}); }));
                const Recti posts = drawn_bounds(draw_through(follower, [&](Renderer& r) {
                    r.draw(post, {-7.3f, 0.5f});
                    r.draw(post, {9.6f, 3.25f});
                }));
                hero_places.emplace(place.x, place.y, place.w, place.h);
                spacings.emplace(posts.w, posts.h);
            }
            EXPECT_EQ(hero_places.size(), 1u) << zoom << origin.point;
            EXPECT_EQ(spacings.size(), 1u) << zoom;
        }
    }
}

TEST_P(Camera, TilesLeaveNoSeamAtAnyZoomOrTurn) {
    const Texture tile = gfx.texture(Image(8, 8, half_white));
    Random random;
    for (int round = 0; round < 60; ++round) {
        Camera2D viewer({40, 40}, GetParam());
        viewer.set_zoom(round % 4 == 0 ? 2 : random.between(0.6f, 3));
        viewer.set_rotation(round % 3 == 0 ? random.angle() : 0);
        viewer.center_on(random.point_in_circle({}, 8));
        const Image image = draw_through(viewer, [&](Renderer& r) {
            for (int i = 0; i < 20 * 20; ++i) r.draw(tile, Vec2i{i % 20 - 10, i / 20 - 10} * 8);
        });
        ASSERT_EQ(count_of(image, {128, 128, 128}), 1600) << round;
    }
}

TEST_P(Camera, PicturesAndGradientsAreUprightAndAnglesFollowTheWorld) {
    const Texture flag = texture_of({"rg", "b#"});
    const Camera2D small({6, 4}, GetParam());
    const auto rows = [&](FunctionRef<void(Renderer&)> body) { return rows_of(draw_through(small, body)); };
    EXPECT_EQ(rows([&](Renderer& r) { r.draw(flag, {1, 2}); }), (Rows{"......", "......", ".rg...", ".b#..."}));
    EXPECT_EQ(rows([&](Renderer& r) { r.draw_stretched(flag, {0, 0, 4, 4}); }),
              (Rows{"rrgg..", "rrgg..", "bb##..", "bb##.."}));
    EXPECT_EQ(rows([&](Renderer& r) { r.draw(flag, {1, 2}, {.rotation = math::pi / 2, .origin = {1, 1}}); }),
              (y_up ? Rows{"......", "g#....", "rb....", "......"} : Rows{"......", "br....", "#g....", "......"}));
    EXPECT_EQ(rows([&](Renderer& r) { r.fill_rect({0, 0, 2, 1}, red); })[y_up ? 3 : 0], "rr....");
    const Image sky = draw_through(small, [&](Renderer& r) {
        EXPECT_EQ(r.y_axis(), GetParam());
        r.fill_gradient({0, 0, 6, 4}, red, blue);
    });
    EXPECT_EQ(sky.get(0, 0), (Color{223, 0, 32}));
}

TEST_P(Camera, ATargetAtASteadySpeedKeepsItsPixelAndTheViewNeverStepsBack) {
    for (const float zoom : {1.0f, 0.5f, 3.0f}) {
        for (const Vec2 velocity : {Vec2{100, 0}, Vec2{-37, 81}, Vec2{11, -250}}) {
            Camera2D view({320, 180}, GetParam());
            view.set_zoom(zoom);
            Vec2 target = view.center();
            std::set<std::pair<int, int>> pixels;
            Vec2 last_offset = view.render_offset();
            for (int tick = 0; tick < 400; ++tick) {
                const Camera2D previous = view;
                const Vec2 from = std::exchange(target, target + velocity / 60);
                view.follow(target, 1 / 60.0f, {.dead_zone = {7, 0}});
                for (const float alpha : {0.25f, 0.6f, 1.0f}) {
                    const Camera2D shown = view.interpolated(previous, alpha);
                    const Vec2 step = shown.render_offset() - std::exchange(last_offset, shown.render_offset());
                    EXPECT_LE(step.x * velocity.x, 0);
                    EXPECT_LE(step.y * (y_up ? -velocity.y : velocity.y), 0);
                    const Vec2 drawn = target + (from - target) * (1 - alpha);
                    const auto pixel = [&](float world, float offset) {
                        return static_cast<int>(std::floor(double{world} * zoom + 0.5) + offset);
                    };
                    if (tick > 200)
                        pixels.emplace(pixel(drawn.x, last_offset.x), pixel(y_up ? -drawn.y : drawn.y, last_offset.y));
                }
            }
            EXPECT_EQ(pixels.size(), 1u) << "zoom " << zoom << ", velocity " << velocity;
        }
    }
}

TEST_P(Camera, HoldsStillWhileItsTargetMovesInTheDeadZone) {
    camera.center_on({100.3f, 50.6f});
    const Vec2 offset = camera.render_offset();
    for (int step = 0; step < 30; ++step) {
        camera.follow({100 + 0.37f * static_cast<float>(step), 50}, 0.1f, {.dead_zone = {20, 20}});
        EXPECT_EQ(camera.render_offset(), offset);
    }
}

TEST_P(Camera, TheDeadZoneIsInCanvasPixelsAtAnyZoomAndRotation) {
    for (const float zoom : {0.5f, 2.0f, 16.0f}) {
        for (const float rotation : {0.0f, math::pi / 2, 1.0f}) {
            camera.set_zoom(zoom);
            camera.set_rotation(rotation);
            camera.set_pixel_snap(false);
            const Vec2 target = camera.screen_to_world({1000, 500});
            camera.follow(target, 1, {.sharpness = 0, .dead_zone = {100, 10}});
            EXPECT_LT(distance(camera.world_to_screen(target), {260, 100}), 0.05f) << zoom << ", " << rotation;
        }
    }
}

TEST_P(Camera, SnappingNeverShowsWhatIsOutsideTheBounds) {
    const Rect room{3, -7, 1001, 903};
    for (const Size view : {Size{320, 180}, Size{321, 181}}) {
        for (const float zoom : {0.5f, 0.75f, 1.0f, 1.3f}) {
            for (const float rotation : {0.0f, math::pi / 2, 0.4f}) {
                for (const Vec2 corner : {Vec2{-9000, -9000}, Vec2{9000, -9000}, Vec2{-9000, 9000}, Vec2{9000, 9000}}) {
                    Camera2D bounded(view, GetParam());
                    bounded.set_zoom(zoom);
                    bounded.set_rotation(rotation);
                    bounded.set_bounds(room);
                    bounded.follow(corner + Vec2{0.4f, 0.7f}, 1);
                    const Rect shown = bounded.view_rect().grown(-1e-3f);
                    EXPECT_TRUE(room.contains(shown.position()) && room.contains(shown.end()))
                        << shown << " at zoom " << zoom << ", rotation " << rotation;
                }
            }
        }
    }
}

}  // namespace
}  // namespace parlor::test
