#pragma once

#include "topple.hpp"

namespace topple {

/// The scores after a round, over its towers. It goes on to the next round, or ends the match with a menu.
class Results final : public parlor::Scene {
public:
    Results(Topple& game, int winner, int round)
        : Scene({parlor::Underneath::running}), game_(game), winner_(winner), round_(round) {}

    void on_enter(parlor::Context& ctx) override;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const override;

    bool ends_match() const { return game_.seats[winner_].wins >= game_.settings.wins_needed; }

private:
    void throw_confetti();
    void show_menu();

    Topple& game_;
    int winner_;
    int round_;
};

}  // namespace topple
