#pragma once

#include <parlor/parlor.hpp>

namespace game {

parlor::Config config();

/// The one scene: a balloon, and the stars that drift toward it.
class Sky : public parlor::Scene {
public:
    void on_enter(parlor::Context& ctx) override;
    void on_draw_behind(parlor::Context& ctx, parlor::Renderer& r) const override;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const override;

    void add_star(parlor::Vec2 position);
    void add_point() { ++score_; }
    int score() const { return score_; }

private:
    int score_ = 0;
};

}  // namespace game
