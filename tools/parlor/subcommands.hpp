#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "parlor/testing/golden.hpp"

/// Each subcommand has a struct of options, which main.cpp fills, and a function that throws if it fails.
namespace parlor::command {

struct NewOptions {
    std::filesystem::path folder{};
    std::string command = "parlor";  ///< What runs this program from any folder.
};

/// Writes the starter project, and returns what to do next.
std::string new_project(const NewOptions& options);

struct DevOptions {
    std::string game{};  ///< Its target's name, which a project with one game need not give.
    std::vector<std::string> flags{};
};

/// Builds and runs the game in the working folder, and does so again after each edit, until the game is closed.
void dev(const DevOptions& options);

struct RenderOptions {
    std::filesystem::path file{};
    std::filesystem::path output{};
    int frame = 0;  ///< Of a sprite; for a map, the ticks that its animations have run.
    std::string level{};
    std::string layer{};
    std::optional<Size> size{};
    std::optional<std::string> text{};  ///< For a font.
    std::optional<int> font_size{};
    int weight = 0;  ///< This and the next are as in FontOptions.
    std::string instance{};
    bool objects = false;  ///< Draws Tiled's tile objects too.
};

void render(const RenderOptions& options);

struct CheckOptions {
    std::filesystem::path path{};
    bool all_warnings = false;  ///< Otherwise only the first few of each kind are listed.
};

/// Lists the faults on standard error, and then throws; with none, it returns a line that says so.
std::string check(const CheckOptions& options);

struct PackOptions {
    std::filesystem::path folder{};
    std::filesystem::path output{};
};

/// Returns a line about the result.
std::string pack(const PackOptions& options);

struct InspectOptions {
    std::filesystem::path file{};
};

/// Returns a JSON object.
std::string inspect(const InspectOptions& options);

struct DiffOptions {
    std::filesystem::path expected{};
    std::filesystem::path actual{};
    testing::CompareOptions compare{};
};

/// Throws if the two differ; otherwise returns a line that says they match.
std::string diff(const DiffOptions& options);

struct RelayOptions {
    std::string listen{};
    std::string udp{};
    std::filesystem::path web_build{};
    std::size_t max_rooms = 1000;
    std::size_t max_rooms_for_an_address = 32;
};

/// Prints the relay's URL, and runs it until the program is told to end.
void relay(const RelayOptions& options);

struct ShrinkOptions {
    std::filesystem::path replay{};
    std::filesystem::path output{};
    std::vector<std::string> game{};  ///< The program, and any arguments of its own.
    double timeout = 60;              ///< The seconds after which a run counts as hanging.
};

/// Shows its progress on standard error, and returns a line about the result.
std::string shrink(const ShrinkOptions& options);

}  // namespace parlor::command
