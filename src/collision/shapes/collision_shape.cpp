#include <algorithm>
#include <array>

#include "collision/shapes/convex_parts.hpp"
#include "core/fail.hpp"
#include "core/ownership/shared_count.hpp"
#include "core/transform_math.hpp"
#include "parlor/collision/tile_source.hpp"

namespace parlor {

using namespace detail;

namespace {

SharedData<const ShapeData> share_parts(std::vector<Vec2> points, const std::vector<ConvexShape>& parts) {
    const Rect bounds = box_round(points);
    return share<const ShapeData>({std::move(points), std::vector<ConvexPart>(parts.begin(), parts.end()), bounds});
}

}  // namespace

Rect ConvexShape::bounds() const { return box_round(std::span(points).first(count)).grown(radius); }

ConvexShape TilePiece::shape() const {
    if (polygon.count > 0) return polygon;
    const ConvexShape whole = CollisionShape(box).part(0);
    if (is_box()) return whole;
    ConvexShape kept{.points = {slope_start, slope_end}, .count = 2};
    const auto is_kept = [&](int corner) {
        return cross(slope_end - slope_start, whole.points[corner % 4] - slope_start) > 0;
    };
    // The corners that the slope leaves follow each other, from the slope's end round to its start.
    int first = 0;
    while (first < 4 && !(is_kept(first) && !is_kept(first + 3))) ++first;
    if (first == 4) return whole;
    for (int corner = first; is_kept(corner); ++corner) {
        const Vec2 point = whole.points[corner % 4];
        // Rounding may leave a corner a hair beside the slope's end that stands for it.
        const float hair = (box.w + box.h) * 0x1p-12f;
        if (distance(point, slope_start) > hair && distance(point, slope_end) > hair) kept.points[kept.count++] = point;
    }
    return kept;
}

CollisionShape CollisionShape::polygon(const std::vector<Vec2>& points) {
    CollisionShape shape;
    shape.kind_ = ShapeKind::polygon;
    shape.data_ = share_parts(points, split_into_convex(points));
    return shape;
}

CollisionShape CollisionShape::chain(const std::vector<Vec2>& points) {
    check_points(points, "chain");
    std::vector<ConvexShape> links;
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (points[i - 1] != points[i]) links.push_back({.points = {points[i - 1], points[i]}, .count = 2});
    }
    if (links.empty()) fail("the chain has no length; give it at least 2 different points");
    CollisionShape shape;
    shape.kind_ = ShapeKind::chain;
    shape.data_ = share_parts(points, links);
    return shape;
}

std::vector<Vec2> CollisionShape::points() const {
    if (!data_) {
        const ConvexShape only = part(0);
        return {only.points.begin(), only.points.begin() + (is_plain(*this) ? only.count : 2)};
    }
    std::vector<Vec2> all = data_->points;
    for (Vec2& point : all) point += first_;
    return all;
}

int CollisionShape::part_count() const { return data_ ? static_cast<int>(data_->parts.size()) : 1; }

ConvexShape CollisionShape::part(int index) const {
    if (index < 0 || index >= part_count())
        fail("CollisionShape::part: there is no part {}; the shape has {}", index, part_count());
    if (data_) return with_points_placed(data_->parts[index].shape, false, [&](Vec2 point) { return point + first_; });
    if (kind_ == ShapeKind::rectangle) {
        const Vec2 end = first_ + second_;
        return {.points = {first_, Vec2{end.x, first_.y}, end, Vec2{first_.x, end.y}}, .count = 4};
    }
    const bool has_length = kind_ != ShapeKind::circle && first_ != second_;
    return {.points = {first_, second_}, .count = has_length ? 2 : 1, .radius = radius_};
}

CollisionShape CollisionShape::transformed(const Transform& transform) const {
    if (kind_ == ShapeKind::circle) return Circle{apply(transform, first_), radius_ * largest_stretch(transform)};
    const Affine place(transform);
    if (kind_ == ShapeKind::rectangle && place.keeps_upright()) return apply(transform, core());
    if (kind_ == ShapeKind::capsule || kind_ == ShapeKind::segment)
        return Capsule{place(first_), place(second_), place(part(0)).radius};

    std::vector<Vec2> placed = points();
    for (Vec2& point : placed) point = place(point);
    std::vector<ConvexShape> parts(part_count());
    for (int i = 0; i < part_count(); ++i) parts[i] = place(part(i));
    CollisionShape result;
    result.kind_ = kind_ == ShapeKind::chain ? ShapeKind::chain : ShapeKind::polygon;
    result.data_ = share_parts(std::move(placed), parts);
    return result;
}

Rect CollisionShape::box_of_points() const {
    return data_ ? data_->bounds.moved(first_) : box_round(std::array{first_, second_});
}

bool CollisionShape::has_points_of(const CollisionShape& other) const {
    return std::ranges::equal(data_->points, other.data_->points,
                              [&](Vec2 mine, Vec2 theirs) { return mine + first_ == theirs + other.first_; });
}

}  // namespace parlor
