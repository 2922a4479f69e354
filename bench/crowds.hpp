// Games that are nothing but many actors.
#pragma once

#include <parlor/parlor.hpp>

namespace bench {

using namespace parlor;

class Wanderer final : public Behavior {
    void on_update(Context& /*ctx*/) override {
        if (age() % 60 == 0) set_velocity(-velocity());
    }
    void on_collision_enter(const Collision& /*collision*/) override { set_layer(1 - layer()); }
};

/// Each actor has a behaviour, a drawable and a collider. They are as dense, and so as many in view, at any count.
class Throng final : public parlor::Scene {
public:
    explicit Throng(int actors) : actors_(actors) {}

    void on_enter(Context& ctx) override {
        const float side = 24 * math::sqrt(static_cast<float>(actors_));
        for (int i = 0; i < actors_; ++i) {
            const Vec2 position = ctx.random().point_in({0, 0, side, side});
            const Actor& actor = spawn<Wanderer>({.position = position, .velocity = ctx.random().direction() * 30});
            actor.add_collider(actor.add_circle(4, Color::white));
        }
    }

private:
    int actors_;
};

class Swarm final : public Stage {
public:
    explicit Swarm(int actors) { push<Throng>(actors); }
};

/// Actors that only move, each with one rectangle to draw. With a lifetime, new ones replace those that expire.
class Drift final : public parlor::Scene {
public:
    Drift(int actors, std::optional<Ticks> lifetime) : actors_(actors), lifetime_(lifetime) {}

    void on_update(Context& ctx) override {
        const int wanted = lifetime_ ? actors_ / static_cast<int>(lifetime_->count) : actors_ - count();
        for (int i = 0; i < wanted; ++i) {
            const Vec2 position = ctx.random().point_in(Rect::of(ctx.canvas()));
            spawn({.position = position, .velocity = ctx.random().direction(), .lifetime = lifetime_})
                .add_rect({2, 2}, Color::white);
        }
    }

private:
    int actors_;
    std::optional<Ticks> lifetime_;
};

class Movers final : public Stage {
public:
    explicit Movers(int actors) { push<Drift>(actors, std::nullopt); }
};

/// Each actor lives for a second.
class Churn final : public Stage {
public:
    explicit Churn(int actors) { push<Drift>(actors, Ticks{60}); }
};

}  // namespace bench
