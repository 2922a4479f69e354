#include "collision/search.hpp"

#include <tuple>

namespace parlor::detail {
namespace {

constexpr double cells_per_stretch = 4;
constexpr double max_stretches = 1 << 22;
/// How far the normal must point up for a one-way obstacle's corner to hold a body: the cosine of 50 degrees.
constexpr double least_upward = 0.6428;

SweptBox sweep_of(const Hull& body, Vec2d way) {
    const Hull box = body.boxed(margin_of(body));
    return {box.low, box.high, way};
}

/// Whether one of the hull's parts has an edge that lies across the normal.
bool has_edge_across(const Hull& hull, Vec2d normal) {
    for (const ConvexPart& part : std::span(hull.parts, hull.part_count)) {
        const ConvexShape& shape = part.shape;
        for (int i = 0; i < shape.count; ++i) {
            const Vec2d edge = Vec2d::of(shape.points[(i + 1) % shape.count] - shape.points[i]);
            if (std::abs(dot(edge, normal)) < edge.length() * 1e-4) return true;
        }
    }
    return false;
}

/// Whether the body is partly through a piece of one-way platform that adjoins `platform`.
bool is_in_neighbor(const ColliderStore& store, const Hull& body, const Hull& platform, double slop) {
    bool found = false;
    const auto consider = [&](const Obstacle& other) {
        for (std::uint32_t part = 0; other.solidity == Solidity::one_way && part < other.hull.convex_count(); ++part) {
            const Hull piece = other.hull.convex(part);
            found = found || (body.is_near(piece, {}, 0) && gap_between(body, piece).distance < -2 * slop &&
                              platform.is_near(piece, {}, body.thickness() / 2));
        }
        return 1.0;
    };
    store.broad_phase.search_in_place(sweep_of(body, {}), all_groups, [&](std::uint32_t index) {
        if (store.slots[index].options.one_way) consider(obstacle_of(store, index));
    });
    for (const std::uint32_t grid : store.tile_grids) search_tiles(store, grid, body, {}, 0, consider);
    return found;
}

void visit_parts(const ColliderStore& store, std::uint32_t index, const Hull& body, Vec2d way,
                 const QueryOptions& options, ObstacleVisitor visit) {
    const ColliderSlot& slot = store.slots[index];
    if (!is_wanted(slot.options, options) || (options.solid_only && !slot.blocks())) return;
    Obstacle obstacle = obstacle_of(store, index);
    if (obstacle.hull.convex_count() == 1) {
        visit(obstacle);
        return;
    }
    const Hull whole = obstacle.hull;
    for (std::uint32_t part = 0; part < whole.part_count; ++part) {
        obstacle.hull = whole.convex(part);
        if (body.is_near(obstacle.hull, way, margin_of(body))) visit(obstacle);
    }
}

void search_all_tiles(const ColliderStore& store, const Hull& body, Vec2d way, const QueryOptions& options,
                      ObstacleVisitor visit) {
    for (const std::uint32_t grid : store.tile_grids) {
        if (is_wanted(store.slots[grid].options, options))
            search_tiles(store, grid, body, way, options.tile_flags, visit);
    }
}

}  // namespace

bool is_wanted(const SlotOptions& collider, const QueryOptions& options) {
    return (collider.member_of & options.mask) != 0 && (collider.owner == 0 || collider.owner != options.ignore_owner);
}

Obstacle obstacle_of(const ColliderStore& store, std::uint32_t index) {
    const ColliderSlot& slot = store.slots[index];
    const Solidity solidity = slot.options.solid ? Solidity::solid : Solidity::open;
    return {store.hull_of(index), slot.options.one_way ? Solidity::one_way : solidity, index};
}

void search_tiles(const ColliderStore& store, std::uint32_t grid, const Hull& body, Vec2d way, std::uint32_t flags,
                  ObstacleVisitor visit) {
    const TileSource& tiles = store.tiles_of(grid);
    const Vec2d origin = Vec2d::of(store.slots[grid].position);
    const SweptBox sweep = sweep_of(body.moved(-origin), way);
    double limit = 1;
    const auto search_stretch = [&](Stretch part) {
        const Bounds area = sweep.bounds(part);
        const Vec2 size = area.high - area.low;
        tiles.each_piece({area.low.x, area.low.y, size.x, size.y}, [&](const TilePiece& piece) {
            if (piece.solidity == Solidity::open && (piece.tile.flags & flags) == 0) return;
            if (piece.polygon.count == 0 && (!body.has_parts() || piece.is_box())) {
                limit = visit({Hull::of(piece, origin), piece.solidity, grid, piece.tile});
                return;
            }
            const ConvexPart polygon(piece.shape());
            limit = visit({Hull::of({&polygon, 1}, origin), piece.solidity, grid, piece.tile});
        });
    };
    if (way == Vec2d{}) return search_stretch({});

    const Rect bounds = tiles.bounds();
    const Stretch inside = sweep.crossing({bounds.position(), bounds.end()});
    if (inside.empty()) return;
    const double span = inside.to - inside.from;
    const double stride = std::max(tiles.spacing() * cells_per_stretch, body.thickness());
    const int stretches = static_cast<int>(std::min(way.length() * span / stride, max_stretches)) + 1;
    for (int i = 0; i < stretches; ++i) {
        const Stretch part{inside.from + span * i / stretches, inside.from + span * (i + 1) / stretches};
        if (part.from > limit) break;
        search_stretch(part);
    }
}

void search(const ColliderStore& store, const Hull& body, Vec2d way, const QueryOptions& options,
            ObstacleVisitor visit) {
    store.broad_phase.search(sweep_of(body, way), options.mask,
                             [&](std::uint32_t index) { visit_parts(store, index, body, way, options, visit); });
    search_all_tiles(store, body, way, options, visit);
}

void search_nearest(const ColliderStore& store, const Hull& body, Vec2d way, const QueryOptions& options,
                    ObstacleVisitor visit) {
    double limit = 1;
    const auto note_limit = [&](const Obstacle& obstacle) { return limit = visit(obstacle); };
    const SweptBox whole = sweep_of(body, way);
    // Each stretch is three times all that came before it, so that a ray which meets nothing is searched in few.
    const double first = std::max(store.broad_phase.usual_size(), body.thickness()) / way.length();
    for (Stretch part{0, first > 1e-4 ? std::min(first, 1.0) : 1e-4}; part.from < 1 && part.from <= limit;
         part = {part.to, std::min(4 * part.to, 1.0)}) {
        const SweptBox piece{whole.low + way * part.from, whole.high + way * part.from, way * (part.to - part.from)};
        store.broad_phase.search(piece, options.mask, [&](std::uint32_t index) {
            visit_parts(store, index, body, way, options, note_limit);
        });
    }
    search_all_tiles(store, body, way, options, visit);
}

std::optional<Impact> impact_on(const ColliderStore& store, const Obstacle& obstacle, const Hull& body, Vec2d way,
                                double slop) {
    if (obstacle.solidity != Solidity::one_way) return sweep(body, way, obstacle.hull, slop);
    const auto landing_of = [&](const Hull& shape) {
        const std::optional<Impact> impact = sweep(shape, way, obstacle.hull, slop);
        return impact && !impact->started_inside && dot(impact->normal, store.up) > 0 ? impact : std::nullopt;
    };
    if (stands_on_its_box(body, obstacle.hull)) return landing_of(body.boxed());

    const std::optional<Impact> impact = landing_of(body);
    if (!impact) return std::nullopt;
    // A corner that is too far to one side to stand on must not knock the body aside.
    if (dot(impact->normal, store.up) < least_upward && !has_edge_across(obstacle.hull, impact->normal))
        return std::nullopt;
    if (landing_of(body.boxed())) return impact;
    // A body that is passing through one tile must not catch on the corner of the next.
    return is_in_neighbor(store, body.moved(way * impact->time), obstacle.hull, slop) ? std::nullopt : impact;
}

bool comes_before(const Obstacle& a, const Obstacle& b) {
    const auto key = [](const Obstacle& o) { return std::tuple(o.index, o.tile.layer, o.tile.cell.y, o.tile.cell.x); };
    return key(a) < key(b);
}

Hit hit_on(const ColliderStore& store, const Obstacle& obstacle, const Hull& body, Vec2d normal) {
    return {.collider = store.handle(obstacle.index),
            .owner = store.slots[obstacle.index].options.owner,
            .normal = normal.to_vec2(),
            .point = meeting_point(body, obstacle.hull, normal).to_vec2(),
            .tile = obstacle.tile};
}

}  // namespace parlor::detail
