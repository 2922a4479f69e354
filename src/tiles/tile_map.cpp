#include "parlor/tiles/tile_map.hpp"

#include <algorithm>
#include <cmath>

#include "core/fail.hpp"
#include "core/suggest.hpp"
#include "fx/fraction.hpp"
#include "tiles/layers.hpp"

namespace parlor {

using namespace detail;

namespace {

/// Takes a tile's shape, which is in cells with +y down, into the world.
struct Placement {
    Rect cell;
    TileFlips flips;  ///< `y` includes the world's own.

    Vec2 point(Vec2 p) const {
        if (flips.diagonal) p = {p.y, p.x};
        return {cell.x + (flips.x ? 1 - p.x : p.x) * cell.w, cell.y + (flips.y ? 1 - p.y : p.y) * cell.h};
    }
    Rect box(Rect shape) const {
        const Vec2 a = point(shape.position());
        const Vec2 b = point(shape.end());
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(b.x - a.x), std::abs(b.y - a.y)};
    }
    bool mirrors() const { return (flips.x != flips.y) != flips.diagonal; }
};

void visit_pieces(const TileType& type, const Placement& place, TileRef tile,
                  FunctionRef<void(const TilePiece&)> visit) {
    for (const Rect box : type.boxes) visit({.box = place.box(box), .solidity = type.solidity, .tile = tile});
    if (!type.boxes.empty()) return;

    const auto [left, right] = type.slope;
    const float height = std::max(left, right);
    TilePiece piece{.box = place.box({0, 1 - height, 1, height}), .solidity = type.solidity, .tile = tile};
    if (left != right) {
        piece.slope_start = place.point({0, 1 - left});
        piece.slope_end = place.point({1, 1 - right});
        if (place.mirrors()) std::swap(piece.slope_start, piece.slope_end);
    }
    visit(piece);
}

bool casts_shadow(const TileType& type) {
    const bool fills_cell = type.boxes.empty() ? type.slope == TileSlope{} : type.boxes[0] == Rect{0, 0, 1, 1};
    return type.stops_light.value_or(type.solidity == Solidity::solid && fills_cell);
}

}  // namespace

TileMap::TileMap(TileSet tiles, YAxis y_axis) : tiles_(std::move(tiles)), y_axis_(y_axis) {}

TileLayer& TileMap::add(TileLayer layer) {
    TileLayerOptions options = layer.options();
    options.y_axis = y_axis_;
    layer.set_options(std::move(options));
    return layers_.emplace_back(std::move(layer));
}

const TileLayer& TileMap::layer(int index) const {
    if (index < 0 || index >= std::ssize(layers_))
        fail("no layer {} in the tile map, which has {}", index, layers_.size());
    return layers_[index];
}

TileLayer& TileMap::layer(int index) { return const_cast<TileLayer&>(std::as_const(*this).layer(index)); }

int TileMap::index_of(std::string_view name) const {
    const auto name_of = [](const TileLayer& layer) -> std::string_view { return layer.options().name; };
    const auto found = std::ranges::find(layers_, name, name_of);
    if (found != layers_.end()) return static_cast<int>(found - layers_.begin());
    std::vector<std::string_view> names(layers_.size());
    std::ranges::transform(layers_, names.begin(), name_of);
    fail("no layer \"{}\" in the tile map{}", name, did_you_mean(name, names));
}

void TileMap::update(float dt) {
    if (!(dt >= 0 && std::isfinite(dt))) fail("a tile map's time step must be finite and not negative, but is {}", dt);
    time_ += intended_value(dt);
}

void TileMap::draw(Renderer& r, const TileDrawOptions& options) const {
    for (const TileLayer& layer : layers_) layer.draw(r, tiles_, time_, options);
}

void TileMap::draw_layer(Renderer& r, int index, const TileDrawOptions& options) const {
    layer(index).draw(r, tiles_, time_, options);
}

Rect TileMap::bounds() const {
    Rect all{};
    for (const TileLayer& layer : layers_) {
        const Size cell = layer.options().cell_size;
        const Rect one = layer.bounds().grown(static_cast<float>(tiles_.box_reach() * std::max(cell.w, cell.h)));
        if (all.empty()) all = one;
        const Vec2 low{std::min(all.x, one.x), std::min(all.y, one.y)};
        const Vec2 high{std::max(all.end().x, one.end().x), std::max(all.end().y, one.end().y)};
        if (!one.empty() && one != all) all = {low.x, low.y, high.x - low.x, high.y - low.y};
    }
    return all;
}

float TileMap::spacing() const { return first_cell().w; }

void TileMap::each_piece(Rect area, FunctionRef<void(const TilePiece&)> visit) const {
    const int reach = tiles_.box_reach();
    for (int index = 0; index < std::ssize(layers_); ++index) {
        const TileLayer& layer = layers_[index];
        const TileLayerOptions& options = layer.options();
        if (!options.collides) continue;
        const Recti cells =
            cells_under(layer, options.y_axis, area, options.position, {reach, reach, reach, reach}, Touching::counts);
        layer.each(cells, [&](Vec2i cell, Tile tile) {
            const TileType& type = type_of(tiles_, layer, cell, tile.id());
            if (type.solidity == Solidity::open && type.flags == 0) return;
            Placement place{layer.cell_rect(cell), tile.flips()};
            if (options.y_axis == YAxis::up) place.flips.y = !place.flips.y;
            visit_pieces(type, place, {cell, index, tile.id(), type.flags}, visit);
        });
    }
}

Rect TileMap::first_cell() const {
    const auto found = std::ranges::find_if(layers_, [](const TileLayer& layer) { return layer.options().collides; });
    if (found == layers_.end()) return Rect::of(TileLayerOptions{}.cell_size);
    return Rect::of(found->options().cell_size).moved(found->options().position);
}

bool TileMap::stops_light(Vec2i cell) const {
    const Rect first = first_cell();
    const Vec2 steps = cell;
    const Vec2 middle = first.center() + Vec2{steps.x * first.w, steps.y * first.h};
    return std::ranges::any_of(layers_, [&](const TileLayer& layer) {
        if (!layer.options().collides) return false;
        const Vec2i under = layer.cell_at(middle);
        const Tile tile = layer.get(under);
        return !tile.empty() && casts_shadow(type_of(tiles_, layer, under, tile.id()));
    });
}

}  // namespace parlor
