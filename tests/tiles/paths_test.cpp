#include <rapidcheck/gtest.h>

#include <cmath>
#include <map>
#include <set>

#include "parlor/tiles.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

PathGrid random_grid(Random& random) {
    const Size size{random.integer(1, 14), random.integer(1, 14)};
    const float walls = random.between(0, 0.45f);
    constexpr std::array ceilings{1, 4, 255};
    const int dearest = random.pick(ceilings);
    PathGrid grid(size);
    for (int i = 0; i < size.w * size.h; ++i)
        grid.set_cost({i % size.w, i / size.w}, random.chance(walls) ? PathGrid::blocked : random.integer(1, dearest));
    return grid;
}

Vec2i any_cell(Random& random, const PathGrid& grid) {
    return {random.integer(0, grid.cells().w - 1), random.integer(0, grid.cells().h - 1)};
}

/// By the rules as the manual gives them. Infinite for a step that they forbid.
double step_cost(const PathGrid& grid, Vec2i from, Vec2i to, bool diagonals) {
    const int length = std::abs(to.x - from.x) + std::abs(to.y - from.y);
    if (length == 0 || std::abs(to.x - from.x) > 1 || std::abs(to.y - from.y) > 1 || grid.cost(to) == 0)
        return INFINITY;
    if (length == 2 && (!diagonals || grid.cost({from.x, to.y}) == 0 || grid.cost({to.x, from.y}) == 0))
        return INFINITY;
    return std::sqrt(length) * grid.cost(to);
}

double dijkstra(const PathGrid& grid, Vec2i from, Vec2i to, bool diagonals) {
    std::set<std::tuple<double, int, int>> open{{0, from.x, from.y}};
    std::set<std::pair<int, int>> done;
    while (!open.empty() && grid.cost(to) != 0) {
        const auto [cost, x, y] = open.extract(open.begin()).value();
        if (Vec2i{x, y} == to) return cost;
        if (!done.insert({x, y}).second) continue;
        for (int i = 0; i < 9; ++i) {
            const Vec2i next{x + i % 3 - 1, y + i / 3 - 1};
            if (const double step = step_cost(grid, {x, y}, next, diagonals); step < INFINITY)
                open.insert({cost + step, next.x, next.y});
        }
    }
    return INFINITY;
}

bool is_about(double cost, double expected) { return std::abs(cost - expected) <= expected * 1e-4; }

RC_GTEST_PROP(Paths, AStarAndFlowFieldsCostWhatDijkstraSays, (std::uint32_t seed, bool diagonals)) {
    Random random(seed);
    FlowField field;
    for (int turn = 0; turn < 8; ++turn) {
        const PathGrid grid = random_grid(random);
        const Vec2i from = any_cell(random, grid);
        const Vec2i to = any_cell(random, grid);
        const double expected = dijkstra(grid, from, to, diagonals);
        const GridPath path = grid.find_path(from, to, {diagonals});
        field.aim(grid, to, {diagonals});
        RC_ASSERT(bool{path} == (expected < INFINITY));
        RC_ASSERT(field.cost_from(from).has_value() == bool{path});
        if (!path) {
            RC_ASSERT(!field.next(from));
            continue;
        }
        RC_ASSERT(is_about(path.cost, expected) && *field.cost_from(from) == path.cost);
        std::vector<Vec2i> flowing{from};
        while (const std::optional<Vec2i> next = field.next(flowing.back())) flowing.push_back(*next);
        for (const std::vector<Vec2i>& cells : {path.cells, flowing}) {
            double walked = 0;
            for (std::size_t i = 1; i < cells.size(); ++i) walked += step_cost(grid, cells[i - 1], cells[i], diagonals);
            RC_ASSERT(cells.front() == from && cells.back() == to && is_about(walked, expected));
        }
    }
}

RC_GTEST_PROP(Paths, SightIsBrokenByExactlyTheCellsThatTheLineTouches, (std::uint32_t seed)) {
    Random random(seed);
    const PathGrid grid = random_grid(random);
    for (int turn = 0; turn < 20; ++turn) {
        const Vec2i a = any_cell(random, grid);
        const Vec2i b = any_cell(random, grid);
        bool is_clear = true;
        for (int y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
            for (int x = std::min(a.x, b.x); x <= std::max(a.x, b.x); ++x) {
                const int aside = std::abs((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
                const bool touches = 2 * aside <= std::abs(b.x - a.x) + std::abs(b.y - a.y);
                if (touches && Vec2i{x, y} != a && Vec2i{x, y} != b && grid.cost({x, y}) == 0) is_clear = false;
            }
        }
        RC_ASSERT(grid.in_sight(a, b) == is_clear);
    }
}

TEST(Paths, AMapGivesItsWallsAndCostsInBothConventions) {
    for (const YAxis y_axis : {YAxis::down, YAxis::up}) {
        TileMap map({}, y_axis);
        map.tile_set().set(1, {.solidity = Solidity::solid});
        map.tile_set().set(2, {.properties = {{"path_cost", 9}}});
        map.tile_set().set(3, {.solidity = Solidity::solid, .boxes = {{0.4f, 0.4f, 0.2f, 0.2f}}});
        const TileLayer& layer =
            map.add(TileLayer::from_ascii({".#..", ".~..", "....", "...o"}, {{'#', 1}, {'~', 2}, {'o', 3}},
                                          {.cell_size = {16, 8}, .position = {100, -30}}));
        const PathGrid grid(map);
        EXPECT_EQ(std::tuple(grid.cost({1, 0}), grid.cost({1, 1}), grid.cost({3, 3}), grid.cost({2, 3})),
                  std::tuple(0, 9, 0, 1));
        EXPECT_EQ(grid.center_of({2, 1}), layer.cell_rect({2, 1}).center());
        EXPECT_EQ(grid.cell_at(layer.cell_rect({3, 2}).center()), (Vec2i{3, 2}));
        EXPECT_EQ(grid.find_path({0, 0}, {2, 0}).cells, (std::vector<Vec2i>{{0, 0}, {0, 1}, {1, 2}, {2, 1}, {2, 0}}));

        FlowField field;
        EXPECT_EQ(field.direction({}), Vec2{});
        field.aim(grid, {2, 0});
        EXPECT_EQ(field.direction(grid.center_of({0, 0})), (Vec2{0, y_axis == YAxis::down ? 1.0f : -1.0f}));
        EXPECT_EQ(field.direction({NAN, 1e30f}), Vec2{});
    }
}

TEST(Paths, WhatIsOutsideIsUnreachableAndMisuseIsNamed) {
    PathGrid grid({3, 2});
    EXPECT_FALSE(grid.find_path({0, 0}, {3, 0}));
    EXPECT_FALSE(grid.find_path({INT_MIN, 0}, {1, 0}));
    EXPECT_FALSE(grid.in_sight({0, 0}, {INT_MAX, 0}));
    EXPECT_THAT(error_of([&] { grid.set_cost({3, 0}, 1); }), HasSubstr("(3, 0) is outside the 3x2"));
    EXPECT_THAT(error_of([&] { grid.set_cost({0, 0}, 256); }), HasSubstr("cannot cost 256"));
    EXPECT_THAT(error_of([] { PathGrid({5000, 5000}); }), HasSubstr("cannot be 5000x5000"));
    EXPECT_THAT(error_of([] { PathGrid{TileMap()}; }), HasSubstr("this map has none"));
}

TEST(Paths, AreFoundAnywhereOnTheLargestGrid) {
    PathGrid grid(Size{4096, 4096});
    grid.set_cost({4093, 4095}, PathGrid::blocked);
    EXPECT_EQ(grid.find_path({4092, 4095}, {4094, 4095}, {.diagonals = false}).cost, 4);
    EXPECT_EQ(grid.find_path({0, 4095}, {4095, 0}).cells.size(), 4096U);
}

}  // namespace
}  // namespace parlor::test
