// Moving entities: the ECS beside plain arrays.
#include <bit>
#include <memory>
#include <parlor/core.hpp>
#include <parlor/ecs.hpp>
#include <span>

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
                // Through the vectors themselves, each store would make clang load their pointers again.
                const std::span<Vec2> places(*positions);
                const std::span<const Vec2> moves(*steps);
                for (std::size_t i = 0; i < places.size(); ++i) places[i] += moves[i];
                return figure_of(positions->back());
            }};
}

}  // namespace

std::vector<Duel> entity_duels() { return {{"entities-1m", "two plain arrays", within(1.2), 40, moving_a_million}}; }

}  // namespace bench
