#include <algorithm>
#include <cmath>
#include <utility>

#include "parlor/image/image.hpp"

namespace parlor {
namespace {

/// Holds any sum or difference of coordinates.
using Wide = std::int64_t;

struct Box {
    Wide x, y, w, h;

    static Box of(Recti rect) { return {rect.x, rect.y, rect.w, rect.h}; }
    static Box around(Vec2i center, Vec2i radii) {
        return {Wide{center.x} - radii.x, Wide{center.y} - radii.y, 2 * Wide{radii.x} + 1, 2 * Wide{radii.y} + 1};
    }
};

enum class Style { fill, stroke };

Color over(Color top, Color bottom) {
    if (top.a == 255) return top;
    if (top.a == 0) return bottom;
    const int top_weight = top.a * 255;
    const int bottom_weight = bottom.a * (255 - top.a);
    const int total = top_weight + bottom_weight;
    const auto mix = [&](int a, int b) {
        return static_cast<std::uint8_t>((a * top_weight + b * bottom_weight + total / 2) / total);
    };
    return {mix(top.r, bottom.r), mix(top.g, bottom.g), mix(top.b, bottom.b),
            static_cast<std::uint8_t>((total + 127) / 255)};
}

/// How many pixels of a row an ellipse leaves out at each side of its box.
Wide ellipse_inset(Box box, Wide row) {
    // A little under the box's size, or a circle of radius 1 would be a square.
    constexpr double trim = 0.2;
    const Wide off_center = 2 * row + 1 - box.h;
    if (std::abs(off_center) <= 1) return 0;
    const double sine = static_cast<double>(off_center) / (static_cast<double>(box.h) - trim);
    const double chord = (static_cast<double>(box.w) - trim) * std::sqrt(1 - sine * sine);
    const auto inset = static_cast<Wide>(std::ceil((static_cast<double>(box.w - 1) - chord) / 2));
    return std::clamp<Wide>(inset, 0, (box.w - 1) / 2);
}

Wide no_inset(Box /*box*/, Wide /*row*/) { return 0; }

/// Draws a shape that has one run of pixels a row, in the middle of its box.
void draw_shape(Image& image, Box box, Wide (*inset_of)(Box, Wide), Style style, Color color) {
    if (box.w <= 0) return;
    const auto run = [&](Wide y, Wide from, Wide to) {
        from = std::max<Wide>(box.x + from, 0);
        to = std::min<Wide>(box.x + to, image.width());
        if (from < to) std::fill_n(image.pixels().data() + y * image.width() + from, to - from, color);
    };
    for (Wide y = std::max<Wide>(box.y, 0); y < std::min<Wide>(box.y + box.h, image.height()); ++y) {
        const Wide row = y - box.y;
        const Wide outer = inset_of(box, row);
        if (style == Style::fill || row == 0 || row == box.h - 1) {
            run(y, outer, box.w - outer);
            continue;
        }
        const Wide inner = std::max({outer + 1, inset_of(box, row - 1), inset_of(box, row + 1)});
        run(y, outer, inner);
        run(y, box.w - inner, box.w - outer);
    }
}

/// Calls `plot(x, y)` once for each x of a line that is no steeper than a diagonal, within `size`.
template <typename Plot>
void walk_line(Vec2i from, Vec2i to, Size size, Plot plot) {
    if (from.x > to.x) std::swap(from, to);
    // Their product needs all 64 bits.
    const auto run = static_cast<std::uint64_t>(std::max<Wide>(Wide{to.x} - from.x, 1));
    const auto rise = static_cast<std::uint64_t>(std::abs(Wide{to.y} - from.y));
    for (int x = std::max(from.x, 0); x <= std::min(to.x, size.w - 1); ++x) {
        const auto climbed = static_cast<Wide>((static_cast<std::uint64_t>(Wide{x} - from.x) * rise + run / 2) / run);
        plot(x, static_cast<int>(to.y < from.y ? from.y - climbed : from.y + climbed));
    }
}

template <typename Mix>
void combine(Image& target, const Image& source, Vec2i position, Mix mix) {
    if (&target == &source) return combine(target, Image(source), position, mix);
    const Recti area = Recti::of(target.size()).intersection({position.x, position.y, source.width(), source.height()});
    for (int y = area.y; y < area.y + area.h; ++y) {
        const Color* from = source.pixels().data() + (y - position.y) * source.width() + (area.x - position.x);
        Color* to = target.pixels().data() + y * target.width() + area.x;
        std::transform(from, from + area.w, to, to, mix);
    }
}

}  // namespace

void Image::blend(int x, int y, Color color) {
    if (contains(x, y)) at(x, y) = over(color, at(x, y));
}

void Image::clear(Color color) { std::fill(pixels_.begin(), pixels_.end(), color); }

void Image::line(Vec2i from, Vec2i to, Color color) {
    if (std::abs(Wide{to.x} - from.x) >= std::abs(Wide{to.y} - from.y)) {
        walk_line(from, to, size_, [&](int x, int y) { set(x, y, color); });
    } else {
        walk_line({from.y, from.x}, {to.y, to.x}, {size_.h, size_.w}, [&](int y, int x) { set(x, y, color); });
    }
}

void Image::fill_rect(Recti area, Color color) { draw_shape(*this, Box::of(area), no_inset, Style::fill, color); }
void Image::stroke_rect(Recti area, Color color) { draw_shape(*this, Box::of(area), no_inset, Style::stroke, color); }

void Image::fill_ellipse(Vec2i center, Vec2i radii, Color color) {
    draw_shape(*this, Box::around(center, radii), ellipse_inset, Style::fill, color);
}

void Image::stroke_ellipse(Vec2i center, Vec2i radii, Color color) {
    draw_shape(*this, Box::around(center, radii), ellipse_inset, Style::stroke, color);
}

void Image::fill_ellipse(Recti box, Color color) { draw_shape(*this, Box::of(box), ellipse_inset, Style::fill, color); }

void Image::stroke_ellipse(Recti box, Color color) {
    draw_shape(*this, Box::of(box), ellipse_inset, Style::stroke, color);
}

void Image::paint(Recti area, const Painter& painter) {
    area = area.intersection(Recti::of(size_));
    for (int y = area.y; y < area.y + area.h; ++y) {
        for (int x = area.x; x < area.x + area.w; ++x) set(x, y, painter(x, y));
    }
}

void Image::draw(const Image& other, Vec2i position) { combine(*this, other, position, over); }

void Image::paste(const Image& other, Vec2i position) {
    combine(*this, other, position, [](Color top, Color) { return top; });
}

}  // namespace parlor
