#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parlor/gfx/texture.hpp"

namespace parlor {

class Graphics;

/// Named sprites that share a few textures. `Graphics::atlas` makes one, and `Graphics::destroy` frees it early.
class Atlas {
public:
    /// Throws if there is none of that name.
    Sprite sprite(std::string_view name) const;
    /// The sprites whose names are `prefix` and a number, in numeric order: walk10 comes after walk9.
    /// Throws if there are none.
    std::vector<Sprite> frames(std::string_view prefix) const;
    bool contains(std::string_view name) const;

    /// Sorted by their bytes.
    const std::vector<std::string>& names() const { return names_; }
    const std::vector<Texture>& pages() const { return pages_; }

private:
    friend Graphics;

    std::vector<std::string> names_;
    std::vector<Sprite> sprites_;  ///< In the order of `names_`.
    std::vector<Texture> pages_;
};

}  // namespace parlor
