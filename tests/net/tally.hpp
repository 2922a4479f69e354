// A small game for the tests of matches, and what those tests share.
#pragma once

#include "parlor/net.hpp"
#include "parlor/parlor.hpp"
#include "support/support.hpp"

namespace parlor::test {

using net::MatchStatus;
using testing::SimulatedMatch;
using Phase = MatchStatus::Phase;

/// Counts what each player does, and runs a test's own code beside that.
struct Tally : Game {
    using Extra = std::function<void(Tally&, Context&)>;

    void init(Context& ctx) override {
        ctx.input().bind("jump", {Key::j, PadButton::south});
        if (on_init) on_init(*this, ctx);
    }

    void update(Context& ctx) override {
        for (const auto& change : ctx.input().player_changes()) {
            if (!change.joined) left_at[change.player] = ctx.tick();
        }
        for (int index = 0; index < ctx.input().player_count(); ++index) {
            const PlayerInput player = ctx.input().player(index);
            jumps[index] += player.pressed("jump") ? 1 : 0;
            away_ticks[index] += player.is_away() ? 1 : 0;
            places[index] += player.axis("move") * ctx.random().unit();
            ctx.watch("jumps " + std::to_string(index), jumps[index]);
            ctx.watch("place " + std::to_string(index), places[index]);
        }
        if (on_update) on_update(*this, ctx);
    }

    std::array<int, Input::max_players> jumps{};
    std::array<int, Input::max_players> away_ticks{};
    std::array<std::int64_t, Input::max_players> left_at{};
    std::array<Vec2, Input::max_players> places{};
    std::string note;
    Extra on_init;
    Extra on_update;
};

inline SimulatedMatch::Factory tally(const Tally::Extra& on_update = {}, const Tally::Extra& on_init = {}) {
    return [=] {
        auto game = std::make_unique<Tally>();
        game->on_update = on_update;
        game->on_init = on_init;
        return game;
    };
}

/// Adds some machines, and steps until they have all confirmed a tick.
inline void start(SimulatedMatch& match, int machines, const std::vector<std::string>& flags = {}) {
    for (int count = 0; count < machines; ++count) match.add_machine(flags);
    for (int index = 0; index < machines; ++index)
        ASSERT_TRUE(match.step_until([&] { return !match.checksums(index).empty(); }, 2000))
            << match.status(index).notice;
}

/// Returns how many ticks two machines have both confirmed, or -1 if they differ in any.
inline std::ptrdiff_t agreed_ticks(const SimulatedMatch& match, int one, int other) {
    const auto [end, others_end] = std::ranges::mismatch(match.checksums(one), match.checksums(other));
    return end == match.checksums(one).end() || others_end == match.checksums(other).end()
               ? end - match.checksums(one).begin()
               : -1;
}

inline void tap(SimulatedMatch& match, int machine, Key key) {
    match.post(machine, KeyEvent{key, true});
    match.step(2);
    match.post(machine, KeyEvent{key, false});
    match.step(2);
}

}  // namespace parlor::test
