#pragma once

#include "assets/import_cache.hpp"

namespace parlor::detail {

/// Adds up the pixels of an import's images from their headers, so that too many are refused before they take memory.
/// While they are few, images are decoded into the cache at once, and so an ordinary import reads each file only once.
class PixelTally {
public:
    PixelTally(const FileSystem& files, ImportCache& cache) : files_(files), cache_(cache) {}

    /// The size of an image or an Aseprite sprite, which is not added yet. Throws if the file is missing or bad.
    Size measure(const std::string& path);
    /// The size of an image that is inside another file.
    static Size measure(std::span<const std::uint8_t> bytes, std::string_view name);

    /// Returns the new total.
    std::int64_t add(Size size) { return pixels_ += std::int64_t{size.w} * size.h; }
    /// Whether the pixels so far are too few to be worth putting off.
    bool is_small() const { return pixels_ <= few_pixels; }

private:
    static constexpr std::int64_t few_pixels = 1 << 23;

    const FileSystem& files_;
    ImportCache& cache_;
    std::int64_t pixels_ = 0;
};

/// Whether the path's extension is one of Aseprite's.
bool is_named_as_sprite(std::string_view path);

/// The path of an image that a font or an atlas names. Some tools write the whole path that the image had on the
/// artist's machine, and then it is the image of that name beside `file`.
std::string image_beside(std::string_view file, std::string reference);

}  // namespace parlor::detail
