#include <array>
#include <cstdlib>

#include "image/codecs/codecs.hpp"

// stb reads no run-length coding, and misplaces the palette, masks or pixels of several kinds of header.
// So each file is rewritten in the one layout that it reads well.
namespace parlor::codecs {
namespace {

constexpr std::uint32_t file_header_size = 14;
constexpr std::uint32_t core_header_size = 12;
constexpr std::uint32_t info_header_size = 40;
constexpr std::uint32_t v3_header_size = 56;
constexpr std::uint32_t v4_header_size = 108;
constexpr std::uint32_t v5_header_size = 124;
constexpr std::uint32_t palette_colors = 256;

enum class Coding : std::uint32_t { plain = 0, runs_of_8 = 1, runs_of_4 = 2, masks = 3, masks_with_alpha = 6 };

struct Bitmap {
    std::int64_t width = 0;
    std::int64_t height = 0;
    bool top_down = false;
    std::uint32_t bits = 0;
    Coding coding = Coding::plain;
    std::array<std::uint32_t, 4> masks{};
    std::array<std::uint32_t, palette_colors> palette{};
    std::uint32_t data_offset = 0;

    bool has_masks() const { return coding == Coding::masks || coding == Coding::masks_with_alpha; }
    bool has_runs() const { return coding == Coding::runs_of_8 || coding == Coding::runs_of_4; }
    std::int64_t stride() const { return (width * bits + 31) / 32 * 4; }

    bool is_supported() const {
        if (has_masks()) return bits == 16 || bits == 32;
        if (has_runs()) return bits == (coding == Coding::runs_of_8 ? 8 : 4);
        return coding == Coding::plain && (bits == 1 || bits == 4 || (bits % 8 == 0 && bits >= 8 && bits <= 32));
    }
};

Bitmap read_headers(Reader& reader) {
    Bitmap bitmap;
    reader.take(10);
    bitmap.data_offset = reader.little_endian(4);
    const std::uint32_t header_size = reader.little_endian(4);
    const bool is_core = header_size == core_header_size;
    if (!is_core && (header_size < info_header_size || header_size > v5_header_size)) {
        fail("is damaged: no kind of header is {} bytes long", header_size);
    }
    bitmap.width = static_cast<std::int32_t>(reader.little_endian(is_core ? 2 : 4));
    const std::int64_t signed_height = static_cast<std::int32_t>(reader.little_endian(is_core ? 2 : 4));
    bitmap.height = std::abs(signed_height);
    bitmap.top_down = signed_height < 0;
    check_size(bitmap.width, bitmap.height);
    reader.take(2);
    bitmap.bits = reader.little_endian(2);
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
    }
    if (reader.position() < file_header_size + header_size) {
        reader.take(file_header_size + header_size - reader.position());
    }
    if (bitmap.data_offset < reader.position()) fail("is damaged: its pixels start inside its header");
    if (bitmap.bits <= 8) {
        const int entry_size = is_core ? 3 : 4;
        const std::size_t colors =
            std::min<std::size_t>((bitmap.data_offset - reader.position()) / entry_size, palette_colors);
        if (colors == 0) fail("is damaged: it has no palette");
        for (std::size_t i = 0; i < colors; ++i) bitmap.palette[i] = reader.little_endian(entry_size);
    }
    reader.take(bitmap.data_offset - reader.position());
    return bitmap;
}

/// The plain rows, at the same depth. Pixels that the runs skip take the palette's first colour.
std::vector<std::uint8_t> expand_runs(Reader& reader, const Bitmap& bitmap) {
    // A run gives under 128 pixels a byte. Skips give more, but no real file skips so many.
    constexpr std::int64_t max_skipped = 1 << 24;
    const auto size = static_cast<std::int64_t>(reader.rest().size());
    if (bitmap.width * bitmap.height > size * 128 + max_skipped)
        refuse_too_little_data(size, bitmap.width, bitmap.height);

    std::vector<std::uint8_t> rows(static_cast<std::size_t>(bitmap.stride() * bitmap.height));
    std::int64_t x = 0;
    std::int64_t y = 0;
    const bool nibbles = bitmap.bits == 4;
    const auto put = [&](int byte, int step) {
        if (x < bitmap.width && y < bitmap.height) {
            const int value = nibbles ? (byte >> (step % 2 == 0 ? 4 : 0) & 15) << (x % 2 == 0 ? 4 : 0) : byte;
            rows[static_cast<std::size_t>(y * bitmap.stride() + (nibbles ? x / 2 : x))] |=
                static_cast<std::uint8_t>(value);
        }
        ++x;
    };
    while (y < bitmap.height) {
        const int count = reader.byte();
        const int code = reader.byte();
        if (count > 0) {
            for (int i = 0; i < count; ++i) put(code, i);
        } else if (code == 0) {
            x = 0;
            ++y;
        } else if (code == 1) {
            break;
        } else if (code == 2) {
            x += reader.byte();
            y += reader.byte();
        } else {
            const Bytes literal = reader.take((code * bitmap.bits + 15) / 16 * 2);
            for (int i = 0; i < code; ++i) put(literal[nibbles ? i / 2 : i], i);
        }
    }
    return rows;
}

std::vector<std::uint8_t> rewrite(const Bitmap& bitmap, Bytes rows) {
    std::vector<std::uint8_t> file{'B', 'M'};
    const auto put = [&](std::int64_t value) {
        for (int shift = 0; shift < 32; shift += 8) file.push_back(static_cast<std::uint8_t>(value >> shift));
    };
    const bool has_palette = bitmap.bits <= 8;
    constexpr std::uint32_t headers_size = file_header_size + v4_header_size;
    file.resize(10);
    put(headers_size + (has_palette ? palette_colors * 4 : 0));
    put(v4_header_size);
    put(bitmap.width);
    put(bitmap.top_down ? -bitmap.height : bitmap.height);
    put(1 | bitmap.bits << 16);
    put(static_cast<std::uint32_t>(bitmap.has_masks() ? Coding::masks : Coding::plain));
    file.resize(file_header_size + info_header_size);
    for (const std::uint32_t mask : bitmap.masks) put(mask);
    file.resize(headers_size);
    if (has_palette) {
        for (const std::uint32_t color : bitmap.palette) put(color);
    }
    file.insert(file.end(), rows.begin(), rows.end());
    return file;
}

}  // namespace

Size bmp_size(Bytes bytes) {
    Reader reader(bytes);
    const Bitmap bitmap = read_headers(reader);
    return check_size(bitmap.width, bitmap.height);
}

Image decode_bmp(Bytes bytes) {
    Reader reader(bytes);
    const Bitmap bitmap = read_headers(reader);
    if (bitmap.has_runs()) return decode_with_stb(rewrite(bitmap, expand_runs(reader, bitmap)));
    return decode_with_stb(rewrite(bitmap, reader.take(bitmap.stride() * bitmap.height)));
}

}  // namespace parlor::codecs
