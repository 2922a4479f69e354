#include "report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace bench {
namespace {

constexpr const char* columns = "{:<10} {:>16} {:>16} {:>16} {:>16} {:>9} {:>9}\n";
constexpr const char* duel_columns = "{:<14} {:>18} {:>18} {:>8}  {}\n";
constexpr const char* feature_columns = "{:<18} {:>26} {:>8} {:>17} {:>6} {:>7} {:>6} {:>8}  {}\n";

using Json = nlohmann::ordered_json;

std::string cell(const Timing& timing, int decimals = 2) {
    return fmt::format("{:.{}f} ({:.{}f})", timing.best_ms, decimals, timing.median_ms, decimals);
}

Json json_of(const Timing& timing) {
    return {{"best_ms", timing.best_ms}, {"median_ms", timing.median_ms}, {"mean_error", timing.mean_error}};
}

Json json_of_work(const Timing& timing) { return {{"best_ms", timing.best_ms}, {"median_ms", timing.median_ms}}; }

std::string times(double ratio) { return fmt::format("{:.{}f}x", ratio, ratio < 10 ? 2 : 1); }
std::string beside(Target target, const std::string& baseline) {
    return (target.ratio == Ratio::speedup ? "as fast as " : "the time of ") + baseline;
}
const char* key_of(Target target) { return target.ratio == Ratio::speedup ? "speedup" : "cost"; }

double ratio(const GpuResult& result) { return result.sdl.frame.best_ms / result.parlor.frame.best_ms; }

}  // namespace

void print_scene_heading() {
    fmt::print("Milliseconds a {}x{} frame, best (median). A ratio is the faster peer over Parlor.\n\n", frame_size.w,
               frame_size.h);
    fmt::print(columns, "scene", "SDL", "pixman", "1 thread", "2 threads", "ratio, 1", "ratio, 2");
}

void print_row(const Result& result) {
    fmt::print(columns, result.scene, cell(result.sdl), cell(result.pixman), cell(result.one_thread),
               cell(result.two_threads), times(result.ratio(result.one_thread)),
               times(result.ratio(result.two_threads)));
    std::fflush(stdout);
}

void print_duel_heading() {
    fmt::print("\nMilliseconds a tick, a frame or a second of sound on one thread, best (median).\n\n");
    fmt::print(duel_columns, "work", "Parlor", "baseline", "ratio", "");
}

void print_row(const DuelResult& result) {
    const Duel& duel = result.duel;
    fmt::print(duel_columns, duel.name, cell(result.parlor, 3), cell(result.baseline, 3), times(result.ratio()),
               beside(duel.target, duel.baseline));
    std::fflush(stdout);
}

void print_feature_heading() {
    fmt::print("\nMilliseconds and megabytes at each size, and their growth at ten times the large one.\n\n");
    fmt::print(feature_columns, "feature", "sizes", "small", "large", "10x", "MB", "10x", "ratio", "at the large size");
}

void print_row(const FeatureResult& result) {
    const Feature& feature = result.feature;
    fmt::print(feature_columns, feature.name, fmt::format("{}, {} {}", feature.small, feature.large, feature.unit),
               fmt::format("{:.3f}", result.times[0].best_ms), cell(result.times[1], 3), times(result.time_growth()),
               fmt::format("{:.1f}", result.bytes[1] / 1e6), times(result.memory_growth()), times(result.ratio()),
               beside(feature.target, feature.baseline));
    std::fflush(stdout);
}

void print_ranking(std::span<const Gap> gaps) {
    constexpr std::size_t nearest_shown = 5;
    const std::size_t missed = std::ranges::count_if(gaps, [](const Gap& gap) { return gap.shortfall() > 1; });
    fmt::print("\n{} of {} figures miss their targets. The furthest off come first.\n\n", missed, gaps.size());
    for (const Gap& gap : gaps.first(std::min(missed + nearest_shown, gaps.size()))) {
        fmt::print("{:>7}  {:<18} {} {}; the target is {}x\n", times(gap.shortfall()), gap.row, times(gap.measured),
                   gap.target.ratio == Ratio::speedup ? "as fast as " + gap.figure : gap.figure, gap.target.limit);
    }
}

void print_phones(const PhonesResult& result) {
    fmt::print("\n{} phones at {} messages a second: the game saw {} of {} presses.\n", result.phones,
               result.messages_a_second, result.presses_seen, result.presses_sent);
    fmt::print(
        "A tick took its thread {:.3f} ms on average, and 99% took under {:.3f} ms; with no phones, {:.3f} ms.\n",
        result.mean_ms, result.p99_ms, result.idle_mean_ms);
}

void print_json(const Results& results) {
    Json report;
    for (const Result& result : results.scenes) {
        report["scenes"].push_back({{"scene", result.scene},
                                    {"sdl", json_of(result.sdl)},
                                    {"pixman", json_of(result.pixman)},
                                    {"one_thread", json_of(result.one_thread)},
                                    {"two_threads", json_of(result.two_threads)},
                                    {"ratio_one_thread", result.ratio(result.one_thread)},
                                    {"ratio_two_threads", result.ratio(result.two_threads)}});
    }
    for (const DuelResult& result : results.duels) {
        report["work"].push_back({{"work", result.duel.name},
                                  {"against", result.duel.baseline},
                                  {"parlor", json_of_work(result.parlor)},
                                  {"baseline", json_of_work(result.baseline)},
                                  {key_of(result.duel.target), result.ratio()}});
    }
    for (const FeatureResult& result : results.features) {
        const Feature& feature = result.feature;
        Json sizes;
        for (std::size_t i = 0; i < result.times.size(); ++i) {
            sizes.push_back(json_of_work(result.times[i]));
            sizes.back().update({{"size", feature.sizes()[i]}, {"bytes", result.bytes[i]}});
        }
        report["features"].push_back({{"feature", feature.name},
                                      {"unit", feature.unit},
                                      {"sizes", sizes},
                                      {"against", feature.baseline},
                                      {"baseline", json_of_work(result.baseline)},
                                      {key_of(feature.target), result.ratio()}});
    }
    for (const Gap& gap : results.ranked()) {
        report["ranking"].push_back({{"row", gap.row},
                                     {"against", gap.figure},
                                     {key_of(gap.target), gap.measured},
                                     {"target", gap.target.limit},
                                     {"shortfall", gap.shortfall()}});
    }
    if (const std::optional<PhonesResult>& phones = results.phones) {
        report["phones"] = {{"phones", phones->phones},
                            {"messages_a_second", phones->messages_a_second},
                            {"presses_sent", phones->presses_sent},
                            {"presses_seen", phones->presses_seen},
                            {"mean_ms", phones->mean_ms},
                            {"p99_ms", phones->p99_ms},
                            {"idle_mean_ms", phones->idle_mean_ms}};
    }
    fmt::print("{}\n", report.dump(2));
}

void print_gpu_table(std::span<const GpuResult> results) {
    if (results.empty()) return;
    fmt::print("On {}.\nMilliseconds a {}x{} frame, and of CPU time to submit it, best (median).\n\n",
               results.front().driver, frame_size.w, frame_size.h);
    fmt::print(columns, "scene", "SDL", "Parlor", "SDL submit", "Parlor submit", "ratio", "calls");
    for (const GpuResult& result : results) {
        fmt::print(columns, result.scene, cell(result.sdl.frame), cell(result.parlor.frame), cell(result.sdl.submit),
                   cell(result.parlor.submit), fmt::format("{:.2f}x", ratio(result)), result.draw_calls);
    }
}

void print_gpu_json(std::span<const GpuResult> results) {
    Json scenes = Json::array();
    for (const GpuResult& result : results) {
        scenes.push_back({{"scene", result.scene},
                          {"driver", result.driver},
                          {"sdl", json_of(result.sdl.frame)},
                          {"parlor", json_of(result.parlor.frame)},
                          {"sdl_submit", json_of(result.sdl.submit)},
                          {"parlor_submit", json_of(result.parlor.submit)},
                          {"ratio", ratio(result)},
                          {"draw_calls", result.draw_calls}});
    }
    fmt::print("{}\n", Json{{"scenes", scenes}}.dump(2));
}

}  // namespace bench
