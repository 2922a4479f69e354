#include "engine/launch/launch.hpp"

#include "engine/simulation/simulation.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <utility>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/target.hpp"
#include "files/names.hpp"
#include "files/os/os.hpp"
#include "parlor/files/file.hpp"
#include "parlor/files/file_system.hpp"

namespace parlor {
namespace {

/// The id that Parlor 1.0.0 gave every game with no id and no arguments. Saves and replays still bear it.
constexpr std::string_view shared_id = "parlor";

std::string without_folder_and_exe(std::string_view file) {
    file.remove_prefix(file.find_last_of("/\\") + 1);
    if (file.ends_with(".exe")) file.remove_suffix(4);
    return std::string(file);
}

/// Empty if the system will not say, or if it could not name a folder.
std::string executable_name() try {
    // In a browser every game's file is /game, and Emscripten puts the name that the page gives in this variable.
    const char* given = is_web ? std::getenv("_") : nullptr;
    std::string name = without_folder_and_exe(given != nullptr ? given : to_utf8(os::program_file()));
    // Linux adds this when a running program's file is replaced.
    if (constexpr std::string_view mark = " (deleted)"; name.ends_with(mark)) name.resize(name.size() - mark.size());
    return fault_in_file_name(name).empty() ? name : "";
} catch (const Error&) {
    return "";
}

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
    if (header.game_id != config.id && !(launch.has_default_id && header.game_id == shared_id)) {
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

/// Goes on from where the last run under `parlor dev` was. Unlike a replay, it takes the settings of the new code.
void resume_development(Launch& launch) {
    Config& config = launch.config;
    config.console = true;
    launch.dev_place = launch.dev->read_place();
    const std::string asked = fmt::format("{}x{}, fullscreen {}", config.window.w, config.window.h, config.fullscreen);
    if (std::exchange(launch.dev_place.asked, asked) != asked) launch.dev_place.window.reset();
    if (const std::optional<Recti> window = launch.dev_place.window) {
        config.window = window->size();
        config.fullscreen = launch.dev_place.is_fullscreen;
    }
    if (os::file_stamp(launch.dev->play()) == 0) return;
    try {
        auto play = std::make_shared<replay::Replay>(replay::Replay::load(launch.dev->play()));
        play->name = "parlor dev";
        if (!config.seed) config.seed = play->header.seed;
        launch.replay = std::move(play);
    } catch (const Error& error) {
        warn("the play starts afresh: {}", error.what());
    }
}

}  // namespace

std::filesystem::path Launch::data_folder() const {
    if (!config.save_dir.empty()) return config.save_dir;
    check_file_name("Config::id", config.id);
    return os::user_data_folder() / path_of(config.id);
}

std::filesystem::path Launch::shared_data_folder() const {
    const bool was_shared = has_default_id && config.args.count <= 0 && config.save_dir.empty();
    return was_shared && config.id != shared_id ? os::user_data_folder() / shared_id : std::filesystem::path();
}

SharedFiles Launch::files() const {
    SharedFiles own = own_files ? own_files : config.files;
    if (!own) own = files_beside_program();
    if (assets.empty()) return own;
    std::error_code ignored;
    const bool is_pack = std::filesystem::is_regular_file(assets, ignored);
    return overlay({is_pack ? open_pack(assets) : open_folder(assets), std::move(own)});
}

bool Launch::keeps_saves() const {
    if (replay && !dev) return false;
    // A folder that the game itself names holds the player's real saves, as the default one does.
    if (monkey || !script.empty()) return has_save_dir_flag;
    return !config.headless || !config.save_dir.empty();
}

std::string program_name(const Args& args) {
    std::string name = args.count > 0 && args.values != nullptr ? without_folder_and_exe(args.values[0]) : "";
    if (name.empty()) name = executable_name();
    return name.empty() ? std::string(shared_id) : name;
}

Launch prepare_launch(const Config& config) {
    Launch launch{.config = config, .has_default_id = config.id.empty()};
    Config& settled = launch.config;
    if (settled.window.w <= 0) settled.window.w = Config().window.w;
    if (settled.window.h <= 0) settled.window.h = Config().window.h;
    if (settled.id.empty()) settled.id = program_name(config.args);
    if (settled.title.empty()) settled.title = settled.id;

    check_range("canvas.w", settled.canvas.w, 1, detail::max_canvas_side);
    check_range("canvas.h", settled.canvas.h, 1, detail::max_canvas_side);
    check_range("window.w", settled.window.w, 1, detail::max_canvas_side);
    check_range("window.h", settled.window.h, 1, detail::max_canvas_side);
    check_range("threads", settled.threads, 0, GraphicsOptions::max_threads);
    check_range("ui_scale", settled.ui_scale, 1,
                std::min(Launch::max_ui_scale, detail::max_canvas_side / std::max(settled.canvas.w, settled.canvas.h)));
    check_range("tick_rate", settled.tick_rate, 1, Launch::max_tick_rate);
    check_range("rewind_seconds", settled.rewind_seconds, 0, Launch::max_rewind_seconds);
    if (settled.simulation_megabytes == 0) settled.simulation_megabytes = is_web ? 64 : 1024;
    check_range("simulation_megabytes", settled.simulation_megabytes, 1, sizeof(void*) == 8 ? 1 << 20 : 1 << 11);
    if (!config.id.empty()) check_file_name("Config::id", config.id);

    if (config.args.count > 0) {
        if (config.args.values == nullptr) fail("Config::args has a count but no values; write {{argc, argv}}");
        apply_flags(launch);
    }
    if (settled.embed_in != 0 || is_web) settled.fullscreen = false;
    if (is_web && std::exchange(settled.hot_reload, false)) warn("the web build has no hot reload");
    if (launch.replay) adopt_replay(launch);
    if (launch.dev) resume_development(launch);
    const bool repeatable = settled.headless || launch.monkey || !launch.script.empty();
    if (!settled.seed) settled.seed = repeatable ? 1 : fresh_seed();
    return launch;
}

}  // namespace parlor
