// The scenes around the garden.
#pragma once

#include "rules.hpp"

namespace snake {

class Title final : public parlor::Scene {
public:
    void on_enter(parlor::Context& ctx) override;
    void on_update(parlor::Context& ctx) override;
};

class Paused final : public parlor::Scene {
public:
    Paused() : Scene({.underneath = parlor::Underneath::frozen}) {}
    void on_enter(parlor::Context& ctx) override;
    void on_update(parlor::Context& ctx) override;
};

class GameOver final : public parlor::Scene {
public:
    explicit GameOver(int score) : Scene({.underneath = parlor::Underneath::running}), score_(score) {}
    void on_enter(parlor::Context& ctx) override;
    void on_update(parlor::Context& ctx) override;

private:
    int score_;
};

}  // namespace snake
