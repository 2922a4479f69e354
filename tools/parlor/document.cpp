#include "document.hpp"

#include "assets/aseprite/file.hpp"
#include "assets/atlas/atlas.hpp"
#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "disk_around.hpp"
#include "engine/replay/blocks.hpp"
#include "file_kinds.hpp"
#include "files/large_files.hpp"
#include "files/names.hpp"
#include "image/codecs/hdr.hpp"
#include "image/codecs/image_file.hpp"
#include "parlor/image/image_format.hpp"
#include "parlor/space/atmosphere.hpp"
#include "text/faces/outline_file.hpp"

namespace parlor::command {
namespace {

namespace fs = std::filesystem;

FileKind kind_of(std::span<const std::uint8_t> bytes, const std::string& name) {
    if (replay::has_signature(as_text(bytes))) return FileKind::replay;
    if (aseprite::has_signature(bytes)) return FileKind::sprite;
    if (kind_by_name(name) == FileKind::atlas) return FileKind::atlas;
    if (as_text(bytes).starts_with("glTF") || kind_by_name(name) == FileKind::model) return FileKind::model;
    if (codecs::is_hdr(bytes)) return FileKind::panorama;
    if (kind_by_name(name) == FileKind::tune) return FileKind::tune;
    if (detail::audio::has_sound_signature(bytes)) return FileKind::sound;
    if (as_text(bytes).starts_with("PK\3\4")) return FileKind::pack;
    if (detail::OutlineFile::has_signature(bytes) && kind_by_name(name) != FileKind::image)
        return FileKind::outline_font;
    if (bmfont::has_signature(bytes)) return FileKind::bitmap_font;
    if (kind_by_name(name) == FileKind::sound && image_format(bytes).empty()) return FileKind::sound;
    const bool is_named_as_font =
        kind_by_name(name) == FileKind::bitmap_font || kind_by_name(name) == FileKind::outline_font;
    if (starts_like_data(bytes) && !is_named_as_font) return FileKind::data;
    const std::string_view format = image_format(bytes);
    if (format == "GIF" || format == "WebP") return FileKind::animation;
    if (format.empty() && atlas::starts_like_libgdx(bytes)) return FileKind::atlas;
    return format.empty() ? kind_by_name(name) : FileKind::image;
}

/// Each kind is read by its own loader, which knows its limits.
Document read_document(const fs::path& file, const DiskAround& disk, const ImportOptions& options) {
    const std::string name = to_utf8(file);
    const std::string& path = disk.path();
    switch (kind_of(start_of(*disk.open(path)), name)) {
    case FileKind::replay: return replay::Replay::parse(as_text(disk.read(path, replay::max_bytes)), name);
    case FileKind::sprite: return import_aseprite(disk, path, options);
    case FileKind::pack:
        return PackDocument{fs::is_regular_file(file) ? open_pack(file) : open_pack(disk.read(path), name)};
    case FileKind::animation:
        return AnimationDocument{image_format(start_of(*disk.open(path))), import_animation(disk, path, options)};
    case FileKind::atlas: return import_atlas(disk, path, options);
    case FileKind::levels:
    case FileKind::data:
        if (atlas::starts_like_tree_of_frames(start_of(*disk.open(path)))) return import_atlas(disk, path, options);
        return import_levels(disk, path, options);
    case FileKind::model: return import_model(disk, path);
    case FileKind::translation:
        fail("{}: it is a translation, which only `parlor check` and `parlor inspect` take", name);
    case FileKind::panorama: return ImageDocument{"Radiance HDR", Panorama::load(disk, path).sky};
    case FileKind::bitmap_font: {
        bmfont::File read = bmfont::read(disk.read(path, bmfont::max_bytes), name);
        detail::ImportCache cache;
        BitmapFont font = bmfont::with_pages(read, disk, path, cache);
        return BitmapFontDocument{std::move(read), std::move(font)};
    }
    case FileKind::outline_font: {
        std::vector<std::uint8_t> bytes = disk.read(path);
        const detail::OutlineFile trial(bytes, 0, name);
        return OutlineFontDocument{name, std::move(bytes)};
    }
    case FileKind::sound: {
        detail::audio::Decoder decoder(disk.open(path), name);
        return SoundDocument{decoder.format(), decoder.sample_rate(), decoder.channels_in_file(), Survey(decoder)};
    }
    case FileKind::tune: {
        const Sound tune = Sound::load(disk, path);
        return SoundDocument{"tune", tune.sample_rate(), tune.channels(), Survey(tune)};
    }
    default:
        const std::vector<std::uint8_t> bytes = codecs::read_image_file(disk, path);
        if (NinePatch::is_named(name)) return NinePatch::from_image(Image::from_bytes(bytes, name), name);
        return ImageDocument{image_format(bytes), Image::from_bytes(bytes, name)};
    }
}

}  // namespace

Document open_document(const fs::path& path, const ImportOptions& options) try {
    return read_document(path, DiskAround(path), options);
} catch (const std::bad_alloc&) {
    refuse_memory(to_utf8(path));
}

}  // namespace parlor::command
