#pragma once

#include "things.hpp"

namespace rocks {

class Ship final : public Thing {
public:
    void on_update(parlor::Context& ctx) override;
    void on_collision_enter(const parlor::Collision& collision) override;
    void hit(Vec2 blow, bool is_earned) override;

    float time_left(Power power) const { return power_left[static_cast<std::size_t>(power)]; }
    bool has(Power power) const { return time_left(power) > 0; }

    float heading = -parlor::math::pi / 2;
    std::array<float, all_powers.size()> power_left{0, 0, spawn_shield_time};

private:
    void fire();
    void draw(parlor::Renderer& r) const override;

    parlor::Task reload_;
    bool is_thrusting_ = false;
    float radius_ = 0;
};

}  // namespace rocks
