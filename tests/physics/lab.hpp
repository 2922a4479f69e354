#pragma once

#include "collision/contact_list.hpp"
#include "scene/rig.hpp"

namespace parlor::test {

/// Runs a function in each update of its actor.
struct Driver : Behavior {
    explicit Driver(std::function<void()> each_tick) : drive(std::move(each_tick)) {}
    void on_update(Context&) override { drive(); }

    std::function<void()> drive;
};

/// A scene for experiments, in each y convention. Its points and rectangles are given as the screen shows them, with
/// +y down, so that one test serves both.
class Lab : public ::testing::TestWithParam<YAxis> {
protected:
    static constexpr float gravity = 980;
    static constexpr float dt = 1.0f / 64;

    // Most games never read the list of contacts, so neither does a test unless it says so.
    void SetUp() override { detail::ContactList::has_reader = false; }
    void TearDown() override { detail::ContactList::has_reader = links_contact_list; }

    /// Converts between the screen's directions and the world's, either way.
    Vec2 seen(Vec2 v) const { return {v.x, v.y * down}; }
    Rect seen(Rect r) const { return {r.x, down > 0 ? r.y : -r.y - r.h, r.w, r.h}; }
    Vec2 where(const Actor& actor) const { return seen(actor.position()); }
    Vec2 velocity_of(const Actor& actor) const { return seen(actor.velocity()); }

    Scene& scene() const { return rig.scene(); }
    Physics& physics() const { return scene().physics(); }
    void step(int ticks = 1) { rig.play.step(ticks); }
    Actor spawn(Vec2 position) { return scene().spawn({.position = seen(position)}); }

    Actor body(const CollisionShape& shape, Vec2 position, const RigidBodyOptions& options = {}) {
        Actor actor = spawn(position);
        actor.add_collider(shape);
        actor.add_rigid_body(options);
        return actor;
    }
    Actor crate(Vec2 position, const RigidBodyOptions& options = {}, float side = 16) {
        return body(Rect::centered({}, {side, side}), position, options);
    }
    Actor ball(Vec2 position, const RigidBodyOptions& options = {}, float radius = 8) {
        return body(Circle{{}, radius}, position, options);
    }
    Actor solid(Rect rect, const ColliderOptions& options = {.solid = true}) {
        Actor actor = spawn({});
        actor.add_collider(seen(rect), options);
        return actor;
    }
    /// A wide solid whose top is at 0.
    Actor ground() { return solid({-5000, 0, 10000, 50}); }

    /// Adds a map of 16-unit cells whose top-left corner is at the origin. `/` and `\` are slopes, and `-` is one-way.
    TileMap& tiles(const std::vector<std::string>& rows) {
        TileMap map({{1, {.solidity = Solidity::solid}},
                     {2, {.solidity = Solidity::solid, .slope = {0, 1}}},
                     {3, {.solidity = Solidity::solid, .slope = {1, 0}}},
                     {4, {.solidity = Solidity::one_way}}},
                    GetParam());
        map.add(TileLayer::from_ascii(rows, {{'#', 1}, {'/', 2}, {'\\', 3}, {'-', 4}}));
        const Actor level = spawn({});
        TileMapDrawable& drawable = level.add_tile_map(map, {.anchor = anchor::top_left});
        level.add_collider(drawable);
        return drawable.map;
    }
    /// Takes away the tile at a point.
    void dig(TileMap& map, Vec2 point, Tile tile = {}) const {
        const Vec2 corner = down > 0 ? map.bounds().position() : Vec2{map.bounds().x, map.bounds().end().y};
        map.layer(0).set(map.layer(0).cell_at(corner + seen(point)), tile);
    }

    const float down = GetParam() == YAxis::down ? 1 : -1;
    const bool links_contact_list = detail::ContactList::has_reader;
    Rig rig{GetParam()};
};

inline std::string name_of_y_axis(const ::testing::TestParamInfo<YAxis>& test) {
    return test.param == YAxis::up ? "YUp" : "YDown";
}

#define IN_BOTH_Y_CONVENTIONS(suite) \
    using suite = Lab;               \
    INSTANTIATE_TEST_SUITE_P(, suite, ::testing::Values(YAxis::down, YAxis::up), name_of_y_axis)

}  // namespace parlor::test
