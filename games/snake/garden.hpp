#pragma once

#include "rules.hpp"

namespace snake {

/// One game: a lawn in a hedge, with a snake, an apple, and ever more stones.
class Garden final : public parlor::Scene {
public:
    void on_enter(parlor::Context& ctx) override;
    void on_cover(parlor::Context& ctx) override { ctx.audio().pause(parlor::Bus::music); }
    void on_uncover(parlor::Context& ctx) override { ctx.audio().resume(parlor::Bus::music); }
    void on_late_update(parlor::Context& ctx) override;
    void on_exit(parlor::Context& ctx) override;

    int score() const { return score_; }

private:
    void plant();
    /// A box that is freed with the garden.
    parlor::Mesh block(parlor::Vec3 size);
    void tilt_view(parlor::Context& ctx);
    /// Nothing if the lawn is full.
    std::optional<Vec2> free_place(float distance_from_head) const;
    void add_apple();
    void add_stone();
    void celebrate(Vec2 at);
    void end();

    parlor::Sound munch_ = parlor::synthesize(parlor::tones::coin(2));
    parlor::Sound thud_ = parlor::synthesize(parlor::tones::hit());
    std::vector<parlor::Mesh> blocks_;
    bool wants_tilt_ = false;
    float tilt_ = 0;  ///< From 0 to 1.
    int score_ = 0;
    bool is_over_ = false;
    bool shows_colliders_ = false;
    parlor::TextDrawable* counter_ = nullptr;
};

}  // namespace snake
