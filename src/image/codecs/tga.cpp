#include "image/codecs/codecs.hpp"

namespace parlor::codecs {
namespace {

struct TgaHeader {
    static constexpr std::size_t size = 18;

    explicit TgaHeader(Bytes header) : bytes(header) {}
    int word(std::size_t at) const { return bytes[at] | bytes[at + 1] << 8; }

    Bytes bytes;
    int id_size = bytes[0];
    int palette_type = bytes[1];
    int kind = bytes[2] & ~8;  ///< 1 is indexed, 2 is true colour, and 3 is grey.
    bool has_runs = (bytes[2] & 8) != 0;
    int palette_start = word(3);
    int palette_size = word(5);
    int palette_bits = bytes[7];
    int width = word(12);
    int height = word(14);
    int bits = bytes[16];
    int alpha_bits = bytes[17] & 0x0f;
    bool right_to_left = (bytes[17] & 0x10) != 0;
    bool top_down = (bytes[17] & 0x20) != 0;
};

bool is_color_depth(int bits) { return bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32; }
int bytes_for(int bits) { return (bits + 7) / 8; }

/// Colours of 15 and 16 bits are opaque, since programs disagree about what their last bit means.
Color tga_color(const std::uint8_t* at, int bits, bool is_grey) {
    if (bits >= 24) return from_bgr(at, bits == 32 ? at[3] : 255);
    if (bits == 8) return {at[0], at[0], at[0]};
    if (bits == 16 && is_grey) return {at[0], at[0], at[0], at[1]};
    const int packed = at[0] | at[1] << 8;
    const auto level = [&](int shift) { return static_cast<std::uint8_t>((packed >> shift & 31) * 255 / 31); };
    return {level(10), level(5), level(0)};
}

}  // namespace

bool looks_like_tga(Bytes bytes) {
    if (bytes.size() < TgaHeader::size) return false;
    const TgaHeader header(bytes);
    if (header.palette_type == 1)
        return header.kind == 1 && is_color_depth(header.palette_bits) && (header.bits == 8 || header.bits == 16);
    return header.palette_type == 0 && (header.kind == 2 || header.kind == 3) && is_color_depth(header.bits);
}

Size tga_size(Bytes bytes) {
    const TgaHeader header(Reader(bytes).take(TgaHeader::size));
    return check_size(header.width, header.height);
}

Image decode_tga(Bytes bytes) {
    Reader reader(bytes);
    const TgaHeader header(reader.take(TgaHeader::size));
    const Size size = check_size(header.width, header.height);
    reader.take(header.id_size);
    if (header.kind == 1 && header.palette_size == 0) fail("is damaged: its palette is empty");
    std::vector<Color> palette(header.kind == 1 ? header.palette_size : 0);
    for (Color& color : palette)
        color = tga_color(reader.take(bytes_for(header.palette_bits)).data(), header.palette_bits, false);
    const auto color_at = [&](const std::uint8_t* at) {
        if (palette.empty()) return tga_color(at, header.bits, header.kind == 3);
        const std::uint32_t index = (header.bits == 8 ? at[0] : at[0] | at[1] << 8) - header.palette_start;
        return palette[index < palette.size() ? index : 0];
    };

    // A file with no runs is read as one packet. A run gives at most 128 pixels.
    const std::size_t step = bytes_for(header.bits);
    const std::size_t total = size.w * size.h;
    check_data_size(reader.rest().size(), header.has_runs ? total / 128 * (1 + step) : total * step, size);
    Image image(size.w, size.h);
    for (std::span<Color> left = image.pixels(); !left.empty();) {
        const int packet = header.has_runs ? reader.byte() : 0;
        const std::size_t count = header.has_runs ? std::min<std::size_t>((packet & 0x7f) + 1, left.size()) : total;
        if ((packet & 0x80) != 0) {
            std::fill_n(left.begin(), count, color_at(reader.take(step).data()));
        } else {
            const Bytes packed = reader.take(count * step);
            for (std::size_t i = 0; i < count; ++i) left[i] = color_at(&packed[i * step]);
        }
        left = left.subspan(count);
    }

    if (header.alpha_bits == 0) ignore_unused_alpha(image);
    for (int y = 0; !header.top_down && y < size.h / 2; ++y)
        std::ranges::swap_ranges(row_of(image, y), row_of(image, size.h - 1 - y));
    return header.right_to_left ? image.flipped_x() : std::move(image);
}

}  // namespace parlor::codecs
