#include "engine/loop/error_screen.hpp"

#include "parlor/engine/context.hpp"
#include "parlor/gfx/renderer.hpp"
#include "parlor/input/input.hpp"
#include "parlor/text/font.hpp"

namespace parlor {
namespace {

constexpr float margin = 16;
constexpr float footer_height = 28;
constexpr Color paper = Color::hex("1d2b53");
constexpr Color heading_ink = Color::hex("ff77a8");
constexpr Color hint_ink = Color::hex("a9b0c8");

}  // namespace

ErrorScreen::ErrorScreen(const std::string& game_title, const std::string& message)
    : config{.title = game_title + " has stopped",
             .canvas = {480, 270},
             .window = {960, 540},
             .threads = 1,
             .scaling = Scaling::expand,
             .background = paper,
             .idle = true,
             .flight_recorder = false} {
    callbacks.update = [](Context& ctx) {
        // Not confirm, which the player may still be hammering.
        if (ctx.input().pressed("cancel")) ctx.quit();
    };
    callbacks.draw = [heading = config.title, message](Context& ctx, Renderer& r) {
        const Font& font = ctx.font();
        const Vec2 size = r.size().to_vec2();
        font.draw(r, heading, {margin, margin}, {.color = heading_ink, .scale = 2});
        font.draw(r, message, {margin, 3 * margin}, {.wrap_width = size.x - 2 * margin});
        r.fill_rect({0, size.y - footer_height, size.x, footer_height}, paper);
        font.draw(r, "Press Escape to close.", {margin, size.y - footer_height / 2},
                  {.color = hint_ink, .vertical_align = VerticalAlign::middle});
    };
}

}  // namespace parlor
