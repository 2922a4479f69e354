#include "assets/sheets/sheet_layout.hpp"

#include <algorithm>

namespace parlor::detail {
namespace {

/// Every GPU takes a texture of this size. A larger picture gets a page of its own.
constexpr int sheet_page_side = 2048;

}  // namespace

std::vector<SheetLayout::Place> SheetLayout::place(std::span<const Picture> pictures) {
    std::vector<Place> places(pictures.size());
    std::vector<std::size_t> waiting;
    for (std::size_t index = 0; index < pictures.size(); ++index) {
        const std::vector<Place>& old = places_[pictures[index].key];
        const auto same =
            std::ranges::find(old, pictures[index].size, [](const Place& each) { return each.area.size(); });
        if (same == old.end()) {
            waiting.push_back(index);
        } else {
            places[index] = *same;
        }
    }

    // The pictures go in rows, from the tallest down. They need no margins, since no sample leaves a sprite's region.
    std::ranges::sort(waiting, {}, [&](std::size_t index) { return std::pair(-pictures[index].size.h, index); });
    const std::size_t old_pages = pages_.size();
    Vec2i next;
    for (const std::size_t index : waiting) {
        const Size size = pictures[index].size;
        if (pages_.size() > old_pages && next.x + size.w > sheet_page_side) next = {0, pages_.back().h};
        if (pages_.size() == old_pages || next.y + size.h > sheet_page_side ||
            std::max(size.w, pages_.back().w) > sheet_page_side) {
            pages_.emplace_back();
            next = {};
        }
        Size& page = pages_.back();
        page = {std::max(page.w, next.x + size.w), std::max(page.h, next.y + size.h)};
        places[index] = {static_cast<int>(pages_.size()) - 1, {next.x, next.y, size.w, size.h}};
        places_[pictures[index].key].push_back(places[index]);
        next.x += size.w;
    }
    return places;
}

}  // namespace parlor::detail
