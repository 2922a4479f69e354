#pragma once

#include "assets/levels/tile_rules.hpp"
#include "assets/levels/tile_shapes.hpp"
#include "assets/tiled/properties.hpp"

namespace parlor::tiled {

/// An object's form, as in its file.
struct Form {
    ObjectShape shape = ObjectShape::rectangle;
    Vec2 position{};
    Vec2 size{};
    float degrees = 0;
    std::vector<Vec2> points{};  ///< From its position.

    /// Takes on what the object says, and keeps the rest, which a template may have given.
    void read(const Field& object);
};

/// From objects' coordinates to pixels. On an isometric grid they run along the cells' sides, a cell's height to each.
struct Projection {
    std::optional<Size> isometric_cell{};
    int rows = 1;

    Vec2 direction(Vec2 v) const;
    Vec2 point(Vec2 p) const;
    /// Projects points that count from a form's position, and turns them about it.
    detail::Outline outline(const Form& form, detail::Outline points) const;
};

/// Clockwise from the top left.
detail::Outline corners_of(Rect box);
/// Of an ellipse or a capsule, from its position.
detail::Outline rounded_outline(const Form& form);
/// With quarter turns exact, so that upright boxes stay so.
Vec2 rotated(Vec2 v, float degrees);

}  // namespace parlor::tiled
