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
}

}  // namespace parlor
