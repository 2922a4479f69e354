#include <cmath>

#include "gfx/canvas.hpp"
#include "parlor/space.hpp"
#include "parlor/text.hpp"

namespace parlor::test {
namespace {

constexpr Size view{80, 60};
constexpr float upright = math::pi / 2;

class InSpace : public OnBothBackEnds {
protected:
    /// At the origin and looking north, with a focal length of 30 pixels.
    static Camera3D level_camera(YAxis y_axis = YAxis::up) {
        Camera3D camera(view, y_axis);
        camera.set_field_of_view(math::pi / 2);
        return camera;
    }

    Image seen(const Camera3D& camera, FunctionRef<void(Renderer&)> body, const Atmosphere& atmosphere = {}) {
        return draw(view, [&](Renderer& r) { r.with_camera(camera, atmosphere, [&] { body(r); }); });
    }

    /// A square of that side round the placement.
    static void square(Renderer& r, const Placement& placement, float side, Color color) {
        r.with_placement(placement, [&] { r.fill_rect(Rect::centered({}, {side, side}), color); });
    }

    static Placement wall_at(float depth, float rotation = 0) {
        return {.position = {0, depth, 0}, .rotation = rotation, .tilt = upright};
    }
};
RUN_ON_BOTH_BACK_ENDS(InSpace);

TEST_P(InSpace, LookingStraightDownGivesThe2DPicture) {
    const Texture arrow = texture_of({"rrg", "b #"});
    const Font font = Font::builtin(gfx);
    const auto scene = [&](Renderer& r) {
        r.with_layer(1, [&] { r.draw(arrow, {12, 14}, {.scale = 4}); });
        r.fill_rect({5, 5, 30, 20}, half_white);
        r.fill_rect({20, 20, 30, 9}, blue);
        r.fill_triangle({40, 5}, {70, 12}, {50, 31}, green);
        r.draw(arrow, {60, 40}, {.rotation = math::pi / 2, .scale = 3, .flip_x = true});
        font.draw(r, "Fig", {8, 44}, {.outline = red});
    };
    for (const YAxis y_axis : {YAxis::down, YAxis::up}) {
        const Camera2D flat(view, y_axis);
        const Image expected = draw(view, [&](Renderer& r) { r.with_camera(flat, [&] { scene(r); }); });
        EXPECT_EQ(rows_of(seen(Camera3D::above(flat), scene)), rows_of(expected));
    }
}

TEST_P(InSpace, AGroundShowsTheTexelThatEachRayMeetsUnderPitchAndRoll) {
    const Image image =
        Image::generate(7, 5, [](int x, int y) { return Color{std::uint8_t(30 * x + 9), std::uint8_t(50 * y), 1}; });
    const Texture sheet = gfx.texture(image.cropped({-2, -1, 12, 9}));
    for (const auto& [y_axis, north] : {std::pair{YAxis::up, 1.0}, {YAxis::down, -1.0}}) {
        const double pitch = -0.3;
        const double roll = 0.4;
        Camera3D camera = level_camera(y_axis);
        camera.set_position({100'003, -7, 12});
        camera.set_pitch(pitch);
        camera.set_roll(roll);
        camera.set_depths(1, 20);
        const Image frame = seen(camera, [&](Renderer& r) {
            r.draw(Ground{.position = {1, 2, 2}, .sprite = {sheet, {2, 1, 7, 5}}, .scale = 3});
        });
        int checked = 0;
        for (int pixel = 0; pixel < view.w * view.h; ++pixel) {
            // The ray through the pixel: unrolled, and then pitched.
            const double across = pixel % view.w + 0.5 - 40;
            const int row = pixel / view.w;
            const double above = 30 - (row + 0.5);
            const double east = across * std::cos(roll) + above * std::sin(roll);
            const double high = above * std::cos(roll) - across * std::sin(roll);
            const double ahead = 30 * std::cos(pitch) - high * std::sin(pitch);
            const double rise = 30 * std::sin(pitch) + high * std::cos(pitch);
            const Color found = frame.get(pixel % view.w, pixel / view.w);
            if (std::abs(rise) > 0.01) {
                ASSERT_EQ(found == Color::black, rise > 0) << pixel;
            }
            const double u = (100'002 + east * 10 / -rise) / 3;
            const double v = (9 * north - ahead * 10 / -rise) / 3;
            const auto is_on_edge = [](double at) { return std::abs(at - std::round(at)) < 0.01; };
            if (rise > -0.5 || is_on_edge(u) || is_on_edge(v)) continue;
            ASSERT_EQ(found, image.get(u - 7 * std::floor(u / 7), v - 5 * std::floor(v / 5))) << pixel;
            ++checked;
        }
        EXPECT_GT(checked, 2500);
    }
}

TEST_P(InSpace, GroundsStackByHeightAndThenByOrder) {
    Camera3D camera = level_camera();
    camera.set_position({0, 0, 10});
    const Texture patch = texture_of({"g"});
    const Image frame = seen(camera, [&](Renderer& r) {
        r.draw(Ground{.color = blue});
        r.draw(Ground{.color = red});
        r.draw(Ground{.position = {0, 30, 0}, .sprite = patch, .repeats = false, .scale = 15});
        r.draw(Ground{.position = {0, 0, -1}, .color = blue});
        r.draw(Ground{.position = {0, 0, 50}, .color = half_white});
    });
    EXPECT_EQ(count_of(frame, {128, 128, 128}), 80 * 30);
    EXPECT_EQ(count_of(frame, red) + count_of(frame, green), 80 * 30);
    // It is 15 to 30 ahead, and so from 20 to 10 rows below the horizon.
    for (const int row : {39, 40, 49, 50}) EXPECT_EQ(frame.get(41, row), row == 40 || row == 49 ? green : red) << row;
}

TEST_P(InSpace, FacingPicturesKeepOrLoseTheirSizeAndStayUpright) {
    const Texture flag = texture_of({"rg", "bb"});
    for (const auto& [y_axis, north] : {std::pair{YAxis::up, 1.0f}, {YAxis::down, -1.0f}}) {
        const auto picture = [&](DrawMode mode, float depth) {
            const Image frame = seen(level_camera(y_axis), [&](Renderer& r) {
                r.with_placement({.position = {0, depth * north, 0}, .mode = mode}, [&] { r.draw(flag, {}); });
            });
            return rows_of(frame.cropped(drawn_bounds(frame)));
        };
        EXPECT_EQ(picture(DrawMode::facing, 5), (Rows{"rg", "bb"}));
        EXPECT_EQ(picture(DrawMode::facing, 900), (Rows{"rg", "bb"}));
        EXPECT_EQ(picture(DrawMode::facing_scaled, 30), (Rows{"rg", "bb"}));
        EXPECT_EQ(picture(DrawMode::facing_scaled, 15), (Rows{"rrgg", "rrgg", "bbbb", "bbbb"}));
        EXPECT_THAT(picture(DrawMode::facing, -5), testing::IsEmpty());
        EXPECT_THAT(picture(DrawMode::facing, 2001), testing::IsEmpty());
    }
}

TEST_P(InSpace, TexturesArePerspectiveCorrect) {
    // A wall from (-10, 10) to (10, 30), whose halves meet at (0, 20): in the middle, and not at (10 + 50) / 2.
    const Texture halves = texture_of({"rg"});
    const Image frame = seen(level_camera(), [&](Renderer& r) {
        r.with_placement(wall_at(20, math::pi / 4),
                         [&] { r.draw_stretched(halves, Rect::centered({}, {math::sqrt(800), 4})); });
    });
    EXPECT_EQ(rows_of(frame)[30],
              std::string(10, '.') + std::string(30, 'r') + std::string(10, 'g') + std::string(30, '.'));
}

TEST_P(InSpace, CrossingShapesAndCutOutsAreRightInAnyOrder) {
    const Texture fence = texture_of({"b ", "b "});
    const std::array<std::function<void(Renderer&)>, 3> things{
        [&](Renderer& r) { square(r, wall_at(30, 0.5f), 40, red); },
        [&](Renderer& r) { square(r, wall_at(30, -0.5f), 40, green); },
        [&](Renderer& r) { r.with_placement(wall_at(10), [&] { r.draw_stretched(fence, {0, -1, 2, 2}); }); }};
    std::array order{0, 1, 2};
    do {
        const Image frame = seen(level_camera(), [&](Renderer& r) {
            for (const int thing : order) things[thing](r);
        });
        EXPECT_EQ(rows_of(frame)[30].substr(36, 12), "rrrrbbbggggg");
    } while (std::ranges::next_permutation(order).found);
}

TEST_P(InSpace, TranslucentThingsGoBackToFrontWithStableTies) {
    const auto middle = [&](FunctionRef<void(Renderer&)> body) { return seen(level_camera(), body).get(40, 30); };
    const Color half_red = red.with_alpha(128);
    const Color half_green = green.with_alpha(128);
    EXPECT_THAT(middle([&](Renderer& r) {
                    square(r, wall_at(10), 4, half_red);
                    square(r, wall_at(40), 9, half_white);
                    square(r, wall_at(20), 4, half_green);
                    square(r, wall_at(30), 9, blue);
                }),
                IsAbout(Color{128, 64, 63}));
    EXPECT_THAT(middle([&](Renderer& r) {
                    square(r, wall_at(10), 4, half_red);
                    square(r, wall_at(10), 8, half_green);
                }),
                IsAbout(Color{64, 128, 0}));
    // In one plane, an opaque thing still covers an earlier translucent one.
    EXPECT_EQ(middle([&](Renderer& r) {
                  square(r, wall_at(10, 0.3f), 4, half_red);
                  square(r, wall_at(10, 0.3f), 3, blue);
              }),
              blue);
}

TEST_P(InSpace, WhatStandsOnAFloorIsOverItAndWhatIsUnderIsSeenThroughIt) {
    Camera3D camera = level_camera();
    camera.set_position({0, 0, 20});
    camera.look_at({0, 30, 0});
    const Color half_red = red.with_alpha(128);
    const auto middle = [&](FunctionRef<void(Renderer&)> body) { return seen(camera, body).get(40, 30); };
    // A shadow near the eye takes the road that follows it among the translucent things.
    EXPECT_THAT(middle([&](Renderer& r) {
                    r.fill_rect({-9, 8, 3, 3}, half_white);
                    r.fill_rect({-20, 10, 40, 22}, blue);
                    square(r, {.position = {0, 27, 2}, .mode = DrawMode::facing_scaled}, 4, half_red);
                }),
                IsAbout(Color{128, 0, 127}));
    // Of two level cards the higher is on top, whatever else shares its height.
    EXPECT_THAT(middle([&](Renderer& r) {
                    square(r, {{0, 15, 10}}, 4, half_red);
                    square(r, {{30, 300, 10}}, 40, half_red);
                    square(r, {{0, 30, 0}}, 8, green.with_alpha(128));
                }),
                IsAbout(Color{128, 64, 0}));
    EXPECT_THAT(middle([&](Renderer& r) {
                    r.draw(Ground{.color = blue.with_alpha(128)});
                    square(r, {.position = {0, 45, -10}, .mode = DrawMode::facing_scaled}, 4, half_red);
                }),
                IsAbout(Color{64, 0, 128}));
}

TEST_P(InSpace, APosterOnATurnedWallNeverFlickers) {
    const Mesh box = gfx.mesh(MeshData::box({30, 2, 30}), {.color = blue});
    const Vec2 along = Vec2{1, 0}.rotated(0.3f);
    const Vec2 outward = Vec2{0, -1}.rotated(0.3f);
    Camera3D camera = level_camera();
    for (int step = 0; step < 60; ++step) {
        camera.set_position({0.05f * step, 0, 0});
        const auto poster = [&](Renderer& r) {
            square(r, {at_height(Vec2{0, 20} + outward + along * 3), 0.3f, {1, 1, 1}, upright}, 8, red);
        };
        const int whole = count_of(seen(camera, poster), red);
        ASSERT_GT(whole, 100);
        EXPECT_EQ(count_of(seen(camera,
                                [&](Renderer& r) {
                                    r.draw(box, {{0, 20, 0}, 0.3f});
                                    poster(r);
                                }),
                           red),
                  whole);
        EXPECT_EQ(count_of(seen(camera,
                                [&](Renderer& r) {
                                    square(r, {at_height(Vec2{0, 20} + outward), 0.3f, {1, 1, 1}, upright}, 30, blue);
                                    poster(r);
                                }),
                           red),
                  whole);
    }
}

TEST_P(InSpace, WiresShowWholeOnWhatTheyLieIn) {
    Camera3D camera = level_camera();
    camera.set_position({0, 0, 20});
    camera.look_at({3, 30, 0});
    const Mesh box = gfx.mesh(MeshData::box({8, 8, 8}));
    const auto wires = [&](Renderer& r) {
        square(r, {.position = {-9, 25, 0}, .mode = DrawMode::wireframe}, 11, red);
        for (float y = 8; y < 20; y += 3.3f) r.line_3d({-30, y, 0}, {30, y + 1, 0}, red);
        r.draw(box, {.position = {15, 35, 4}, .rotation = 0.4f, .mode = DrawMode::wireframe}, red);
    };
    const Image frame = seen(camera, [&](Renderer& r) {
        r.draw(Ground{.color = green});
        r.draw(box, {.position = {15, 35, 4}, .rotation = 0.4f}, blue);
        wires(r);
    });
    EXPECT_GT(count_of(frame, red), 200);
    EXPECT_EQ(count_of(frame, red), count_of(seen(camera, wires), red));
}

TEST_P(InSpace, ClearsAndLowerLayersOfTheCanvasAreBehindAndTheRestIsInFront) {
    const Image frame = seen(level_camera(), [&](Renderer& r) {
        r.with_canvas([&] { r.fill_rect({40, 30, 1, 1}, Color::white); });
        square(r, wall_at(30), 4, red);
        r.with_layer(-1, [&] { r.with_canvas([&] { r.fill_rect({37, 30, 9, 1}, green); }); });
        r.clear(blue);
    });
    EXPECT_EQ(rows_of(frame.cropped({36, 30, 7, 1})), (Rows{"bgrr#rg"}));
}

TEST_P(InSpace, PlacementsIgnoreTransformsUnderA2DCameraToo) {
    const Mesh box = gfx.mesh(MeshData::box({2, 2, 2}), {.color = blue});
    expect_picture({"r.bb", "ggbb"}, [&](Renderer& r) {
        r.with_transform({.position = {50, 9}, .scale = 3}, [&] {
            r.with_placement({}, [&] { r.fill_rect({0, 0, 1, 1}, red); });
            r.line_3d({0, 1, 0}, {1, 1, 0}, green);
            r.draw(box, {{3, 1, 0}});
        });
    });
}

TEST_P(InSpace, BacksAreHiddenUnlessAskedForAndMirroringIsNoTurningRound) {
    for (const DrawMode mode : {DrawMode::match_camera, DrawMode::oriented, DrawMode::wireframe, DrawMode::solid}) {
        const auto shows = [&](float rotation, Vec3 scale, bool two_sided) {
            const Placement placement{{0, 30, 0}, rotation, scale, upright, 0, mode, two_sided};
            return !drawn_bounds(seen(level_camera(), [&](Renderer& r) { square(r, placement, 10, red); })).empty();
        };
        EXPECT_TRUE(shows(0, {1, 1, 1}, false));
        EXPECT_TRUE(shows(0, {-1, 1, 1}, false));
        EXPECT_FALSE(shows(math::pi, {1, 1, 1}, false));
        EXPECT_TRUE(shows(math::pi, {1, 1, 1}, true));
    }
}

TEST_P(InSpace, AWireframeHasOnlyEdgesAndLinesAreHiddenByWalls) {
    const Image frame = seen(level_camera(), [&](Renderer& r) {
        square(r, {{0.5f, 30, -0.5f}, 0, {1, 1, 1}, upright, 0, DrawMode::wireframe}, 4, red);
        r.line_3d({-6, 60, -9}, {60, 60, -9}, Color::white);
        square(r, {{0, 30, -4.5f}, 0, {1, 1, 1}, upright}, 2, blue);
    });
    EXPECT_EQ(rows_of(frame.cropped({37, 28, 7, 7})),
              (Rows{".rrrrr.", ".r...r.", ".r...r.", ".r...r.", ".rrrrr.", "..bb...", "##bb###"}));
}

TEST_P(InSpace, ABoxIsLitByTheSunAndTheAmbientAndItsTextureReadsRightlyInBothConventions) {
    const Mesh plain = gfx.mesh(MeshData::box({10, 10, 10}));
    const Mesh marked = gfx.mesh(MeshData::box({2, 2, 2}), {.texture = texture_of({"rg", "b#"})});
    for (const auto& [y_axis, north] : {std::pair{YAxis::up, 1.0f}, {YAxis::down, -1.0f}}) {
        const Atmosphere air{.to_sun = {0, -3 * north, 4}, .sun = {100, 100, 0}, .ambient = {10, 20, 30}};
        for (const float mirror : {1.0f, -1.0f}) {
            const Image lit = seen(
                level_camera(y_axis),
                [&](Renderer& r) {
                    r.draw(plain,
                           {.position = {-12, 20 * north, -12}, .scale = {mirror, 1, 1}, .mode = DrawMode::solid});
                },
                air);
            EXPECT_EQ(lit.get(16, 54), (Color{70, 80, 30}));   // South.
            EXPECT_EQ(lit.get(22, 41), (Color{90, 100, 30}));  // The top.
            EXPECT_EQ(lit.get(29, 48), (Color{10, 20, 30}));   // East.
        }
        for (const float turn : {0.0f, math::pi / 2, math::pi}) {
            const Image frame =
                seen(level_camera(y_axis), [&](Renderer& r) { r.draw(marked, {{0, 31 * north, 0}, turn}); });
            EXPECT_EQ(rows_of(frame.cropped(drawn_bounds(frame))), (Rows{"rg", "b#"}));
        }
    }
}

TEST_P(InSpace, ASphereIsRoundAndHasNoCracksEvenFromInside) {
    const Mesh ball = gfx.mesh(MeshData::sphere(10, 64), {.color = {50, 0, 0}});
    const auto added = [&](const Placement& placement) {
        return seen(level_camera(), [&](Renderer& r) { r.with_blend(Blend::add, [&] { r.draw(ball, placement); }); });
    };
    // From twice its radius it spans a sixth of a turn: a circle of 30 tan(30 degrees).
    const Image outside = added({{0, 20, 0}});
    EXPECT_NEAR(count_of(outside, {50, 0, 0}), math::pi * 300, 12);
    EXPECT_EQ(count_of(outside, {50, 0, 0}) + count_of(outside, Color::black), 80 * 60);
    EXPECT_EQ(count_of(added({{1, 2, 3}}), Color::black), 80 * 60);
    EXPECT_EQ(count_of(added({.position = {1, 2, 3}, .two_sided = true}), {50, 0, 0}), 80 * 60);
}

TEST_P(InSpace, TheNearAndFarPlanesCutWhatCrossesThem) {
    Camera3D camera = level_camera();
    camera.set_position({0, 0, 10});
    camera.set_depths(15, 60);
    Rect visible;
    const Image frame = seen(camera, [&](Renderer& r) {
        visible = r.visible_rect();
        r.fill_rect({-1e5f, -1e5f, 2e5f, 2e5f}, red);
    });
    EXPECT_EQ(drawn_bounds(frame), (Recti{0, 35, 80, 15}));
    EXPECT_LT(distance(visible.position(), {-80, 15}) + distance(visible.end(), {80, 60}), 0.01f);
}

TEST_P(InSpace, FogMixesByDepthAndOnlyDimsLight) {
    const Atmosphere air{.fog = {blue, 10, 30}};
    const auto at = [&](float depth, Blend blend) {
        return seen(
                   level_camera(),
                   [&](Renderer& r) { r.with_blend(blend, [&] { square(r, wall_at(depth), 9, red); }); }, air)
            .get(40, 30);
    };
    EXPECT_EQ(at(9, Blend::alpha), red);
    EXPECT_EQ(at(15, Blend::alpha), (Color{191, 0, 64}));
    EXPECT_EQ(at(31, Blend::alpha), blue);
    EXPECT_EQ(at(15, Blend::add), (Color{191, 0, 0}));
}

TEST_P(InSpace, APanoramaIsTheSkyAndTheAmbientLight) {
    // Above the horizon: south, west, north and east, each round its own direction.
    const std::array quarters{Color::white, red, green, blue};
    const Panorama panorama = Panorama::from_image(
        Image::generate(256, 128, [&](int x, int y) { return y < 64 ? quarters[(x + 32) / 64 % 4] : Color::black; }));
    // Half of the sky's quarters have red: half of the light, which is level 188.
    EXPECT_THAT(panorama.ambient[4], IsAbout(Color{188, 188, 188}));
    EXPECT_EQ(panorama.ambient[5], Color::black);
    EXPECT_GT(panorama.ambient[0].b, panorama.ambient[0].r + 40);

    const Atmosphere air{.sun = Color::black, .environment = gfx.environment(panorama)};
    for (const auto& [y_axis, north] : {std::pair{YAxis::up, 1.0f}, {YAxis::down, -1.0f}}) {
        const Image frame = seen(
            level_camera(y_axis),
            [&](Renderer& r) {
                square(r, {.position = {0, 20 * north, -10}, .mode = DrawMode::solid}, 5, Color::white);
            },
            air);
        // An eighth of a turn is 30 pixels from the middle.
        for (const auto& [x, color] : {std::pair{8, red}, {11, green}, {68, green}, {71, blue}})
            EXPECT_EQ(frame.get(x, 28), color) << x;
        EXPECT_EQ(frame.get(40, 31), Color::black);
        EXPECT_EQ(frame.get(40, 45), panorama.ambient[4]);
    }
    gfx.destroy(air.environment);
    EXPECT_THAT(error_of([&] { seen(level_camera(), [](Renderer&) {}, air); }), HasSubstr("environment was destroyed"));
}

TEST_P(InSpace, TwoViewsHaveTheirOwnDepthsAndLandOnTheirLayer) {
    const Image frame = draw(view, [&](Renderer& r) {
        r.with_layer(1, [&] { r.fill_rect({0, 0, 1, 1}, Color::white); });
        r.with_camera(level_camera(), [&] { r.with_layer(5, [&] { square(r, wall_at(5), 99, red); }); });
        r.with_view({40, 0, 40, 30}, view,
                    [&] { r.with_camera(level_camera(), [&] { square(r, wall_at(30), 20, green); }); });
        EXPECT_THAT(error_of([&] { r.with_camera(level_camera(), [&] { r.with_camera(level_camera(), [] {}); }); }),
                    HasSubstr("inside another's scope"));
        r.fill_rect({1, 0, 1, 1}, blue);
    });
    EXPECT_EQ(rows_of(frame)[0].substr(0, 3), "#br");
    EXPECT_EQ(count_of(frame.cropped({55, 10, 10, 10}), green), 100);
    EXPECT_EQ(count_of(frame, green), 100);
}

TEST_P(InSpace, WithNo3DCameraThingsAreSeenFromAbove) {
    const Mesh box = gfx.mesh(MeshData::box({2, 2, 2}), {.texture = texture_of({"rg", "b#"})});
    const Texture tile = texture_of({"+."});
    expect_picture({"+.+.+.", "+rg.+.", "+b#.+.", "+.+.+."}, [&](Renderer& r) {
        r.draw(Ground{.sprite = tile});
        r.draw(box, {{2, 2, 500}});
    });
}

TEST_P(InSpace, BadMeshesAreNamedAndOddOnesDraw) {
    MeshData data = MeshData::plane({4, 4});
    data.indices.back() = 9;
    EXPECT_THAT(error_of([&] { gfx.mesh(data); }), HasSubstr("triangle 1 has the index 9, but there are 4 vertices"));
    data.indices = {0, 0, 0, 0, 1, 1, 0, 2, 3};
    data.vertices[2].position.y = INFINITY;
    EXPECT_THAT(error_of([&] { gfx.mesh(data); }), HasSubstr("the position of vertex 2 is (-2, inf, 0)"));
    data.vertices[2].position.y = -3e38f;
    const Mesh odd = gfx.mesh(data, {.two_sided = true});
    for (const float z : {0.0f, -1e-30f, NAN, 3e38f}) {
        for (const DrawMode mode : {DrawMode::solid, DrawMode::wireframe, DrawMode::facing}) {
            const Image frame =
                seen(level_camera(), [&](Renderer& r) { r.draw(odd, {.position = {0, 0, z}, .mode = mode}); });
            EXPECT_EQ(frame.get(0, 0), Color::black);
        }
    }
    EXPECT_THAT(error_of([&] { MeshData::sphere(0); }), HasSubstr("a sphere cannot measure 0"));
    Graphics other;
    EXPECT_THAT(error_of([&] { draw(view, [&](Renderer& r) { r.draw(other.mesh(data), {}); }); }),
                HasSubstr("another Graphics"));
    gfx.destroy(odd);
    EXPECT_FALSE(gfx.alive(odd));
    EXPECT_THAT(error_of([&] { draw(view, [&](Renderer& r) { r.draw(odd, {}); }); }), HasSubstr("was destroyed"));
}

TEST(Space, AMeshHasNoSeamsInASmoothGame) {
    Graphics gfx({.threads = 1, .smooth = true});
    const Mesh ball = gfx.mesh(MeshData::sphere(9, 10));
    gfx.render(view, red, [&](Renderer& r) {
        r.with_camera(Camera3D(view, YAxis::up), [&] { r.draw(ball, {.position = {0, 12, 0}}, {0, 255, 0}); });
    });
    const Image image = gfx.screenshot();
    EXPECT_GT(image.get(40, 30).g, 0);
    for (const Color pixel : image.pixels()) ASSERT_TRUE(pixel == red || pixel.r == 0);
}

TEST(Space, MeshesGiveTheSamePixelsOnAnyKernelThreadsOrBackEnd) {
    const auto frame_on = [](const GraphicsOptions& options, std::uint64_t seed) {
        Graphics gfx(options);
        Random random(seed);
        const auto any_color = [&](int, int) { return std::bit_cast<Color>(random.next() | 0xff000000); };
        const Texture noise =
            gfx.texture(Image::generate(9, 7, any_color), {seed % 2 == 0 ? Filter::linear : Filter::nearest});
        const std::array meshes{gfx.mesh(MeshData::sphere(9, 10), {.texture = noise}),
                                gfx.mesh(MeshData::box({9, 14, 20}))};
        const Atmosphere air{.environment = gfx.environment(Panorama::from_image(Image::generate(16, 8, any_color))),
                             .fog = {red, 20, 150}};
        Camera3D camera({320, 200});
        camera.set_position({0, 30, 9});
        camera.set_roll(random.angle());
        gfx.render({320, 200}, blue, [&](Renderer& r) {
            r.with_camera(camera, air, [&] {
                r.draw(Ground{.sprite = noise});
                for (int i = 0; i < 20; ++i) {
                    const Placement placement{at_height(random.point_in_circle({}, 40), 6),
                                              random.angle(),
                                              {1, 1, 1},
                                              random.angle(),
                                              0,
                                              static_cast<DrawMode>(2 + i % 4),
                                              i % 3 == 0};
                    r.draw(meshes[i / 4 % 2], placement, i % 5 == 0 ? half_white : Color::white);
                }
            });
        });
        return gfx.screenshot();
    };
    const std::shared_ptr<Gpu> gpu = open_gpu();
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Image expected = frame_on({.threads = 1, .simd = Simd::scalar}, seed);
        EXPECT_TRUE(frame_on({.threads = 1}, seed) == expected) << seed;
        EXPECT_TRUE(frame_on({.threads = 3}, seed) == expected) << seed;
        EXPECT_GE(likeness(frame_on({.gpu = gpu}, seed), expected), 0.99) << seed;
    }
}

}  // namespace
}  // namespace parlor::test
