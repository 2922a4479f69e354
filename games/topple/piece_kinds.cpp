#include "piece_kinds.hpp"

#include "tuning.hpp"

namespace topple {

using namespace parlor;

namespace {

using Outline = std::vector<Vec2>;

Vec2 centroid_of(const Outline& outline) {
    Vec2 sum;
    float weight = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 from = outline[i];
        const Vec2 to = outline[(i + 1) % outline.size()];
        sum += (from + to) * cross(from, to);
        weight += 3 * cross(from, to);
    }
    return sum / weight;
}

/// The outline and the face are in cells.
PieceKind make_kind(int first_drop, Vec2 face, Outline outline) {
    const Vec2 center = centroid_of(outline);
    for (Vec2& point : outline) point = (point - center) * cell;
    PieceKind kind{.shapes = {}, .outline = outline, .face = (face - center) * cell, .first_drop = first_drop};
    for (CollisionShape& shape : kind.shapes) {
        shape = CollisionShape::polygon(outline);
        for (Vec2& point : outline) point = point.perpendicular();
    }
    return kind;
}

Outline bowl() {
    constexpr int sides = 9;
    Outline outline;
    for (int i = 0; i <= sides; ++i)
        outline.push_back(Vec2::from_angle(math::pi * static_cast<float>(i) / sides) * 1.5f);
    return outline;
}

Outline star() {
    Outline outline;
    for (int i = 0; i < 10; ++i)
        outline.push_back(Vec2::from_angle(math::tau * static_cast<float>(i) / 10 - math::pi / 2) *
                          (i % 2 == 0 ? 1.5f : 0.85f));
    return outline;
}

}  // namespace

std::vector<PieceKind> make_piece_kinds() {
    return {
        // A crate, a plank, a pot and an arch.
        make_kind(0, {1, 1}, {{0, 0}, {2, 0}, {2, 2}, {0, 2}}),
        make_kind(0, {2, 0.5f}, {{0, 0}, {4, 0}, {4, 1}, {0, 1}}),
        make_kind(0, {1.5f, 0.7f}, {{0, 0}, {3, 0}, {2.5f, 1.5f}, {0.5f, 1.5f}}),
        make_kind(0, {1.5f, 0.5f}, {{0, 0}, {3, 0}, {3, 2}, {2.2f, 2}, {2, 1}, {1, 1}, {0.8f, 2}, {0, 2}}),
        // A boot, a table and a bow tie.
        make_kind(1, {1.5f, 1.5f}, {{0, 0}, {1, 0}, {1, 1}, {3, 1}, {3, 2}, {0, 2}}),
        make_kind(2, {1.5f, 0.5f}, {{0, 0}, {3, 0}, {3, 1}, {2, 1}, {2, 2}, {1, 2}, {1, 1}, {0, 1}}),
        make_kind(3, {1.5f, 1}, {{0, 0}, {3, 0}, {2.3f, 1}, {3, 2}, {0, 2}, {0.7f, 1}}),
        // A zigzag, a hexagon and a bowl.
        make_kind(5, {1.5f, 1}, {{1, 0}, {3, 0}, {3, 1}, {2, 1}, {2, 2}, {0, 2}, {0, 1}, {1, 1}}),
        make_kind(6, {1.2f, 1}, {{0.6f, 0}, {1.8f, 0}, {2.4f, 1}, {1.8f, 2}, {0.6f, 2}, {0, 1}}),
        make_kind(7, {0, 0.7f}, bowl()),
        // A house, a wedge and a star, which leave nothing flat to build on.
        make_kind(10, {1, 1.3f}, {{1, 0}, {2, 0.8f}, {2, 2.3f}, {0, 2.3f}, {0, 0.8f}}),
        make_kind(12, {0.8f, 1.2f}, {{0, 0}, {3, 1.8f}, {0, 1.8f}}),
        make_kind(14, {0, 0}, star()),
    };
}

}  // namespace topple
