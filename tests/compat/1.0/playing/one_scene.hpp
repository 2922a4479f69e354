#pragma once

#include <parlor/parlor.hpp>
#include <parlor/testing.hpp>

#include "../check.hpp"

namespace compat {

/// A game of one empty scene, with ten ticks a second.
struct OneScene {
    explicit OneScene(Size canvas = {32, 32}) : play({.canvas = canvas, .tick_rate = 10}, stage) {
        stage.push<Scene>();
        play.step();
    }
    Scene& scene() const { return stage.top(); }

    Stage stage;
    testing::Playtest play;
};

}  // namespace compat
