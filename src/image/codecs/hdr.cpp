#include "image/codecs/hdr.hpp"

#include <charconv>
#include <cmath>

#include "files/large_files.hpp"

namespace parlor::codecs {
namespace {

/// 16,384 by 8,192.
constexpr std::int64_t most_hdr_pixels = std::int64_t{1} << 27;

std::string_view take_line(Reader& reader) {
    const std::size_t end = as_text(reader.rest()).find('\n');
    return as_text(reader.take(end == std::string_view::npos ? end : end + 1));
}

Size take_header(Reader& reader) {
    for (std::string_view line = take_line(reader); line != "\n"; line = take_line(reader)) {
        if (line.starts_with("FORMAT=") && line != "FORMAT=32-bit_rle_rgbe\n")
            fail("is not supported: it is not in RGB");
    }
    const std::string_view line = take_line(reader);
    const std::size_t middle = line.find(" +X ");
    if (!line.starts_with("-Y ") || middle == std::string_view::npos)
        fail("is damaged or not supported: its rows do not go from the top left");
    Size size;
    std::from_chars(line.data() + 3, line.data() + middle, size.h);
    std::from_chars(line.data() + middle + 4, line.data() + line.size(), size.w);
    check_size(size.w, size.h);
    if (std::int64_t{size.w} * size.h > most_hdr_pixels)
        throw TooLarge(
            fmt::format("is too large: it is {}x{}, and the limit is {} pixels", size.w, size.h, most_hdr_pixels));
    return size;
}

/// A packed row holds each of the four channels in turn, as runs and literals.
void unpack_row(Reader& reader, int row, int width, std::uint8_t* rgbe) {
    if (reader.big_endian(4) != (0x02020000u | width)) fail("is damaged: row {} does not start as it should", row + 1);
    for (int channel = 0; channel < 4; ++channel) {
        for (int x = 0; x < width;) {
            const int code = reader.byte();
            const bool is_run = code > 128;
            const int count = is_run ? code - 128 : code;
            if (count == 0 || count > width - x) fail("is damaged: row {} is not {} pixels long", row + 1, width);
            const Bytes values = reader.take(is_run ? 1 : count);
            for (int i = 0; i < count; ++i) rgbe[4 * x++ + channel] = values[is_run ? 0 : i];
        }
    }
}

}  // namespace

std::array<float, 3> HdrImage::at(int x, int y) const {
    const std::uint8_t* pixel = &rgbe[4 * (y * size.w + x)];
    const float unit = pixel[3] == 0 ? 0 : std::ldexp(1.0f, pixel[3] - 136);
    return {pixel[0] * unit, pixel[1] * unit, pixel[2] * unit};
}

bool is_hdr(Bytes bytes) { return has_text(bytes, 0, "#?RADIANCE") || has_text(bytes, 0, "#?RGBE"); }

Size hdr_size(Bytes bytes) {
    Reader reader(bytes);
    return take_header(reader);
}

HdrImage decode_hdr(Bytes bytes, std::string_view name) try {
    Reader reader(bytes);
    const Size size = take_header(reader);
    const Bytes data = reader.rest();
    if (size.w < 8 || !has_text(data, 0, "\2\2") || data.size() < 3 || data[2] >= 128) {
        const Bytes plain = reader.take(4 * size.w * size.h);
        return {size, {plain.begin(), plain.end()}};
    }
    // A run takes two bytes, and gives at most 127 of a channel's.
    check_data_size(data.size(), size.w / 127 * 8 * size.h, size);
    HdrImage image{size, std::vector<std::uint8_t>(4 * size.w * size.h)};
    for (int row = 0; row < size.h; ++row) unpack_row(reader, row, size.w, &image.rgbe[4 * row * size.w]);
    return image;
} catch (const Error& error) {
    fail("{}: this HDR file {}", name, error.what());
} catch (const std::bad_alloc&) {
    refuse_memory(name);
}

}  // namespace parlor::codecs
