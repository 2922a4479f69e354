#include "image/codecs/codecs.hpp"

namespace parlor::codecs {
namespace {

constexpr std::size_t header_size = 18;

struct TgaHeader {
    int id_size = 0;
    int palette_type = 0;
    int image_type = 0;
    std::uint32_t palette_start = 0;
    std::uint32_t palette_size = 0;
    int palette_bits = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;
    int bits = 0;
    int descriptor = 0;

    bool run_length_coded() const { return (image_type & 8) != 0; }
    bool right_to_left() const { return (descriptor & 0x10) != 0; }
    int alpha_bits() const { return descriptor & 0x0f; }
};

TgaHeader read_tga_header(Reader& reader) {
    TgaHeader header;
    header.id_size = reader.byte();
    header.palette_type = reader.byte();
    header.image_type = reader.byte();
    header.palette_start = reader.little_endian(2);
    header.palette_size = reader.little_endian(2);
    header.palette_bits = reader.byte();
    reader.take(4);
    header.width = reader.little_endian(2);
    header.height = reader.little_endian(2);
    header.bits = reader.byte();
    header.descriptor = reader.byte();
    return header;
}

bool is_color_depth(int bits) { return bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32; }
int bytes_for(int bits) { return (bits + 7) / 8; }

void skip_pixels(Reader& reader, const TgaHeader& header) {
    std::int64_t left = header.width * header.height;
    if (!header.run_length_coded()) {
        reader.take(left * bytes_for(header.bits));
        return;
    }
    while (left > 0) {
        const int packet = reader.byte();
        const std::int64_t count = std::min<std::int64_t>((packet & 0x7f) + 1, left);
        reader.take(((packet & 0x80) != 0 ? 1 : count) * bytes_for(header.bits));
        left -= count;
    }
}

}  // namespace

bool looks_like_tga(Bytes bytes) {
    if (bytes.size() < header_size) return false;
    Reader reader(bytes);
    const TgaHeader header = read_tga_header(reader);
    const int kind = header.image_type & ~8;
    if (header.palette_type == 1) {
        return kind == 1 && is_color_depth(header.palette_bits) && (header.bits == 8 || header.bits == 16);
    }
    return header.palette_type == 0 && (kind == 2 || kind == 3) && is_color_depth(header.bits);
}

Size tga_size(Bytes bytes) {
    Reader reader(bytes);
    const TgaHeader header = read_tga_header(reader);
    return check_size(header.width, header.height);
}

Image decode_tga(Bytes bytes) {
    Reader reader(bytes);
    const TgaHeader header = read_tga_header(reader);
    check_size(header.width, header.height);
    reader.take(header.id_size);
    if (header.palette_type == 1) {
        if (header.palette_start != 0) fail("has a palette that does not start at 0, which is not supported");
        reader.take(header.palette_size * bytes_for(header.palette_bits));
    }
    skip_pixels(reader, header);

    Image image = decode_with_stb(bytes);
    // Some programs write a fourth byte of zero, and say in the header that it is not alpha.
    if (header.alpha_bits() == 0 && image.opaque_bounds().empty()) {
        for (Color& pixel : image.pixels()) pixel.a = 255;
    }
    return header.right_to_left() ? image.flipped_x() : std::move(image);
}

}  // namespace parlor::codecs
