// Post-processing, which leaves the UI alone. Left and right change the style.
#include <algorithm>
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

struct Style {
    std::string name;
    PostSettings post;
};

/// A 16-cell look-up table that turns all colours toward a blue night.
Image night_table() {
    return Image::generate(256, 16, [](int x, int y) {
        const auto level = [](int cell) { return static_cast<std::uint8_t>(cell * 17); };
        const Color original{level(x % 16), level(y), level(x / 16)};
        return lerp(original * Color::hex("5a78ff"), Color::hex("101840"), 0.2f);
    });
}

std::vector<Style> make_styles(Graphics& gfx) {
    const Texture greens = gfx.texture(Image::generate(
        4, 1, [](int x, int) { return lerp(Color::hex("10301c"), Color::hex("d0e890"), static_cast<float>(x) / 3); }));
    return {
        {"Arcade",
         {.bloom = {.intensity = 2, .threshold = 0.6f, .radius = 16}, .vignette = {0.8f}, .scanlines = {0.2f}}},
        {"Plain", default_post()},
        {"Old film", {.exposure = 1.3f, .saturation = 0, .contrast = 1.2f, .vignette = {.strength = 1, .start = 0.2f}}},
        {"Night", {.bloom = {.intensity = 1}, .lut = gfx.texture(night_table())}},
        {"Handheld", {.saturation = 0, .palette = greens}},
    };
}

void draw_world(Context& ctx, Renderer& r) {
    r.fill_gradient({0, 0, 320, 120}, Color::hex("15132e"), Color::hex("7e2553"));
    r.fill_circle({160, 96}, 36, Color::hex("ffa300"));
    r.fill_rect({0, 120, 320, 60}, Color::hex("1d2b53"));
    for (float x = -8; x <= 8; ++x) r.line({160 + x * 20, 120}, {160 + x * 70, 180}, Color::hex("4fe3ff"));
    const float time = static_cast<float>(ctx.tick()) * ctx.dt();
    for (float i = 0; i < 5; ++i) {
        const Vec2 turn = Vec2::from_angle(time + i * math::tau / 5);
        r.stroke_circle({160 + turn.x * 110, 60 + turn.y * 24}, 8, Color::hsv(i / 5, 0.7f, 1), 2);
    }
}

}  // namespace

int main(int argc, char** argv) {
    std::vector<Style> styles;
    const auto init = [&](Context& ctx) { styles = make_styles(ctx.gfx()); };
    const auto update = [&](Context& ctx) {
        if (ctx.input().pressed("right")) std::rotate(styles.begin(), styles.begin() + 1, styles.end());
        if (ctx.input().pressed("left")) std::rotate(styles.begin(), styles.end() - 1, styles.end());
        ctx.gfx().set_post(styles.front().post);
        ctx.ui().panel({.anchor = anchor::bottom, .offset = {0, -6}},
                       [&] { ctx.ui().label("< " + styles.front().name + " >"); });
    };
    return run({.title = "Post-processing", .args = {argc, argv}},
               {.init = init, .update = update, .draw = draw_world});
}
