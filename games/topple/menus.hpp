// The menus that lie over another scene.
#pragma once

#include "topple.hpp"

namespace topple {

class Pause final : public parlor::Scene {
public:
    explicit Pause(Topple& game) : Scene({parlor::Underneath::frozen}), game_(game) {}

    void on_enter(parlor::Context& ctx) override;
    void on_update(parlor::Context& ctx) override;
    void on_exit(parlor::Context& ctx) override;

private:
    Topple& game_;
};

/// Changes the game's Settings, and saves them as it closes.
class OptionsMenu final : public parlor::Scene {
public:
    explicit OptionsMenu(Topple& game) : Scene({parlor::Underneath::frozen}), game_(game) {}

    void on_enter(parlor::Context& ctx) override;
    void on_update(parlor::Context& ctx) override;
    void on_exit(parlor::Context& ctx) override;

private:
    void add_machine_options(parlor::Context& ctx, parlor::Widget& panel);
    void add_match_options(parlor::Widget& panel);

    Topple& game_;
};

/// The options of the window. Its widgets are immediate-mode ones, since the desktop can change while it is open.
class DisplayMenu final : public parlor::Scene {
public:
    explicit DisplayMenu(Settings& settings) : Scene({parlor::Underneath::frozen}), settings_(settings) {}

    void on_update(parlor::Context& ctx) override;
    void on_exit(parlor::Context& ctx) override;

private:
    void offer_frame_options(parlor::Context& ctx);

    Settings& settings_;
};

}  // namespace topple
