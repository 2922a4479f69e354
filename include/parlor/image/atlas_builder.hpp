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

struct AtlasOptions {
    int max_page_size = 2048;  ///< A power of two. A sprite that needs more gets a larger page of its own.
};

struct PackedSprite {
    std::string name{};
    int page = 0;
    Recti source{};
    Origin origin{};
};

struct PackedAtlas {
    std::vector<Image> pages{};
    std::vector<PackedSprite> sprites{};  ///< In the order added.
};

/// Gathers named images, and packs them into a few large ones.
/// Adding an empty image, or a name twice, throws; a call that throws adds nothing.
class AtlasBuilder {
public:
    explicit AtlasBuilder(AtlasOptions options = {});

    void add(std::string_view name, Image image, Origin origin = {});
    /// The sprites are numbered from 0: "walk0", "walk1", and so on.
    void add_frames(std::string_view name, std::vector<Image> frames, Origin origin = {});
    /// Cuts a sheet into frames, row by row. Without a `count`, the sheet must be a whole number of cells.
    void add_grid(std::string_view name, const Image& sheet, Size cell, Origin origin = {},
                  std::optional<int> count = {});

    /// The sides of each page are powers of two, and each sprite's edge pixels are repeated once around it.
    /// The same calls give the same pages on every platform.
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
