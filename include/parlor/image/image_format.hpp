#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace parlor {

/// The picture format that a file's bytes are in: "PNG", "JPEG", "GIF", "WebP", "BMP", "TGA", one that `Image` does
/// not load, such as "TIFF", or "" if they are in none that is known. It looks at the start alone, so the rest may be
/// damaged.
std::string_view image_format(std::span<const std::uint8_t> bytes);

}  // namespace parlor
