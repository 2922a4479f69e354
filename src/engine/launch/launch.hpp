#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>

#include "engine/dev/dev_folder.hpp"
#include "engine/replay/replay.hpp"
#include "engine/simulation/online_request.hpp"
#include "parlor/core/error.hpp"
#include "parlor/engine/config.hpp"

namespace parlor {

namespace detail {
class MatchServices;
}

/// All that one run was asked to do, by the game and by its command line.
struct Launch {
    /// Over 500 years at 60 a second, and far from overflowing.
    static constexpr std::int64_t max_ticks = 1'000'000'000'000;
    /// A 60 Hz display then needs 4 ticks a frame, which leaves one to catch up with.
    static constexpr int max_ui_scale = 8;
    static constexpr int max_tick_rate = 240;
    static constexpr int max_rewind_seconds = 3600;

    Config config{};
    /// Owns `config.files` for a game with snapshots, whose copies of that pointer must change no count.
    std::shared_ptr<const FileSystem> own_files{};
    std::optional<std::int64_t> frames{};
    bool monkey = false;
    bool sync_test = false;
    std::filesystem::path script{};
    /// The pixels of the frames that are captured or hashed. They show the canvas, and by default have its size.
    std::optional<Size> resolution{};
    std::filesystem::path capture{};
    std::filesystem::path hashes{};
    std::filesystem::path checksums{};
    std::filesystem::path gif{};
    std::int64_t gif_from = 0;
    std::filesystem::path wav{};
    std::filesystem::path record{};
    std::filesystem::path profile{};
    std::filesystem::path assets{};  ///< A folder or a pack, over the game's own.
    std::shared_ptr<const parlor::replay::Replay> replay{};
    std::optional<std::int64_t> seek{};
    std::optional<OnlineRequest> online{};
    /// Under `parlor dev`, `replay` is the play so far, and `seek` the ticks before one that has failed.
    std::optional<DevFolder> dev{};
    DevPlace dev_place{};
    detail::MatchServices* match = nullptr;               ///< Null unless this is the launch of a match's game.
    std::vector<parlor::replay::NamedText> game_flags{};  ///< The values of `config.flags`.
    bool has_save_dir_flag = false;                       ///< Whether `config.save_dir` came from the command line.
    bool has_default_id = false;                          ///< Whether `config.id` is the program's name.

    /// Where the game's saves and plays are kept. Throws if there is no such place.
    std::filesystem::path data_folder() const;
    /// The folder that Parlor 1.0.0 gave every game with no id and no arguments; empty unless this is such a game.
    std::filesystem::path shared_data_folder() const;
    /// Opens the game's assets.
    std::shared_ptr<const FileSystem> files() const;
    /// Whether saves go to `data_folder()`. Otherwise they start empty, and stay in memory.
    bool keeps_saves() const;

    /// Whether there may be nobody to press a key or close a window.
    bool unattended() const { return config.headless || frames || monkey || !script.empty(); }
};

class BadFlag : public Error {
public:
    using Error::Error;
};

/// Its message is the help.
class HelpWanted : public Error {
public:
    using Error::Error;
};

/// Checks the settings, applies the command line and fills in the defaults.
Launch prepare_launch(const Config& config);

/// Reads `launch.config.args` into the rest of `launch`, and into the game's own flags, and loads any replay.
/// Throws BadFlag or HelpWanted.
void apply_flags(Launch& launch);

/// Sets the variables of the game's own flags, and `launch.game_flags`, to values that another run had.
void adopt_game_flags(Launch& launch, std::span<const replay::NamedText> values);

/// The name of the program's file, without its folder or ".exe": from the arguments, or else from the system.
std::string program_name(const Args& args);

}  // namespace parlor
