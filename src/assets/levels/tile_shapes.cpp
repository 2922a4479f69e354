#include "assets/levels/tile_shapes.hpp"

#include "parlor/core/error.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "assets/levels/builder.hpp"

namespace parlor::detail {
namespace {

/// As far as a tile's shape may reach, in cells.
constexpr Rect shape_room{-16, -16, 33, 33};
constexpr std::size_t most_tile_corners = 256;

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

/// Keeps corners at even steps, if there are too many.
Outline simplified(const Outline& outline) {
    Outline kept(std::min(outline.size(), most_tile_corners));
    for (std::size_t i = 0; i < kept.size(); ++i)
        kept[i] = outline[static_cast<std::size_t>(std::uint64_t{i} * outline.size() / kept.size())];
    return kept;
}

}  // namespace

std::string set_tile_shape(TileType& type, std::span<const Outline> outlines, Rect picture, Size cell, bool may_slope) {
    if (outlines.empty()) return {};
    const Vec2 size = cell.to_vec2();
    const bool may_be_slope = may_slope && outlines.size() == 1 && !is_upright_rectangle(outlines[0]);
    if (const std::optional<TileSlope> slope = may_be_slope ? slope_of(outlines[0], size) : std::nullopt) {
        type.slope = *slope;
        type.solidity = Solidity::solid;
        return {};
    }

    const auto in_cells = [&](Rect box) {
        return Rect{box.x / size.x, box.y / size.y, box.w / size.x, box.h / size.y};
    };
    const auto fits = [](Rect box) { return shape_room.contains(box.position()) && shape_room.contains(box.end()); };
    std::string fault;
    for (const Outline& outline : outlines) {
        const Rect box = in_cells(box_round(outline));
        if (!is_upright_rectangle(outline) && fits(box.grown(0.001f)) && !box.empty()) {
            try {
                // It is split in pixels, so that a fault is given in the editor's numbers.
                const CollisionShape polygon = CollisionShape::polygon(simplified(outline));
                type.polygons.push_back(polygon.transformed({.scale = {1 / size.x, 1 / size.y}}));
                continue;
            } catch (const Error& error) {
                fault = error.what();
            }
        }
        const Rect kept = fits(box) ? box : box.intersection(shape_room.grown(-0.01f));
        if (!kept.empty()) type.boxes.push_back(kept);
    }
    if (!type.has_parts()) return fault;
    type.solidity = Solidity::solid;
    if (picture != Rect::of(cell) && fits(in_cells(picture))) type.picture_area = in_cells(picture);
    return fault;
}

}  // namespace parlor::detail
