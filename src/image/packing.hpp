#pragma once

#include <vector>

#include "parlor/core/vec2.hpp"

namespace parlor {

struct PackedPlace {
    int page = 0;
    Vec2i position{};
};

struct PageLayout {
    std::vector<Size> pages;
    std::vector<PackedPlace> placements;  ///< One for each size given.
};

/// Places blocks on power-of-two pages, each with one pixel to itself all round.
/// A block too large for that gets a page of its own, whose edge may stand in for the margin.
PageLayout lay_out_pages(const std::vector<Size>& blocks, int max_page_size);

}  // namespace parlor
