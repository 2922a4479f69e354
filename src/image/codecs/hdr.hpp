#pragma once

#include <array>

#include "image/codecs/codecs.hpp"

namespace parlor::codecs {

/// Linear light, in which 1 is white.
struct HdrImage {
    /// A pixel's red, green and blue.
    std::array<float, 3> at(int x, int y) const;

    Size size;
    std::vector<std::uint8_t> rgbe;  ///< For each pixel, three mantissas and the exponent that they share.
};

bool is_hdr(Bytes bytes);
/// Reads the header alone. Errors give only the cause.
Size hdr_size(Bytes bytes);
/// A Radiance file. Errors start with `name`.
HdrImage decode_hdr(Bytes bytes, std::string_view name);

}  // namespace parlor::codecs
