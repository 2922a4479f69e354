#include <parlor/space.hpp>

#include "canvas.hpp"

namespace compat {

CASE(camera_3d) {
    Camera3D camera({50, 50}, YAxis::up);
    camera.set_view_size({100, 100});
    camera.set_position({0, 0, 10});
    camera.set_field_of_view(math::pi / 2);
    camera.set_depths(2, 500);
    CHECK(camera.y_axis() == YAxis::up && camera.view_size().w == 100 && camera.position().z == 10);
    CHECK(camera.field_of_view() == math::pi / 2 && camera.near_depth() == 2 && camera.far_depth() == 500);
    CHECK(about(camera.forward(), {0, 1, 0}) && about(camera.right(), {1, 0, 0}) && about(camera.up(), {0, 0, 1}));
    CHECK(about(*camera.world_to_screen({10, 20, 0}), {75, 75}) && !camera.world_to_screen({0, -1, 0}));
    CHECK(about(*camera.screen_to_ray({75, 75}).on_ground(), {10, 20}));
    CHECK(!Ray{.origin = {}, .direction = {0, 0, 1}}.on_ground(-1));
    camera.look_at({10, 0, 0});
    CHECK(about(camera.heading(), 0) && about(camera.pitch(), -math::pi / 4));
    camera.set_heading(math::pi);
    camera.set_pitch(0);
    camera.set_roll(math::pi / 2);
    CHECK(about(camera.forward(), {-1, 0, 0}) && about(camera.right(), {0, 0, -1}) && camera.roll() == math::pi / 2);
}

CASE(drawing_in_3d) {
    Graphics gfx;
    const Camera3D camera = Camera3D::above(Camera2D({16, 16}), 0);
    const auto seen = [&](const Atmosphere& air, FunctionRef<void(Renderer&)> draw) {
        return SHOT(r.with_camera(camera, air, [&] { draw(r); }));
    };
    CHECK(INK(r.with_camera(camera, [&] { r.fill_rect({2, 2, 4, 4}, red); })) == Recti{2, 2, 4, 4});
    Placement placement{.position = {8, 8, 0},
                        .rotation = 0,
                        .scale = {1, 1, 1},
                        .tilt = 0,
                        .bank = 0,
                        .mode = DrawMode::match_camera,
                        .two_sided = false};
    for (const DrawMode mode :
         {DrawMode::match_camera, DrawMode::facing, DrawMode::facing_scaled, DrawMode::oriented}) {
        placement.mode = mode;
        CHECK(ink(seen({}, [&](Renderer& r) {
                  r.with_placement(placement, [&] { r.fill_rect({0, 0, 4, 4}, red); });
              })) == Recti{8, 8, 4, 4});
    }
    CHECK(seen({}, [](Renderer& r) { r.line_3d({1, 4.5f, 0}, {9, 4.5f, 0}, red); }).get(5, 4) == red);
    const Ground ground{.position = {}, .color = green, .sprite = {}, .repeats = true, .rotation = 0, .scale = 1};
    CHECK(seen({}, [&](Renderer& r) { r.draw(ground); }) == Image(16, 16, green));
    CHECK(seen({.fog = {.color = blue, .start = 1, .end = 2}}, [&](Renderer& r) { r.draw(ground); }).get(8, 8) == blue);

    const Mesh plane = gfx.mesh(MeshData::plane({8, 8}, {1, 1}),
                                {.color = white, .texture = {}, .repeats = true, .two_sided = false, .unlit = false});
    const Atmosphere noon{.to_sun = {0, 0, 1}, .sun = red, .ambient = blue, .environment = {}, .fog = {}};
    CHECK(seen(noon, [&](Renderer& r) { r.draw(plane, {.position = {8, 8, 0}, .mode = DrawMode::solid}); }).get(8, 8) ==
          Color{255, 0, 255});
    CHECK(seen(noon, [&](Renderer& r) {
              r.draw(plane, {.position = {8, 8, 0}, .mode = DrawMode::wireframe}, red);
          }).get(8, 6) == black);

    const Panorama panorama = Panorama::from_image(Image(8, 4, blue));
    const Environment sky = gfx.environment(panorama);
    CHECK(panorama.sky.width() == 8 && about(panorama.ambient[5], blue) && gfx.alive(sky));
    CHECK(seen({.environment = sky}, [](Renderer&) {}).get(8, 8) == blue);
    gfx.destroy(sky);
    gfx.destroy(plane);
    CHECK(!gfx.alive(sky) && !gfx.alive(plane));
}

CASE(meshes) {
    Graphics gfx;
    const Mesh box = gfx.mesh(MeshData::box({2, 4, 6}));
    CHECK(box.triangle_count() == 12 && box.low() == Vec3{-1, -2, -3} && box.high(YAxis::up) == Vec3{1, 2, 3});
    CHECK(about(gfx.mesh(MeshData::sphere(2, 8)).high().z, 2) && MeshData::max_size >= 1 << 22);
    const MeshData wedge{
        .vertices = {{.position = {}, .normal = {}, .color = white, .uv = {}}, {{1, 0, 0}}, {{0, 1, 0}}},
        .indices = {0, 1, 2},
        .y_is_north = true};
    const Mesh model =
        gfx.model({.format = "OBJ",
                   .parts = {ModelData::Part{
                       .name = "wedge", .mesh = wedge, .material = {}, .image = nullptr, .filter = Filter::linear}},
                   .warnings = {}});
    CHECK(model.triangle_count() == 1 && model.low(YAxis::down).y == -1);
}

}  // namespace compat
