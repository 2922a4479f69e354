#pragma once

#include <vector>

#include "collision/shapes/hull.hpp"

namespace parlor::detail {

/// A collider's shape under a transform, as the parts that it collides with. It keeps its memory when it is changed.
class PlacedShape {
public:
    const CollisionShape& source() const { return source_; }
    const Transform& transform() const { return transform_; }
    bool is(const CollisionShape& shape, const Transform& transform) const {
        return transform.rotation == transform_.rotation && transform.position == transform_.position &&
               transform.scale == transform_.scale && transform.shear == transform_.shear && shape == source_;
    }

    /// Returns false, and makes no parts, if the result is a circle or an upright rectangle.
    bool assign(const CollisionShape& shape, const Transform& transform) {
        if (!(shape == source_)) source_ = shape;
        transform_ = transform;
        parts_.clear();
        const Affine place(transform);
        if (shape.is_circle() || (is_plain(shape) && place.keeps_upright())) return false;
        for (int i = 0; i < shape.part_count(); ++i) parts_.emplace_back(place(shape.part(i)));
        hull_ = Hull::of(parts_, {});
        return true;
    }
    void clear() { source_ = {}; }

    Hull hull(Vec2d at) const {
        Hull result = hull_.moved(at);
        result.parts = parts_.data();
        return result;
    }

private:
    CollisionShape source_;
    Transform transform_;
    std::vector<ConvexPart> parts_;
    Hull hull_;
};

}  // namespace parlor::detail
