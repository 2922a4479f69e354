#pragma once

#include "lantern/autopilot.hpp"

namespace lantern {

class InALevel : public ::testing::Test {
protected:
    /// The middle of that cell's top edge.
    static parlor::Vec2 cell(parlor::Vec2i at) { return at * 16 + parlor::Vec2i{8, 0}; }

    void enter(std::string_view name, parlor::Vec2i ground = {}) {
        const auto index = static_cast<int>(std::ranges::find(level_names, name) - level_names.begin());
        game.progress = {.level = index, .furthest = index};
        game.enter_level();
        play.step(45);
        if (ground != parlor::Vec2i{}) hero().teleport(cell(ground));
        play.step(3);
    }

    /// Each with a tick after it, in which it is released.
    void press_all(std::initializer_list<const char*> actions) {
        for (const char* action : actions) {
            play.press(action);
            play.step(2);
        }
    }

    Level& level() const { return pilot.level(); }
    Hero& hero() const { return pilot.hero(); }

    Autopilot pilot;
    Lantern& game = pilot.game;
    parlor::testing::Playtest& play = pilot.play;
};

}  // namespace lantern
