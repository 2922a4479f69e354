// Moving entities: the ECS beside plain arrays, and a large scene beside a small one.
#include <bit>
#include <memory>
#include <parlor/parlor.hpp>

#include "duel.hpp"

namespace bench {

using namespace parlor;

namespace {

constexpr int many = 1'000'000;

struct Position {
    Vec2 value;
};
struct Step {
    Vec2 value;
};

std::uint64_t figure_of(Vec2 point) { return std::bit_cast<std::uint64_t>(point); }

Sides moving_a_million() {
    const auto world = std::make_shared<World>();
    const auto positions = std::make_shared<std::vector<Vec2>>();
    const auto steps = std::make_shared<std::vector<Vec2>>();
    Random random(1);
    Entity last;
    for (int i = 0; i < many; ++i) {
        positions->push_back(random.point_in({0, 0, 1000, 1000}));
        steps->push_back(random.direction());
        last = world->spawn(Position{positions->back()}, Step{steps->back()});
    }
    return {[=] {
                world->each([](Position& position, const Step& step) { position.value += step.value; });
                return figure_of(world->require<Position>(last).value);
            },
            [=] {
                for (std::size_t i = 0; i < positions->size(); ++i) (*positions)[i] += (*steps)[i];
                return figure_of(positions->back());
            }};
}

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

Work ticking(int actors) {
    const auto stage = std::make_shared<Stage>();
    stage->push<Throng>(actors);
    // The engine must go first, so it keeps its stage.
    const std::shared_ptr<Engine> engine(new Engine({.headless = true, .threads = 1}, *stage),
                                         [stage](Engine* done) { delete done; });
    return [engine] {
        engine->step();
        engine->draw();
        return static_cast<std::uint64_t>(engine->context().tick());
    };
}

}  // namespace

std::vector<Duel> entity_duels() {
    return {{"entities-1m", "two plain arrays", Ratio::cost, 40, moving_a_million},
            {"actors-10k", "1,000 actors", Ratio::cost, 20, [] { return Sides{ticking(10'000), ticking(1000)}; }}};
}

}  // namespace bench
