// A heap of 1,000 rigid bodies as the actors of a scene, beside the same heap in bare Box2D.
#include <box2d/box2d.h>

#include <memory>
#include <parlor/parlor.hpp>

#include "duel.hpp"

namespace bench {

using namespace parlor;

namespace {

constexpr int body_count = 1000;
constexpr float body_radius = 8;
constexpr std::array bin_walls{Rect{-520, 0, 1040, 20}, Rect{-520, -2000, 20, 2000}, Rect{500, -2000, 20, 2000}};
/// The bodies have landed by then.
constexpr int falling_ticks = 150;

/// Every third body is a ball, and the others are crates. None may sleep, so both sides keep doing the whole work.
bool is_ball(int body) { return body % 3 == 0; }
Vec2 start_of(int body) { return Vec2i{body % 50 * 19 - 470 + body / 50 % 2 * 7, -20 - body / 50 * 20}; }

class HeapInAScene : public parlor::Scene {
public:
    void on_enter(Context& /*ctx*/) override {
        const Actor bin = spawn();
        for (const Rect wall : bin_walls) bin.add_collider(wall, {.solid = true});
        for (int i = 0; i < body_count; ++i) {
            const Actor body = spawn({.position = start_of(i)});
            const CollisionShape ball = Circle{{}, body_radius};
            body.add_collider(is_ball(i) ? ball : ball.bounds());
            body.add_rigid_body({.can_sleep = false});
        }
    }
};

class SceneSide {
public:
    SceneSide() : engine_({.headless = true}, (stage_.push<HeapInAScene>(), stage_)) {}

    void tick() { engine_.step(); }
    float mean_height() const {
        float sum = 0;
        stage_.top().each([&](const Actor& each) { sum -= each.position().y; });
        return sum / body_count;
    }

private:
    Stage stage_;
    Engine engine_;
};

/// It has Parlor's scale, gravity, friction and counts of iterations.
class BareSide {
public:
    BareSide() {
        const b2BodyDef fixed;
        b2Body& bin = *world_.CreateBody(&fixed);
        b2PolygonShape box;
        for (const Rect wall : bin_walls) {
            box.SetAsBox(wall.w / 2 / meter, wall.h / 2 / meter, in_meters(wall.center()), 0);
            add_fixture(bin, box);
        }
        box.SetAsBox(body_radius / meter, body_radius / meter);
        b2CircleShape ball;
        ball.m_radius = body_radius / meter;
        for (int i = 0; i < body_count; ++i) {
            b2BodyDef moving;
            moving.type = b2_dynamicBody;
            moving.position = in_meters(start_of(i));
            moving.allowSleep = false;
            add_fixture(*world_.CreateBody(&moving), is_ball(i) ? static_cast<b2Shape&>(ball) : box);
        }
    }

    void tick() { world_.Step(1.0f / 60, 8, 3); }
    float mean_height() const {
        float sum = 0;
        for (const b2Body* each = world_.GetBodyList(); each != nullptr; each = each->GetNext())
            sum -= each->GetPosition().y * meter;
        return sum / body_count;
    }

private:
    static constexpr float meter = 32;

    static b2Vec2 in_meters(Vec2 point) { return {point.x / meter, point.y / meter}; }
    static void add_fixture(b2Body& body, const b2Shape& shape) { body.CreateFixture(&shape, 1)->SetFriction(0.5f); }

    b2World world_{{0, 980 / meter}};
};

Sides set_up_heaps() {
    const auto ours = std::make_shared<SceneSide>();
    const auto bare = std::make_shared<BareSide>();
    for (int tick = 0; tick < falling_ticks; ++tick) {
        ours->tick();
        bare->tick();
    }
    // Heaps never come out quite alike, and bare Box2D leaves gaps between its crates.
    if (math::abs(ours->mean_height() / bare->mean_height() - 1) > 0.1f) throw Error("bodies: the two heaps differ");
    return {[ours] { return ours->tick(), 0; }, [bare] { return bare->tick(), 0; }};
}

}  // namespace

std::vector<Duel> body_duels() { return {{"bodies", "bare Box2D", within(1.2), 20, set_up_heaps}}; }

}  // namespace bench
