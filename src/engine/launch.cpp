#include "engine/launch.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/target.hpp"
#include "files/names.hpp"
#include "files/os.hpp"

namespace parlor {
namespace {

void check_range(std::string_view field, int value, int low, int high) {
    if (value < low || value > high) fail("Config::{} is {}; it must be from {} to {}", field, value, low, high);
}

std::uint64_t fresh_seed() {
    return static_cast<std::uint64_t>(std::chrono::system_clock::now().time_since_epoch().count());
}

/// Takes on the settings with which the replay was made, and warns of all that may make it play differently.
void adopt_replay(Launch& launch) {
    const replay::Replay& replay = *launch.replay;
    const replay::Header& header = replay.header;
    Config& config = launch.config;
    if (header.game_id != config.id) {
        fail("{}: it is a replay of the game \"{}\", and this is \"{}\"; if they are one game, give it that Config::id",
             replay.name, printable(header.game_id), config.id);
    }
    const auto compare = [&](std::string_view what, const std::string& recorded, const std::string& now) {
        if (recorded == now) return;
        warn("{}: it was recorded with version \"{}\" of the {}, and this is \"{}\"; it may play differently",
             replay.name, printable(recorded), what, now);
    };
    compare("game", header.game_version, config.version);
    compare("engine", header.engine_version, PARLOR_VERSION);
    if (!replay.ending) {
        warn("{}: the replay is cut short; it plays to its last whole tick, {} in all", replay.name, replay.ticks);
    }
    if (launch.monkey || !launch.script.empty()) warn("a replay takes no input from --script or --monkey");

    const YAxis y_axis = header.y_is_up ? YAxis::up : YAxis::down;
    if (header.canvas != config.canvas || y_axis != config.y_axis || header.tick_rate != config.tick_rate) {
        warn("{}: it was recorded with another canvas, y axis or tick rate, and plays with those", replay.name);
    }
    launch.monkey = false;
    config.seed = header.seed;
    config.canvas = header.canvas;
    config.y_axis = y_axis;
    config.tick_rate = header.tick_rate;
}

}  // namespace

std::filesystem::path Launch::data_folder() const {
    if (!config.save_dir.empty()) return config.save_dir;
    check_file_name("Config::id", config.id);
    return os::user_data_folder() / path_of(config.id);
}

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
    check_range("ui_scale", settled.ui_scale, 1,
                std::min(Launch::max_ui_scale, Launch::max_side / std::max(settled.canvas.w, settled.canvas.h)));
    check_range("tick_rate", settled.tick_rate, 1, Launch::max_tick_rate);
    if (!config.id.empty()) check_file_name("Config::id", config.id);

    if (config.args.count > 0) {
        if (config.args.values == nullptr) fail("Config::args has a count but no values; write {{argc, argv}}");
        apply_flags(launch);
    }
    if (settled.embed_in != 0 || is_web) settled.fullscreen = false;
    if (is_web && std::exchange(settled.hot_reload, false)) warn("the web build has no hot reload");
    if (launch.replay) adopt_replay(launch);
    const bool repeatable = settled.headless || launch.monkey || !launch.script.empty();
    if (!settled.seed) settled.seed = repeatable ? 1 : fresh_seed();
    return launch;
}

}  // namespace parlor
