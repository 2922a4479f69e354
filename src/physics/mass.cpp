#include "physics/mass.hpp"

#include <algorithm>
#include <numbers>

#include "collision/shapes/convex_parts.hpp"
#include "physics/box2d/library.hpp"
#include "physics/checks.hpp"

namespace parlor::detail {

using namespace box2d;

namespace {

Lamina lamina_of_capsule(Vec2 from, Vec2 to, double radius) {
    const double length = distance(from, to);
    const double box = 2 * radius * length;
    const double ends = std::numbers::pi * radius * radius;
    const double end_centroid = 4 * radius / (3 * std::numbers::pi);
    return {box + ends, lerp(from, to, 0.5f),
            box * (length * length + 4 * radius * radius) / 12 +
                ends * (radius * radius / 2 + length * length / 4 + length * end_centroid)};
}

Lamina lamina_of(const ConvexShape& part, float line_width) {
    if (part.count <= 2)
        return lamina_of_capsule(part.points[0], part.points[part.count - 1],
                                 part.radius > 0 ? part.radius : line_width / 2);
    // Box2D takes moments about the origin, which loses the precision of a polygon that lies far from it.
    b2PolygonShape polygon;
    polygon.m_count = part.count;
    for (int i = 0; i < part.count; ++i) polygon.m_vertices[i] = to_box2d(part.points[i] - part.points[0]);
    b2MassData data{};
    polygon.ComputeMass(&data, 1);
    if (!(data.mass > line_width * line_width * 1e-6f))
        return lamina_of_capsule(part.points[0], part.points[2], line_width / 2);
    return {data.mass, part.points[0] + to_vec2(data.center), data.I - data.mass * data.center.LengthSquared()};
}

Lamina joined(const Lamina& a, const Lamina& b) {
    const double area = a.area + b.area;
    const Vec2 between = b.center - a.center;
    return {area, a.center + between * static_cast<float>(b.area / area),
            a.moment + b.moment + a.area * b.area / area * between.length_squared()};
}

}  // namespace

void MassSum::add(const BodyCollider& collider) {
    if (collider.tiles != nullptr) return;
    const auto add_part = [&](const ConvexShape& part) { whole_ = joined(whole_, lamina_of(part, line_width_)); };
    const CollisionShape& shape = collider.shape;
    const Affine place(collider.transform);
    // Transforming a whole shape allocates if the result is a polygon or a chain.
    if (shape.is_circle() || (is_plain(shape) && place.keeps_upright()))
        return add_part(shape.transformed(collider.transform).part(0));
    for (int i = 0; i < shape.part_count(); ++i) add_part(place(shape.part(i)));
}

MassProperties MassSum::total(const RigidBodyOptions& options) const {
    Lamina whole = whole_;
    if (whole.area == 0) return {.mass = options.mass.value_or(1)};
    const double mass = std::clamp<double>(options.mass ? *options.mass : whole.area * options.density,
                                           min_physics_mass, max_physics_mass);
    // Rounding must not give a symmetrical body a centre that is a hair off its position.
    const double gyration = whole.moment / whole.area;
    if (whole.center.length_squared() < gyration * 1e-10) whole.center = {};
    return {static_cast<float>(mass), whole.center, static_cast<float>(mass * gyration)};
}

}  // namespace parlor::detail
