#pragma once

#include "lantern.hpp"

namespace lantern {

void style_menus(parlor::Ui& ui);

/// A panel over whatever was showing, which "cancel" closes.
class Menu : public parlor::Scene {
public:
    Menu() : Scene({.underneath = parlor::Underneath::frozen}) {}

    void on_update(parlor::Context& ctx) final;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const final;

protected:
    Lantern& game() const { return stage<Lantern>(); }
    /// A button that closes it.
    void offer_back(std::string_view caption = "Back");

private:
    /// Declares its widgets.
    virtual void fill(parlor::Context& ctx, parlor::Ui& ui) = 0;

    bool is_closing_ = false;
};

class PauseMenu final : public Menu {
    void fill(parlor::Context& ctx, parlor::Ui& ui) override;
};

/// The levels that have been reached.
class LevelMenu final : public Menu {
    void fill(parlor::Context& ctx, parlor::Ui& ui) override;
};

class OptionsMenu final : public Menu {
    void on_exit(parlor::Context& ctx) override { game().settings.save(ctx); }
    void fill(parlor::Context& ctx, parlor::Ui& ui) override;
};

class ControlsMenu final : public Menu {
    void fill(parlor::Context& ctx, parlor::Ui& ui) override;
};

/// How a second player joins, with the code for a phone.
class InviteMenu final : public Menu {
    void on_enter(parlor::Context& ctx) override;
    void fill(parlor::Context& ctx, parlor::Ui& ui) override;

    std::string url_;
    std::string trouble_;
};

}  // namespace lantern
