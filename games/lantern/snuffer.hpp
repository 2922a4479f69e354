#pragma once

#include "foes.hpp"

namespace lantern {

struct Flare;

/// The boss, who put the beacon out. It hunts a hero from above, and slams down. While every lamp burns it glows hot,
/// and a flare then hurts it, if it is on the ground.
class Snuffer final : public Foe {
public:
    static constexpr int most_health = 4;

    void on_create() override;
    void on_update(parlor::Context& ctx) override;

    int health() const { return health_; }
    bool is_hot() const { return scene().count("cold") == 0; }
    bool is_grounded() const { return is_grounded_; }

private:
    parlor::Sequence fight();
    parlor::Sequence slam();
    parlor::Sequence shatter();
    void feel(const Flare& flare);

    parlor::AnimationDrawable* bell_ = nullptr;
    parlor::Task fight_;
    int health_ = most_health;
    bool is_hunting_ = false;
    bool is_grounded_ = false;
};

/// Rolls along the floor from a slam, and has to be jumped.
class Ripple final : public Foe {
public:
    void on_create() override;
};

}  // namespace lantern
