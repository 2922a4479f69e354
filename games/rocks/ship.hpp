#pragma once

#include "things.hpp"

namespace rocks {

class Ship final : public Thing {
public:
    Ship(int player, int pilot, Color tint) : player_(player), pilot_(pilot), tint_(tint) {}

    void on_create() override;
    void on_destroy() override { engine_.stop(); }
    void on_update(parlor::Context& ctx) override;
    void on_collision_enter(const parlor::Collision& collision) override;
    void hit(Vec2 blow, int pilot) override;

    float time_left(Power power) const { return power_left[static_cast<std::size_t>(power)]; }
    bool has(Power power) const { return time_left(power) > 0; }

    float heading = -parlor::math::pi / 2;
    std::array<float, all_powers.size()> power_left{0, 0, spawn_shield_time};

private:
    void fire();
    void draw(parlor::Renderer& r) const override;

    int player_;
    int pilot_;
    Color tint_;
    parlor::Voice engine_;
    parlor::Task reload_;
    bool is_thrusting_ = false;
    float radius_ = 0;
};

}  // namespace rocks
