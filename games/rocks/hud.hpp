#pragma once

#include <string_view>

#include "art.hpp"
#include "world.hpp"

namespace rocks {

/// Draws the words and gauges in front of the field.
struct Hud {
    parlor::Renderer& r;
    const Art& art;
    const parlor::Font& font;
    float time;  ///< Since the screen appeared.

    void title(int best) const;
    void status(const World& world) const;
    void paused() const;
    void game_over(const World& world, int best, bool can_restart) const;
    void save_failed() const;

private:
    void centered(std::string_view text, float y, parlor::Color color, float scale = 1) const;
    void dialog(std::string_view heading, parlor::Color color, parlor::Rect area) const;
};

}  // namespace rocks
