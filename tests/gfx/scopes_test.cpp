#include "gfx/canvas.hpp"

namespace parlor::test {
namespace {

class Scopes : public Canvas {
protected:
    Color blended(Blend blend, Color source, Color beneath) {
        const auto body = [&](Renderer& r) { r.with_blend(blend, [&] { r.fill_rect({0, 0, 9, 1}, source); }); };
        return draw({9, 1}, body, beneath).get(8, 0);
    }
};

TEST_F(Scopes, BlendsOfOpaqueColours) {
    const Color source{200, 51, 0};
    const Color beneath{100, 100, 255};
    EXPECT_EQ(blended(Blend::alpha, source, beneath), source);
    EXPECT_EQ(blended(Blend::add, source, beneath), (Color{255, 151, 255}));
    EXPECT_EQ(blended(Blend::multiply, source, beneath), (Color{78, 20, 0}));
    EXPECT_EQ(blended(Blend::screen, source, beneath), (Color{222, 131, 255}));
    EXPECT_EQ(blended(Blend::lighten, source, beneath), (Color{200, 100, 255}));
    EXPECT_EQ(blended(Blend::darken, source, beneath), (Color{100, 51, 0}));
    EXPECT_EQ(blended(Blend::replace, source, beneath), source);
    EXPECT_EQ(blended(Blend::erase, source, beneath), Color::transparent);
}

TEST_F(Scopes, BlendsOfTranslucentColours) {
    const Color source{255, 0, 0, 51};
    const Color beneath{40, 250, 100};
    EXPECT_EQ(blended(Blend::alpha, source, beneath), (Color{83, 200, 80}));
    EXPECT_EQ(blended(Blend::add, source, beneath), (Color{91, 250, 100}));
    EXPECT_EQ(blended(Blend::multiply, source, beneath), (Color{40, 200, 80}));
    EXPECT_EQ(blended(Blend::screen, source, beneath), (Color{83, 250, 100}));
    EXPECT_EQ(blended(Blend::lighten, source, beneath), (Color{51, 250, 100}));
    EXPECT_EQ(blended(Blend::darken, source, beneath), (Color{40, 204, 100}));
    EXPECT_EQ(blended(Blend::replace, source, beneath), source);
    EXPECT_EQ(blended(Blend::replace, Color::transparent, beneath), Color::transparent);
    EXPECT_EQ(blended(Blend::erase, source, beneath), beneath.with_alpha(204));
    EXPECT_EQ(blended(Blend::alpha, source, Color::transparent), source);
}

TEST_F(Scopes, AnyAlphaOverOpaqueStaysOpaque) {
    for (int alpha = 0; alpha < 256; ++alpha) {
        for (const Blend blend :
             {Blend::alpha, Blend::add, Blend::multiply, Blend::screen, Blend::lighten, Blend::darken}) {
            ASSERT_EQ(blended(blend, {9, 99, 199, std::uint8_t(alpha)}, red).a, 255);
        }
    }
}

TEST_F(Scopes, OrderIsByLayerThenByCall) {
    expect_picture({"rg#b"}, [](Renderer& r) {
        r.clear(Color::white);
        r.with_layer(2, [&] {
            r.fill_rect({0, 0, 1, 1}, blue);
            r.with_layer(-1, [&] { r.fill_rect({0, 0, 4, 1}, blue); });
        });
        r.fill_rect({0, 0, 3, 1}, Color::white);
        r.with_layer(2, [&] { r.fill_rect({0, 0, 1, 1}, red); });
        r.fill_rect({0, 0, 2, 1}, green);
    });
}

TEST_F(Scopes, ClearWipesEveryLayerAndLiesBeneathWhatFollows) {
    expect_picture({"rrrr", "rgbr", "rrrr"}, [](Renderer& r) {
        r.with_layer(5, [&] { r.fill_rect({0, 0, 4, 3}, red); });
        r.with_clip({1, 1, 2, 1}, [&] { r.with_blend(Blend::add, [&] { r.clear(green); }); });
        r.with_layer(-5, [&] { r.fill_rect({2, 0, 2, 3}, blue); });
    });
    expect_picture({"gg"}, [](Renderer& r) {
        r.with_layer(5, [&] { r.fill_rect({0, 0, 1, 1}, red); });
        r.clear(green);
    });
}

TEST_F(Scopes, ClearInsideALayerBelongsToIt) {
    expect_picture({"gr"}, [](Renderer& r) {
        r.with_layer(1, [&] { r.with_view({0, 0, 1, 1}, {9, 9}, [&] { r.clear(green); }); });
        r.fill_rect({0, 0, 2, 1}, red);
    });
}

TEST_F(Scopes, ClipsNestAndIgnoreTheCamera) {
    Camera2D camera({5, 2});
    camera.set_zoom(3);
    camera.center_on({100, 100});
    expect_picture({".rgg.", ".rrr."}, [&](Renderer& r) {
        r.with_camera(camera, [&] {
            r.with_clip({1, -1e9f, 3, 3e9f}, [&] {
                r.fill_rect({0, 0, 200, 200}, red);
                r.with_clip({2, 0, 9, 1}, [&] { r.fill_rect({0, 0, 200, 200}, green); });
                r.with_clip({4, 0, 1, 2}, [&] { r.clear(blue); });
            });
        });
    });
}

TEST_F(Scopes, TransformsCompose) {
    expect_picture({"g...", "....", ".rr.", ".rr."}, [](Renderer& r) {
        r.with_transform({.position = {3, 0}, .rotation = math::pi / 2}, [&] {
            r.with_transform({.position = {2, 0}, .scale = 2}, [&] {
                r.fill_rect({0, 0, 1, 1}, red);
                r.with_canvas([&] { r.fill_rect({0, 0, 1, 1}, green); });
            });
        });
    });
}

TEST_F(Scopes, AViewIsACanvasOfItsOwn) {
    const Texture texture = texture_of({"rg"});
    Camera2D camera({2, 1});
    camera.set_position({1, 0});
    expect_picture({".ggbb.", ".ggbb.", "......"}, [&](Renderer& r) {
        r.with_view({1, 0, 4, 2}, {2, 1}, [&] {
            EXPECT_EQ(r.size(), (Size{2, 1}));
            r.with_camera(camera, [&] {
                r.draw(texture, {});
                r.with_clip({1, 0, 5, 5}, [&] { r.fill_rect({-9, -9, 99, 99}, blue); });
            });
        });
        EXPECT_EQ(r.size(), (Size{6, 3}));
    });
    EXPECT_THAT(error_of([&] { draw({1, 1}, [](Renderer& r) { r.with_view({}, {0, 5}, [] {}); }); }), HasSubstr("0x5"));
}

TEST_F(Scopes, RestoreOnThrowAndKeepWhatWasDrawn) {
    Camera2D camera({3, 1});
    camera.set_position({50, 0});
    expect_picture({"rg."}, [&](Renderer& r) {
        const auto failing = [&] {
            r.fill_rect({0, 0, 9, 1}, red);
            r.push_camera(camera);
            throw Error("no");
        };
        EXPECT_EQ(error_of([&] { r.with_layer(1, [&] { r.with_clip({0, 0, 1, 1}, failing); }); }), "no");
        r.fill_rect({0, 0, 2, 1}, green);
    });
}

TEST_F(Scopes, PushedCamerasMustBalanceByTheFramesEnd) {
    Camera2D camera({3, 1});
    camera.set_position({-2, 0});
    expect_picture({"g.r"}, [&](Renderer& r) {
        r.push_camera(camera);
        r.fill_rect({0, 0, 1, 1}, red);
        r.pop_camera();
        r.fill_rect({0, 0, 1, 1}, green);
    });
    const auto error_in = [&](const auto& body) { return error_of([&] { draw({3, 1}, body); }); };
    EXPECT_THAT(error_in([&](Renderer& r) { r.push_camera(camera); }), HasSubstr("push_camera has no pop_camera"));
    EXPECT_THAT(error_in([&](Renderer& r) { r.pop_camera(); }), HasSubstr("pop_camera has no push_camera"));
    EXPECT_THAT(error_in([&](Renderer& r) { r.with_layer(1, [&] { r.push_camera(camera); }); }),
                HasSubstr("same scope"));
    EXPECT_EQ(rows_of(gfx.screenshot()), Rows{"g.r"});
    expect_picture({"r.."}, [](Renderer& r) { r.fill_rect({0, 0, 1, 1}, red); });
}

}  // namespace
}  // namespace parlor::test
