// The scenes around a play.
#pragma once

#include "rocks.hpp"

namespace rocks {

/// What all the game's scenes share.
class Screen : public parlor::Scene {
public:
    explicit Screen(Rocks& owner, parlor::Underneath underneath = parlor::Underneath::hidden)
        : Scene({underneath}), game(owner) {}

protected:
    float time() const { return static_cast<float>(age()) * context().dt(); }
    bool anyone_pressed(std::string_view action) const;
    /// By the action, or by a click or a tap.
    bool anyone_confirmed() const;
    /// At a party, shows latecomers the code to scan, for this tick.
    void show_join_code(parlor::Anchor anchor, float side) const;
    void write(parlor::Renderer& r, std::string_view text, float y, Color color, float scale = 1) const;
    void dialog(parlor::Renderer& r, std::string_view heading, Color color, Vec2 size) const;

    Rocks& game;
};

class Title final : public Screen {
public:
    using Screen::Screen;
    void on_enter(parlor::Context& ctx) override;
    void on_update(parlor::Context& ctx) override;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const override;
};

class Paused final : public Screen {
public:
    explicit Paused(Rocks& owner) : Screen(owner, parlor::Underneath::frozen) {}
    void on_enter(parlor::Context& ctx) override;
    void on_exit(parlor::Context& ctx) override;
    void on_update(parlor::Context& ctx) override;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const override;
};

class GameOver final : public Screen {
public:
    explicit GameOver(Rocks& owner) : Screen(owner, parlor::Underneath::running) {}
    void on_enter(parlor::Context& ctx) override;
    void on_update(parlor::Context& ctx) override;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const override;
};

}  // namespace rocks
