#include "report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace bench {
namespace {

constexpr const char* columns = "{:<8} {:>16} {:>16} {:>16} {:>16} {:>9} {:>9}\n";

/// The faster peer's best time over Parlor's.
double ratio(const Result& result, const Timing& parlor) {
    return std::min(result.sdl.best_ms, result.pixman.best_ms) / parlor.best_ms;
}

}  // namespace

void print_heading() {
    fmt::print("Milliseconds a {}x{} frame, best (median). A ratio is the faster peer over Parlor.\n\n", frame_size.w,
               frame_size.h);
    fmt::print(columns, "scene", "SDL", "pixman", "1 thread", "2 threads", "ratio, 1", "ratio, 2");
}

void print_row(const Result& result) {
    const auto cell = [](const Timing& timing) {
        return fmt::format("{:.2f} ({:.2f})", timing.best_ms, timing.median_ms);
    };
    const auto times = [&](const Timing& timing) { return fmt::format("{:.2f}x", ratio(result, timing)); };
    fmt::print(columns, result.scene, cell(result.sdl), cell(result.pixman), cell(result.one_thread),
               cell(result.two_threads), times(result.one_thread), times(result.two_threads));
    std::fflush(stdout);
}

void print_json(std::span<const Result> results) {
    using Json = nlohmann::ordered_json;
    const auto times = [](const Timing& timing) {
        return Json{{"best_ms", timing.best_ms}, {"median_ms", timing.median_ms}, {"mean_error", timing.mean_error}};
    };
    Json scenes = Json::array();
    for (const Result& result : results) {
        scenes.push_back({{"scene", result.scene},
                          {"sdl", times(result.sdl)},
                          {"pixman", times(result.pixman)},
                          {"one_thread", times(result.one_thread)},
                          {"two_threads", times(result.two_threads)},
                          {"ratio_one_thread", ratio(result, result.one_thread)},
                          {"ratio_two_threads", ratio(result, result.two_threads)}});
    }
    fmt::print("{}\n", Json{{"scenes", scenes}}.dump(2));
}

}  // namespace bench
