#include <array>
#include <bit>
#include <cstdlib>

#include "image/codecs/codecs.hpp"

namespace parlor::codecs {
namespace {

constexpr std::uint32_t file_header_size = 14;
constexpr std::uint32_t core_header_size = 12;
constexpr std::uint32_t info_header_size = 40;
constexpr std::uint32_t v3_header_size = 56;
constexpr std::uint32_t v5_header_size = 124;

enum class Coding : std::uint32_t { plain = 0, runs_of_8 = 1, runs_of_4 = 2, masks = 3, masks_with_alpha = 6 };

/// Gives a function that takes a channel out of a pixel, as a level from 0 to 255. A channel with no bits is 255.
auto channel_of(std::uint32_t mask) {
    const int bits = std::min(std::popcount(mask), 8);
    const int shift = static_cast<int>(std::bit_width(mask)) - bits;
    // The product has the channel's bits again and again, and its top byte is the level.
    std::uint32_t repeat = 0;
    for (int place = 16 - bits; bits > 0 && place >= 0; place -= bits) repeat |= 1u << place;
    return [=](std::uint32_t pixel) {
        return static_cast<std::uint8_t>(bits == 0 ? 255 : ((pixel & mask) >> shift) * repeat >> 8);
    };
}

struct Bitmap {
    Size size;
    bool top_down = false;
    int bits = 0;
    Coding coding = Coding::plain;
    std::array<std::uint32_t, 4> masks{0x7c00, 0x3e0, 0x1f, 0};  ///< Of red, green, blue and alpha.
    std::array<Color, 256> palette{};

    bool has_masks() const { return coding == Coding::masks || coding == Coding::masks_with_alpha; }
    bool has_runs() const { return coding == Coding::runs_of_8 || coding == Coding::runs_of_4; }
    std::span<Color> row(Image& image, int y) const { return row_of(image, top_down ? y : size.h - 1 - y); }

    /// The colour of pixel `x` of packed palette indices.
    Color indexed(Bytes packed, int x) const {
        return palette[packed[x * bits / 8] >> (8 - bits - x * bits % 8) & ((1 << bits) - 1)];
    }

    bool is_supported() const {
        if (has_masks()) return bits == 16 || bits == 32;
        if (has_runs()) return bits == (coding == Coding::runs_of_8 ? 8 : 4);
        return coding == Coding::plain && (bits == 1 || bits == 4 || (bits % 8 == 0 && bits >= 8 && bits <= 32));
    }
};

Bitmap read_headers(Reader& reader) {
    Bitmap bitmap;
    reader.take(10);
    const std::uint32_t data_offset = reader.little_endian(4);
    const std::uint32_t header_size = reader.little_endian(4);
    const bool is_core = header_size == core_header_size;
    if (!is_core && (header_size < info_header_size || header_size > v5_header_size)) {
        fail("is damaged: no kind of header is {} bytes long", header_size);
    }
    const std::int64_t width = static_cast<std::int32_t>(reader.little_endian(is_core ? 2 : 4));
    const std::int64_t height = static_cast<std::int32_t>(reader.little_endian(is_core ? 2 : 4));
    bitmap.size = check_size(width, std::abs(height));
    bitmap.top_down = height < 0;
    reader.take(2);
    bitmap.bits = static_cast<int>(reader.little_endian(2));
    if (!is_core) {
        bitmap.coding = static_cast<Coding>(reader.little_endian(4));
        reader.take(20);
    }
    if (!bitmap.is_supported()) {
        fail("has {} bits a pixel and compression type {}, which is not supported", bitmap.bits,
             static_cast<std::uint32_t>(bitmap.coding));
    }

    if (bitmap.has_masks()) {
        const int count = header_size >= v3_header_size || bitmap.coding == Coding::masks_with_alpha ? 4 : 3;
        for (int i = 0; i < count; ++i) bitmap.masks[i] = reader.little_endian(4);
        if (std::count(bitmap.masks.begin(), bitmap.masks.end() - 1, 0) > 0) fail("is damaged: a colour has no mask");
    }
    reader.take(std::max<std::size_t>(file_header_size + header_size, reader.position()) - reader.position());
    if (data_offset < reader.position()) fail("is damaged: its pixels start inside its header");
    Reader table(reader.take(data_offset - reader.position()));
    const std::size_t entry_size = is_core ? 3 : 4;
    if (bitmap.bits <= 8 && table.rest().size() < entry_size) fail("is damaged: it has no palette");
    for (Color& color : bitmap.palette) {
        color = table.rest().size() >= entry_size ? from_bgr(table.take(entry_size).data()) : Color::black;
    }
    return bitmap;
}

/// Pixels that the runs skip take the palette's first colour.
Image read_runs(Reader& reader, const Bitmap& bitmap) {
    // A run gives under 128 pixels a byte. Skips give more, but no real file skips so many.
    constexpr int max_skipped = 1 << 24;
    const Size size = bitmap.size;
    check_data_size(reader.rest().size(), std::max(size.w * size.h - max_skipped, 0) / 128, size);

    Image image(size.w, size.h, bitmap.palette[0]);
    for (int x = 0, y = 0; y < size.h;) {
        const std::span<Color> row = bitmap.row(image, y);
        const int count = reader.byte();
        const Bytes code = reader.take(1);
        if (count > 0) {
            for (int i = 0; i < count && x < size.w; ++i) row[x++] = bitmap.indexed(code, i % (8 / bitmap.bits));
        } else if (code[0] == 0) {
            x = 0;
            ++y;
        } else if (code[0] == 1) {
            break;
        } else if (code[0] == 2) {
            x = std::min(x + reader.byte(), size.w);
            y += reader.byte();
        } else {
            const Bytes literal = reader.take((code[0] * bitmap.bits + 15) / 16 * 2);
            for (int i = 0; i < code[0] && x < size.w; ++i) row[x++] = bitmap.indexed(literal, i);
        }
    }
    return image;
}

Image read_rows(Reader& reader, const Bitmap& bitmap) {
    constexpr std::array<std::uint32_t, 4> usual_masks{0xff0000, 0xff00, 0xff, 0xff000000};
    const int stride = (bitmap.size.w * bitmap.bits + 31) / 32 * 4;
    Reader rows(reader.take(std::int64_t{stride} * bitmap.size.h));
    const auto red = channel_of(bitmap.masks[0]), green = channel_of(bitmap.masks[1]);
    const auto blue = channel_of(bitmap.masks[2]), alpha = channel_of(bitmap.masks[3]);
    const int bits = bitmap.bits;
    Image image(bitmap.size.w, bitmap.size.h);
    for (int y = 0; y < bitmap.size.h; ++y) {
        const Bytes packed = rows.take(stride);
        const std::span<Color> row = bitmap.row(image, y);
        const auto fill = [row, packed](std::size_t size, auto color_at) {
            for (std::size_t x = 0; x < row.size(); ++x) row[x] = color_at(packed.data() + x * size);
        };
        const auto masked = [=](std::uint32_t pixel) {
            return Color{red(pixel), green(pixel), blue(pixel), alpha(pixel)};
        };
        if (bits <= 8) {
            for (int x = 0; x < std::ssize(row); ++x) row[x] = bitmap.indexed(packed, x);
        } else if (bits == 16) {
            fill(2, [=](const std::uint8_t* at) { return masked(at[0] | at[1] << 8); });
        } else if (bits == 24) {
            fill(3, [](const std::uint8_t* at) { return from_bgr(at); });
        } else if (bitmap.has_masks() && bitmap.masks != usual_masks) {
            fill(4, [=](const std::uint8_t* at) { return masked(at[0] | at[1] << 8 | at[2] << 16 | at[3] << 24); });
        } else {
            fill(4, [](const std::uint8_t* at) { return from_bgr(at, at[3]); });
        }
    }
    if (!bitmap.has_masks()) ignore_unused_alpha(image);
    return image;
}

}  // namespace

Size bmp_size(Bytes bytes) {
    Reader reader(bytes);
    return read_headers(reader).size;
}

Image decode_bmp(Bytes bytes) {
    Reader reader(bytes);
    const Bitmap bitmap = read_headers(reader);
    return bitmap.has_runs() ? read_runs(reader, bitmap) : read_rows(reader, bitmap);
}

}  // namespace parlor::codecs
