#include "scenes/chart.hpp"

#include <fmt/format.h>

#include <parlor/parlor.hpp>

namespace bench {

using namespace parlor;

namespace {

constexpr int chart_width = 400;
constexpr float bars_left = 58;
constexpr float bars_top = 34;
constexpr float bar = 9;
constexpr float pitch = 2 * bar + 5;
constexpr Color paper = Color::hex("f7f7f2");
constexpr Color ink = Color::hex("22242e");
constexpr Color one_thread_color = Color::hex("2f6db3");
constexpr Color two_threads_color = Color::hex("e08a1e");

void draw_chart(Renderer& r, const Font& font, std::span<const Result> results) {
    double longest = 1;
    for (const Result& result : results)
        longest = std::max({longest, result.ratio(result.one_thread), result.ratio(result.two_threads)});
    const auto length_of = [&](double ratio) {
        return static_cast<float>(ratio / longest) * (chart_width - bars_left - 36);
    };

    font.draw(r, "Times as fast as the faster of SDL and pixman", {4, 4}, {.color = ink});
    font.draw(r, "1 thread", {bars_left + 40, 19}, {.color = one_thread_color});
    font.draw(r, "2 threads", {bars_left + 100, 19}, {.color = two_threads_color});
    float y = bars_top;
    for (const Result& result : results) {
        const auto draw_bar = [&](float at, double ratio, Color color) {
            r.fill_rect({bars_left, at, length_of(ratio), bar}, color);
            font.draw(r, fmt::format("{:.1f}", ratio), {bars_left + length_of(ratio) + 3, at - 1}, {.color = ink});
        };
        font.draw(r, result.scene, {4, y + bar / 2}, {.color = ink});
        draw_bar(y, result.ratio(result.one_thread), one_thread_color);
        draw_bar(y + bar, result.ratio(result.two_threads), two_threads_color);
        y += pitch;
    }
    r.fill_rect({bars_left + length_of(1), bars_top - 4, 1, y - bars_top + 2}, ink);
    font.draw(r, "peer", {bars_left + length_of(1), 19}, {.color = ink, .align = Align::center});
}

}  // namespace

Image chart_of(std::span<const Result> results) {
    const int height = static_cast<int>(bars_top + pitch * static_cast<float>(results.size())) + 2;
    Engine engine({.canvas = {chart_width, height}, .headless = true, .background = paper, .ui_scale = 2},
                  {.draw = [&](Context& ctx, Renderer& r) { draw_chart(r, ctx.font(), results); }});
    return engine.screenshot();
}

}  // namespace bench
