#include "parlor/gfx.hpp"
#include "parlor/space.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

MATCHER_P(IsAt, place, "") { return arg.has_value() && distance(*arg, place) < 0.01f; }

/// With a quarter turn of view on 200x100, its focal length is 50 pixels.
Camera3D square_camera(YAxis y_axis) {
    Camera3D camera({200, 100}, y_axis);
    camera.set_field_of_view(math::pi / 2);
    return camera;
}

TEST(Camera3D, ProjectsAsSimilarTrianglesDoInBothConventions) {
    for (const auto& [y_axis, north] : {std::pair{YAxis::up, 1.0f}, {YAxis::down, -1.0f}}) {
        Camera3D camera = square_camera(y_axis);
        camera.set_position({10, 0, 5});
        EXPECT_THAT(camera.world_to_screen({14, 20 * north, 0}), IsAt(Vec2{110, 62.5f}));
        EXPECT_FALSE(camera.world_to_screen({10, -north, 5}));
        EXPECT_FALSE(camera.world_to_screen({11, 0, 5}));

        // Looking east, south is on the right.
        camera.look_at({30, 0, 5});
        EXPECT_THAT(camera.world_to_screen({20, -2 * north, 6}), IsAt(Vec2{110, 45}));
        // With its right side dipped by a quarter turn, what is below shows on the right.
        camera.set_roll(math::pi / 2);
        EXPECT_THAT(camera.world_to_screen({20, 0, 3}), IsAt(Vec2{110, 50}));
        // An eighth of a turn down, the horizon is at the top edge, and its foot at the bottom.
        camera.set_roll(0);
        camera.look_at({15, 0, 0});
        EXPECT_NEAR(camera.pitch(), -math::pi / 4, 1e-6);
        EXPECT_THAT(camera.world_to_screen({1e7f, 0, 5}), IsAt(Vec2{100, 0}));
        EXPECT_THAT(camera.world_to_screen({10, 0, 0}), IsAt(Vec2{100, 100}));
        EXPECT_THAT(camera.screen_to_ray({100, 100}).on_ground(), IsAt(Vec2{10, 0}));
        EXPECT_THAT(camera.screen_to_ray({100, 50}).on_ground(2), IsAt(Vec2{13, 0}));
        EXPECT_FALSE(camera.screen_to_ray({100, -1}).on_ground());
    }
}

TEST(Camera3D, ARayLeadsBackToItsPixel) {
    Random random(1);
    for (int i = 0; i < 200; ++i) {
        Camera3D camera({320, 180}, i % 2 == 0 ? YAxis::up : YAxis::down);
        camera.set_position({random.between(-99, 99), random.between(-99, 99), random.between(-99, 99)});
        camera.set_heading(random.angle());
        camera.set_pitch(random.angle());
        camera.set_roll(random.angle());
        camera.set_field_of_view(random.between(0.3f, 2));
        const Vec2 pixel = random.point_in({0, 0, 320, 180});
        const Ray ray = camera.screen_to_ray(pixel);
        ASSERT_NEAR(ray.direction.length(), 1, 1e-6);
        ASSERT_THAT(camera.world_to_screen(ray.origin + ray.direction * 500), IsAt(pixel));
    }
}

TEST(Camera3D, AboveA2DCameraItAgreesWithThat) {
    for (const YAxis y_axis : {YAxis::up, YAxis::down}) {
        Camera2D flat({320, 180}, y_axis);
        flat.center_on({40, -25});
        flat.set_zoom(2.5f);
        flat.set_rotation(0.7f);
        for (const Vec2 point : {Vec2{0, 0}, Vec2{55, -10}})
            EXPECT_THAT(Camera3D::above(flat).world_to_screen(at_height(point)), IsAt(flat.world_to_screen(point)));
        EXPECT_THAT(Camera3D::above(flat, 1).screen_to_ray({160, 90}).on_ground(),
                    IsAt(flat.screen_to_world({160, 90})));
    }
}

TEST(Camera3D, BadValuesAreNamedAndChangeNothing) {
    Camera3D camera = square_camera(YAxis::up);
    EXPECT_THAT(error_of([&] { camera.set_position({1, NAN, 0}); }), HasSubstr("position cannot be nan"));
    EXPECT_THAT(error_of([&] { camera.set_field_of_view(60); }), HasSubstr("it is in radians"));
    EXPECT_THAT(error_of([&] { camera.set_depths(0, 5); }), HasSubstr("must be above 0"));
    EXPECT_THAT(error_of([&] { camera.set_view_size({0, 5}); }), HasSubstr("0x5"));
    camera.look_at(camera.position());
    EXPECT_EQ(camera.forward(), (Vec3{0, 1, 0}));
}

}  // namespace
}  // namespace parlor::test
