// The point, area and ray queries of a CollisionWorld.
#include <tuple>

#include "collision/parts.hpp"
#include "collision/search.hpp"
#include "collision/shapes/convex_pair.hpp"

namespace parlor {

using namespace detail;

namespace {

using HitVisitor = FunctionRef<void(const Hit&)>;

auto place_of(const Hit& hit) {
    return std::tuple(hit.collider.index(), hit.tile.layer, hit.tile.cell.y, hit.tile.cell.x);
}

/// Of two hits on one tile, the nearer or deeper comes first.
auto merit_of(const Hit& hit) {
    return std::tuple(hit.distance, -hit.depth, hit.normal.x, hit.normal.y, hit.point.x, hit.point.y);
}

Hull hull_of(Vec2 point) { return {Vec2d::of(point), Vec2d::of(point)}; }

/// The hull of a query's shape, which is good while this object and the shape are.
class QueryHull {
public:
    QueryHull(const CollisionShape& shape, std::string_view call) {
        check_shape(shape, call);
        if (const ShapeData* data = ShapeData::of(shape)) {
            hull = Hull::of(data->parts, Vec2d::of(ShapeData::offset_of(shape)));
        } else if (is_plain(shape) || shape.core().size() == Vec2{}) {
            hull = Hull::of(shape.core(), shape.radius());
        } else {
            hull = Hull::of({&line_.emplace(shape.part(0)), 1}, {});
        }
    }
    QueryHull(const QueryHull&) = delete;
    QueryHull& operator=(const QueryHull&) = delete;

    Hull hull;

private:
    std::optional<ConvexPart> line_;
};

/// The low sides of a sharp shape are in it, and so a point on a joint is in exactly one tile.
bool holds(const Hull& hull, Vec2d point, const Gap& gap) {
    if (hull.has_parts() && hull.radius == 0) return gap.distance <= 1e-6 && part_holds(hull, point);
    if (gap.distance != 0 || hull.radius > 0) return gap.distance < 0;
    return point.x < hull.high.x && point.y < hull.high.y;
}

void overlaps(const ColliderStore& store, const Hull& area, const QueryOptions& options, HitVisitor found) {
    const bool is_point = area.low == area.high && area.radius == 0;
    search(store, area, {}, options, [&](const Obstacle& obstacle) {
        const Gap gap = gap_between(area, obstacle.hull);
        if (is_point ? holds(obstacle.hull, area.low, gap) : gap.distance < 0) {
            Hit hit = hit_on(store, obstacle, area, gap.normal);
            hit.depth = static_cast<float>(-std::min(gap.distance, 0.0));
            found(hit);
        }
        return 1.0;
    });
}

std::optional<Hit> deepest(const ColliderStore& store, const Hull& area, const QueryOptions& options) {
    std::optional<Hit> best;
    overlaps(store, area, options, [&](const Hit& hit) {
        if (!best || std::pair(-hit.depth, place_of(hit)) < std::pair(-best->depth, place_of(*best))) best = hit;
    });
    return best;
}

std::optional<Impact> cast_on(const ColliderStore& store, const Obstacle& obstacle, const Hull& body, Vec2d way) {
    std::optional<Impact> impact = impact_on(store, obstacle, body, way, slop_of(body));
    if (impact && !impact->started_inside && body.thickness() == 0 && !body.has_parts() && obstacle.hull.radius == 0) {
        // A ray has no width by which to tell a joint from a corner, so lend it some.
        const std::optional<Impact> wide = sweep(body.boxed(0x1p-16), way, obstacle.hull, 0);
        if (wide && !wide->started_inside) impact->rank = wide->rank;
    }
    return impact;
}

Hit hit_of(const ColliderStore& store, const Obstacle& obstacle, const Hull& body, Vec2d way, const Impact& impact) {
    Hit hit = hit_on(store, obstacle, body.moved(way * impact.time), impact.normal);
    hit.distance = static_cast<float>(way.length() * impact.time);
    return hit;
}

std::optional<Hit> first_hit(const ColliderStore& store, const Hull& body, Vec2d way, const QueryOptions& options) {
    FirstImpact first;
    search_nearest(store, body, way, options, [&](const Obstacle& obstacle) {
        return first.consider(cast_on(store, obstacle, body, way), obstacle);
    });
    if (!first.impact) return std::nullopt;
    return hit_of(store, first.obstacle.get(), body, way, *first.impact);
}

/// One query's hits, on top of the world's stack. They are all found before any is visited.
class HitList {
public:
    explicit HitList(std::vector<Hit>& stack) : stack_(stack), begin_(std::ssize(stack)) {}
    HitList(const HitList&) = delete;
    HitList& operator=(const HitList&) = delete;
    ~HitList() { stack_.resize(begin_); }

    void operator()(const Hit& hit) { stack_.push_back(hit); }

    /// Visits each collider and tile once, nearest first.
    void visit_all(const ColliderStore& store, HitVisitor visit) {
        std::sort(stack_.begin() + begin_, stack_.end(), [](const Hit& a, const Hit& b) {
            return place_of(a) != place_of(b) ? place_of(a) < place_of(b) : merit_of(a) < merit_of(b);
        });
        const auto same_place = [](const Hit& a, const Hit& b) { return place_of(a) == place_of(b); };
        stack_.erase(std::unique(stack_.begin() + begin_, stack_.end(), same_place), stack_.end());
        std::sort(stack_.begin() + begin_, stack_.end(), [](const Hit& a, const Hit& b) {
            return a.distance != b.distance ? a.distance < b.distance : place_of(a) < place_of(b);
        });
        for (std::ptrdiff_t i = begin_; i < std::ssize(stack_); ++i) {
            // A copy, because the visitor's own queries may move the stack.
            const Hit hit = stack_[i];
            if (store.alive(hit.collider)) visit(hit);
        }
    }

private:
    std::vector<Hit>& stack_;
    std::ptrdiff_t begin_;
};

}  // namespace

void CollisionWorld::each_at(Vec2 point, HitVisitor visit, const QueryOptions& options) const {
    check_vector(point, "CollisionWorld::each_at", "point");
    each_in(Circle{point, 0}, visit, options);
}

void CollisionWorld::each_in(const CollisionShape& area, HitVisitor visit, const QueryOptions& options) const {
    const QueryHull query(area, "CollisionWorld::each_in");
    HitList hits(parts_->hits);
    overlaps(parts_->store, query.hull, options, hits);
    hits.visit_all(parts_->store, visit);
}

std::optional<Hit> CollisionWorld::find_at(Vec2 point, const QueryOptions& options) const {
    check_vector(point, "CollisionWorld::find_at", "point");
    return deepest(parts_->store, hull_of(point), options);
}

std::optional<Hit> CollisionWorld::find_in(const CollisionShape& area, const QueryOptions& options) const {
    const QueryHull query(area, "CollisionWorld::find_in");
    return deepest(parts_->store, query.hull, options);
}

std::optional<Hit> CollisionWorld::raycast(Vec2 from, Vec2 to, const QueryOptions& options) const {
    check_vector(from, "CollisionWorld::raycast", "start");
    check_vector(to, "CollisionWorld::raycast", "end");
    return first_hit(parts_->store, hull_of(from), Vec2d::of(to) - Vec2d::of(from), options);
}

void CollisionWorld::each_on_ray(Vec2 from, Vec2 to, HitVisitor visit, const QueryOptions& options) const {
    check_vector(from, "CollisionWorld::each_on_ray", "start");
    check_vector(to, "CollisionWorld::each_on_ray", "end");
    const ColliderStore& store = parts_->store;
    const Hull ray = hull_of(from);
    const Vec2d way = Vec2d::of(to) - Vec2d::of(from);
    HitList hits(parts_->hits);
    search(store, ray, way, options, [&](const Obstacle& obstacle) {
        if (const auto impact = cast_on(store, obstacle, ray, way)) hits(hit_of(store, obstacle, ray, way, *impact));
        return 1.0;
    });
    hits.visit_all(store, visit);
}

std::optional<Hit> CollisionWorld::cast(const CollisionShape& shape, Vec2 offset, const QueryOptions& options) const {
    const QueryHull query(shape, "CollisionWorld::cast");
    check_vector(offset, "CollisionWorld::cast", "offset");
    return first_hit(parts_->store, query.hull, Vec2d::of(offset), options);
}

}  // namespace parlor
