#include "scene/collision/collider_shapes.hpp"

#include "parlor/scene/drawables.hpp"
#include "scene/actors/placement.hpp"

namespace parlor::detail {
namespace {

/// What a drawable covers, in its own coordinates.
CollisionShape shape_of_drawable(AttachedCollider& each) {
    switch (each.fit_kind) {
    case DrawableKind::circle: return Circle{{}, static_cast<const CircleDrawable&>(*each.fit).radius};
    case DrawableKind::line: {
        const auto& line = static_cast<const LineDrawable&>(*each.fit);
        return Capsule{line.from, line.to, line.thickness / 2};
    }
    case DrawableKind::polygon: {
        const std::vector<Vec2>& points = static_cast<const PolygonDrawable&>(*each.fit).points;
        const ShapeData* split = ShapeData::of(each.shape);
        if (split == nullptr || split->points != points) each.shape = CollisionShape::polygon(points);
        return each.shape;
    }
    default: return each.fit->extent();
    }
}

}  // namespace

CollisionShape upright_shape(const AttachedCollider& each, const Transform& placement) {
    const Transform linear = at_origin(placement);
    if (each.fit == nullptr)
        return each.shape.is_circle() ? each.shape.transformed(linear) : apply(linear, each.shape.bounds());
    if (each.fit_kind != DrawableKind::circle) return apply(linear, each.fit->bounds());
    const auto& circle = static_cast<const CircleDrawable&>(*each.fit);
    return CollisionShape(Circle{-circle.anchor_point(), circle.radius})
        .transformed(circle.transform())
        .transformed(linear);
}

RotatedShape rotated_shape(AttachedCollider& each, const Transform& placement) {
    if (each.fit == nullptr) return {each.shape, at_origin(placement)};
    return {shape_of_drawable(each).moved(-each.fit->anchor_point()),
            compose(at_origin(placement), each.fit->transform())};
}

CollisionShape shape_about_origin(AttachedCollider& each, const Transform& placement) {
    if (stays_upright(each) || each.fit_kind == DrawableKind::tile_map) return upright_shape(each, placement);
    const RotatedShape rotated = rotated_shape(each, placement);
    return rotated.shape.transformed(rotated.transform);
}

}  // namespace parlor::detail
