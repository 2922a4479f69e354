#include "scene/rig.hpp"

namespace parlor::test {
namespace {

/// Level and looking north, with a focal length of 24 pixels.
Camera3D eye_at(Vec3 position, YAxis y_axis) {
    Camera3D camera({1, 1}, y_axis);
    camera.set_field_of_view(math::pi / 2);
    camera.set_position(position);
    return camera;
}

using SceneIn3D = ::testing::TestWithParam<YAxis>;
INSTANTIATE_TEST_SUITE_P(, SceneIn3D, ::testing::Values(YAxis::down, YAxis::up),
                         [](const auto& test) { return test.param == YAxis::up ? "up" : "down"; });

TEST_P(SceneIn3D, FromStraightAboveEveryKindOfDrawableLooksAsIn2D) {
    Rig rig(GetParam());
    Scene& scene = rig.scene();
    const Texture mark = rig.texture(Image::from_ascii({"rg", "b."}, {{'r', red}, {'g', green}, {'b', blue}}));
    TileMap map({}, GetParam());
    map.tile_set().set(1, {.sprite = rig.texture(Image::generate(
                               8, 8, [](int x, int y) { return x > y ? Color{60, 60, 0} : Color{0, 60, 60}; }))});
    TileLayer& layer = map.add(TileLayer({6, 4}, {.cell_size = {8, 8}, .y_axis = GetParam()}));
    for (int i = 0; i < 24; ++i) layer.set({i % 6, i / 6}, 1);
    scene.spawn({.layer = -1}).add_tile_map(map);
    scene.spawn({.layer = -2}).add_ground({.sprite = mark, .scale = 4});
    scene.spawn({.position = {10, 10}, .scale = 3}).add_sprite(mark, {.flip_x = true});
    scene.spawn({.position = {14, 12}}).add_rect({8, 6}, Color::white.faded(0.5f), {.outline = red, .layer = 1});
    scene.spawn({.position = {40, 20}}).add_text("Hi", {.shadow = blue}, {.mode = DrawMode::facing});
    scene.spawn({.position = {30, 36}}).add_polygon({{0, 0}, {9, 2}, {2, 7}}, green, {.mode = DrawMode::facing_scaled});
    scene.spawn({.position = {50, 40}})
        .add_emitter(Emitter({.speed = {0, 0}, .size = {4, 4}}, {.rate = 0}))
        .emitter.burst(1);
    scene.spawn({.position = {60, 4}, .screen_space = true}).add_rect({4, 4}, green);
    const Image flat = rig.play.screenshot();
    scene.set_camera_3d(Camera3D::above(scene.camera()));
    const auto same = parlor::testing::compare(flat, rig.play.screenshot(), "straight-down");
    EXPECT_TRUE(same) << same;
}

TEST_P(SceneIn3D, HeightsAddUpAndMoveButCollidersStayOnTheGround) {
    Rig rig(GetParam());
    Scene& scene = rig.scene();
    const float north = GetParam() == YAxis::up ? 1 : -1;
    scene.set_camera_3d(eye_at({}, GetParam()));
    EXPECT_EQ(scene.camera_3d()->view_size(), (Size{64, 48}));
    const Actor balloon = rig.spy("balloon", {.position = {0, 24 * north}, .z = 3});
    balloon.add_collider(Circle{{}, 2});
    scene.spawn({.parent = balloon, .z = 2}).add_rect({2, 2}, red, {.z = 1, .mode = DrawMode::facing_scaled});
    EXPECT_EQ(box_of(rig.play.screenshot(), red), (Recti{31, 17, 2, 2}));

    balloon.set_z_velocity(128);
    scene.spawn({.position = balloon.position(), .name = "post"}).add_collider(Circle{{}, 2});
    rig.play.step(2);
    EXPECT_EQ(balloon.z(), 7);
    EXPECT_EQ(box_of(rig.play.screenshot(), red), (Recti{31, 13, 2, 2}));
    EXPECT_THAT(rig.log, ::testing::Contains("balloon enter post"));
    EXPECT_THAT(error_of([&] { balloon.set_z(NAN); }), HasSubstr("set_z"));
    EXPECT_THAT(error_of([&] { scene.set_camera_3d(Camera3D({1, 1}, north > 0 ? YAxis::down : YAxis::up)); }),
                HasSubstr("another y axis"));
}

TEST_P(SceneIn3D, FacingParticlesRestOnTheirHeightAndAHugeMapReachesTheFarPlane) {
    Rig rig(GetParam());
    Scene& scene = rig.scene();
    const float north = GetParam() == YAxis::up ? 1 : -1;
    TileMap map({}, GetParam());
    map.tile_set().set(1, {.sprite = rig.texture(Image(16, 16, green))});
    TileLayer& layer = map.add(TileLayer({200, 200}, {.cell_size = {16, 16}, .y_axis = GetParam()}));
    for (int i = 0; i < 200 * 200; ++i) layer.set({i % 200, i / 200}, 1);
    scene.spawn({.position = {-1600, -1600}}).add_tile_map(map);
    const ParticleSpec still{.speed = {0, 0}, .size = {4, 4}, .color = {red, red}};
    scene.spawn({.position = {0, 24 * north}})
        .add_emitter(Emitter(still, {.rate = 0}), {.mode = DrawMode::facing_scaled})
        .emitter.burst(1);
    Camera3D camera = eye_at({0, 0, 10}, GetParam());
    camera.set_depths(1, 120);
    scene.set_camera_3d(camera);
    const Image frame = rig.play.screenshot();
    EXPECT_EQ(box_of(frame, red), (Recti{30, 30, 4, 4}));
    EXPECT_EQ(box_of(frame, green), (Recti{0, 26, 64, 22}));
    EXPECT_EQ(std::ranges::count(frame.pixels(), green), 64 * 22 - 16);
    EXPECT_LT(rig.play.context().gfx().draw_count(), 200);
}

}  // namespace
}  // namespace parlor::test
