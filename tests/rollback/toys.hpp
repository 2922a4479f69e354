// Small games for the tests of snapshots.
#pragma once

#include "parlor/parlor.hpp"
#include "parlor/testing.hpp"
#include "support/support.hpp"

namespace parlor::test {

using testing::Playtest;

/// A game with some state, whose callbacks are given that state.
template <typename State>
struct Toy : Game, State {
    using Update = std::function<void(State&, Context&)>;
    using Draw = std::function<void(State&, Context&, Renderer&)>;

    Toy(Update on_update, Draw on_draw) : updates(std::move(on_update)), draws(std::move(on_draw)) {}

    void update(Context& ctx) override { updates(*this, ctx); }
    void draw(Context& ctx, Renderer& r) override {
        if (draws) draws(*this, ctx, r);
    }

    Update updates;
    Draw draws;
};

struct Nothing {};

/// Returns a factory.
template <typename State = Nothing>
auto toy(typename Toy<State>::Update update, typename Toy<State>::Draw draw = {}) {
    return [=] { return std::make_unique<Toy<State>>(update, draw); };
}

template <typename State>
const State& state_of(Playtest& play) {
    return play.engine().game<Toy<State>>();
}

/// Returns the error of a short sync test.
template <typename Factory>
std::string sync_error(const Factory& factory, const Config& config = {}, int ticks = 30) {
    return error_of([&] { testing::sync_test(config, factory, ticks); });
}

inline constexpr Color pure_red{255, 0, 0};
inline constexpr Color pure_green{0, 255, 0};
inline constexpr Color pure_blue{0, 0, 255};
inline const std::string no_error = "(no error)";

}  // namespace parlor::test
