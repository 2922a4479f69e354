// Contacts among moving circles, beside Box2D's broad phase and a circle test.
#include <box2d/b2_broad_phase.h>

#include <array>
#include <cmath>
#include <memory>
#include <parlor/collision.hpp>
#include <parlor/core.hpp>

#include "duel.hpp"

namespace bench {

using namespace parlor;

namespace {

constexpr float radius = 4;
constexpr float density = 0.1f;

struct Crowd {
    int count = 0;
    int large_every = 0;  ///< One circle in this many is 50 times as large; 0 for none.
    float widening = 1;   ///< The world's side, over what the density would make it.
    float darting = 0;    ///< If set, each circle goes so far in each tick, and any of four ways.
};

struct Ball {
    Vec2 position;
    Vec2 velocity;
    float radius;
};

/// The circles, which bounce off the sides of their world. Each side of the duel has a copy.
struct Balls {
    explicit Balls(Crowd crowd)
        : side(crowd.widening * math::sqrt(static_cast<float>(crowd.count) * math::pi * radius * radius / density)),
          darts(crowd.darting > 0) {
        Random random(1);
        for (int i = 0; i < crowd.count; ++i) {
            const bool is_large = crowd.large_every > 0 && i % crowd.large_every == 0;
            all.push_back(
                {random.point_in({0, 0, side, side}), random.point_in_circle({}, 1), radius * (is_large ? 50 : 1)});
            if (darts) all.back().velocity = all.back().velocity.normalized() * crowd.darting;
        }
    }

    void move(Ball& ball) {
        const Vec2 way = ball.velocity;
        ball.position +=
            darts ? std::array{way, -way, way.perpendicular(), -way.perpendicular()}[turns.next() % 4] : way;
        if (ball.position.x < 0 || ball.position.x > side) ball.velocity.x = -ball.velocity.x;
        if (ball.position.y < 0 || ball.position.y > side) ball.velocity.y = -ball.velocity.y;
    }

    float side;
    bool darts;
    Random turns;
    std::vector<Ball> all;
};

class ParlorSide {
public:
    explicit ParlorSide(Crowd crowd) : balls_(crowd) {
        for (const Ball& ball : balls_.all) colliders_.push_back(world_.add(Circle{{}, ball.radius}, ball.position));
    }

    std::uint64_t tick() {
        for (std::size_t i = 0; i < colliders_.size(); ++i) {
            balls_.move(balls_.all[i]);
            world_.set_position(colliders_[i], balls_.all[i].position);
        }
        return std::ranges::count_if(world_.step(), [](const Contact& c) { return c.phase != ContactPhase::exit; });
    }

private:
    Balls balls_;
    CollisionWorld world_;
    std::vector<Collider> colliders_;
};

/// As Box2D's own contact manager does, it keeps each pair for as long as their fattened boxes overlap.
class Box2dSide {
public:
    explicit Box2dSide(Crowd crowd) : balls_(crowd), partners_(crowd.count) {
        for (Ball& ball : balls_.all) proxies_.push_back(broad_phase_.CreateProxy(box_of(ball), &ball));
    }

    std::uint64_t tick() {
        for (std::size_t i = 0; i < proxies_.size(); ++i) {
            Ball& ball = balls_.all[i];
            balls_.move(ball);
            broad_phase_.MoveProxy(proxies_[i], box_of(ball), in_metres(ball.velocity));
        }
        broad_phase_.UpdatePairs(this);

        std::uint64_t contacts = 0;
        std::erase_if(pairs_, [&](Pair pair) {
            if (touch(balls_.all[pair.a], balls_.all[pair.b])) {
                ++contacts;
                return false;
            }
            if (broad_phase_.TestOverlap(proxies_[pair.a], proxies_[pair.b])) return false;
            std::erase(partners_[pair.a], pair.b);
            return true;
        });
        return contacts;
    }

    void AddPair(void* first, void* second) {  // NOLINT(readability-identifier-naming)
        const auto index_of = [&](void* ball) {
            return static_cast<int>(static_cast<Ball*>(ball) - balls_.all.data());
        };
        Pair pair{index_of(first), index_of(second)};
        // The smaller keeps the record, as it has the fewer partners to look through.
        const auto rank = [&](int index) { return std::pair(balls_.all[index].radius, index); };
        if (rank(pair.b) < rank(pair.a)) std::swap(pair.a, pair.b);
        if (std::ranges::count(partners_[pair.a], pair.b) > 0) return;
        partners_[pair.a].push_back(pair.b);
        pairs_.push_back(pair);
    }

private:
    struct Pair {
        int a, b;
    };

    /// Box2D fattens boxes by 0.1 m, so this sets its margin. It was fastest at this one, of 8 to 320.
    static constexpr float pixels_per_metre = 96;

    static b2Vec2 in_metres(Vec2 v) { return {v.x / pixels_per_metre, v.y / pixels_per_metre}; }
    static b2AABB box_of(const Ball& ball) {
        const Vec2 reach{ball.radius, ball.radius};
        return {in_metres(ball.position - reach), in_metres(ball.position + reach)};
    }
    static bool touch(const Ball& a, const Ball& b) {
        const double x = double{a.position.x} - b.position.x;
        const double y = double{a.position.y} - b.position.y;
        const double reach = a.radius + b.radius;
        return x * x + y * y < reach * reach;
    }

    Balls balls_;
    b2BroadPhase broad_phase_;
    std::vector<int> proxies_;
    std::vector<Pair> pairs_;
    std::vector<std::vector<int>> partners_;
};

Duel duel(const std::string& name, Crowd crowd, Target target = as_fast(2)) {
    return {name, "Box2D", target, 40, [crowd] {
                return Sides{[side = std::make_shared<ParlorSide>(crowd)] { return side->tick(); },
                             [side = std::make_shared<Box2dSide>(crowd)] { return side->tick(); }};
            }};
}

}  // namespace

std::vector<Duel> contact_duels() {
    return {duel("contacts-10k", {.count = 10000}),
            duel("contacts-100k", {.count = 100000}, as_fast(25)),
            duel("mixed-10k", {.count = 10000, .large_every = 100}),
            duel("mixed-100k", {.count = 100000, .large_every = 100}),
            duel("sparse-10k", {.count = 10000, .widening = 1000}),
            duel("sparse-100k", {.count = 100000, .widening = 1000}),
            duel("jitter-10k", {.count = 10000, .darting = 1}),
            duel("darting-10k", {.count = 10000, .darting = 3.5f})};
}

}  // namespace bench
