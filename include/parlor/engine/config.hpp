#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "parlor/audio/options.hpp"
#include "parlor/core/color.hpp"
#include "parlor/core/vec2.hpp"
#include "parlor/gfx/graphics.hpp"
#include "parlor/platform/scaling.hpp"

namespace parlor {

class FileSystem;

namespace detail {
class FlagParser;
}

/// The command line, as `main` got it.
struct Args {
    int count = 0;
    const char* const* values = nullptr;
};

/// A command-line flag of the game's own: `{"--port", port, "The port to listen on"}`.
/// The variable is set before `init`, and left alone if the flag is not given. A bool takes no value.
/// Replays hold these flags, and set them again.
class Flag {
public:
    Flag(std::string name, bool& variable, std::string help);
    Flag(std::string name, int& variable, std::string help);
    Flag(std::string name, std::string& variable, std::string help);

private:
    friend detail::FlagParser;

    std::string name_;
    std::string help_;
    bool* switch_ = nullptr;
    int* number_ = nullptr;
    std::string* text_ = nullptr;
};

/// How a game starts. Command-line flags override it.
struct Config {
    std::string title{};     ///< Of the window; by default the id.
    std::string id{};        ///< Names its saves and replays; by default the program's name.
    std::string version{};   ///< The game's own. A replay from another opens with a warning.
    Size canvas{320, 180};   ///< The pixels that the game draws.
    Size window{1280, 720};  ///< A side of 0 or less takes its default.
    YAxis y_axis = YAxis::down;
    Backend backend = Backend::software;
    bool headless = false;  ///< No window and no devices, and ticks as fast as they go.
    int threads = 0;        ///< For drawing; 0 is automatic.
    /// Of `ctx.random()`. By default 1 for headless, scripted and monkey runs, and a new one for each other run.
    std::optional<std::uint64_t> seed{};
    Args args{};  ///< `{argc, argv}` gives the game the standard flags.
    Scaling scaling = Scaling::whole;
    Color background = Color::black;  ///< Each frame starts as this.
    int tick_rate = 60;               ///< Updates a second, from 1 to 240.
    bool idle = false;                ///< Sleep, with no updates, until there is input or `ctx.wake()`.
    bool fullscreen = false;
    bool vsync = true;
    Simd simd = Simd::best;
    std::vector<Flag> flags{};
    /// For saves and the flight recorder. By default the user's data folder, or for a headless run, memory.
    /// A monkey or a script keeps its saves in memory, unless the command line has --save-dir.
    std::filesystem::path save_dir{};
    bool flight_recorder = true;                ///< Keeps the last few plays in a window as replays.
    std::shared_ptr<const FileSystem> files{};  ///< Of `ctx.assets()`; by default `files_beside_program()`.
    bool hot_reload = false;                    ///< Assets follow their files as those change. Never in a replay.
    int ui_scale = 1;  ///< Frames have so many times the canvas's pixels each way, up to 8, and the UI uses them all.
    bool console = false;  ///< The backquote key opens `ctx.console()`, and F3 shows frame times.
    AudioOptions audio{};
    bool mute = false;  ///< The speakers are never opened. The game cannot tell, and --wav still has its sound.
    /// An X11 window of the host program's. The game fills it with a child window of its own, and must close first.
    std::uintptr_t embed_in = 0;
    /// Gives the defaults for art that is not pixel art: anti-aliased edges, sub-pixel positions, and linear filtering
    /// with mipmaps.
    bool smooth = false;
    /// How much of the past `ctx.rewind` can go back to, up to 3,600. Unless it is 0, the game must have snapshots.
    int rewind_seconds = 0;
    /// The most memory that a game with snapshots can hold, apart from its assets. 0 gives 1,024, or in a browser, 64.
    int simulation_megabytes = 0;
    /// The game's usual relay for online play, such as "wss://relay.example.com". With none, the lobby hosts on the
    /// local network.
    std::string relay{};
    /// The address of the game's web build. The lobby then also gives a link that joins the match in a browser.
    std::string web_address{};
    /// Stops ticks and sound while the game lacks the focus, after the tick that tells it so. Never in an online match.
    bool pause_without_focus = false;
};

}  // namespace parlor
