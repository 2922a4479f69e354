#include <array>

#include "image/codecs/codecs.hpp"
#include "parlor/files/file_system.hpp"
#include "parlor/image/image_format.hpp"

namespace parlor {
namespace {

struct Decoder {
    std::string_view format;
    Image (*decode)(codecs::Bytes);
};

constexpr std::array<Decoder, 4> decoders{{
    {"PNG", codecs::decode_png},
    {"JPEG", codecs::decode_jpeg},
    {"BMP", codecs::decode_bmp},
    {"TGA", codecs::decode_tga},
}};

}  // namespace

Image Image::load(const std::filesystem::path& path) {
    return from_bytes(read_file(path, max_file_size), to_utf8(path));
}

Image Image::load(const FileSystem& files, std::string_view path) {
    const std::vector<std::uint8_t> bytes = files.read(path, max_file_size);
    return from_bytes(bytes, files.describe(clean_path(path)));
}

Image Image::from_bytes(std::span<const std::uint8_t> bytes, std::string_view name) {
    if (bytes.empty()) fail("{}: the file is empty", name);
    const std::string_view format = image_format(bytes);
    for (const Decoder& decoder : decoders) {
        if (decoder.format != format) continue;
        try {
            return decoder.decode(bytes);
        } catch (const Error& error) {
            fail("{}: the {} image {}", name, format, error.what());
        }
    }
    if (format == "Aseprite")
        fail("{}: it is a sprite of Aseprite, not an image; load it with Assets::sprite_sheet", name);
    if (!format.empty()) fail("{}: {} images are not supported; save it as PNG, JPEG, BMP or TGA", name, format);
    if (codecs::has_text(bytes, 0, "version https://git-lfs")) {
        fail("{}: this is a Git LFS pointer, not the image itself; run \"git lfs pull\"", name);
    }
    constexpr std::size_t shortest_header = 18;
    fail("{}: the file is {}not a PNG, JPEG, BMP or TGA image", name,
         bytes.size() < shortest_header ? "cut short, or is " : "");
}

void Image::save(const std::filesystem::path& path) const {
    const std::string_view format = codecs::format_of_extension(to_utf8(path.extension()));
    if (!format.empty() && format != "PNG") {
        fail("{}: images are saved as PNG, not {}; end the name with .png", to_utf8(path), format);
    }
    if (empty()) fail("{}: cannot save a {}x{} image, which has no pixels", to_utf8(path), size_.w, size_.h);
    write_file(path, to_png());
}

}  // namespace parlor
