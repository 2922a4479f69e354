// Filled and outlined shapes, lines, gradients and panels.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr Color gold = Color::hex("ffd94a");
constexpr Color rose = Color::hex("ff4575");
constexpr Color cyan = Color::hex("4fe3ff");
constexpr Color mint = Color::hex("6bf59a");

std::array<Vec2, 10> star(float radius) {
    std::array<Vec2, 10> points;
    float angle = 0;
    for (std::size_t i = 0; i < points.size(); ++i, angle += math::tau / 10) {
        points[i] = Vec2::from_angle(angle) * (i % 2 == 0 ? radius : radius / 2);
    }
    return points;
}

void draw(Context& ctx, Renderer& r) {
    const float time = static_cast<float>(ctx.tick()) * ctx.dt();
    r.fill_gradient(Rect::of(r.size()), Color::hex("15132e"), Color::hex("36215a"));

    r.fill_rect({16, 18, 40, 36}, rose);
    r.stroke_rect({16, 72, 40, 36}, rose, 2);
    r.fill_circle({92, 36}, 18, gold);
    r.stroke_circle({92, 90}, 18, gold);
    r.fill_ellipse({152, 36}, {26, 14}, cyan);
    r.stroke_ellipse({152, 90}, {26, 14}, cyan, 3);
    r.with_transform({.position = {214, 36}, .rotation = time}, [&] { r.fill_polygon(star(22), mint); });
    r.with_transform({.position = {214, 90}, .rotation = -time}, [&] { r.stroke_polygon(star(20), mint, 2); });
    r.fill_triangles({{{278, 16}, rose}, {{302, 56}, mint}, {{254, 56}, cyan}});
    r.fill_radial_gradient({278, 90}, 26, gold, rose.faded(0));

    r.line({16, 164}, {56, 126}, Color::white);
    r.polyline({{66, 160}, {86, 130}, {106, 160}, {126, 130}}, Color::white.faded(0.5f), 6);
    const Rect box{150, 126, 154, 38};
    r.panel(box, {.border = cyan, .corner_radius = 6});
    ctx.font().draw(r, "A panel", box.center(), {.align = Align::center, .vertical_align = VerticalAlign::middle});
}

}  // namespace

int main(int argc, char** argv) { return run({.title = "Shapes", .args = {argc, argv}}, {.draw = draw}); }
