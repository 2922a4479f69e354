#include "engine/console/stats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/log.hpp"
#include "parlor/gfx/renderer.hpp"

namespace parlor {
namespace {

constexpr int frames_shown = 120;  ///< One column of the graph each.
constexpr int stats_margin = 4;
constexpr int figure_width = 48;  ///< The room at the right of the names, and of the graph.
constexpr int graph_height = 48;
/// The graph's scale doubles from this until the slowest frame fits.
constexpr double least_graph_seconds = 0.000'25;
constexpr std::size_t most_figures = 32;

constexpr Color figure_name_ink = Color::hex("8189a9");
constexpr Color other_zones_ink = Color::hex("4d567f");
constexpr std::array zone_inks{Color::hex("5aa9ff"), Color::hex("ffd866"), Color::hex("7ddf8a"), Color::hex("ff8a80"),
                               Color::hex("c792ea"), Color::hex("5fe0d8"), Color::hex("ffab5e"), Color::hex("f78fc8")};

struct Figure {
    std::string name;
    std::string amount;
    Color ink = figure_name_ink;
};

std::string as_milliseconds(double seconds) { return fmt::format("{:.2f} ms", seconds * 1000); }

double total_of(const Stats::OwnTimes& zones) {
    double total = 0;
    for (const auto& [name, seconds] : zones) total += seconds;
    return total;
}

}  // namespace

Stats::OwnTimes Stats::own_times(std::span<const ZoneRecord> records, int thread) {
    OwnTimes times;
    std::vector<ZoneRecord> without_parent;
    for (const ZoneRecord& zone : records) {
        if (zone.thread != thread) continue;
        std::int64_t own = zone.end - zone.start;
        for (; !without_parent.empty() && without_parent.back().start >= zone.start; without_parent.pop_back())
            own -= without_parent.back().end - without_parent.back().start;
        without_parent.push_back(zone);
        times[zone.name] += static_cast<double>(own) / 1e9;
    }
    return times;
}

void Stats::add_frame(double now, double draw_seconds) {
    const double before = std::exchange(last_frame_, now);
    profiler_.take(records_);
    Sample sample{now - before, std::exchange(latest_, {}).update, draw_seconds,
                  own_times(records_, profiled_thread())};
    // That is mostly the wait for the display, which would dwarf the work.
    sample.zones.erase("present");
    if (before != 0) samples_.push_back(std::move(sample));
    if (samples_.size() > frames_shown) samples_.pop_front();
}

std::vector<std::pair<std::string_view, double>> Stats::slowest_zones() const {
    OwnTimes totals;
    for (const Sample& each : samples_) {
        for (const auto& [name, seconds] : each.zones) totals[name] += seconds;
    }
    std::vector<std::pair<std::string_view, double>> slowest(totals.begin(), totals.end());
    std::ranges::sort(slowest, std::greater(), [](const auto& zone) { return zone.second; });
    slowest.resize(std::min(slowest.size(), zone_inks.size()));
    return slowest;
}

Frame Stats::draw(int draws, const detail::ConsoleEntries& console) {
    Sample sum;
    double worst = 0;
    double graph_seconds = least_graph_seconds;
    for (const Sample& each : samples_) {
        sum = {sum.frame + each.frame, sum.update + each.update, sum.draw + each.draw};
        worst = std::max(worst, each.frame);
        while (graph_seconds < total_of(each.zones)) graph_seconds *= 2;
    }
    const double count = std::max(static_cast<double>(samples_.size()), 1.0);
    std::vector<Figure> figures{
        {"frame", as_milliseconds(sum.frame / count)},
        {"worst", as_milliseconds(worst)},
        {"update", as_milliseconds(sum.update / count)},
        {"draw", as_milliseconds(sum.draw / count)},
        {"draws", std::to_string(draws)},
    };
    for (const auto& [name, amount] : console.counts) {
        if (figures.size() < most_figures) figures.push_back({printable(name), std::to_string(amount)});
    }
    const std::vector<std::pair<std::string_view, double>> slowest = slowest_zones();
    for (std::size_t i = 0; i < slowest.size(); ++i)
        figures.push_back({printable(slowest[i].first), as_milliseconds(slowest[i].second / count), zone_inks[i]});

    const int line = static_cast<int>(font_.line_height());
    const Size size{frames_shown + figure_width + 2 * stats_margin,
                    static_cast<int>(figures.size()) * line + graph_height + 3 * stats_margin};
    gfx_.render(size, Color::hex("0b0d16"), [&](Renderer& r) {
        Vec2i pen{stats_margin, stats_margin};
        const Vec2i to_right{frames_shown + figure_width, 0};
        for (const Figure& figure : figures) {
            r.with_clip(Recti{pen.x, pen.y, frames_shown, line},
                        [&] { font_.draw(r, figure.name, pen, {.color = figure.ink}); });
            font_.draw(r, figure.amount, pen + to_right, {.align = Align::right});
            pen.y += line;
        }
        pen.y += stats_margin;
        font_.draw(r, fmt::format("{:g} ms", graph_seconds * 1000), pen + to_right,
                   {.color = figure_name_ink, .align = Align::right});
        r.fill_rect(Recti{pen.x, pen.y, frames_shown, graph_height}, Color::hex("151929"));
        const auto draw_bar = [&](double seconds, Color ink) {
            const int height = static_cast<int>(std::lround(seconds / graph_seconds * graph_height));
            r.fill_rect(Recti{pen.x, pen.y + graph_height - height, 1, height}, ink);
        };
        for (const Sample& each : samples_) {
            // Each bar covers the foot of the one before, so the slowest zone ends up at the bottom.
            double rest = 0;
            for (const auto& [name, total] : slowest) rest += each.zones.contains(name) ? each.zones.at(name) : 0;
            draw_bar(total_of(each.zones), other_zones_ink);
            for (std::size_t i = slowest.size(); i-- > 0;) {
                draw_bar(rest, zone_inks[i]);
                rest -= each.zones.contains(slowest[i].first) ? each.zones.at(slowest[i].first) : 0;
            }
            ++pen.x;
        }
    });
    // The zones of this picture are none of the game's.
    profiler_.take(records_);
    return gfx_.frame();
}

}  // namespace parlor
