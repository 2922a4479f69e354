// A camera that follows, zooms and shakes, in a world with +y up.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr Size cells{40, 24};
constexpr int cell_size = 20;
constexpr Rect world = Rect::of({cells.w * cell_size, cells.h* cell_size});

void draw_ground(Renderer& r, const Camera2D& camera) {
    for (int y = 0; y < cells.h; ++y) {
        for (int x = 0; x < cells.w; ++x) {
            const Rect cell = Recti{x * cell_size, y * cell_size, cell_size, cell_size};
            if (!camera.is_visible(cell)) continue;
            r.fill_rect(cell, (x + y) % 2 == 0 ? Color::hex("2b6e4f") : Color::hex("327a57"));
            if (white_noise(x, y) < 0.1f) r.fill_circle(cell.center(), 7, Color::hex("17452f"));
        }
    }
}

}  // namespace

int main(int argc, char** argv) {
    Vec2 player = world.center();

    const auto init = [&](Context& ctx) {
        ctx.camera().set_bounds(world);
        ctx.camera().center_on(player);
    };
    const auto update = [&](Context& ctx) {
        Camera2D& camera = ctx.camera();
        player += ctx.input().axis("move") * 110 * ctx.dt();
        player = {math::clamp(player.x, 0, world.w), math::clamp(player.y, 0, world.h)};
        if (ctx.input().pressed("action")) camera.shake(0.7f);
        camera.set_zoom(math::approach(camera.zoom(), ctx.input().down("confirm") ? 2 : 1, 4 * ctx.dt()));
        camera.follow(player, ctx.dt(), {.sharpness = 6, .dead_zone = {24, 12}});
    };
    const auto draw = [&](Context& ctx, Renderer& r) {
        r.with_camera(ctx.camera(), [&] {
            draw_ground(r, ctx.camera());
            r.fill_circle(player, 6, Color::hex("ffd94a"));
            ctx.font().draw(r, "You", player + Vec2{0, 18}, {.align = Align::center});
        });
        ctx.font().draw(r, "Arrows move, Enter zooms, Space shakes", {4, 4}, {.shadow = Color::black});
    };
    return run({.title = "Camera", .y_axis = YAxis::up, .args = {argc, argv}},
               {.init = init, .update = update, .draw = draw});
}
