// Random calls on bodies, solids, characters and joints, in any order.
#include "core/warning_sink.hpp"
#include "physics/lab.hpp"

namespace parlor::test {
namespace {

class RandomPlay {
public:
    explicit RandomPlay(std::uint64_t seed) : random_(seed) {
        TileMap map({{1, {.solidity = Solidity::solid}}, {2, {.solidity = Solidity::one_way}}});
        map.add(TileLayer::from_ascii({"#......#", "#.--...#", "#......#", "########"}, {{'#', 1}, {'-', 2}}));
        const Actor level = rig_.scene().spawn({.persistent = true});
        tiles_ = &level.add_tile_map(map, {.anchor = anchor::top_left});
        level.add_collider(*tiles_);
    }

    /// Returns the checksum after that many ticks.
    std::uint64_t play(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            rig_.tick([&] {
                for (int i = 0; i < 3; ++i) act();
            });
        }
        return rig_.play.engine().checksum();
    }

    int joints_made = 0;
    int callbacks = 0;

private:
    struct Meddler : Behavior {
        explicit Meddler(RandomPlay& owner) : play(owner) {}
        void on_collision_enter(const Collision& collision) override {
            EXPECT_GE(collision.impulse, 0);
            EXPECT_NEAR(collision.normal.length(), 1, 1e-3f);
            if (++play.callbacks % 3 == 0) play.act();
        }

        RandomPlay& play;
    };

    Vec2 any_point() { return random_.point_in({0, -30, 128, 80}); }
    Vec2 any_offset() { return random_.point_in({-12, -12, 24, 24}); }

    CollisionShape any_shape() {
        const Vec2 a = any_offset();
        const float size = random_.between(0.1f, 10.0f);
        const std::array<CollisionShape, 5> shapes{
            Rect{a.x, a.y, size, 6}, Circle{a, size}, Capsule{a, -a, size}, LineSegment{a, a + Vec2{size, 1}},
            CollisionShape::polygon({{0, 0}, {size, 0}, {size, size}, {size / 2, size / 3}, {0, size}})};
        return shapes[random_.integer(0, 4)];
    }

    RigidBodyOptions any_options() {
        return {.type = random_.chance(0.1f) ? BodyType::kinematic : BodyType::dynamic,
                .density = random_.between(0.1f, 10.0f),
                .friction = random_.between(0.0f, 1.0f),
                .restitution = random_.between(0.0f, 1.0f),
                .fixed_rotation = random_.chance(0.2f),
                .bullet = random_.chance(0.2f)};
    }

    Actor any_actor() {
        std::erase_if(actors_, [](const Actor& each) { return !each; });
        if (actors_.size() >= 20) return actors_[random_.integer(0, 19)];
        const Actor made =
            rig_.scene().spawn({.position = any_point(), .lifetime = Ticks{200}, .persistent = random_.chance(0.5f)});
        if (random_.chance(0.2f)) {
            made.add_tag("character");
            made.add_collider(Rect{0, 0, 8, 12});
        }
        made.add_collider(any_shape(), {.solid = random_.chance(0.5f), .one_way = random_.chance(0.1f)});
        made.add<Meddler>(*this);
        if (!made.has_tag("character") && random_.chance(0.8f)) made.add_rigid_body(any_options());
        return actors_.emplace_back(made);
    }

    void join(const Actor& a, const Actor& b) {
        if (a == b || !b.has_rigid_body()) return;
        Physics& physics = rig_.scene().physics();
        const JointMotor motor{.speed = random_.between(-5.0f, 5.0f)};
        switch (random_.integer(0, 6)) {
        case 0: joint_ = physics.add_revolute_joint(a, b, {.limits = JointLimits{-1, 1}, .motor = motor}); break;
        case 1: joint_ = physics.add_prismatic_joint(a, b, {.motor = motor}); break;
        case 2: joint_ = physics.add_distance_joint(a, b, {.spring = JointSpring{}}); break;
        case 3: joint_ = physics.add_rope_joint(a, b); break;
        case 4: joint_ = physics.add_weld_joint(a, b); break;
        case 5: joint_ = physics.add_wheel_joint(a, b, {.motor = motor}); break;
        default: joint_ = physics.add_mouse_joint(b);
        }
        if (random_.chance(0.7f)) joint_.set_breaking_force(1e6f);
        joint_.on_break([this, kept = joint_](Vec2) { act(); });
        ++joints_made;
    }

    void act() {
        const Actor actor = any_actor();
        const Actor other = any_actor();
        const bool has_body = actor.has_rigid_body();
        // A character must keep a first collider that has an area, and have no parent.
        const bool is_character = actor.has_tag("character");
        const std::vector<Hitbox> colliders = actor.colliders();
        switch (random_.integer(0, 19)) {
        case 0: return actor.destroy();
        case 1: return actor.teleport(any_point());
        case 2: return actor.set_position(actor.position() + any_offset());
        case 3: return actor.set_velocity(any_offset() * 40);
        case 4: return actor.set_rotation(random_.between(-7.0f, 7.0f));
        case 5: return is_character ? void() : actor.set_scale(Vec2(Vec2i::floor(any_offset() / 6)));
        case 6: return actor.set_enabled(random_.chance(0.8f));
        case 7: return void(actor.add_collider(any_shape()));
        case 8: return colliders.empty() || is_character ? void() : colliders.back().remove();
        case 9: return has_body ? actor.rigid_body().remove() : void(actor.add_rigid_body());
        case 10: return has_body ? actor.rigid_body().set_options(any_options()) : void();
        case 11: return has_body ? actor.rigid_body().apply_impulse({0, -1e4f}, actor.global_position()) : void();
        case 12: return joint_.destroy();
        case 13:
            return actor.set_parent(
                !is_character && other != actor && !other.parent() && actor.children().empty() ? other : Actor{});
        case 14:
            return tiles_->map.layer(0).set(Vec2i::floor(random_.point_in({0, 0, 8, 3})), random_.chance(0.2f) ? 1 : 0);
        case 15: return random_.chance(0.1f) ? rig_.scene().pause() : rig_.scene().resume();
        case 16: return random_.chance(0.05f) ? void(rig_.stage.replace<Hooked>()) : void();
        case 17: return is_character && !has_body ? void(actor.move_and_slide()) : void();
        default: return join(other, actor);
        }
    }

    Random random_;
    std::vector<Actor> actors_;
    Joint joint_;
    TileMapDrawable* tiles_ = nullptr;
    Rig rig_;
};

TEST(RandomCalls, RaiseNoErrorAndGiveOneResult) {
    // Many of the random joints cannot be met, and a few of those make the solver diverge.
    int stopped_bodies = 0;
    const auto count = [&](std::string_view line) {
        stopped_bodies += line.starts_with("the solver lost control of actor");
    };
    const WarningSink sink(count);
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        RandomPlay first(seed);
        EXPECT_EQ(first.play(600), RandomPlay(seed).play(600)) << seed;
        EXPECT_GT(first.joints_made, 50);
        EXPECT_GT(first.callbacks, 50);
    }
    EXPECT_GT(stopped_bodies, 0);
}

}  // namespace
}  // namespace parlor::test
