#include <algorithm>
#include <queue>

#include "core/fail.hpp"
#include "parlor/tiles/tile_map.hpp"
#include "tiles/path_steps.hpp"
#include "tiles/search_marks.hpp"

namespace parlor {

using detail::PathSteps;

namespace {

/// A solid tile blocks the cells that it reaches into by more than this share of one, and so not those that it abuts.
constexpr float least_intrusion = 1.0f / 64;

const TileLayer& lowest_colliding(const TileMap& map) {
    const auto found =
        std::ranges::find_if(map.layers(), [](const TileLayer& layer) { return layer.options().collides; });
    if (found == map.layers().end())
        fail("a PathGrid takes its cells from a layer that collides, and this map has none");
    if (found->options().grid.layout != TileLayout::orthogonal)
        fail("layer \"{}\" is not orthogonal, and a PathGrid has only square cells", found->options().name);
    return *found;
}

void add_tile_costs(PathGrid& grid, const TileMap& map, const TileLayer& layer) {
    layer.each([&](Vec2i own_cell, Tile tile) {
        const TileType* type = map.tile_set().find(tile.id());
        if (type == nullptr || type->properties.empty()) return;
        const int cost = type->properties.get<int>("path_cost", 1);
        if (cost < 1 || cost > PathGrid::max_cost) {
            fail("layer \"{}\": the tile at ({}, {}) has a path_cost of {}; use 1 to {}", layer.options().name,
                 own_cell.x, own_cell.y, cost, PathGrid::max_cost);
        }
        const Vec2i cell = grid.cell_at(layer.cell_rect(own_cell).center());
        if (grid.cost(cell) != PathGrid::blocked) grid.set_cost(cell, std::max(cost, grid.cost(cell)));
    });
}

/// A place that a search has reached, and has yet to go on from.
struct OpenPlace {
    std::int64_t promise;
    int left;
    int place;

    /// Whether it comes later, by its fields in turn. No two are equal, so a heap's own order cannot show.
    bool operator<(const OpenPlace& other) const {
        const auto rest = [](const OpenPlace& each) { return std::int64_t{each.left} << 32 | each.place; };
        // A branch would be guessed wrongly half the time.
        return promise + (rest(*this) > rest(other) ? 1 : 0) > other.promise;
    }
};

/// What is left at a cost of 1 and with nothing in the way, which is never too much.
std::int64_t estimate(Vec2i from, Vec2i to, bool diagonals) {
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    const std::int64_t slanted = diagonals ? std::min(across, down) : 0;
    return (across + down - 2 * slanted) * PathSteps::straight + slanted * PathSteps::diagonal;
}

}  // namespace

PathGrid::PathGrid(Size size) : cells_(Recti::of(size)) {
    if (size.w < 0 || size.h < 0 || std::int64_t{std::max(size.w, 1)} * std::max(size.h, 1) > max_cells)
        fail("a PathGrid cannot be {}x{}; it holds 0 to {} cells", size.w, size.h, max_cells);
    costs_.resize(static_cast<std::size_t>(size.w + 2) * (size.h + 2), blocked);
    for (int y = 1; y <= size.h; ++y) std::fill_n(costs_.begin() + y * (size.w + 2) + 1, size.w, 1);
}

PathGrid::PathGrid(const TileMap& map) : PathGrid(lowest_colliding(map).cells().size()) {
    const TileLayer& lowest = lowest_colliding(map);
    const Rect first = lowest.cell_rect({0, 0});
    const bool is_y_up = map.y_axis() == YAxis::up;
    cells_ = lowest.cells();
    corner_ = {first.x, is_y_up ? first.end().y : first.y};
    step_ = {first.w, is_y_up ? -first.h : first.h};

    map.each_piece(lowest.bounds(), [&](const TilePiece& piece) {
        if (piece.solidity != Solidity::solid) return;
        const Vec2 margin{std::min(first.w * least_intrusion, piece.box.w / 2),
                          std::min(first.h * least_intrusion, piece.box.h / 2)};
        const Vec2i a = cell_at(piece.box.position() + margin);
        const Vec2i b = cell_at(piece.box.end() - margin);
        const Recti covered = cells_.intersection({a.x, std::min(a.y, b.y), b.x - a.x + 1, std::abs(b.y - a.y) + 1});
        for (int y = covered.y; y < covered.y + covered.h; ++y) {
            for (int x = covered.x; x < covered.x + covered.w; ++x) set_cost({x, y}, blocked);
        }
    });
    for (const TileLayer& layer : map.layers()) add_tile_costs(*this, map, layer);
}

int PathGrid::cost(Vec2i cell) const {
    return cells_.contains(cell) ? costs_[PathSteps(*this, {}).place_of(cell)] : blocked;
}

void PathGrid::set_cost(Vec2i cell, int cost) {
    if (!cells_.contains(cell))
        fail("the cell ({}, {}) is outside the {}x{} PathGrid", cell.x, cell.y, cells_.w, cells_.h);
    if (cost < blocked || cost > max_cost)
        fail("a cell cannot cost {}; use 1 to {}, or PathGrid::blocked", cost, max_cost);
    costs_[PathSteps(*this, {}).place_of(cell)] = static_cast<std::uint8_t>(cost);
}

Vec2i PathGrid::cell_at(Vec2 point) const {
    return Vec2i::floor({(point.x - corner_.x) / step_.x, (point.y - corner_.y) / step_.y});
}

Vec2 PathGrid::center_of(Vec2i cell) const {
    const Vec2 middle = cell + Vec2{0.5f, 0.5f};
    return corner_ + Vec2{middle.x * step_.x, middle.y * step_.y};
}

GridPath PathGrid::find_path(Vec2i from, Vec2i to, const PathOptions& options) const {
    if (!cells_.contains(from) || cost(to) == blocked) return {};
    const PathSteps steps(*this, options);
    std::priority_queue<OpenPlace> open;
    detail::SearchMarks marks(steps.size);
    const int start = steps.place_of(from);
    const int goal = steps.place_of(to);
    marks[start] = {0, 0};
    open.push({0, 0, start});

    while (!open.empty() && open.top().place != goal) {
        const OpenPlace best = open.top();
        open.pop();
        const std::int64_t spent = best.promise - best.left;
        if (spent != marks[best.place].spent()) continue;
        const Vec2i cell = steps.cell_at(best.place);
        steps.each_from(best.place, [&](std::size_t way, int place, int length) {
            const std::int64_t total = spent + length * costs_[place];
            detail::SearchMarks::Mark& mark = marks[place];
            if (total >= mark.spent()) return;
            mark = {total, way};
            const std::int64_t left = estimate(cell + PathSteps::ways[way], to, options.diagonals);
            open.push({total + left, static_cast<int>(left), place});
        });
    }
    if (open.empty()) return {};

    GridPath path{{to}, PathSteps::in_cells(marks[goal].spent())};
    for (int place = goal; place != start;)
        path.cells.push_back(steps.cell_at(place -= steps.offset(marks[place].way_in())));
    std::ranges::reverse(path.cells);
    return path;
}

bool PathGrid::in_sight(Vec2i from, Vec2i to) const {
    if (!cells_.contains(from) || !cells_.contains(to)) return false;
    const Vec2i across{to.x < from.x ? -1 : 1, 0};
    const Vec2i down{0, to.y < from.y ? -1 : 1};
    const int width = std::abs(to.x - from.x);
    const int height = std::abs(to.y - from.y);
    // Above 0, the line leaves the cell by its side; below 0, by its top or foot; and at 0, by a corner.
    int lead = width - height;
    for (Vec2i cell = from; cell != to;) {
        if (cell != from && cost(cell) == blocked) return false;
        if (lead == 0 && (cost(cell + across) == blocked || cost(cell + down) == blocked)) return false;
        const bool goes_across = lead >= 0;
        const bool goes_down = lead <= 0;
        cell += (goes_across ? across : Vec2i{}) + (goes_down ? down : Vec2i{});
        lead += (goes_down ? 2 * width : 0) - (goes_across ? 2 * height : 0);
    }
    return true;
}

}  // namespace parlor
