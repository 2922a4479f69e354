#include <parlor/gfx.hpp>
#include <parlor/platform.hpp>

#include "canvas.hpp"

namespace compat {

CASE(textures_and_frames) {
    Graphics gfx(GraphicsOptions{.threads = 2, .simd = Simd::scalar, .gpu = nullptr});
    CHECK(gfx.backend() == Backend::software && !gfx.driver().empty() && GraphicsOptions::max_threads >= 256);
    Texture texture = gfx.texture(Image(2, 1, red), TextureOptions{.filter = Filter::linear});
    gfx.update(texture, Image(1, 1, blue), {1, 0});
    CHECK(texture.width() == 2 && texture.height() == 1 && gfx.read(texture).get(1, 0) == blue);
    CHECK(about(SHOT(r.draw(texture, {}, {.scale = 8})).get(8, 0), {112, 0, 143}, 2));
    texture = gfx.replace(texture, quarters());
    CHECK(texture.size() == Size{2, 2} && gfx.read(texture) == quarters() && gfx.alive(texture));

    gfx.render(
        {2, 2}, black, [&](Renderer& r) { r.fill_rect({0, 0, 1, 1}, red); }, 4,
        [](Renderer& r) { r.fill_rect({1, 0, 0.25f, 1}, blue); });
    gfx.finish();
    const Frame frame = gfx.frame();
    CHECK(frame.size == Size{8, 8} && frame.stride >= 8 && *reinterpret_cast<const std::uint8_t*>(frame.pixels) == 255);
    CHECK(ink(gfx.screenshot()) == Recti{0, 0, 5, 4} && gfx.draw_count() >= 2 && gfx.draw_calls() == 0);
    gfx.destroy(texture);
    CHECK(!gfx.alive(texture));
    THROWS(gfx.read(texture));

    AtlasBuilder builder;
    builder.add_grid("part", quarters(), {1, 1});
    const Atlas atlas = gfx.atlas(builder, {.filter = Filter::nearest});
    CHECK(atlas.contains("part3") && atlas.names().size() == 4 && atlas.frames("part").at(1) == atlas.sprite("part1"));
    CHECK(SHOT(r.draw(atlas.sprite("part2"), {})).get(0, 0) == blue);
    gfx.destroy(atlas);
    CHECK(!gfx.alive(atlas.pages().at(0)));

    // A machine may have no GPU, so this is only linked.
    std::shared_ptr<Gpu> (*volatile opener)() = [] { return open_gpu(); };
    CHECK(opener != nullptr && Backend::gpu != Backend::prefer_gpu);
}

CASE(targets_and_post) {
    Graphics gfx;
    const RenderTarget target = gfx.target({2, 2});
    const PostSettings dim{.exposure = 0.2f,
                           .bloom = {.intensity = 0, .threshold = 0.7f, .radius = 8},
                           .saturation = 1,
                           .contrast = 1,
                           .vignette = {.strength = 0, .start = 0.4f},
                           .lut = {},
                           .palette = {},
                           .scanlines = {.strength = 1, .period = 2},
                           .includes_ui = false};
    static_assert(PostSettings::max_lut_side >= 64 && PostSettings::max_palette_colors >= 256);
    gfx.draw_to(target, [](Renderer& r) { r.clear(red); });
    CHECK(gfx.read(target) == Image(2, 2, red));
    gfx.draw_to(target, dim, [](Renderer&) {});
    CHECK(about(gfx.read(target).get(0, 0), {51, 0, 0}) && gfx.read(target).get(0, 1) == black);
    CHECK(SHOT(r.draw_to(target, [&] { r.clear(blue); }), r.draw(target, {})).get(1, 1) == blue);
    CHECK(SHOT(r.draw_to(target, dim, [&] { r.clear(blue); }), r.draw(target, {})).get(1, 1) == black);
    gfx.lose_device();
    CHECK(gfx.recover() && !gfx.recover() && gfx.read(target).get(0, 0).a == 0);

    CHECK(about(SHOT(r.clear(red), r.set_post(dim)).get(0, 0), {51, 0, 0}) && gfx.post() == default_post());
    CHECK(SHOT(r.clear(red), r.configure_post([](PostSettings& post) { post.exposure = 0; })).get(0, 0) == black);
    gfx.set_post({.palette = gfx.texture(quarters())});
    gfx.configure_post([](PostSettings& post) { post.includes_ui = true; });
    CHECK(gfx.post().includes_ui && SHOT(r.clear({200, 9, 9})).get(0, 0) == red);
}

struct EveryUniform {
    bool is_on = false;
    int whole = 0;
    unsigned natural = 0;
    float gain = 0;
    Vec2 uv{};
    Vec3 three{};
    Vec4 four{.x = 0, .y = 0, .z = 0, .w = 1};
    Vec2i cell{};
    Color color{};
    Rgba rgba{.r = 0, .g = 0, .b = 0, .a = 1};
    Mat2 two_by_two{.columns = {{1, 0}, {0, 1}}};
    Mat3 three_by_three{};
    Mat4 four_by_four{};
    std::array<float, 2> pair{};
};

CASE(shaders) {
    Graphics gfx;
    const Texture texture = gfx.texture(quarters());
    const SoftwareShader mirror = [](PixelRun run) {
        for (Fragment& f : run) f.color = run.source(run.source_size() - f.uv) * f.tint;
    };
    const Shader shader =
        gfx.shader({.name = "mirror", .glsl = "vec4 shade(Fragment f) { return f.color; }", .software = mirror});
    const auto shaded = [&] { return SHOT(r.with_shader(shader, [&] { r.draw(texture, {}); })).cropped({0, 0, 2, 2}); };
    CHECK(shaded() == quarters().turned(2));

    gfx.replace(shader, ShaderSource{.software = [](PixelRun run, const EveryUniform& values) {
                    for (Fragment* f = run.begin(); f != run.end(); ++f) {
                        const Rgba extra = run.extra(0, run.extra_size(0) - f->position + values.uv);
                        f->color = extra * values.gain + values.rgba - values.rgba;
                    }
                }});
    gfx.set_uniforms(shader, EveryUniform{.gain = 1});
    gfx.set_textures(shader, {gfx.texture(quarters().flipped_x())});
    CHECK(shaded() == quarters().flipped_y() && gfx.alive(shader) && Shader::max_textures >= 4);
    gfx.destroy(shader);
    CHECK(!gfx.alive(shader));
}

}  // namespace compat
