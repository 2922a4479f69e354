#include "gfx/surface.hpp"

namespace parlor::detail {

Surface::Surface(Size size) : size_(size) {
    // An odd number of lines spreads the rows of a sprite over all of the cache's sets.
    const int lines_per_row = (size.w + max_lanes + pixels_per_line - 1) / pixels_per_line | 1;
    stride_ = lines_per_row * pixels_per_line;
    lines_.resize(3 + static_cast<std::size_t>(lines_per_row) * (size.h + 1));
}

}  // namespace parlor::detail
