#pragma once

#include "screens.hpp"

namespace rocks {

/// One game, from the first wave to the last ship: it sends things into the field, and keeps the score.
class Play final : public Screen {
public:
    using Screen::Screen;

    void on_enter(parlor::Context& ctx) override;
    void on_late_update(parlor::Context& ctx) override;
    void on_cover(parlor::Context& ctx) override { game.high_score.offer(ctx.saves(), score); }
    void on_exit(parlor::Context& ctx) override { game.high_score.offer(ctx.saves(), score); }
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const override;

    int multiplier() const;

    const int score_to_beat = game.high_score.best();
    int score = 0;
    int lives = starting_lives;  ///< The ship in play included.
    int wave = 0;
    float streak_left = 0;

private:
    void add_ship();
    void announce_wave();
    void add_rocks();
    void add_saucer();
    void earn(int points, Vec2 at);
    void lose_ship();

    int streak_ = 0;
    parlor::Task wave_break_;
    parlor::Task next_saucer_;
};

}  // namespace rocks
