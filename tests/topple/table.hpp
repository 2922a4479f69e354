#pragma once

#include "parlor/testing.hpp"
#include "support/support.hpp"
#include "topple/piece.hpp"
#include "topple/round.hpp"

namespace topple {

using namespace parlor;
using namespace parlor::test;

/// A game of Topple, and short ways to set it up and look at it.
struct Table {
    explicit Table(std::vector<std::string> flags = {}) : play(Topple::config(), game, std::move(flags)) {}

    template <typename Kind>
    bool comes_to(int most_ticks = 300) {
        return play.step_until([&] { return dynamic_cast<Kind*>(&game.top()) != nullptr; }, most_ticks);
    }

    /// Starts a round, and skips its countdown. The people are the input's first players, and the computers follow.
    void begin(int people, int computers, int number = 0) {
        for (int player = 0; player < people; ++player) play.press("up", player);
        for (int team = 0; team < most_towers; ++team) {
            game.seats[team] = {team < people + computers ? Seat::Kind::computer : Seat::Kind::empty};
            if (team < people) game.seats[team] = {Seat::Kind::person, team, play.context().input().player(team).id()};
        }
        game.replace_all<Round>(game, number);
        play.step();
        ASSERT_TRUE(play.step_until([&] { return tower(0).held() != nullptr; }, 300));
    }

    Round& round() const { return *game.find<Round>(); }
    Tower& tower(int team) const {
        Tower* found = nullptr;
        round().each<Tower>([&](Tower& each) { found = each.team() == team ? &each : found; });
        return *found;
    }
    /// The pieces that a tower has dropped, from the first.
    std::vector<Actor> pieces(int team) const {
        std::vector<Actor> found;
        round().each<Piece>([&](const Piece& piece) {
            if (piece.tower() == tower(team)) found.push_back(piece.actor());
        });
        return found;
    }
    /// Puts a crate of a tower into the world, relative to the middle of its deck.
    Actor put_crate(int team, Vec2 offset, bool is_sticky = false) const {
        return round().spawn<Piece>({.position = tower(team).deck_position() + offset}, game.piece_kinds[0],
                                    tower(team).actor(), Color::white, is_sticky);
    }
    /// Has a crate of a tower fall in the sea.
    void spill(int team) {
        put_crate(team, {0, deck_height + 1});
        play.step(2);
    }

    Topple game{{.address = "127.0.0.1", .port = 0}};
    parlor::testing::Playtest play;
};

}  // namespace topple
