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

/// The command line, as `main` received it: `{argc, argv}`.
struct Args {
    int count = 0;
    const char* const* values = nullptr;
};

/// A command-line flag that a game adds: `{"--port", port, "The port to listen on"}`. Its variable is set before
/// `init`, and is left alone if the flag is not given. Replays store the values of these flags, and set them again.
class Flag {
public:
    /// Makes a flag that takes no value, and sets the variable to true. `help` is its line in `--help`.
    Flag(std::string name, bool& variable, std::string help);
    /// Makes a flag that takes a whole number. `help` is its line in `--help`.
    Flag(std::string name, int& variable, std::string help);
    /// Makes a flag that takes a text. `help` is its line in `--help`.
    Flag(std::string name, std::string& variable, std::string help);

private:
    friend detail::FlagParser;

    std::string name_;
    std::string help_;
    bool* switch_ = nullptr;
    int* number_ = nullptr;
    std::string* text_ = nullptr;
};

/// The settings with which a game starts. Command-line flags override them.
struct Config {
    std::string title{};         ///< The window's title. By default it is the id.
    std::string id{};            ///< The name of the game's saves and replays. By default it is the program's name.
    std::string version{};       ///< The game's own version. A replay from another version opens with a warning.
    Size canvas{320, 180};       ///< The size of the picture that the game draws, in pixels.
    Size window{1280, 720};      ///< The window's size. A side of 0 or less takes its default.
    YAxis y_axis = YAxis::down;  ///< Which way +y points in the world.
    Backend backend = Backend::software;  ///< Whether the software renderer or the GPU draws.
    bool headless = false;                ///< Runs with no window or devices, and ticks as fast as possible.
    int threads = 0;                      ///< How many threads draw. 0 chooses automatically.
    /// The seed of `ctx.random()`. By default it is 1 for headless, scripted and monkey runs, and different for each
    /// other run.
    std::optional<std::uint64_t> seed{};
    Args args{};                       ///< The command line. `{argc, argv}` gives the game the standard flags.
    Scaling scaling = Scaling::whole;  ///< How the canvas is scaled to fit the window.
    Color background = Color::black;   ///< The colour with which each frame starts.
    int tick_rate = 60;                ///< Updates a second, from 1 to 240. It sets the fixed timestep.
    bool idle = false;                 ///< Makes the game sleep, with no updates, until there is input or `ctx.wake()`.
    bool fullscreen = false;           ///< Starts in borderless fullscreen.
    bool vsync = true;                 ///< Makes each frame wait for the display.
    Simd simd = Simd::best;            ///< The SIMD level of the software renderer. It changes no pixel.
    std::vector<Flag> flags{};         ///< The game's own command-line flags.
    /// The folder for saves and the flight recorder. By default it is the user's data folder, and a headless run keeps
    /// its saves in memory. So do the monkey and scripts, unless the command line has --save-dir.
    std::filesystem::path save_dir{};
    bool flight_recorder = true;  ///< Records the last few plays in a window as replays.
    /// The files that `ctx.assets()` loads from. By default they are `files_beside_program()`.
    std::shared_ptr<const FileSystem> files{};
    bool hot_reload = false;  ///< Reloads assets when their files change. It is off in a replay.
    /// Gives frames this many times the canvas's pixels each way, up to 8. The UI is drawn at that resolution.
    int ui_scale = 1;
    bool console = false;  ///< Turns on the console (backquote), the inspector (F2) and the profiler (F3).
    AudioOptions audio{};  ///< The options of the mixer.
    /// Opens no speakers. The game cannot tell the difference, and --wav still saves its sound.
    bool mute = false;
    /// The X11 window of a host program to draw in. The game fills it with a child window, and must close before the
    /// host's window does.
    std::uintptr_t embed_in = 0;
    /// Gives the defaults for art that is not pixel art: anti-aliased edges, sub-pixel positions, and linear filtering
    /// with mipmaps.
    bool smooth = false;
    /// How many seconds `ctx.rewind` can go back, up to 3,600. Unless it is 0, the game must have snapshots.
    int rewind_seconds = 0;
    /// The most memory that a game with snapshots can hold, apart from its assets. 0 means 1,024, or 64 in a browser.
    int simulation_megabytes = 0;
    /// The game's usual relay for online play, such as "wss://relay.example.com". With none, the lobby hosts on the
    /// local network.
    std::string relay{};
    /// The address of the game's web build. The lobby then also gives a link that joins the match in a browser.
    std::string web_address{};
    /// Stops ticks and sound while the game lacks the focus, after one tick in which `has_focus()` is false. It has no
    /// effect in an online match.
    bool pause_without_focus = false;
};

}  // namespace parlor
