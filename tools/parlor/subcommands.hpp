#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "parlor/testing/golden.hpp"

/// Each subcommand has a struct of options, which main.cpp fills, and a function that throws if it fails.
namespace parlor::command {

struct RenderOptions {
    std::filesystem::path file{};
    std::filesystem::path output{};
};

void render(const RenderOptions& options);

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

struct ShrinkOptions {
    std::filesystem::path replay{};
    std::filesystem::path output{};
    std::vector<std::string> game{};  ///< The program, and any arguments of its own.
    double timeout = 60;              ///< The seconds after which a run counts as hanging.
};

/// Shows its progress on standard error, and returns a line about the result.
std::string shrink(const ShrinkOptions& options);

}  // namespace parlor::command
