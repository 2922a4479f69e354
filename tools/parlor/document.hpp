#pragma once

#include <filesystem>
#include <string_view>
#include <variant>

#include "assets/bmfont/file.hpp"
#include "engine/replay/replay.hpp"
#include "parlor/assets/import.hpp"
#include "parlor/space/mesh.hpp"
#include "parlor/ui/background.hpp"
#include "survey.hpp"

namespace parlor::command {

struct ImageDocument {
    std::string_view format;
    Image image;
};

/// A GIF or WebP file, which may have just one frame.
struct AnimationDocument {
    std::string_view format;
    SpriteData data;
};

struct BitmapFontDocument {
    bmfont::File file;
    BitmapFont font;
};

struct OutlineFontDocument {
    std::string name;
    std::vector<std::uint8_t> bytes;
};

struct SoundDocument {
    std::string format;
    int sample_rate;
    int channels;  ///< In the file.
    Survey survey;
};

struct PackDocument {
    SharedFiles files;
};

/// A loaded file. Each subcommand visits it, so a new kind fails to compile until all of them handle it.
using Document =
    std::variant<ImageDocument, AnimationDocument, NinePatch, SpriteData, AtlasData, LevelData, BitmapFontDocument,
                 OutlineFontDocument, ModelData, SoundDocument, PackDocument, replay::Replay>;

/// Tells the kind from the content, or failing that from the name. Throws if the file cannot be loaded.
/// What it refers to may be anywhere on its disk.
Document open_document(const std::filesystem::path& path, const ImportOptions& options = {});

}  // namespace parlor::command
