#include <array>

#include "core/strings/utf8.hpp"
#include "image/codecs/codecs.hpp"
#include "parlor/image/image_format.hpp"

namespace parlor {
namespace {

using namespace std::string_view_literals;

struct Format {
    std::string_view name;
    std::string_view extensions;  ///< Each is followed by a space.
    std::string_view signature{};
    std::size_t offset = 0;
};

constexpr auto formats = std::to_array<Format>({
    {"PNG", ".png ", "\x89PNG"},
    {"JPEG", ".jpg .jpeg .jpe .jfif ", "\xff\xd8"},
    {"BMP", ".bmp .dib ", "BM"},
    {"TGA", ".tga "},
    {"GIF", ".gif ", "GIF8"},
    {"WebP", ".webp ", "WEBP", 8},
    {"TIFF", ".tif .tiff ", "II*\0"sv},
    {"TIFF", "", "MM\0*"sv},
    {"AVIF", ".avif ", "ftypavi", 4},
    {"HEIC", ".heic .heif ", "ftyphei", 4},
    {"JPEG XL", ".jxl ", "\xff\x0a"},
    {"JPEG XL", "", "JXL \r\n", 4},
    {"JPEG 2000", ".jp2 ", "jP  \r\n", 4},
    {"Photoshop", ".psd ", "8BPS"},
    {"GIMP", ".xcf ", "gimp xcf"},
    {"Aseprite", ".ase .aseprite ", "\xe0\xa5", 4},
    {"QOI", ".qoi ", "qoif"},
    {"DDS", ".dds ", "DDS "},
    {"KTX", ".ktx .ktx2 ", "\xabKTX"},
    {"OpenEXR", ".exr ", "v/1\x01"},
    {"Radiance HDR", ".hdr ", "#?RADIANCE"},
    {"Netpbm", ".ppm .pgm .pbm .pnm .pam ", "P6\n"},
    {"Netpbm", "", "P5\n"},
    {"Netpbm", "", "P3\n"},
    {"ICO", ".ico ", "\0\0\1\0"sv},
    {"PDF", ".pdf ", "%PDF"},
    {"SVG", ".svg ", "<svg"},
});

bool is_svg_with_prolog(codecs::Bytes bytes) {
    const std::string_view start = as_text(bytes).substr(0, 1024);
    return start.starts_with("<?xml") && start.find("<svg") != std::string_view::npos;
}

}  // namespace

std::string_view image_format(std::span<const std::uint8_t> bytes) {
    if (codecs::looks_like_tga(bytes)) return "TGA";
    for (const Format& format : formats) {
        if (!format.signature.empty() && codecs::has_text(bytes, format.offset, format.signature)) return format.name;
    }
    return is_svg_with_prolog(bytes) ? "SVG" : "";
}

std::string_view codecs::format_of_extension(std::string_view extension) {
    if (extension.empty()) return "";
    const std::string word = ascii_lower(extension) + ' ';
    for (const Format& format : formats) {
        if (format.extensions.find(word) != std::string_view::npos) return format.name;
    }
    return "";
}

}  // namespace parlor
