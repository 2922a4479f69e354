#include "assets/levels/tile_shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "assets/levels/builder.hpp"

namespace parlor::detail {
namespace {

/// As far as a tile's shape may reach, in cells.
constexpr Rect shape_room{-16, -16, 33, 33};
constexpr std::size_t most_tile_corners = 64;
constexpr std::size_t most_parts = 256;
/// A sliver is cut in half this many times at most, and not once it is this many pixels wide.
constexpr int most_halvings = 5;
constexpr float narrowest_sliver = 0.5f;

bool is_upright_rectangle(const Outline& outline) {
    const auto is_straight = [&](std::size_t i) {
        const Vec2 side = outline[(i + 1) % 4] - outline[i];
        return side.x == 0 || side.y == 0;
    };
    return outline.size() == 4 && is_straight(0) && is_straight(1) && is_straight(2) && is_straight(3);
}

/// If it stands on the cell's foot from side to side. It may have been drawn by hand, and so be a little off.
std::optional<TileSlope> slope_of(const Outline& outline, Vec2 cell) {
    const float side = std::min(cell.x, cell.y);
    const float slack = std::clamp(1.0f, side / 16, side / 8);
    const auto is_near = [&](float a, float b) { return std::abs(a - b) <= slack; };
    std::array<float, 2> heights{};
    std::array<bool, 2> has_foot{};
    for (const Vec2 point : outline) {
        const bool is_right = is_near(point.x, cell.x);
        if ((!is_right && !is_near(point.x, 0)) || point.y < -slack || point.y > cell.y + slack) return std::nullopt;
        float height = cell.y - point.y;
        for (const float mark : {0.0f, cell.y / 2, cell.y}) height = is_near(height, mark) ? mark : height;
        has_foot[is_right] = has_foot[is_right] || height == 0;
        heights[is_right] = std::max(heights[is_right], std::clamp(height / cell.y, 0.0f, 1.0f));
    }
    if (outline.size() > 5 || !has_foot[0] || !has_foot[1] || heights[0] + heights[1] == 0) return std::nullopt;
    return TileSlope{heights[0], heights[1]};
}

/// A part of a polygon between two upright lines. Each pair is a y at the left and at the right.
struct Trapezoid {
    float left;
    float right;
    std::array<float, 2> top;
    std::array<float, 2> bottom;
};

/// Adds what lies between a level line and a sloping one, if that has any area.
void add_ramp(float left, float right, float level, std::array<float, 2> edge, std::vector<TileRamp>& parts) {
    const std::array heights{std::abs(edge[0] - level), std::abs(edge[1] - level)};
    const float height = std::max(heights[0], heights[1]);
    if (height == 0) return;
    const bool hangs = edge[0] + edge[1] > 2 * level;
    const Rect box{left, hangs ? level : level - height, right - left, height};
    parts.push_back({box, {heights[0] / height, heights[1] / height}, hangs});
}

/// A ramp has one sloping side, so a trapezoid is cut along a level line that lies inside it. A slanting sliver has no
/// such line until it has been cut into narrower ones. The last tip keeps its top, which is what bodies walk on.
void add_trapezoid(const Trapezoid& whole, int halvings, std::vector<TileRamp>& parts) {
    const auto& [left, right, top, bottom] = whole;
    const float lowest_top = std::max(top[0], top[1]);
    const float highest_bottom = std::min(bottom[0], bottom[1]);
    if (lowest_top <= highest_bottom) {
        const float level = top[0] == top[1] && bottom[0] != bottom[1] ? lowest_top : highest_bottom;
        add_ramp(left, right, level, top, parts);
        add_ramp(left, right, level, bottom, parts);
    } else if (halvings == most_halvings || right - left <= narrowest_sliver) {
        add_ramp(left, right, lowest_top, top, parts);
    } else {
        const float middle = (left + right) / 2;
        const float middle_top = (top[0] + top[1]) / 2;
        const float middle_bottom = (bottom[0] + bottom[1]) / 2;
        add_trapezoid({left, middle, {top[0], middle_top}, {bottom[0], middle_bottom}}, halvings + 1, parts);
        add_trapezoid({middle, right, {middle_top, top[1]}, {middle_bottom, bottom[1]}}, halvings + 1, parts);
    }
}

/// Cuts a polygon into trapezoids, by an upright line through each of its corners.
void add_polygon(const Outline& outline, std::vector<TileRamp>& parts) {
    std::vector<float> cuts;
    for (const Vec2 corner : outline) cuts.push_back(corner.x);
    std::ranges::sort(cuts);
    for (std::size_t cut = 0; cut + 1 < cuts.size() && parts.size() <= most_parts; ++cut) {
        const float left = cuts[cut];
        const float right = cuts[cut + 1];
        std::vector<std::array<float, 2>> edges;
        for (std::size_t i = 0; i < outline.size() && left < right; ++i) {
            const Vec2 a = outline[i];
            const Vec2 b = outline[(i + 1) % outline.size()];
            const auto y_at = [&](float x) { return x == b.x ? b.y : a.y + (b.y - a.y) * ((x - a.x) / (b.x - a.x)); };
            if ((a.x <= left) != (b.x <= left)) edges.push_back({y_at(left), y_at(right)});
        }
        std::ranges::sort(edges, {}, [](const auto& edge) { return std::pair(edge[0] + edge[1], edge[0]); });
        for (std::size_t i = 0; i + 1 < edges.size(); i += 2)
            add_trapezoid({left, right, edges[i], edges[i + 1]}, 0, parts);
    }
}

/// Keeps corners at even steps, if there are too many.
Outline simplified(const Outline& outline) {
    Outline kept(std::min(outline.size(), most_tile_corners));
    for (std::size_t i = 0; i < kept.size(); ++i)
        kept[i] = outline[static_cast<std::size_t>(std::uint64_t{i} * outline.size() / kept.size())];
    return kept;
}

}  // namespace

void set_tile_shape(TileType& type, std::span<const Outline> outlines, Rect picture, Size cell, bool may_slope) {
    if (outlines.empty()) return;
    const Vec2 size = cell.to_vec2();
    const bool may_be_slope = may_slope && outlines.size() == 1 && !is_upright_rectangle(outlines[0]);
    if (const std::optional<TileSlope> slope = may_be_slope ? slope_of(outlines[0], size) : std::nullopt) {
        type.slope = *slope;
        type.solidity = Solidity::solid;
        return;
    }

    std::vector<TileRamp> parts;
    for (const Outline& outline : outlines) {
        const std::size_t before = parts.size();
        if (!is_upright_rectangle(outline)) add_polygon(simplified(outline), parts);
        if (parts.size() == before || parts.size() > most_parts) {
            parts.resize(before);
            parts.push_back({box_round(outline)});
        }
    }
    const auto in_cells = [&](Rect box) {
        return Rect{box.x / size.x, box.y / size.y, box.w / size.x, box.h / size.y};
    };
    const auto fits = [](Rect box) { return shape_room.contains(box.position()) && shape_room.contains(box.end()); };
    for (TileRamp part : parts) {
        part.box = in_cells(part.box);
        if (!fits(part.box)) part = {part.box.intersection(shape_room.grown(-0.01f))};
        if (part.box.empty()) continue;
        part.slope == TileSlope{} ? type.boxes.push_back(part.box) : type.ramps.push_back(part);
    }
    if (!type.has_parts()) return;
    type.solidity = Solidity::solid;
    if (picture != Rect::of(cell) && fits(in_cells(picture))) type.picture_area = in_cells(picture);
}

}  // namespace parlor::detail
