#include "parlor/image/image.hpp"

namespace parlor {

void Image::swap_color(Color from, Color to) {
    for (Color& pixel : pixels_) {
        if (pixel == from || (pixel.a == 0 && from.a == 0)) pixel = to;
    }
}

void Image::map(const std::function<Color(Color)>& change) {
    paint([&](int x, int y) { return change(at(x, y)); });
}

void Image::map(const std::function<Color(int, int, Color)>& change) {
    paint([&](int x, int y) { return change(x, y, at(x, y)); });
}

void Image::add_outline(Color color, Neighbors neighbors) {
    const Image before = *this;
    map([&](int x, int y, Color pixel) {
        if (pixel.a != 0) return pixel;
        const auto solid = [&](int dx, int dy) { return before.at_or_clear(x + dx, y + dy).a != 0; };
        if (solid(-1, 0) || solid(1, 0) || solid(0, -1) || solid(0, 1)) return color;
        if (neighbors == Neighbors::four) return pixel;
        return solid(-1, -1) || solid(1, -1) || solid(-1, 1) || solid(1, 1) ? color : pixel;
    });
}

}  // namespace parlor
