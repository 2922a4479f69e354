// The pointer, the wheel and an action of the game's own: drag to paint, turn the wheel for size, C to clear.
#include <parlor/parlor.hpp>

using namespace parlor;

int main(int argc, char** argv) {
    constexpr Color paper = Color::hex("f0dcc0");
    Image picture(320, 180, paper);
    Texture texture;
    Vec2 brush;
    float radius = 4;

    const auto init = [&](Context& ctx) {
        ctx.input().bind("wipe", {Key::c, MouseButton::right});
        texture = ctx.gfx().texture(picture);
    };
    const auto update = [&](Context& ctx) {
        const Input& input = ctx.input();
        radius = math::clamp(radius + input.wheel().y, 1, 20);
        if (input.pressed("wipe")) picture.clear(paper);
        if (input.down(MouseButton::left)) {
            const Vec2 from = input.pressed(MouseButton::left) ? input.pointer() : brush;
            const Color color = Color::hsv(static_cast<float>(ctx.tick() % 240) / 240, 0.7f, 0.9f);
            const int dabs = 1 + math::floor_to_int(distance(from, input.pointer()));
            for (int dab = 1; dab <= dabs; ++dab) {
                const Vec2 at = lerp(from, input.pointer(), static_cast<float>(dab) / static_cast<float>(dabs));
                picture.fill_circle(Vec2i::floor(at), math::round_to_int(radius), color);
            }
        }
        brush = input.pointer();
        ctx.gfx().update(texture, picture);
    };
    const auto draw = [&](Context& ctx, Renderer& r) {
        r.draw(texture, {});
        r.stroke_circle(brush, radius + 1, Color::black);
        ctx.font().draw(r, "Drag to paint, wheel for size, C to clear", {4, 4}, {.color = Color::black});
    };
    return run({.title = "Paint", .args = {argc, argv}}, {.init = init, .update = update, .draw = draw});
}
