#pragma once

#include "screens.hpp"

namespace rocks {

/// Where a party gathers: the code to scan, who has come, and a name for the crew.
class Lobby final : public Screen {
public:
    using Screen::Screen;
    void on_update(parlor::Context& ctx) override;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const override;
};

}  // namespace rocks
