#include "file_kinds.hpp"

#include <algorithm>

#include "audio/codecs/tracker.hpp"
#include "core/bytes.hpp"
#include "core/strings/utf8.hpp"
#include "files/paths.hpp"
#include "text/faces/outline_file.hpp"

namespace parlor::command {

FileKind kind_by_name(std::string_view path) {
    const std::string extension = extension_of(path);
    const auto is_one_of = [&](std::initializer_list<std::string_view> known) {
        return std::ranges::count(known, extension) > 0;
    };
    if (is_one_of({".png", ".jpg", ".jpeg", ".bmp", ".tga"})) return FileKind::image;
    if (is_one_of({".gif", ".webp"})) return FileKind::animation;
    if (extension == ".atlas" || ascii_lower(path).ends_with(".atlas.txt")) return FileKind::atlas;
    if (is_one_of({".ase", ".aseprite"})) return FileKind::sprite;
    if (is_one_of({".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".world", ".ldtk"})) return FileKind::levels;
    if (is_one_of({".json", ".xml", ".ldtkl", ".tiled-project"})) return FileKind::data;
    if (is_one_of({".obj", ".gltf", ".glb"})) return FileKind::model;
    if (is_one_of({".po", ".pot", ".mo"})) return FileKind::translation;
    if (extension == ".hdr") return FileKind::panorama;
    if (extension == ".fnt") return FileKind::bitmap_font;
    if (detail::OutlineFile::is_named(path)) return FileKind::outline_font;
    if (is_one_of({".wav", ".ogg", ".oga", ".opus", ".flac", ".mp3", ".m4a", ".aac", ".aif", ".aiff", ".wma"}))
        return FileKind::sound;
    if (detail::audio::is_named_as_tracker(path)) return FileKind::sound;
    if (extension == ".tune") return FileKind::tune;
    if (is_one_of({".pak", ".zip"})) return FileKind::pack;
    return extension == ".replay" ? FileKind::replay : FileKind::unknown;
}

bool starts_like_data(std::span<const std::uint8_t> bytes) {
    const std::string start = decode_text(as_text(bytes).substr(0, 256));
    const std::size_t first = start.find_first_not_of(" \t\n");
    return first != std::string::npos && (start[first] == '<' || start[first] == '{') &&
           start.find('\0') == std::string::npos;
}

}  // namespace parlor::command
