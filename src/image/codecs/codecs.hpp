#pragma once

#include <algorithm>
#include <vector>

#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "parlor/image/image.hpp"

/// The decoders throw the cause alone; `Image::from_bytes` puts the file's name and format before it.
/// Each checks that the file is long enough for the size in its header, before the pixels are allocated.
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

/// TGA has no signature, so this asks whether the header makes sense.
bool looks_like_tga(Bytes bytes);
/// The picture format that an extension such as ".JPG" stands for, or "".
std::string_view format_of_extension(std::string_view extension);

inline bool has_text(Bytes bytes, std::size_t at, std::string_view text) {
    return at <= bytes.size() && as_text(bytes).substr(at).starts_with(text);
}

inline Size check_size(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) fail("is damaged: it gives its size as {}x{}", width, height);
    if (width > Image::max_side || height > Image::max_side) {
        throw TooLarge(fmt::format("is too large: it is {}x{}, and the limit is {} pixels a side", width, height,
                                   Image::max_side));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

/// Throws if the file has fewer than `least` bytes for its pixels.
inline void check_data_size(std::uint64_t bytes, std::uint64_t least, Size size) {
    if (bytes < least)
        fail("is cut short or damaged: {} bytes of data cannot hold {}x{} pixels", bytes, size.w, size.h);
}

[[noreturn]] inline void refuse_cut(Bytes file) {
    fail("is cut short: it ends after {} bytes, before the picture does", file.size());
}

inline std::span<Color> row_of(Image& image, int y) { return image.pixels().subspan(y * image.width(), image.width()); }

inline Color from_bgr(const std::uint8_t* bgr, std::uint8_t alpha = 255) { return {bgr[2], bgr[1], bgr[0], alpha}; }

/// Makes an image opaque if all its alphas are 0, as they are when a program pads each pixel with a fourth byte.
inline void ignore_unused_alpha(Image& image) {
    if (std::ranges::any_of(image.pixels(), [](Color pixel) { return pixel.a != 0; })) return;
    for (Color& pixel : image.pixels()) pixel.a = 255;
}

/// Reads a file from start to end, and calls it cut short if it ends too soon.
class Reader {
public:
    explicit Reader(Bytes bytes) : bytes_(bytes) {}

    std::size_t position() const { return position_; }
    Bytes rest() const { return bytes_.subspan(position_); }

    Bytes take(std::uint64_t count) {
        if (count > rest().size()) refuse_cut(bytes_);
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
