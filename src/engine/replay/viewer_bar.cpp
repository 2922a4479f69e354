#include "engine/replay/viewer_bar.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "parlor/core/math.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor::replay {
namespace {

/// The bar is magnified by the largest whole number that leaves it this many pixels.
constexpr int least_width = 560;
constexpr float margin = 6;
constexpr float track_top = 5;
constexpr float track_height = 4;
constexpr float text_top = 12;

/// Black is the same whether or not its alpha is premultiplied, so any host blends it rightly.
constexpr Color paper = Color::black.with_alpha(200);
constexpr Color track = Color::hex("4a5068");
constexpr Color accent = Color::hex("ffcd4f");
constexpr Color hint = Color::hex("a9b0c8");

constexpr std::string_view keys =
    "F5 pause   F6/F7 step   F8 take over   F9/F10 speed   PgUp/PgDn, Home, End or a drag: seek   F1 hide";

std::string clock(std::int64_t tick, int tick_rate) {
    return fmt::format("{}:{:02}", tick / tick_rate / 60, tick / tick_rate % 60);
}

}  // namespace

void ViewerBar::draw(const ViewerStatus& status, Size picture) {
    const int scale = std::max(picture.w / least_width, 1);
    const int width = std::max(picture.w / scale, 1);
    const float room = static_cast<float>(width) - 2 * margin;
    const std::string_view help = status.notice.empty() ? keys : status.notice;
    const TextOptions help_style{.color = status.notice.empty() ? hint : accent, .wrap_width = std::max(room, 1.0f)};
    const float help_top = text_top + font_.line_height();
    const int height = math::round_to_int(help_top + font_.measure(help, help_style).y) + 2;
    const double share =
        static_cast<double>(status.tick) / static_cast<double>(std::max<std::int64_t>(status.ticks, 1));

    gfx_.render({width, height}, paper, [&](Renderer& r) {
        const float played = room * static_cast<float>(share);
        r.fill_rect({margin, track_top, room, track_height}, track);
        r.fill_rect({margin, track_top, played, track_height}, accent);
        r.fill_rect({margin + played - 1, track_top - 2, 2, track_height + 4}, Color::white);
        font_.draw(r, fmt::format("{} ×{}", status.state, status.speed), {margin, text_top}, {.color = accent});
        font_.draw(r,
                   fmt::format("{} / {}   tick {} of {}", clock(status.tick, status.tick_rate),
                               clock(status.ticks, status.tick_rate), status.tick, status.ticks),
                   {margin + room, text_top}, {.align = Align::right});
        font_.draw(r, help, {margin, help_top}, help_style);
    });
    is_shown_ = true;
    top_ = 1 - static_cast<float>(height * scale) / static_cast<float>(std::max(picture.h, 1));
}

double ViewerBar::share_at(Vec2 point) const {
    const double width = gfx_.frame().size.w;
    return std::clamp((point.x * width - margin) / std::max(width - 2 * margin, 1.0), 0.0, 1.0);
}

Frame ViewerBar::blank(Size size) {
    black_.resize(static_cast<std::size_t>(size.w) * size.h);
    return {black_.data(), size, size.w};
}

}  // namespace parlor::replay
