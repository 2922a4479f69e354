#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "parlor/core/rect.hpp"

namespace parlor::detail {

/// Where a sprite sheet's pictures lie on its pages. A picture never moves, and a page never changes its size, so a
/// Sprite that a game has copied shows the same picture after a hot reload.
class SheetLayout {
public:
    struct Picture {
        std::string key{};  ///< What tells the picture from the sheet's others, in every version of the file.
        Size size{};
    };

    struct Place {
        int page = 0;
        Recti area{};
    };

    /// Returns a place for each picture. Those that have none of their size yet go on new pages.
    std::vector<Place> place(std::span<const Picture> pictures);
    /// The places that a picture has had: one for each of its sizes.
    const std::vector<Place>& places_of(const std::string& key) const { return places_.at(key); }
    const std::vector<Size>& pages() const { return pages_; }

private:
    std::vector<Size> pages_;
    std::map<std::string, std::vector<Place>> places_;
};

}  // namespace parlor::detail
