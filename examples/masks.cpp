// Masks by shape and by alpha, inverted and nested; colour matrices; and a custom blend. The arrows move the masks.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr Size cell{80, 90};
constexpr Vec2 middle{40, 38};

/// What is beneath, less what is drawn.
constexpr CustomBlend subtract{.color = {BlendFactor::one, BlendFactor::one, BlendEquation::reverse_subtract}};

void draw_stripes(Renderer& r) {
    for (int i = 0; i < 8; ++i) r.fill_rect(Recti{8, 6 + 8 * i, 64, 8}, Color::hsv(static_cast<float>(i) / 8, 0.7f, 1));
}

}  // namespace

int main(int argc, char** argv) {
    Vec2 at = middle;
    const auto update = [&](Context& ctx) {
        at += ctx.input().axis("move") * 60 * ctx.dt() + (middle - at) * 2 * ctx.dt();
    };

    const auto draw = [&](Context& ctx, Renderer& r) {
        const auto stripes = [&] { draw_stripes(r); };
        const auto disc = [&] { r.fill_circle(at, 26, Color::white); };
        const auto glow = [&] { r.fill_radial_gradient(at, 32, Color::white, Color::transparent); };
        const auto letters = [&] { ctx.font().draw(r, "Hi", at - Vec2{18, 16}, {.scale = 4}); };

        int count = 0;
        const auto show = [&](std::string_view caption, FunctionRef<void()> body) {
            r.with_view(Recti{count % 4 * cell.w, count / 4 * cell.h, cell.w, cell.h}, cell, [&] {
                body();
                ctx.font().draw(r, caption, {8, 74});
            });
            ++count;
        };
        show("shape", [&] { r.with_mask(disc, stripes); });
        show("inverted", [&] { r.with_mask({.invert = true}, disc, stripes); });
        show("alpha", [&] { r.with_mask(glow, stripes); });
        show("nested", [&] { r.with_mask(disc, [&] { r.with_mask({.invert = true}, letters, stripes); }); });
        show("sepia", [&] { r.with_color_matrix(ColorMatrix::sepia(), stripes); });
        show("hue", [&] { r.with_color_matrix(ColorMatrix::hue(static_cast<float>(ctx.tick()) / 240), stripes); });
        show("flash", [&] { r.with_color_matrix(ColorMatrix::flash(Color::white, 0.6f), stripes); });
        show("subtract", [&] {
            stripes();
            r.with_blend(subtract, glow);
        });
    };
    return run({.title = "Masks", .args = {argc, argv}, .background = Color::hex("15132e")},
               {.update = update, .draw = draw});
}
