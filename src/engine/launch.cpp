#include "engine/launch.hpp"

#include <chrono>

#include "core/fail.hpp"

namespace parlor {
namespace {

/// A 60 Hz display then needs 4 ticks a frame, which leaves one to catch up with.
constexpr int max_tick_rate = 240;

void check_range(std::string_view field, int value, int low, int high) {
    if (value < low || value > high) fail("Config::{} is {}; it must be from {} to {}", field, value, low, high);
}

std::uint64_t fresh_seed() {
    return static_cast<std::uint64_t>(std::chrono::system_clock::now().time_since_epoch().count());
}

}  // namespace

std::string program_name(const Args& args) {
    std::string_view name = args.count > 0 && args.values != nullptr ? args.values[0] : "";
    name.remove_prefix(name.find_last_of("/\\") + 1);
    if (name.ends_with(".exe")) name.remove_suffix(4);
    return std::string(name.empty() ? "parlor" : name);
}

Launch prepare_launch(const Config& config) {
    Launch launch{.config = config};
    Config& settled = launch.config;
    if (settled.window.w <= 0) settled.window.w = Config().window.w;
    if (settled.window.h <= 0) settled.window.h = Config().window.h;
    if (settled.id.empty()) settled.id = program_name(config.args);
    if (settled.title.empty()) settled.title = settled.id;

    check_range("canvas.w", settled.canvas.w, 1, Launch::max_side);
    check_range("canvas.h", settled.canvas.h, 1, Launch::max_side);
    check_range("window.w", settled.window.w, 1, Launch::max_side);
    check_range("window.h", settled.window.h, 1, Launch::max_side);
    check_range("threads", settled.threads, 0, GraphicsOptions::max_threads);
    check_range("tick_rate", settled.tick_rate, 1, max_tick_rate);

    if (config.args.count > 0) {
        if (config.args.values == nullptr) fail("Config::args has a count but no values; write {{argc, argv}}");
        apply_flags(launch);
    }
    const bool repeatable = settled.headless || launch.monkey || !launch.script.empty();
    if (!settled.seed) settled.seed = repeatable ? 1 : fresh_seed();
    return launch;
}

}  // namespace parlor
