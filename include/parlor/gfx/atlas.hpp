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
    /// Returns the sprite of that name. Throws if there is none.
    Sprite sprite(std::string_view name) const;
    /// Returns the sprites whose names are `prefix` followed by a number, in numeric order, so that walk10 comes after
    /// walk9. Throws if there are none.
    std::vector<Sprite> frames(std::string_view prefix) const;
    /// Returns whether there is a sprite of that name.
    bool contains(std::string_view name) const;

    /// Returns the names of all the sprites, sorted by their bytes.
    const std::vector<std::string>& names() const { return names_; }
    /// Returns the textures that hold the sprites.
    const std::vector<Texture>& pages() const { return pages_; }

private:
    friend Graphics;

    std::vector<std::string> names_;
    std::vector<Sprite> sprites_;  ///< In the order of `names_`.
    std::vector<Texture> pages_;
};

}  // namespace parlor
