#include "image/codecs/hdr.hpp"

#include <stb_image.h>

#include <charconv>

#include "core/bytes.hpp"

namespace parlor::codecs {
namespace {

/// 16,384 by 8,192, which take 1.5 GiB as floats.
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

/// stb fills what a file lacks with zeros, and some versions never end on one that is cut short.
void check_rows(Reader& reader, Size size) {
    const auto is_packed = [&] {
        return has_text(reader.rest(), 0, "\2\2") && reader.rest().size() > 2 && reader.rest()[2] < 128;
    };
    if (size.w < 8 || !is_packed()) {
        reader.take(std::uint64_t{4} * size.w * size.h);
        return;
    }
    for (int row = 0; row < size.h; ++row) {
        if (reader.big_endian(4) != (0x02020000u | size.w))
            fail("is damaged: row {} does not start as it should", row + 1);
        for (int channel = 0; channel < 4; ++channel) {
            for (int left = size.w; left > 0;) {
                const int code = reader.byte();
                const int count = code > 128 ? code - 128 : code;
                if (count == 0 || count > left) fail("is damaged: row {} is not {} pixels long", row + 1, size.w);
                reader.take(code > 128 ? 1 : count);
                left -= count;
            }
        }
    }
}

}  // namespace

bool is_hdr(Bytes bytes) { return has_text(bytes, 0, "#?RADIANCE") || has_text(bytes, 0, "#?RGBE"); }

Size hdr_size(Bytes bytes) {
    Reader reader(bytes);
    return take_header(reader);
}

HdrImage decode_hdr(Bytes bytes, std::string_view name) try {
    Reader reader(bytes);
    const Size size = take_header(reader);
    check_rows(reader, size);
    Size found;
    int channels = 0;
    float* light =
        stbi_loadf_from_memory(bytes.data(), static_cast<int>(bytes.size()), &found.w, &found.h, &channels, 3);
    HdrImage image{size, {light, stbi_image_free}};
    if (light == nullptr || found != size) fail("is damaged, or of a kind that is not supported");
    return image;
} catch (const Error& error) {
    fail("{}: this HDR file {}", name, error.what());
}

}  // namespace parlor::codecs
