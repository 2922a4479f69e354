#pragma once

#include "menus.hpp"
#include "place.hpp"

namespace lantern {

class Title final : public Place {
public:
    Title() : Place("title") {}

    void on_update(parlor::Context& ctx) override;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const override;

private:
    void populate(parlor::MapLevel& level) override;
    void start_anew();

    Submenus submenus_;
    bool asks_to_erase_ = false;
};

class Ending final : public Place {
public:
    Ending() : Place("dawn") {}

    void on_update(parlor::Context& ctx) override;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const override;

private:
    void populate(parlor::MapLevel& level) override;

    std::string fireflies_;
    std::string thanks_;
};

}  // namespace lantern
