#pragma once

#include "screens.hpp"

namespace rocks {

/// One player's part in a game.
struct Pilot {
    int player = 0;
    int id = 0;  ///< The player's, so that whoever takes their place starts afresh. 0 when playing alone.
    int score = 0;
    int lives = starting_lives;  ///< The ship in play included.
    bool is_here = false;
    parlor::Actor ship{};
    parlor::Task respawn{};
};

/// One game, from the first wave to the last ship: it sends things into the field, and keeps the score.
class Play final : public Screen {
public:
    using Screen::Screen;

    void on_enter(parlor::Context& ctx) override;
    void on_late_update(parlor::Context& ctx) override;
    void on_cover(parlor::Context& /*ctx*/) override { offer_score(); }
    void on_exit(parlor::Context& ctx) override;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const override;

    int multiplier() const;

    const int score_to_beat = game.high_score.best();
    std::vector<Pilot> pilots;  ///< Those who have left too.
    int score = 0;              ///< Of them all.
    int wave = 0;
    float streak_left = 0;

private:
    Pilot& pilot_with(int id);
    void call_the_roll();
    void add_ship(Pilot& pilot);
    void announce_wave();
    void add_rocks();
    void add_saucer();
    void earn(Pilot& pilot, int points, Vec2 at);
    void lose_ship(Pilot& pilot);
    void offer_score();

    void draw_supplies(parlor::Renderer& r, const Pilot& pilot) const;
    void draw_crew(parlor::Renderer& r) const;

    bool is_over_ = false;
    int streak_ = 0;
    parlor::Task wave_break_;
    parlor::Task next_saucer_;
};

}  // namespace rocks
