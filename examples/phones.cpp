// Phones as gamepads: whoever scans the code gets a dot to steer. So does each pad.
#include <map>
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

struct Dot {
    int player = 0;
    Color color{};
    Vec2 position{220, 90};
};

}  // namespace

int main(int argc, char** argv) {
    remote::PhoneOptions options;
    remote::Phones* phones = nullptr;
    std::map<int, Dot> dots;  // By the player's id.

    const auto init = [&](Context& ctx) {
        ctx.input().set_player_options({.share_first_player = false, .protect_first_player = true});
        ctx.input().set_label("action", "Grow");
        phones = &remote::open_phones(ctx, options);
        ctx.ui().root().add<remote::QrCode>({.anchor = anchor::left, .offset = {8, 0}}, phones->url());
    };
    const auto update = [&](Context& ctx) {
        for (const auto [player, id, joined] : ctx.input().player_changes()) {
            if (joined) {
                dots[id] = {player, Color::hsv(ctx.random().unit(), 0.6f, 1)};
                phones->set_color(player, dots[id].color);
            } else {
                dots.erase(id);
            }
        }
        for (auto& [id, dot] : dots) {
            const PlayerInput input = ctx.input().player(dot.player);
            dot.position += input.axis("move") * 80.0f * ctx.dt();
            if (input.pressed("confirm")) ctx.rumble(dot.player);
        }
    };
    const auto draw = [&](Context& ctx, Renderer& r) {
        for (const auto& [id, dot] : dots) {
            const PlayerInput input = ctx.input().player(dot.player);
            r.fill_circle(dot.position, 5 + 8 * input.held_time("action"), dot.color.faded(input.is_away() ? 0.3f : 1));
        }
    };
    return run({.title = "Phones",
                .args = {argc, argv},
                .background = Color::hex("1d2b53"),
                .flags = {{"--bind", options.address, "Listen on this address alone"},
                          {"--port", options.port, "Listen on this port"}}},
               {.init = init, .update = update, .draw = draw});
}
