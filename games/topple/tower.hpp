#pragma once

#include <array>
#include <optional>
#include <parlor/scene.hpp>

#include "bot.hpp"
#include "piece_kinds.hpp"
#include "seat.hpp"
#include "trick.hpp"
#include "tuning.hpp"

namespace topple {

/// One player in one round: their balloon, platform, hearts and trick. The actor is where the balloon holds its piece.
class Tower final : public parlor::Behavior {
public:
    /// Towers that are given equal `pieces` get the same pieces in the same order.
    Tower(int team, const Seat& seat, Skill skill, const parlor::Random& pieces)
        : team_(team), seat_(seat), bot_(skill), pieces_(pieces) {}

    int team() const { return team_; }
    int hearts() const { return hearts_; }
    bool is_out() const { return hearts_ == 0; }
    /// Whether a heart was lost so lately that a piece in the sea would cost no other.
    bool is_in_grace() const { return grace_ > 0; }
    /// The middle of the tower's lane.
    float lane() const { return lane_; }
    /// The y of the tower's highest point.
    float top() const { return top_; }
    parlor::Vec2 deck_position() const;
    parlor::Vec2 deck_velocity() const;

    /// The piece under the balloon. It is null between two pieces.
    const PieceKind* held() const { return held_; }
    const PieceKind& next() const { return *next_; }
    int quarter_turns() const { return turns_ % 4; }
    /// The time until the held piece drops by itself.
    float time_to_drop() const { return timer_; }

    /// The trick that is ready to use, if any.
    std::optional<Trick> trick() const { return trick_; }
    /// How near the next trick is, from 0 to 1.
    float charge() const { return charge_; }
    void give_trick(Trick trick);

    /// Moves the balloon sideways, as far as its lane allows.
    void push_balloon(float distance);
    /// A piece of this tower calls this as it falls in the sea.
    void lose_piece();

private:
    // The rules, in tower.cpp.
    void on_create() override;
    void on_update(parlor::Context& ctx) override;
    void on_destroy() override;
    Controls read_controls(parlor::Context& ctx);
    void fly(float move, float dt);
    void handle_piece(const Controls& controls, float dt);
    const PieceKind& deal_piece();
    void take_next_piece();
    void drop_piece();
    void add_charge(float amount);
    void use_trick();
    void knock_out();
    void rumble(float strength) const;

    // The picture, in tower_drawing.cpp.
    void on_draw(parlor::Renderer& r) const override;
    void draw_guide(parlor::Renderer& r) const;
    void draw_balloon(parlor::Renderer& r) const;

    int team_;
    Seat seat_;
    Bot bot_;
    parlor::Actor platform_;
    float lane_ = 0;
    float top_ = -deck_height;
    float speed_ = 0;  ///< The balloon's, sideways.
    int hearts_ = starting_hearts;
    float grace_ = 0;

    parlor::Random pieces_;
    int pieces_dealt_ = 0;
    std::array<const PieceKind*, 3> latest_{};
    const PieceKind* held_ = nullptr;
    const PieceKind* next_ = nullptr;
    int turns_ = 0;
    float shown_angle_ = 0;  ///< It catches up with `turns_`.
    float timer_ = 0;        ///< The time until the held piece drops, or until the next one comes.
    float hold_time_ = 1;    ///< What `timer_` was as the held piece came.
    float fall_ = 0;         ///< How far the held piece would fall now.

    std::optional<Trick> trick_;
    float charge_ = 0;
    bool is_sticky_ = false;
};

}  // namespace topple
