#pragma once

#include <optional>

#include "field.hpp"

namespace topple {

/// One round of a match: a countdown, and then play until one tower is left.
class Round final : public Field {
public:
    /// `number` counts the match's rounds from 0, and picks the arena.
    Round(Topple& owner, int number) : Field(owner, arenas[number % arenas.size()]), number_(number) {}

    void on_enter(parlor::Context& ctx) override;
    void on_update(parlor::Context& ctx) override;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const override;

    bool is_contested() const override { return time() >= countdown_time && !winner_; }
    float pace() const override;
    void on_knock_out(Tower& tower) override;

    int number() const { return number_; }
    /// The team whose tower was the last one standing. It is empty until the round is over.
    std::optional<int> winner() const { return winner_; }

private:
    static constexpr float countdown_time = 3;

    // The picture, in round_hud.cpp.
    void draw_countdown(parlor::Renderer& r) const;
    void draw_card(parlor::Renderer& r, const Tower& tower) const;

    int number_;
    std::optional<int> winner_;
};

}  // namespace topple
