#include "chart.hpp"

#include <fmt/core.h>

#include <parlor/parlor.hpp>

namespace bench {

using namespace parlor;

namespace {

constexpr int width = 400;
constexpr float left = 48;
constexpr float top = 34;
constexpr float bar = 9;
constexpr float pitch = 2 * bar + 5;
constexpr Color paper = Color::hex("f7f7f2");
constexpr Color ink = Color::hex("22242e");
constexpr Color one_thread = Color::hex("2f6db3");
constexpr Color two_threads = Color::hex("e08a1e");

void draw_chart(Renderer& r, const Font& font, std::span<const Result> results) {
    double longest = 1;
    for (const Result& result : results)
        longest = std::max({longest, result.ratio(result.one_thread), result.ratio(result.two_threads)});
    const auto length_of = [&](double ratio) { return static_cast<float>(ratio / longest) * (width - left - 36); };

    font.draw(r, "Times as fast as the faster of SDL and pixman", {4, 4}, {.color = ink});
    font.draw(r, "1 thread", {left + 40, 19}, {.color = one_thread});
    font.draw(r, "2 threads", {left + 100, 19}, {.color = two_threads});
    float y = top;
    for (const Result& result : results) {
        const auto draw_bar = [&](float at, double ratio, Color color) {
            r.fill_rect({left, at, length_of(ratio), bar}, color);
            font.draw(r, fmt::format("{:.1f}", ratio), {left + length_of(ratio) + 3, at - 1}, {.color = ink});
        };
        font.draw(r, result.scene, {4, y + bar / 2}, {.color = ink});
        draw_bar(y, result.ratio(result.one_thread), one_thread);
        draw_bar(y + bar, result.ratio(result.two_threads), two_threads);
        y += pitch;
    }
    r.fill_rect({left + length_of(1), top - 4, 1, y - top + 2}, ink);
    font.draw(r, "peer", {left + length_of(1), 19}, {.color = ink, .align = Align::center});
}

}  // namespace

Image chart_of(std::span<const Result> results) {
    const int height = static_cast<int>(top + pitch * static_cast<float>(results.size())) + 2;
    Engine engine({.canvas = {width, height}, .headless = true, .background = paper, .ui_scale = 2},
                  {.draw = [&](Context& ctx, Renderer& r) { draw_chart(r, ctx.font(), results); }});
    return engine.screenshot();
}

}  // namespace bench
