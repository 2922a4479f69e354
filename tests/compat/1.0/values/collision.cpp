#include <parlor/collision.hpp>

#include "../check.hpp"

namespace compat {

constexpr TileRef slab_tile{.cell = {1, 2}, .layer = 3, .id = 4, .flags = tile_flag::custom};

class Slab : public TileSource {
public:
    YAxis y_axis() const override { return YAxis::down; }
    Rect bounds() const override { return {0, 20, 100, 10}; }
    float spacing() const override { return 100; }
    void each_piece(Rect, FunctionRef<void(const TilePiece&)> visit) const override {
        visit({.box = bounds(), .slope_start = {}, .slope_end = {}, .solidity = Solidity::solid, .tile = slab_tile});
    }
};

CASE(shapes_and_contacts) {
    const CollisionShape ball = Circle{.center = {1, 1}, .radius = 2};
    CHECK(ball.is_circle() && ball.radius() == 2 && ball.bounds() == Rect{-1, -1, 4, 4});
    CHECK(ball.core() == Rect{1, 1, 0, 0} && ball.moved({1, 0}).center() == Vec2{2, 1} && ball != CollisionShape());

    CollisionWorld world(YAxis::up);
    const ColliderOptions options{
        .member_of = 2, .collides_with = all_groups, .solid = false, .one_way = false, .fast = false, .owner = 7};
    const Collider a = world.add(Rect{0, 0, 10, 10}, {}, options);
    const Collider b = world.add(Rect{8, 0, 10, 10});
    CHECK(a && !Collider() && a.index() != b.index() && world.size() == 2 && world.y_axis() == YAxis::up);
    const Contact contact = world.step()[0];
    CHECK(contact.a == a && contact.b == b && contact.owner_a == 7 && contact.owner_b == 0 && contact.time == 1);
    CHECK(contact.normal == Vec2{-1, 0} && contact.depth == 2 && about(contact.point.x, 9, 1) && contact.tile.id == 0);
    CHECK(contact.phase == ContactPhase::enter && contact.a_hears && contact.b_hears && contact.swapped().a == b);
    CHECK(world.step()[0].phase == ContactPhase::stay && world.contacts().size() == 1);
    world.set_position(b, {50, 0});
    CHECK(world.step()[0].phase == ContactPhase::exit && world.position(b) == Vec2{50, 0});

    world.teleport(b, {3, 0});
    world.set_shape(b, ball);
    world.set_options(b, options);
    const ColliderInfo info = world.info(b);
    CHECK(info.collider == b && info.position.x == 3 && info.shape == ball.moved({3, 0}));
    CHECK(info.options == options && info.tiles == nullptr);
    world.remove(a);
    const CollisionWorld moved = std::move(world);
    int count = 0;
    moved.each([&](const ColliderInfo&) { ++count; });
    CHECK(count == 1 && !moved.alive(a) && moved.alive(b) && CollisionWorld::max_coordinate >= 1e18f);
}

CASE(collision_queries) {
    CollisionWorld world;
    const Collider wall = world.add(Rect{10, 0, 10, 10}, {}, {.solid = true, .owner = 1});
    world.add(Rect{15, 0, 10, 10}, {}, {.member_of = 2});
    const Hit hit = *world.raycast({0, 5}, {50, 5});
    CHECK(hit.collider == wall && hit.owner == 1 && hit.normal == Vec2{-1, 0} && about(hit.point, {10, 5}));
    CHECK(about(hit.distance, 10) && about(world.cast(Circle{{0, 5}, 2}, {50, 0})->distance, 8));
    CHECK(world.find_at({11, 5})->depth == 1 && world.find_in(Rect{0, 0, 12, 10})->depth == 2);
    CHECK(!world.find_at({16, 5}, {.mask = 3, .solid_only = true, .ignore_owner = 1, .tile_flags = 0}));
    int count = 0;
    const auto tally = [&](const Hit&) { ++count; };
    world.each_at({16, 5}, tally);
    world.each_in(Rect{0, 0, 50, 50}, tally, {.mask = 2});
    world.each_on_ray({0, 5}, {50, 5}, tally);
    CHECK(count == 5);
}

CASE(bodies) {
    const Slab slab;
    CollisionWorld world;
    const Collider floor = world.add(slab);
    world.add(Rect{30, 0, 10, 20}, {}, {.solid = true});
    const Collider body = world.add(Rect{0, 0, 10, 10});
    Footing footing;
    const Motion fall = world.move_and_slide(
        body, footing, {5, 50}, 1,
        {.view = MoveView::side_on, .drop_through = false, .max_slope = 1, .step_height = 0, .corner_slip = 4});
    CHECK(about(fall.position, {5, 10}, 0.05) && fall.velocity == Vec2{5, 0} && fall.carried == Vec2{});
    CHECK(fall.on_ground && fall.landed && !fall.on_wall && !fall.on_ceiling && !fall.crushed);
    CHECK(fall.flags == tile_flag::custom && fall.inside_flags == 0 && fall.touches()[0].tile == slab_tile);
    CHECK(footing.on_ground && footing.normal == Vec2{0, -1} && footing.ground == floor && footing.tile == slab_tile);
    const Motion walk = world.move_and_slide(body, footing, {50, 0}, 1, {.view = MoveView::top_down});
    CHECK(walk.on_wall && walk.wall_normal == Vec2{-1, 0} && about(walk.position.x, 20, 0.05));
    // Maps store these numbers.
    static_assert(tile_flag::hazard == 1 && tile_flag::water == 2 && tile_flag::ladder == 4);
    static_assert(tile_flag::custom == 256 && Motion::max_touches >= 8);
}

}  // namespace compat
