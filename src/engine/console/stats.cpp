#include "engine/console/stats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/log.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor {
namespace {

constexpr int frames_shown = 120;  ///< One column of the graph each.
constexpr int stats_margin = 4;
constexpr int graph_height = 24;
constexpr double graph_seconds = 1.0 / 30;
constexpr std::size_t most_figures = 32;

}  // namespace

void Stats::add_frame(double now, double draw_seconds) {
    const double before = std::exchange(last_frame_, now);
    const Sample sample{now - before, std::exchange(latest_, {}).update, draw_seconds};
    if (before != 0) samples_.push_back(sample);
    if (samples_.size() > frames_shown) samples_.pop_front();
}

Frame Stats::draw(int draws, const detail::ConsoleEntries& console) {
    Sample sum;
    double worst = 0;
    for (const Sample& each : samples_) {
        sum = {sum.frame + each.frame, sum.update + each.update, sum.draw + each.draw};
        worst = std::max(worst, each.frame);
    }
    const double count = std::max(static_cast<double>(samples_.size()), 1.0);
    const auto milliseconds = [](double seconds) { return fmt::format("{:.2f} ms", seconds * 1000); };
    std::vector<std::pair<std::string, std::string>> rows{
        {"frame", milliseconds(sum.frame / count)},
        {"worst", milliseconds(worst)},
        {"update", milliseconds(sum.update / count)},
        {"draw", milliseconds(sum.draw / count)},
        {"draws", std::to_string(draws)},
    };
    for (const auto& [name, amount] : console.counts) {
        if (rows.size() < most_figures) rows.emplace_back(printable(name), std::to_string(amount));
    }

    const int line = static_cast<int>(font_.line_height());
    const Size size{frames_shown + 2 * stats_margin,
                    static_cast<int>(rows.size()) * line + graph_height + 3 * stats_margin};
    gfx_.render(size, Color::hex("0b0d16"), [&](Renderer& r) {
        Vec2i pen{stats_margin, stats_margin};
        for (const auto& [name, figure] : rows) {
            font_.draw(r, name, pen, {.color = Color::hex("8189a9")});
            font_.draw(r, figure, pen + Vec2i{frames_shown, 0}, {.align = Align::right});
            pen.y += line;
        }
        const auto draw_bar = [&](double seconds, Color color) {
            const int height =
                static_cast<int>(std::clamp(seconds / graph_seconds * graph_height + 0.5, 1.0, 1.0 * graph_height));
            r.fill_rect(Recti{pen.x, size.h - stats_margin - height, 1, height}, color);
        };
        for (const Sample& each : samples_) {
            draw_bar(each.frame, Color::hex("3c4466"));
            draw_bar(each.update + each.draw, Color::hex("5aa9ff"));
            ++pen.x;
        }
    });
    return gfx_.frame();
}

}  // namespace parlor
