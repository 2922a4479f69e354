#pragma once

#include <parlor/parlor.hpp>

#include "art.hpp"
#include "effects.hpp"
#include "high_score.hpp"
#include "world.hpp"

namespace rocks {

enum class Screen { title, playing, paused, game_over };

/// Leads from screen to screen, and joins the world to the player's input and to its pictures.
class Rocks final : public parlor::Game {
public:
    static parlor::Config config() { return {.title = "Rocks", .id = "rocks", .version = "1.0", .canvas = field}; }

    void init(parlor::Context& ctx) override;
    void update(parlor::Context& ctx) override;
    void draw(parlor::Context& ctx, parlor::Renderer& r) override;
    void shutdown(parlor::Context& ctx) override;

    Screen screen() const { return screen_; }
    const World& world() const { return world_; }
    const HighScore& high_score() const { return high_score_; }

private:
    void change_screen(parlor::Context& ctx);
    void show(Screen screen);
    void begin(Screen screen, World world);
    bool can_restart() const;

    Art art_;
    World world_{parlor::Random()};
    Effects effects_;
    Screen screen_ = Screen::title;
    float screen_time_ = 0;
    float world_time_ = 0;
    HighScore high_score_;
    int score_to_beat_ = 0;
};

}  // namespace rocks
