#include <spng.h>

#include <cstdlib>
#include <memory>
#include <new>

#include "image/codecs/codecs.hpp"

namespace parlor {
namespace {

using codecs::Bytes;
using Context = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
constexpr std::uint64_t best_deflate_ratio = 1032;

Context new_context(int flags) {
    Context context(spng_ctx_new(flags), spng_ctx_free);
    if (!context) throw std::bad_alloc();
    return context;
}

struct Header {
    std::int64_t width = 0;
    std::int64_t height = 0;
    int bit_depth = 0;
    int color_type = 0;

    bool has_palette() const { return color_type == SPNG_COLOR_TYPE_INDEXED; }
    bool has_alpha() const { return (color_type & 4) != 0; }
    std::uint64_t least_data_size() const {
        const int channels = ((color_type & 3) == 2 ? 3 : 1) + (has_alpha() ? 1 : 0);
        return width * height * channels * bit_depth / 8 / best_deflate_ratio;
    }
};

Header read_header(Bytes bytes) {
    codecs::Reader reader(bytes);
    if (!codecs::has_text(reader.take(signature.size()), 0, signature)) {
        fail("is damaged: its line endings were changed, as if it were text");
    }
    const Bytes start = reader.take(8);
    if (codecs::has_text(start, 4, "CgBI")) fail("is in Apple's own variant of the format; use the original file");
    if (!codecs::has_text(start, 4, "IHDR")) fail("is damaged: it does not start with a header");
    Header header;
    header.width = reader.big_endian(4);
    header.height = reader.big_endian(4);
    header.bit_depth = reader.byte();
    header.color_type = reader.byte();
    codecs::check_size(header.width, header.height);
    return header;
}

/// The file with only the chunks that decide its pixels, so that faults in the others do no harm.
std::vector<std::uint8_t> essential_chunks(Bytes bytes, const Header& header) {
    codecs::Reader reader(bytes);
    reader.take(signature.size());
    std::vector<std::uint8_t> kept(signature.begin(), signature.end());
    std::uint64_t data_size = 0;
    for (bool ended = false; !ended;) {
        const std::uint8_t* start = reader.rest().data();
        const std::uint64_t length = reader.big_endian(4);
        const std::string_view type(reinterpret_cast<const char*>(reader.take(4).data()), 4);
        reader.take(length + 4);

        const bool critical = (type[0] & 0x20) == 0;
        if (type == "PLTE" ? header.has_palette() : type == "tRNS" ? !header.has_alpha() : critical) {
            kept.insert(kept.end(), start, reader.rest().data());
        }
        if (type == "IDAT") data_size += length;
        ended = type == "IEND";
    }
    if (data_size <= header.least_data_size()) codecs::refuse_too_little_data(data_size, header.width, header.height);
    return kept;
}

}  // namespace

Size codecs::png_size(Bytes bytes) {
    const Header header = read_header(bytes);
    return check_size(header.width, header.height);
}

Image codecs::decode_png(Bytes bytes) {
    const Header header = read_header(bytes);
    const std::vector<std::uint8_t> file = essential_chunks(bytes, header);
    const auto check = [](int error) {
        if (error != 0) fail("is damaged: {}", spng_strerror(error));
    };
    const Context context = new_context(0);
    check(spng_set_crc_action(context.get(), SPNG_CRC_ERROR, SPNG_CRC_ERROR));
    check(spng_set_png_buffer(context.get(), file.data(), file.size()));
    spng_ihdr checked{};
    check(spng_get_ihdr(context.get(), &checked));

    Image image(static_cast<int>(header.width), static_cast<int>(header.height));
    const std::span<Color> pixels = image.pixels();
    check(spng_decode_image(context.get(), pixels.data(), pixels.size_bytes(), SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
    return image;
}

std::vector<std::uint8_t> Image::to_png() const {
    if (empty()) fail("cannot make a PNG of a {}x{} image, which has no pixels", size_.w, size_.h);
    const auto check = [](int error) {
        if (error != 0) fail("cannot make a PNG: {}", spng_strerror(error));
    };
    spng_ihdr header{};
    header.width = size_.w;
    header.height = size_.h;
    header.bit_depth = 8;
    header.color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;

    const Context context = new_context(SPNG_CTX_ENCODER);
    check(spng_set_option(context.get(), SPNG_ENCODE_TO_BUFFER, 1));
    check(spng_set_ihdr(context.get(), &header));
    check(spng_encode_image(context.get(), pixels().data(), pixels().size_bytes(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE));

    std::size_t size = 0;
    int error = 0;
    const std::unique_ptr<void, decltype(&std::free)> png(spng_get_png_buffer(context.get(), &size, &error), std::free);
    check(error);
    const auto* first = static_cast<const std::uint8_t*>(png.get());
    return {first, first + size};
}

}  // namespace parlor
