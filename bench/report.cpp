#include "report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace bench {
namespace {

constexpr const char* columns = "{:<8} {:>16} {:>16} {:>16} {:>16} {:>9} {:>9}\n";
constexpr const char* duel_columns = "{:<14} {:>18} {:>18} {:>8}  {}\n";

using Json = nlohmann::ordered_json;

std::string cell(const Timing& timing, int decimals = 2) {
    return fmt::format("{:.{}f} ({:.{}f})", timing.best_ms, decimals, timing.median_ms, decimals);
}

Json json_of(const Timing& timing) {
    return {{"best_ms", timing.best_ms}, {"median_ms", timing.median_ms}, {"mean_error", timing.mean_error}};
}

double ratio(const GpuResult& result) { return result.sdl.frame.best_ms / result.parlor.frame.best_ms; }

}  // namespace

void print_heading() {
    fmt::print("Milliseconds a {}x{} frame, best (median). A ratio is the faster peer over Parlor.\n\n", frame_size.w,
               frame_size.h);
    fmt::print(columns, "scene", "SDL", "pixman", "1 thread", "2 threads", "ratio, 1", "ratio, 2");
}

void print_row(const Result& result) {
    const auto times = [&](const Timing& timing) { return fmt::format("{:.2f}x", result.ratio(timing)); };
    fmt::print(columns, result.scene, cell(result.sdl), cell(result.pixman), cell(result.one_thread),
               cell(result.two_threads), times(result.one_thread), times(result.two_threads));
    std::fflush(stdout);
}

void print_duel_heading() {
    fmt::print("Milliseconds a tick, a frame or a second of sound on one thread, best (median).\n\n");
    fmt::print(duel_columns, "work", "Parlor", "baseline", "ratio", "");
}

void print_row(const DuelResult& result) {
    const Duel& duel = result.duel;
    const std::string memory = result.memory_ratio ? fmt::format(", and {:.1f}x the memory", *result.memory_ratio) : "";
    fmt::print(duel_columns, duel.name, cell(result.parlor, 3), cell(result.baseline, 3),
               fmt::format("{:.2f}x", result.ratio()),
               (duel.ratio == Ratio::speedup ? "as fast as " : "the time of ") + duel.baseline + memory);
    std::fflush(stdout);
}

void print_phones(const PhonesResult& result) {
    fmt::print("\n{} phones at {} messages a second: the game saw {} of {} presses.\n", result.phones,
               result.messages_a_second, result.presses_seen, result.presses_sent);
    fmt::print(
        "A tick took its thread {:.3f} ms on average, and 99% took under {:.3f} ms; with no phones, {:.3f} ms.\n",
        result.mean_ms, result.p99_ms, result.idle_mean_ms);
}

void print_json(std::span<const Result> results, std::span<const DuelResult> duel_results,
                const std::optional<PhonesResult>& phones) {
    Json scenes = Json::array();
    for (const Result& result : results) {
        scenes.push_back({{"scene", result.scene},
                          {"sdl", json_of(result.sdl)},
                          {"pixman", json_of(result.pixman)},
                          {"one_thread", json_of(result.one_thread)},
                          {"two_threads", json_of(result.two_threads)},
                          {"ratio_one_thread", result.ratio(result.one_thread)},
                          {"ratio_two_threads", result.ratio(result.two_threads)}});
    }
    Json duels = Json::array();
    for (const DuelResult& result : duel_results) {
        const auto side = [](const Timing& timing) {
            return Json{{"best_ms", timing.best_ms}, {"median_ms", timing.median_ms}};
        };
        duels.push_back({{"work", result.duel.name},
                         {"against", result.duel.baseline},
                         {"parlor", side(result.parlor)},
                         {"baseline", side(result.baseline)},
                         {result.duel.ratio == Ratio::speedup ? "speedup" : "cost", result.ratio()}});
        if (result.memory_ratio) duels.back()["memory"] = *result.memory_ratio;
    }
    Json report{{"scenes", scenes}, {"work", duels}};
    if (phones) {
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
