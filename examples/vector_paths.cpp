// Vector paths: curves, gradients, joins, caps, dashes and a mask. Resize the window, and every edge stays sharp.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr Color ink = Color::hex("e8ecf8");
constexpr Color coral = Color::hex("ff6b6b");
constexpr Color gold = Color::hex("ffd866");
constexpr Color sky = Color::hex("5aa9ff");

VectorPath heart() {
    VectorPath path;
    path.move_to({0, 55}).cubic_to({-110, -15}, {-40, -85}, {0, -28}).cubic_to({40, -85}, {110, -15}, {0, 55});
    return path.close();
}

/// A star whose outline crosses itself, so that the fill rule decides whether its middle is inside.
VectorPath pentagram() {
    VectorPath path;
    for (const float point : {0.0f, 2.0f, 4.0f, 1.0f, 3.0f}) path.line_to(Vec2{0, -62}.rotated(point * math::tau / 5));
    return path.close();
}

class Showcase : public Game {
public:
    void init(Context& ctx) override {
        const auto stripe = [](int x, int /*y*/) { return x < 8 ? sky : Color::hex("1b3a6b"); };
        stripes_ = ctx.gfx().texture(Image::generate(16, 16, stripe), {.repeat = true});
    }

    void draw(Context& ctx, Renderer& r) override {
        const float seconds = (static_cast<float>(ctx.tick()) + ctx.alpha()) * ctx.dt();
        r.fill_gradient(Rect::of(r.size()), Color::hex("1b1f2f"), Color::hex("0b0d16"));
        r.with_transform({{110, 100}, 0, 1 + 0.05f * math::sin(seconds * 5)}, [&] { draw_heart(r); });
        r.with_transform({{320, 100}, seconds / 3}, [&] { draw_star(r); });
        r.with_transform({{530, 95}}, [&] { draw_dial(r, seconds); });
        r.with_transform({{45, 215}}, [&] { draw_joins(r); });
        r.with_transform({{320, 265}}, [&] { draw_dashes(r, seconds); });
        r.with_transform({{530, 265}}, [&] { draw_masked(r, seconds); });
    }

private:
    void draw_heart(Renderer& r) const {
        r.fill_path(heart_,
                    Brush::radial_gradient({-20, -25}, 90, {{0, ink}, {0.3f, coral}, {1, Color::hex("8c1c4d")}}));
    }

    void draw_star(Renderer& r) const {
        r.fill_path(star_, Brush::linear_gradient({-60, 0}, {60, 0}, {{0, gold}, {1, coral}}), FillRule::even_odd);
        r.stroke_path(star_, ink, {.width = 1.5f, .join = LineJoin::round});
    }

    static void draw_dial(Renderer& r, float seconds) {
        const float top = -math::pi / 2;
        const float now = top + math::wrap(seconds + 4, 0, math::tau);
        r.stroke_circle({}, 60, ink.faded(0.15f), 10);
        r.stroke_arc({}, 60, top, now, sky, 10);
        r.fill_pie({}, 42, top, now, sky.faded(0.5f));
    }

    static void draw_joins(Renderer& r) {
        const VectorPath peak = VectorPath().move_to({0, 26}).line_to({45, 0}).line_to({85, 26}).line_to({130, 0});
        r.stroke_path(peak, coral, {12, LineJoin::miter, LineCap::butt});
        r.with_transform({{0, 38}}, [&] { r.stroke_path(peak, gold, {12, LineJoin::round, LineCap::round}); });
        r.with_transform({{0, 76}}, [&] { r.stroke_path(peak, sky, {12, LineJoin::bevel, LineCap::square}); });
    }

    static void draw_dashes(Renderer& r, float seconds) {
        r.stroke_path(VectorPath().add_rounded_rect({-80, -58, 160, 116}, 24), ink,
                      {.width = 3, .cap = LineCap::round, .dashes = {12, 8, 0, 8}, .dash_offset = seconds * 30});
        r.spline({{-55, 25}, {-5, -35}, {25, 10}, {-20, 5}, {10, -25}, {55, 30}}, gold.faded(0.6f), 9);
    }

    void draw_masked(Renderer& r, float seconds) const {
        r.with_mask(heart_, FillRule::non_zero, [&] {
            r.fill_path(VectorPath().add_rect({-80, -70, 160, 140}),
                        Brush::texture(stripes_, {{seconds * 20, 0}, 0.6f}));
            r.fill_circle({40 * math::sin(seconds), -10}, 28, gold);
        });
    }

    VectorPath heart_ = heart();
    VectorPath star_ = pentagram();
    Texture stripes_;
};

}  // namespace

int main(int argc, char** argv) {
    return run<Showcase>({.title = "Vector paths",
                          .canvas = {640, 360},
                          .args = {argc, argv},
                          .scaling = Scaling::native,
                          .smooth = true});
}
