#include "parlor/image/image.hpp"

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

Color Image::get(int x, int y) const {
    if (!contains(x, y)) fail("pixel ({}, {}) is outside the {}x{} image", x, y, size_.w, size_.h);
    return pixels_[y * size_.w + x];
}

void Image::set(int x, int y, Color color) {
    if (contains(x, y)) pixels_[y * size_.w + x] = color;
}

}  // namespace parlor
