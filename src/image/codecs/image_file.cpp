<<<<<<< Updated upstream
#include <spng.h>

#include <cstdlib>
#include <memory>

#include "core/fail.hpp"
#include "parlor/files/file.hpp"
#include "parlor/image/image.hpp"

namespace parlor {

using Context = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

Image Image::load(const std::filesystem::path& path) {
    const std::vector<std::uint8_t> bytes = read_file(path);
    const auto check = [&](int error) {
        if (error != 0) fail("{}: the PNG file is damaged: {}", to_utf8(path), spng_strerror(error));
    };
    const Context context(spng_ctx_new(0), spng_ctx_free);
    spng_ihdr header{};
    check(spng_set_png_buffer(context.get(), bytes.data(), bytes.size()));
    check(spng_get_ihdr(context.get(), &header));
    Image image(static_cast<int>(header.width), static_cast<int>(header.height));
    check(spng_decode_image(context.get(), image.pixels().data(), image.pixels().size_bytes(), SPNG_FMT_RGBA8,
                            SPNG_DECODE_TRNS));
    return image;
}

void Image::save(const std::filesystem::path& path) const {
    const Context context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    spng_ihdr header{};
    header.width = width();
    header.height = height();
    header.bit_depth = 8;
    header.color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
    spng_set_option(context.get(), SPNG_ENCODE_TO_BUFFER, 1);
    int error = spng_set_ihdr(context.get(), &header);
    if (error == 0) {
        error = spng_encode_image(context.get(), pixels().data(), pixels().size_bytes(), SPNG_FMT_PNG,
                                  SPNG_ENCODE_FINALIZE);
    }
    if (error != 0) fail("{}: cannot make a PNG file: {}", to_utf8(path), spng_strerror(error));
    std::size_t size = 0;
    const std::unique_ptr<void, decltype(&std::free)> png(spng_get_png_buffer(context.get(), &size, &error), std::free);
    write_file(path, {static_cast<const std::uint8_t*>(png.get()), size});
=======
#include <array>

#include "image/codecs/codecs.hpp"
#include "parlor/files/file.hpp"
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
>>>>>>> Stashed changes
}

}  // namespace parlor
