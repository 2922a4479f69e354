#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/rect.hpp"
#include "parlor/image/image.hpp"
#include "parlor/image/origin.hpp"

namespace parlor {

/// The settings of an AtlasBuilder.
struct AtlasOptions {
    /// A page's largest side, in pixels: a power of two. A sprite that needs more gets a larger page of its own.
    int max_page_size = 2048;
};

/// Where one image lies in a PackedAtlas.
struct PackedSprite {
    std::string name{};
    int page = 0;    ///< An index into `PackedAtlas::pages`.
    Recti source{};  ///< The sprite's region of that page.
    Origin origin{};
};

/// The result of `AtlasBuilder::pack`, as plain data.
struct PackedAtlas {
    std::vector<Image> pages{};
    std::vector<PackedSprite> sprites{};  ///< In the order in which they were added.
};

/// Collects named images, and packs them into the pages of a texture atlas. Pass it to `Graphics::atlas`. Adding an
/// empty image, or the same name twice, throws. A call that throws adds nothing.
class AtlasBuilder {
public:
    explicit AtlasBuilder(AtlasOptions options = {});

    /// Adds one image. Throws if it is empty, or the name is taken.
    void add(std::string_view name, Image image, Origin origin = {});
    /// Adds an animation's frames, with a number from 0 after the name: "walk0", "walk1", and so on.
    void add_frames(std::string_view name, std::vector<Image> frames, Origin origin = {});
    /// Cuts a sprite sheet into numbered frames, row by row. Without a `count`, the sheet must be a whole number of
    /// cells.
    void add_grid(std::string_view name, const Image& sheet, Size cell, Origin origin = {},
                  std::optional<int> count = {});

    /// Packs the images. Each page's sides are powers of two, and each sprite's edge pixels are repeated once around
    /// it. The same calls give the same pages on every platform.
    PackedAtlas pack() const;

private:
    struct Entry {
        std::string name;
        Image image;
        Origin origin;
    };

    std::vector<std::size_t>::const_iterator place_of(std::string_view name) const;
    void check(std::string_view name, const Image& image) const;

    AtlasOptions options_;
    std::vector<Entry> entries_;
    std::vector<std::size_t> by_name_;  ///< Indices of `entries_`, sorted.
};

}  // namespace parlor
