#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace parlor {

/// Returns the picture format of a file's bytes: "PNG", "JPEG", "GIF", "WebP", "BMP", "TGA", a format that `Image` does
/// not load, such as "TIFF", or "" for an unknown one. It looks only at the start, so the rest may be damaged.
std::string_view image_format(std::span<const std::uint8_t> bytes);

}  // namespace parlor
