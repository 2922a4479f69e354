#include "image/codecs/image_file.hpp"

#include "core/strings/utf8.hpp"
#include "files/large_files.hpp"
#include "image/codecs/hdr.hpp"
#include "parlor/image/image_format.hpp"

namespace parlor {
namespace {

struct Decoder {
    Image (*decode)(codecs::Bytes);
    Size (*measure)(codecs::Bytes);
};

/// Null for a format that has no animations. Throws the cause alone if the program was built without the format.
const codecs::AnimationDecoder* animation_decoder_of(std::string_view format) {
    if (format != "GIF" && format != "WebP") return nullptr;
    if (const auto* decoder = format == "GIF" ? codecs::gif_decoder() : codecs::webp_decoder()) return decoder;
    fail(
        "cannot be read, as this program was built without that format; put the file in the game's ASSETS folder and "
        "build again, or add FORMATS {} to parlor_add_game",
        ascii_lower(format));
}

std::optional<Decoder> decoder_of(std::string_view format) {
    if (format == "PNG") return Decoder{codecs::decode_png, codecs::png_size};
    if (format == "JPEG") return Decoder{codecs::decode_jpeg, codecs::jpeg_size};
    if (format == "BMP") return Decoder{codecs::decode_bmp, codecs::bmp_size};
    if (format == "TGA") return Decoder{codecs::decode_tga, codecs::tga_size};
    if (const auto* animated = animation_decoder_of(format))
        return Decoder{animated->decode_first_frame, animated->measure};
    return std::nullopt;
}

/// Calls a decoder, and puts the file's name and format before the cause of its error.
template <typename Decode>
auto naming_errors(std::string_view name, std::string_view format, Decode decode) try {
    return decode();
} catch (const Error& error) {
    fail("{}: the {} image {}", name, format, error.what());
} catch (const std::bad_alloc&) {
    refuse_memory(name);
}

/// Throws the cause alone, if the header is bad.
std::optional<Size> size_in_header(codecs::Bytes bytes) {
    const std::optional<Decoder> decoder = decoder_of(image_format(bytes));
    return decoder ? std::optional(decoder->measure(bytes)) : std::nullopt;
}

void check_header(FileReader& file, std::string_view name) {
    const std::vector<std::uint8_t> start = start_of(file);
    try {
        if (codecs::is_hdr(start)) codecs::hdr_size(start);
        size_in_header(start);
    } catch (const codecs::TooLarge& error) {
        fail("{}: the {} image {}", name, codecs::is_hdr(start) ? "HDR" : image_format(start), error.what());
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): only the whole file can show other faults.
    }
}

}  // namespace

std::optional<Size> codecs::declared_size(Bytes bytes) try { return size_in_header(bytes); } catch (const Error&) {
    return std::nullopt;
}

std::vector<std::uint8_t> codecs::read_image_file(const FileSystem& files, std::string_view path) {
    return read_checked(files, path, Image::max_file_size, [&](std::unique_ptr<FileReader> file) {
        check_header(*file, files.describe(clean_path(path)));
    });
}

codecs::Animation codecs::decode_animation(Bytes bytes, std::string_view name, std::int64_t max_pixels) {
    const std::string_view format = image_format(bytes);
    if (const auto* decoder = naming_errors(name, format, [&] { return animation_decoder_of(format); }))
        return naming_errors(name, format, [&] { return decoder->decode(bytes, max_pixels); });
    Animation still;
    still.add(Image::from_bytes(bytes, name), 0);
    return still;
}

Image Image::load(const std::filesystem::path& path) {
    std::error_code no_size;
    if (std::filesystem::file_size(path, no_size) > large_file_size && !no_size)
        check_header(*open_file(path), to_utf8(path));
    return from_bytes(read_file(path, max_file_size), to_utf8(path));
}

Image Image::load(const FileSystem& files, std::string_view path) {
    const std::vector<std::uint8_t> bytes = codecs::read_image_file(files, path);
    return from_bytes(bytes, files.describe(clean_path(path)));
}

Image Image::from_bytes(std::span<const std::uint8_t> bytes, std::string_view name) {
    if (bytes.empty()) fail("{}: the file is empty", name);
    const std::string_view format = image_format(bytes);
    if (const std::optional<Decoder> decoder = naming_errors(name, format, [&] { return decoder_of(format); }))
        return naming_errors(name, format, [&] { return decoder->decode(bytes); });
    if (format == "Aseprite")
        fail("{}: it is a sprite of Aseprite, not an image; load it with Assets::sprite_sheet", name);
    if (!format.empty()) fail("{}: {} images are not supported; save it as PNG", name, format);
    if (codecs::has_text(bytes, 0, "version https://git-lfs")) {
        fail("{}: this is a Git LFS pointer, not the image itself; run \"git lfs pull\"", name);
    }
    constexpr std::size_t shortest_header = 18;
    fail("{}: the file is {}not a PNG, JPEG, GIF, WebP, BMP or TGA image", name,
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
