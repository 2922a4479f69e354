// Drawing a tile layer.
#include <cmath>

#include "parlor/core/math.hpp"
#include "parlor/gfx/renderer.hpp"
#include "parlor/tiles/autotile.hpp"
#include "tiles/layers.hpp"

namespace parlor {

using namespace detail;

namespace {

/// A turned picture's edges are rounded otherwise than its neighbours' are. Growing it by this many of its own pixels
/// closes the gap, and is too little to see.
constexpr float turned_overlap = 1.0f / 32;

struct Picture {
    Sprite sprite{};
    Vec2i offset{};
};

/// Mirroring about the diagonal is a flip and a quarter turn clockwise.
void draw_turned(Renderer& r, const Sprite& sprite, Rect area, TileFlips flips, Color tint) {
    const Vec2 size = sprite.size().to_vec2();
    const auto scale = [](float length, float pixels) { return length / pixels * (1 + turned_overlap / pixels); };
    r.draw(sprite, area.center(),
           {.tint = tint,
            .rotation = r.y_axis() == YAxis::down ? math::pi / 2 : -math::pi / 2,
            .scale = {scale(area.h, size.x), scale(area.w, size.y)},
            .origin = size / 2,
            .flip_x = flips.y,
            .flip_y = !flips.x});
}

template <typename PictureOf>
void draw_cells(Renderer& r, const TileLayer& layer, Recti cells, const TileDrawOptions& options,
                const PictureOf& picture_of) {
    if (cells.empty()) return;
    const TileLayerOptions& style = layer.options();
    const Vec2 cell_size = style.cell_size.to_vec2();
    const Color tint = style.tint * options.tint;
    const bool is_y_down = r.y_axis() == YAxis::down;

    // Inside the transform every edge is a whole number, and so exactly its neighbour's: there can be no seam.
    r.with_transform({.position = style.position + options.offset}, [&] {
        layer.each(cells, [&](Vec2i cell, Tile tile) {
            const auto [sprite, offset] = picture_of(cell, tile.id());
            if (sprite.source.empty()) return;
            const TileFlips flips = tile.flips();
            const Size upright = flips.diagonal ? Size{sprite.height(), sprite.width()} : sprite.size();
            const Vec2 size = style.stretch ? cell_size : upright.to_vec2();
            const Vec2 place = Vec2i{cell.x, is_y_down ? cell.y + 1 : layer.size().h - 1 - cell.y};
            const Vec2 shift = offset;
            const float foot = place.y * cell_size.y;
            const Rect area{place.x * cell_size.x + shift.x, is_y_down ? foot + shift.y - size.y : foot - shift.y,
                            size.x, size.y};
            if (flips.diagonal) {
                draw_turned(r, sprite, area, flips, tint);
            } else if (style.stretch) {
                r.draw_stretched(sprite, area, {tint, flips.x, flips.y});
            } else {
                r.draw({sprite.texture, sprite.source}, {area.x, is_y_down ? area.y : area.end().y},
                       {.tint = tint, .flip_x = flips.x, .flip_y = flips.y});
            }
        });
    });
}

Sprite autotiled(const TileLayer& layer, const TileSet& tiles, Vec2i cell, TileId id, const TileType& type) {
    const auto joins = [&](Vec2i neighbor) {
        if (!layer.contains(neighbor)) return true;
        const TileId other_id = layer.get(neighbor).id();
        const TileType* other = tiles.find(other_id);
        return other_id == id || (type.terrain != 0 && other != nullptr && other->terrain == type.terrain);
    };
    const bool has_corners = type.autotile.size() == autotile::blob_count;
    return type
        .autotile[has_corners ? autotile::blob_index(autotile::mask8(cell, joins)) : autotile::mask4(cell, joins)];
}

}  // namespace

Recti TileLayer::visible_cells(const Renderer& r, const TileDrawOptions& options, TileReach reach) const {
    const Vec2 position = options_.position + options.offset;
    const Rect view = r.visible_rect();
    if (!options_.visible || view.empty() || !std::isfinite(position.x + position.y)) return {};
    // Snapping moves the layer by half a pixel at most, which brings no other cell over a pixel's centre.
    const Recti cells = cells_under(*this, r.y_axis(), view, position, reach, Touching::does_not_count);
    return cells.intersection({0, options.first_row, size_.w, options.row_count});
}

Recti TileLayer::visible_cells(const Renderer& r, const TileSet& tiles, const TileDrawOptions& options) const {
    return visible_cells(r, options, tiles.picture_reach(options_.cell_size, options_.stretch));
}

void TileLayer::draw(Renderer& r, SpritePicker pick, const TileDrawOptions& options, TileReach reach) const {
    draw_cells(r, *this, visible_cells(r, options, reach), options,
               [&](Vec2i cell, TileId id) { return Picture{pick(id, cell.x, cell.y)}; });
}

void TileLayer::draw(Renderer& r, const TileSet& tiles, double time, const TileDrawOptions& options) const {
    draw_cells(r, *this, visible_cells(r, tiles, options), options, [&](Vec2i cell, TileId id) {
        const TileType& type = type_of(tiles, *this, cell, id);
        if (!type.autotile.empty()) return Picture{autotiled(*this, tiles, cell, id, type), type.offset};
        return Picture{type.animation.frames().empty() ? type.sprite : type.animation.frame_at(time), type.offset};
    });
}

}  // namespace parlor
