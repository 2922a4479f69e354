#pragma once

#include "flame.hpp"

namespace lantern {

/// A player's lamplighter. Its position is between its feet.
class Hero final : public Resident {
public:
    static constexpr int most_hearts = 3;

    explicit Hero(int seat) : seat_(seat) {}

    void on_create() override;
    void on_update(parlor::Context& ctx) override;

    int seat() const { return seat_; }
    int hearts() const { return hearts_; }
    Flame& flame() const { return *flame_; }
    parlor::Vec2 middle() const { return position() - parlor::Vec2{0, 8}; }
    bool has_fallen() const { return hearts_ == 0; }
    bool is_on_ground() const { return motion_.on_ground; }
    /// How far it is below the highest point since it left the ground.
    float drop() const { return position().y - crest_; }
    /// Where it last stood on ground that neither moves nor fades.
    parlor::Vec2 safe_spot() const { return safe_spot_; }
    bool is_on_firm_ground() const { return is_on_ground() && safe_spot_ == position(); }

    /// Takes a heart, and throws it away from there; unless it has only just been hurt.
    void hurt(parlor::Vec2 from);
    /// Off a foe's back.
    void bounce();
    /// Fills its hearts and its lantern.
    void rest();
    void appear_at(parlor::Vec2 spot);
    void rise_at(parlor::Vec2 spot);

private:
    /// What its player asks for in one tick.
    struct Wishes {
        float run = 0;
        bool jump = false;
        bool hold_jump = false;
        bool drop = false;
        bool flare = false;
    };

    Wishes read_wishes(const parlor::Input& input) const;
    void move(const Wishes& wishes, float dt);
    bool is_on_tiles() const;
    void jump();
    void animate(float run);
    void squash(parlor::Vec2 shape);
    void fall();

    int seat_;
    int hearts_ = most_hearts;
    parlor::AnimationDrawable* body_ = nullptr;
    Flame* flame_ = nullptr;
    parlor::Motion motion_;
    parlor::Vec2 safe_spot_;
    float crest_ = 0;
    int coyote_ticks_ = 0;    ///< While any are left it may jump, even in the air.
    int buffered_ticks_ = 0;  ///< While any are left, a press of jump waits for the ground.
    bool is_jumping_ = false;
    parlor::Task recovery_;  ///< Nothing hurts while it lasts.
};

}  // namespace lantern
