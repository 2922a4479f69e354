#pragma once

#include <string>
#include <utility>

#include "lantern.hpp"

namespace lantern {

void style_menus(parlor::Ui& ui);

/// Buttons that open menus. When one closes, the focus comes back to its button.
class Submenus {
public:
    template <typename Kind>
    void offer(parlor::Scene& owner, const std::string& caption) {
        parlor::Ui& ui = owner.context().ui();
        if (ui.button(caption, {.id = caption})) {
            opened_ = caption;
            owner.stage().push<Kind>();
        } else if (opened_ == caption) {
            ui.focus(std::exchange(opened_, {}));
        }
    }

private:
    std::string opened_;
};

/// A panel over whatever was showing, which "cancel" closes.
class Menu : public parlor::Scene {
public:
    explicit Menu(std::string heading)
        : Scene({.underneath = parlor::Underneath::frozen}), heading_(std::move(heading)) {}

    void on_update(parlor::Context& ctx) final;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const final;

protected:
    Lantern& game() const { return stage<Lantern>(); }

    Submenus submenus;

private:
    /// Declares its widgets.
    virtual void fill(parlor::Context& ctx, parlor::Ui& ui) = 0;

    std::string heading_;
};

class PauseMenu final : public Menu {
public:
    PauseMenu() : Menu("Paused") {}

private:
    void fill(parlor::Context& ctx, parlor::Ui& ui) override;
};

/// The levels that have been reached.
class LevelMenu final : public Menu {
public:
    LevelMenu() : Menu("Levels") {}

private:
    void fill(parlor::Context& ctx, parlor::Ui& ui) override;
};

class OptionsMenu final : public Menu {
public:
    OptionsMenu() : Menu("Options") {}

private:
    void fill(parlor::Context& ctx, parlor::Ui& ui) override;
};

class ControlsMenu final : public Menu {
public:
    ControlsMenu() : Menu("Controls") {}

private:
    void fill(parlor::Context& ctx, parlor::Ui& ui) override;
};

/// How a second player joins, with the code for a phone.
class InviteMenu final : public Menu {
public:
    InviteMenu() : Menu("Invite a friend") {}

    void on_enter(parlor::Context& ctx) override;

private:
    void fill(parlor::Context& ctx, parlor::Ui& ui) override;

    std::string url_;
    std::string trouble_;
};

}  // namespace lantern
