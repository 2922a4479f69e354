#pragma once

#include <vector>

#include "rules.hpp"

namespace snake {

// What the snake broadcasts.
struct Ate {
    Vec2 at;
};
struct Crashed {};

/// The head, which leads the other segments a cell at a time.
class Snake final : public parlor::Behavior {
public:
    /// Each part of it stands on one of these.
    explicit Snake(parlor::Mesh block) : block_(block) {}

    void on_create() override;
    void on_update(parlor::Context& ctx) override;
    void on_collision_enter(const parlor::Collision& collision) override;

    int meals() const { return meals_; }

private:
    void steer(const parlor::Input& input);
    void step();
    void grow(Vec2 at);
    void raise(const parlor::Actor& part, Color sides) const;

    parlor::Mesh block_;
    Vec2 heading_{1, 0};
    std::vector<Vec2> turns_;  ///< Those that are pressed between two steps wait here, one for each step.
    std::vector<parlor::Actor> body_;
    int meals_ = 0;
    parlor::Task next_step_;
};

}  // namespace snake
