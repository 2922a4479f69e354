#include "document.hpp"

#include "assets/aseprite/file.hpp"
#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "disk_around.hpp"
#include "engine/replay/blocks.hpp"
#include "file_kinds.hpp"
#include "files/file_reader.hpp"
#include "files/names.hpp"
#include "image/codecs/hdr.hpp"
#include "parlor/image/image_format.hpp"
#include "parlor/space/atmosphere.hpp"
#include "text/outline_file.hpp"

namespace parlor::command {
namespace {

namespace fs = std::filesystem;

FileKind kind_of(std::span<const std::uint8_t> bytes, const std::string& name) {
    if (replay::has_signature(as_text(bytes))) return FileKind::replay;
    if (aseprite::has_signature(bytes)) return FileKind::sprite;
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
    if (starts_like_data(bytes) && !is_named_as_font) return FileKind::levels;
    return image_format(bytes).empty() ? kind_by_name(name) : FileKind::image;
}

}  // namespace

Document open_document(const fs::path& path, const ImportOptions& options) {
    std::vector<std::uint8_t> bytes = read_file(path, Image::max_file_size);
    const std::string name = to_utf8(path);
    switch (kind_of(bytes, name)) {
    case FileKind::replay: return replay::Replay::parse(as_text(bytes), name);
    case FileKind::sprite: return aseprite::decode(bytes, name, options);
    case FileKind::pack: return PackDocument{open_pack(std::move(bytes), name)};
    case FileKind::levels:
    case FileKind::data: {
        const DiskAround disk(path, std::move(bytes));
        return import_levels(disk, disk.path(), options);
    }
    case FileKind::model: {
        const DiskAround disk(path, std::move(bytes));
        return import_model(disk, disk.path());
    }
    case FileKind::translation: fail("{}: it is a translation, which only `parlor check` takes", name);
    case FileKind::panorama: {
        const DiskAround disk(path, std::move(bytes));
        return ImageDocument{"Radiance HDR", Panorama::load(disk, disk.path()).sky};
    }
    case FileKind::bitmap_font: {
        bmfont::File file = bmfont::read(bytes, name);
        const DiskAround disk(path, std::move(bytes));
        detail::ImportCache cache;
        BitmapFont font = bmfont::with_pages(file, disk, disk.path(), cache);
        return BitmapFontDocument{std::move(file), std::move(font)};
    }
    case FileKind::outline_font: {
        const detail::OutlineFile trial(bytes, 0, name);
        return OutlineFontDocument{name, std::move(bytes)};
    }
    case FileKind::sound: {
        detail::audio::Decoder decoder(open_bytes(std::move(bytes)), name);
        return SoundDocument{decoder.format(), decoder.sample_rate(), decoder.channels_in_file(),
                             detail::audio::survey(decoder)};
    }
    case FileKind::tune: {
        const Sound tune = Sound::load(path);
        return SoundDocument{"tune", tune.sample_rate(), tune.channels(), detail::audio::survey(tune)};
    }
    default:
        if (NinePatch::is_named(name)) return NinePatch::from_image(Image::from_bytes(bytes, name), name);
        return ImageDocument{image_format(bytes), Image::from_bytes(bytes, name)};
    }
}

}  // namespace parlor::command
