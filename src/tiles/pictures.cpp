#include "tiles/pictures.hpp"

#include <algorithm>

#include "parlor/core/math.hpp"

namespace parlor::detail {
namespace {

/// A rotated picture's edges are rounded otherwise than its neighbours' are. Growing it by this many of its own pixels
/// closes the gap, and is too little to see.
constexpr float turned_overlap = 1.0f / 32;
/// With more in view, each would be smaller than a few pixels.
constexpr double most_repeats = 1 << 20;

Vec2 size_of(const TileDecal& decal, const TilePicture& picture) {
    return decal.size != Vec2{} ? decal.size : picture.sprite.size().to_vec2();
}

}  // namespace

double foot_of(const TileDecal& decal, const TilePicture& picture) {
    return double{decal.position.y} + size_of(decal, picture).y * (1 - decal.pivot.y);
}

PagePainter::PagePainter(Renderer& r, const TileLayer& layer, Color tint)
    : r_(r),
      options_(layer.options()),
      grid_(layer),
      tint_(tint),
      y_axis_(r.y_axis()),
      downward_(y_axis_ == YAxis::down ? 1 : -1) {}

void PagePainter::draw(const TilePicture& picture, Vec2i cell, TileFlips flips) const {
    if (picture.sprite.source.empty()) return;
    Vec2 size = picture.size != Vec2{} ? picture.size : picture.sprite.size().to_vec2();
    if (options_.stretch) {
        size = options_.cell_size.to_vec2();
        if (flips.diagonal && options_.grid.layout != TileLayout::hexagonal) size = {size.y, size.x};
    }
    const Point foot = grid_.corner(cell) + Point{0, grid_.cell_size().y} + Point::of(picture.offset);
    stand(picture.sprite, grid_.flipped(foot, y_axis_).to_vec2(), size, flips, tint_);
}

void PagePainter::draw(const TilePicture& picture, const TileDecal& decal, const PageBox& view) const {
    const Sprite& sprite = picture.sprite;
    const Vec2 size = size_of(decal, picture);
    if (sprite.source.empty() || !(size.x > 0 && size.y > 0)) return;
    if (decal.repeat_x || decal.repeat_y) return repeat(sprite, decal, Point::of(size), view);

    const Vec2 own = sprite.size().to_vec2();
    const Vec2 offset = picture.offset;
    const Vec2 foot{size.x * (offset.x / own.x - decal.pivot.x), size.y * (offset.y / own.y + 1 - decal.pivot.y)};
    const Point position = Point::of(decal.position);
    const double reach = double{size.x} + size.y + std::abs(foot.x) + std::abs(foot.y);
    if (!view.overlaps({position - Point{reach, reach}, position + Point{reach, reach}})) return;

    const Vec2 pivot = grid_.flipped(position, y_axis_).to_vec2();
    const auto draw_about = [&](Vec2 at) {
        stand(sprite, at + Vec2{foot.x, foot.y * downward_}, size, decal.tile.flips(), tint_ * decal.tint);
    };
    if (decal.rotation == 0) return draw_about(pivot);
    r_.with_transform({pivot, decal.rotation * downward_}, [&] { draw_about({}); });
}

void PagePainter::stand(const Sprite& sprite, Vec2 foot, Vec2 size, TileFlips flips, Color tint) const {
    const Vec2 own = sprite.size().to_vec2();
    const auto draw_turned = [&](Vec2 box, float angle, bool flip_x, bool flip_y) {
        const auto scale = [](float length, float pixels) { return length / pixels * (1 + turned_overlap / pixels); };
        r_.draw(sprite, foot + Vec2{box.x, -box.y * downward_} / 2,
                {tint, angle * downward_, {scale(size.x, own.x), scale(size.y, own.y)}, own / 2, flip_x, flip_y});
    };
    if (options_.grid.layout == TileLayout::hexagonal && (flips.diagonal || flips.turn_120)) {
        const float sixths = (flips.diagonal ? 1.0f : 0.0f) + (flips.turn_120 ? 2.0f : 0.0f);
        draw_turned(size, sixths * math::tau / 6, flips.x, flips.y);
    } else if (flips.diagonal) {
        // Mirroring about the diagonal is a flip and a quarter turn clockwise.
        draw_turned({size.y, size.x}, math::pi / 2, flips.y, !flips.x);
    } else if (size == own) {
        r_.draw({sprite.texture, sprite.source}, {foot.x, foot.y - size.y * downward_},
                {.tint = tint, .flip_x = flips.x, .flip_y = flips.y});
    } else {
        r_.draw_stretched(sprite, {foot.x, y_axis_ == YAxis::down ? foot.y - size.y : foot.y, size.x, size.y},
                          {tint, flips.x, flips.y});
    }
}

void PagePainter::repeat(const Sprite& sprite, const TileDecal& decal, Point size, PageBox view) const {
    const Point corner = Point::of(decal.position) - Point{size.x * decal.pivot.x, size.y * decal.pivot.y};
    const bool is_cut = !decal.limit.empty();
    const PageBox limit{Point::of(decal.limit.position()), Point::of(decal.limit.end())};
    if (is_cut) {
        view = {{std::max(view.low.x, limit.low.x), std::max(view.low.y, limit.low.y)},
                {std::min(view.high.x, limit.high.x), std::min(view.high.y, limit.high.y)}};
    }
    const auto copies = [](bool repeats, double low, double high, double length) {
        return repeats ? std::pair(std::floor(low / length), std::ceil(high / length) - std::floor(low / length))
                       : std::pair(0.0, 1.0);
    };
    const auto [first_x, columns] = copies(decal.repeat_x, view.low.x - corner.x, view.high.x - corner.x, size.x);
    const auto [first_y, rows] = copies(decal.repeat_y, view.low.y - corner.y, view.high.y - corner.y, size.y);
    if (!(columns > 0 && rows > 0 && columns * rows <= most_repeats)) return;

    const Point scale{size.x / sprite.width(), size.y / sprite.height()};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Point at = corner + Point{(first_x + column) * size.x, (first_y + row) * size.y};
            const auto pixel_at = [&](Point point) {
                const Point pixel = Point{(point.x - at.x) / scale.x, (point.y - at.y) / scale.y}.rounded();
                return Vec2i{limited_cell(pixel.x), limited_cell(pixel.y)};
            };
            Recti part = Recti::of(sprite.size());
            if (is_cut) {
                const Vec2i from = pixel_at(limit.low);
                const Vec2i to = pixel_at(limit.high);
                part = part.intersection({from.x, from.y, to.x - from.x, to.y - from.y});
            }
            if (part.empty()) continue;
            const Point foot = at + Point{part.x * scale.x, (part.y + part.h) * scale.y};
            stand({sprite.texture, {sprite.source.x + part.x, sprite.source.y + part.y, part.w, part.h}},
                  grid_.flipped(foot, y_axis_).to_vec2(), Point{part.w * scale.x, part.h * scale.y}.to_vec2(), {},
                  tint_ * decal.tint);
        }
    }
}

}  // namespace parlor::detail
