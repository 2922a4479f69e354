#pragma once

#include <filesystem>
#include <string>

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

}  // namespace parlor::command
