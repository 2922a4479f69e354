#include "image/packing.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <tuple>

namespace parlor {
namespace {

constexpr int margin = 1;

struct Block {
    std::size_t index;
    Size size;  ///< With its margins.
};

int power_of_two_above(int value) { return static_cast<int>(std::bit_ceil(static_cast<unsigned>(value))); }

/// Takes the free place with the least y, and of those the least x: the skyline packer's bottom-left rule, on which
/// users' golden frames may depend. From the x of each of `steps` to the next, the page is free from its y on.
std::optional<Vec2i> take_place(std::vector<Vec2i>& steps, Size page, Size size) {
    auto best = steps.end();
    int best_y = page.h - size.h + 1;
    for (auto first = steps.begin(); first->x + size.w <= page.w; ++first) {
        int y = 0;
        for (auto step = first; step->x < first->x + size.w && y < best_y; ++step) y = std::max(y, step->y);
        if (y < best_y) std::tie(best, best_y) = std::pair(first, y);
    }
    if (best == steps.end()) return std::nullopt;

    const Vec2i place{best->x, best_y};
    // The step under the block's right edge now starts there, and the block replaces those before it.
    const auto last = std::ranges::upper_bound(best, steps.end(), place.x + size.w, {}, &Vec2i::x) - 1;
    last->x = place.x + size.w;
    steps.insert(steps.erase(best, last), {place.x, place.y + size.h});
    return place;
}

/// Places what fits on the page that would come next, and returns the rest.
std::vector<Block> fill_page(Size page, const std::vector<Block>& blocks, PageLayout& layout) {
    std::vector<Vec2i> skyline{{0, 0}, {page.w, page.h}};
    std::vector<Block> rest;
    for (const Block& block : blocks) {
        if (const std::optional<Vec2i> at = take_place(skyline, page, block.size)) {
            layout.placements[block.index] = {static_cast<int>(layout.pages.size()), {at->x + margin, at->y + margin}};
        } else {
            rest.push_back(block);
        }
    }
    return rest;
}

/// Adds the smallest page that takes all the blocks, or else one of the largest size, and returns what is left.
std::vector<Block> add_page(const std::vector<Block>& blocks, int max_page_size, PageLayout& layout) {
    Size page;
    std::int64_t area = 0;
    for (const Block& block : blocks) {
        page = {std::max(page.w, power_of_two_above(block.size.w)), std::max(page.h, power_of_two_above(block.size.h))};
        area += block.size.w * block.size.h;
    }
    for (;; (page.w <= page.h ? page.w : page.h) *= 2) {
        const bool largest = page == Size{max_page_size, max_page_size};
        if (!largest && area > page.w * page.h) continue;
        std::vector<Block> rest = fill_page(page, blocks, layout);
        if (largest || rest.empty()) {
            layout.pages.push_back(page);
            return rest;
        }
    }
}

void add_own_page(std::size_t index, Size size, PageLayout& layout) {
    const Size page{power_of_two_above(size.w), power_of_two_above(size.h)};
    const Vec2i position{std::min(margin, (page.w - size.w) / 2), std::min(margin, (page.h - size.h) / 2)};
    layout.placements[index] = {static_cast<int>(layout.pages.size()), position};
    layout.pages.push_back(page);
}

}  // namespace

PageLayout lay_out_pages(const std::vector<Size>& blocks, int max_page_size) {
    PageLayout layout{{}, std::vector<PackedPlace>(blocks.size())};
    std::vector<Block> waiting;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Size size{blocks[index].w + 2 * margin, blocks[index].h + 2 * margin};
        if (size.w > max_page_size || size.h > max_page_size) {
            add_own_page(index, blocks[index], layout);
        } else {
            waiting.push_back({index, size});
        }
    }
    std::sort(waiting.begin(), waiting.end(), [](const Block& a, const Block& b) {
        return std::tie(b.size.h, b.size.w, a.index) < std::tie(a.size.h, a.size.w, b.index);
    });
    while (!waiting.empty()) waiting = add_page(waiting, max_page_size, layout);
    return layout;
}

}  // namespace parlor
