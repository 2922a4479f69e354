// Shaders, each in GLSL for the GPU and in C++ for software: a lake that mirrors a render target, and a ghost that
// dissolves by a second texture. Left and right change the swell.
#include <algorithm>
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr Size shore_size{320, 110};

/// As the block in assets/water.glsl.
struct Water {
    float time = 0;
    float swell = 2;
    Rgba deep{0.02f, 0.08f, 0.2f, 1};
};

void shade_water(PixelRun run, const Water& water) {
    for (Fragment& f : run) {
        const float depth = 1 - f.uv.y / run.source_size().y;
        const float ripple = math::sin(f.uv.y * 0.7f + water.time * 3) * water.swell * (0.3f + depth);
        const Rgba mirrored = run.source(f.uv + Vec2{ripple, 0});
        f.color = mirrored + (water.deep - mirrored) * (0.25f + 0.6f * depth);
    }
}

struct Dissolve {
    float amount = 0;
};

constexpr std::string_view dissolve_glsl = R"(
uniform Dissolve { float amount; };

vec4 shade(Fragment f) {
    float left = extra(0, f.uv).r - amount;
    if (left < 0.0) return vec4(0.0);
    return left < 0.1 ? vec4(1.0, 0.5, 0.1, 1.0) * f.color.a : f.color;
})";

void shade_dissolve(PixelRun run, const Dissolve& dissolve) {
    for (Fragment& f : run) {
        const float left = run.extra(0, f.uv).r - dissolve.amount;
        if (left < 0.1f) f.color = left < 0 ? Rgba{} : Rgba{1, 0.5f, 0.1f, 1} * f.color.a;
    }
}

class Lake final : public Game {
public:
    void init(Context& ctx) override {
        Graphics& gfx = ctx.gfx();
        shore_ = gfx.target(shore_size, {.filter = Filter::linear});
        ghost_ = gfx.texture(Image::generate(32, 40, [](int x, int y) {
            const bool is_eye = y >= 12 && y < 18 && (x / 4 == 2 || x / 4 == 5);
            const bool is_body = y < 16 ? (x - 16) * (x - 16) + (y - 16) * (y - 16) < 256 : y < 35 + x % 8 / 2;
            return is_body && !is_eye ? Color::white : Color::transparent;
        }));
        water_shader_ = ctx.assets().shader("water.glsl", shade_water);
        dissolve_ = gfx.shader({.name = "dissolve", .glsl = dissolve_glsl, .software = shade_dissolve});
        const Image noise = Image::generate(32, 40, [&](int, int y) {
            return Color::hsv(0, 0, ctx.random().between(0, 0.4f) + static_cast<float>(y) / 70);
        });
        gfx.set_textures(dissolve_, {gfx.texture(noise)});
    }

    void update(Context& ctx) override {
        water_.time += ctx.dt();
        water_.swell = std::clamp(water_.swell + ctx.input().axis("move").x * 4 * ctx.dt(), 0.0f, 8.0f);
        ctx.gfx().set_uniforms(water_shader_, water_);
        ctx.gfx().set_uniforms(dissolve_, Dissolve{0.3f - 0.6f * math::cos(water_.time)});
    }

    void draw(Context&, Renderer& r) override {
        r.draw_to(shore_, [&] { draw_shore(r); });
        r.draw(shore_, {});
        r.with_shader(water_shader_, [&] { r.draw_stretched(shore_, {0, 110, 320, 70}, {.flip_y = true}); });
    }

private:
    void draw_shore(Renderer& r) const {
        r.fill_gradient(Rect::of(r.size()), Color::hex("1d2b53"), Color::hex("ff77a8"));
        r.fill_circle({240, 44}, 18, Color::hex("fff1e8"));
        r.fill_polygon({{0, 110}, {50, 50}, {95, 92}, {130, 70}, {200, 110}}, Color::hex("15132e"));
        r.with_shader(dissolve_, [&] { r.draw(ghost_, {170, 56 + 4 * math::sin(water_.time * 2)}); });
    }

    Water water_;
    RenderTarget shore_;
    Texture ghost_;
    Shader water_shader_;
    Shader dissolve_;
};

}  // namespace

int main(int argc, char** argv) {
    Lake lake;
    return run({.title = "Shaders", .args = {argc, argv}}, lake);
}
