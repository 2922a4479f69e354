#include "support/limits.hpp"

#include "gfx/gl/textures.hpp"
#include "parlor/gfx.hpp"
#include "parlor/image.hpp"

namespace parlor::test {
namespace {

TEST(Limits, ACoordinateThatIsDrawn) {
    constexpr float last = 2'097'152;
    Graphics gfx;
    for (const float reach : {last, last + 1}) {
        const std::vector<std::function<void(Renderer&)>> shapes{
            [&](Renderer& r) { r.fill_rect({0, 0, reach, 4}, Color::white); },
            [&](Renderer& r) { r.fill_rect({0, -reach, 4, reach + 4}, Color::white); },
            [&](Renderer& r) { r.fill_triangle({0, 0}, {reach, 0}, {0, 4}, Color::white); }};
        for (const auto& shape : shapes) {
            gfx.render({4, 4}, Color::black, shape);
            EXPECT_EQ(gfx.screenshot().get(1, 1), reach == last ? Color::white : Color::black)
                << &shape - shapes.data();
        }
    }
}

/// Mesa allows as much as an image can have, so this driver is made up.
TEST(Limits, ATextureOnASmallGpu) {
    detail::gl::Api gl{};
    gl.GetIntegerv = [](GLenum name, GLint* value) { *value = name == GL_MAX_TEXTURE_SIZE ? 2048 : 0; };
    gl.GetError = []() -> GLenum { return GL_NO_ERROR; };
    gl.GenTextures = [](auto...) {};
    gl.BindTexture = [](auto...) {};
    gl.TexImage2D = [](auto...) {};
    gl.TexParameteri = [](auto...) {};
    expect_limit(2048, "its limit is 2048 a side", [&](int side) { detail::gl::make_page(gl, {side, 1}); });
    expect_limit(2048, "its limit is 2048 a side", [&](int side) { detail::gl::make_page(gl, {1, side}); });
}

TEST(Limits, Threads) {
    expect_range(0, 256, "1 to 256", [](int threads) {
        Graphics gfx({.threads = threads});
        gfx.render({4, 4}, Color::white, [](Renderer&) {});
    });
}

TEST(Limits, ALutAndAPalette) {
    Graphics gfx;
    const auto show = [&](const PostSettings& post) {
        gfx.set_post(post);
        gfx.render({2, 2}, Color::black, [](Renderer&) {});
        EXPECT_EQ(gfx.screenshot().get(0, 0), Color::white);
    };
    expect_limit(64, "64", [&](int side) { show({.lut = gfx.texture(Image(side * side, side, Color::white))}); });
    expect_limit(256, "at most 256", [&](int count) { show({.palette = gfx.texture(Image(count, 1, Color::white))}); });
}

TEST(Limits, AShadersTexturesAndUniforms) {
    struct FullTable {
        std::array<float, 1024> values{};
    };
    Graphics gfx;
    const Shader shader = gfx.shader({.glsl = "shade"});
    EXPECT_EQ(error_of([&] { gfx.set_uniforms(shader, FullTable{}); }), "(no error)");
    const Sprite a = gfx.texture(Image(1, 1));
    EXPECT_EQ(error_of([&] { gfx.set_textures(shader, {a, a, a, a}); }), "(no error)");
    EXPECT_THAT(error_of([&] { gfx.set_textures(shader, {a, a, a, a, a}); }), HasSubstr("4"));
}

TEST(Limits, MoreBloomCountsAsTheMost) {
    Graphics gfx;
    const auto glow = [&](float intensity, float radius) {
        PostSettings post;
        post.bloom.intensity = intensity;
        post.bloom.radius = radius;
        gfx.set_post(post);
        gfx.render({1024, 64}, Color::black, [](Renderer& r) { r.fill_rect({24, 0, 64, 64}, Color::white); });
        return gfx.screenshot();
    };
    EXPECT_FALSE(glow(3.9f, 8) == glow(4, 8));
    EXPECT_TRUE(glow(4.1f, 8) == glow(4, 8));
    EXPECT_FALSE(glow(1, 2.5f) == glow(1, 2));
    EXPECT_TRUE(glow(1, 1.5f) == glow(1, 2));
    EXPECT_FALSE(glow(4, 240) == glow(4, 256));
    EXPECT_TRUE(glow(4, 270) == glow(4, 256));
}

}  // namespace
}  // namespace parlor::test
