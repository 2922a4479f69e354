#pragma once

#include <filesystem>
#include <string_view>
#include <variant>

#include "engine/replay/replay.hpp"
#include "parlor/image/image.hpp"

namespace parlor::command {

struct ImageDocument {
    std::string_view format;
    Image image;
};

/// A loaded file. Each subcommand visits it, so a new kind fails to compile until all of them handle it.
using Document = std::variant<ImageDocument, replay::Replay>;

/// Tells the kind from the content. Throws if the file cannot be loaded.
Document open_document(const std::filesystem::path& path);

}  // namespace parlor::command
