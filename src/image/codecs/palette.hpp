#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "parlor/core/color.hpp"

namespace parlor {

struct IndexedPixels {
    std::vector<Color> palette;
    std::vector<std::uint8_t> indices;
};

/// Chooses at most `limit` colours, up to 256, for some pixels; it is exact if they have no more. Alpha is ignored.
IndexedPixels choose_palette(std::span<const Color> pixels, int limit);

}  // namespace parlor
