#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "parlor/core/error.hpp"
#include "parlor/engine/config.hpp"

namespace parlor {

/// All that one run was asked to do, by the game and by its command line.
struct Launch {
    static constexpr int max_side = 16384;  ///< Of the canvas and of the window.
    /// Over 500 years at 60 a second, and far from overflowing.
    static constexpr std::int64_t max_ticks = 1'000'000'000'000;

    Config config{};
    std::optional<std::int64_t> frames{};
    bool monkey = false;
    std::filesystem::path script{};
    std::filesystem::path capture{};
    std::filesystem::path hashes{};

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

/// Reads `launch.config.args` into the rest of `launch`, and into the game's own flags. Throws BadFlag or HelpWanted.
void apply_flags(Launch& launch);

/// The name of the program's file, without its folder or ".exe"; "parlor" if there are no arguments.
std::string program_name(const Args& args);

}  // namespace parlor
