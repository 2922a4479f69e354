#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/fail.hpp"
#include "parlor/image/image.hpp"

/// The decoders throw the cause alone; `Image::from_bytes` puts the file's name and format before it.
/// Each checks that the file holds all the data that its header promises, before anything is allocated.
namespace parlor::codecs {

using Bytes = std::span<const std::uint8_t>;

/// A header declares more than a limit allows.
class TooLarge : public Error {
public:
    using Error::Error;
};

Image decode_png(Bytes bytes);
Image decode_jpeg(Bytes bytes);
Image decode_bmp(Bytes bytes);
Image decode_tga(Bytes bytes);
// These read the size that decoding would give, and throw as it would for a bad header.
Size png_size(Bytes bytes);
Size jpeg_size(Bytes bytes);
Size bmp_size(Bytes bytes);
Size tga_size(Bytes bytes);
/// stb fills what a file lacks with zeros, so it only gets files that are known to be whole.
Image decode_with_stb(Bytes bytes);

/// TGA has no signature, so this asks whether the header makes sense.
bool looks_like_tga(Bytes bytes);
/// The picture format that an extension such as ".JPG" stands for, or "".
std::string_view format_of_extension(std::string_view extension);

inline bool has_text(Bytes bytes, std::size_t at, std::string_view text) {
    return at <= bytes.size() && text.size() <= bytes.size() - at &&
           std::equal(text.begin(), text.end(), bytes.data() + at,
                      [](char a, std::uint8_t b) { return static_cast<std::uint8_t>(a) == b; });
}

inline Size check_size(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) fail("is damaged: it gives its size as {}x{}", width, height);
    if (width > Image::max_side || height > Image::max_side) {
        throw TooLarge(fmt::format("is too large: it is {}x{}, and the limit is {} pixels a side", width, height,
                                   Image::max_side));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

[[noreturn]] inline void refuse_too_little_data(std::uint64_t bytes, std::int64_t width, std::int64_t height) {
    fail("is cut short or damaged: {} bytes of data cannot hold {}x{} pixels", bytes, width, height);
}

/// Reads a file from start to end, and calls it cut short if it ends too soon.
class Reader {
public:
    explicit Reader(Bytes bytes) : bytes_(bytes) {}

    std::size_t position() const { return position_; }
    Bytes rest() const { return bytes_.subspan(position_); }

    Bytes take(std::uint64_t count) {
        if (count > rest().size()) fail("is cut short: it ends after {} bytes, before the picture does", bytes_.size());
        const Bytes taken = rest().first(static_cast<std::size_t>(count));
        position_ += taken.size();
        return taken;
    }

    std::uint8_t byte() { return take(1)[0]; }

    std::uint32_t big_endian(int size) {
        std::uint32_t value = 0;
        for (const std::uint8_t part : take(size)) value = value << 8 | part;
        return value;
    }

    std::uint32_t little_endian(int size) {
        std::uint32_t value = 0;
        for (int i = 0; i < size; ++i) value |= std::uint32_t{byte()} << (8 * i);
        return value;
    }

private:
    Bytes bytes_;
    std::size_t position_ = 0;
};

}  // namespace parlor::codecs
