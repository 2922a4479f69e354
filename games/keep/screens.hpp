#pragma once

#include "keep.hpp"

namespace keep {

class Title final : public parlor::Scene {
public:
    explicit Title(Keep& game) : game_(game) {}

    void on_enter(parlor::Context& ctx) override;
    void on_update(parlor::Context& ctx) override;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const override;

private:
    void start_anew();

    Keep& game_;
    bool asks_to_erase_ = false;
};

class Paused final : public parlor::Scene {
public:
    explicit Paused(Keep& game) : Scene({.underneath = parlor::Underneath::frozen}), game_(game) {}

    void on_update(parlor::Context& ctx) override;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const override;

private:
    Keep& game_;
};

class Ending final : public parlor::Scene {
public:
    explicit Ending(Keep& game) : game_(game) {}

    void on_enter(parlor::Context& ctx) override;
    void on_update(parlor::Context& ctx) override;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const override;

private:
    Keep& game_;
    std::string takings_;
};

}  // namespace keep
