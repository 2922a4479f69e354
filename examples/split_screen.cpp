// Two players, each with a view and a camera. The second plays with a second gamepad.
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

constexpr Size half{159, 180};

struct Player {
    Rect viewport;
    Color color;
    Vec2 position;
    Camera2D camera{half};
};

}  // namespace

int main(int argc, char** argv) {
    std::array players{Player{{0, 0, half.w, half.h}, Color::hex("ff4575"), {-25, -10}},
                       Player{{161, 0, half.w, half.h}, Color::hex("4fe3ff"), {25, 10}}};

    const auto update = [&](Context& ctx) {
        for (int i = 0; i < 2; ++i) {
            players[i].position += ctx.input().player(i).axis("move") * 90 * ctx.dt();
            players[i].camera.follow(players[i].position, ctx.dt());
        }
    };
    const auto draw_world = [&](Renderer& r) {
        for (int ring = 1; ring <= 12; ++ring)
            r.stroke_circle({}, 32.0f * static_cast<float>(ring), Color::hex("36215a"), 3);
        for (const Player& player : players) r.fill_circle(player.position, 6, player.color);
    };
    const auto draw = [&](Context&, Renderer& r) {
        for (const Player& player : players) {
            r.with_view(player.viewport, half, [&] {
                r.clear(Color::hex("15132e"));
                r.with_camera(player.camera, [&] { draw_world(r); });
                r.stroke_rect(Rect::of(r.size()), player.color);
            });
        }
    };
    return run({.title = "Split screen", .args = {argc, argv}}, {.update = update, .draw = draw});
}
