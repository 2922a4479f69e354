#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "parlor/core/color.hpp"
#include "parlor/core/rect.hpp"
#include "parlor/core/vec2.hpp"

namespace parlor {

/// A picture in memory, with straight alpha: a plain value, to copy and compare.
/// Pixel (0, 0) is at the top left. All drawing is clipped to the image.
class Image {
public:
    static constexpr int max_side = 16384;

    /// An empty image, 0x0. So is one that was moved from.
    Image() = default;
    /// Throws if a side is negative or over `max_side`.
    Image(int width, int height, Color fill = Color::transparent);
    Image(const Image&) = default;
    Image(Image&& other) noexcept;
    Image& operator=(Image other) noexcept;

    static Image load(const std::filesystem::path& path);
    /// Writes a PNG file. On failure an older file of that name stays whole.
    void save(const std::filesystem::path& path) const;

    int width() const { return size_.w; }
    int height() const { return size_.h; }
    Size size() const { return size_; }
    bool empty() const { return pixels_.empty(); }
    bool contains(int x, int y) const { return x >= 0 && x < size_.w && y >= 0 && y < size_.h; }
    /// RGBA, row by row from the top, with no padding.
    std::span<Color> pixels() { return pixels_; }
    std::span<const Color> pixels() const { return pixels_; }

    /// Throws outside the image.
    Color get(int x, int y) const;
    void set(int x, int y, Color color);

    friend bool operator==(const Image&, const Image&) = default;

private:
    Size size_;
    std::vector<Color> pixels_;
};

}  // namespace parlor
