#include <parlor/parlor.hpp>

int main(int argc, char** argv) {
    parlor::Vec2 ship{160, 90};
    return parlor::run({.title = "Hello", .args = {argc, argv}}, {
        .update = [&](parlor::Context& ctx) { ship += ctx.input().axis("move") * 60.0f * ctx.dt(); },
        .draw = [&](parlor::Context& ctx, parlor::Renderer& r) {
            r.fill_circle(ship, 6, parlor::Color::hex("ffec27"));
            ctx.font().draw(r, "Hello, world", {4, 4});
        },
    });
}
