#pragma once

#include <memory>

#include "image/codecs/codecs.hpp"

namespace parlor::codecs {

/// Linear light, in which 1 is white.
struct HdrImage {
    /// Its red, green and blue.
    const float* at(int x, int y) const { return light.get() + 3 * (std::ptrdiff_t{y} * size.w + x); }

    Size size;
    std::shared_ptr<const float> light;
};

bool is_hdr(Bytes bytes);
/// Reads the header alone. Errors give only the cause.
Size hdr_size(Bytes bytes);
/// A Radiance file. Errors start with `name`.
HdrImage decode_hdr(Bytes bytes, std::string_view name);

}  // namespace parlor::codecs
