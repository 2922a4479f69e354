#include "parlor/image/image.hpp"

#include <algorithm>
#include <utility>

#include "core/fail.hpp"

namespace parlor {

static_assert(sizeof(Color) == 4, "pixels() is handed to codecs and textures as RGBA bytes");

Image::Image(int width, int height, Color fill) : size_{width, height} {
    if (width < 0 || height < 0 || width > max_side || height > max_side) {
        fail("an image cannot be {}x{}; each side must be from 0 to {} pixels", width, height, max_side);
    }
    pixels_.assign(static_cast<std::size_t>(width) * height, fill);
}

Image::Image(Image&& other) noexcept : size_(std::exchange(other.size_, {})), pixels_(std::move(other.pixels_)) {}

Image& Image::operator=(Image other) noexcept {
    size_ = other.size_;
    pixels_.swap(other.pixels_);
    return *this;
}

Image Image::generate(int width, int height, const Painter& painter) {
    Image image(width, height);
    image.paint(painter);
    return image;
}

bool operator==(const Image& a, const Image& b) { return a.size_ == b.size_ && a.pixels_ == b.pixels_; }

std::span<Color> Image::pixels() { return pixels_; }

std::span<const Color> Image::pixels() const { return pixels_; }

Color Image::get(int x, int y) const {
    if (!contains(x, y)) fail("pixel ({}, {}) is outside the {}x{} image", x, y, size_.w, size_.h);
    return at(x, y);
}

void Image::set(int x, int y, Color color) {
    if (contains(x, y)) at(x, y) = color;
}

Color Image::at_or_clear(std::int64_t x, std::int64_t y) const {
    if (x < 0 || x >= size_.w || y < 0 || y >= size_.h) return Color::transparent;
    return at(static_cast<int>(x), static_cast<int>(y));
}

Recti Image::opaque_bounds() const {
    Vec2i first{size_.w, size_.h};
    Vec2i last{-1, -1};
    for (int y = 0; y < size_.h; ++y) {
        for (int x = 0; x < size_.w; ++x) {
            if (at(x, y).a == 0) continue;
            first = {std::min(first.x, x), std::min(first.y, y)};
            last = {std::max(last.x, x), y};
        }
    }
    if (last.x < 0) return {};
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

}  // namespace parlor
