#pragma once

#include "field.hpp"

namespace topple {

/// The first screen: a menu, between two computer players who build for ever.
class Title final : public Field {
public:
    explicit Title(Topple& owner) : Field(owner, arenas[0]) { is_backdrop = true; }

    void on_enter(parlor::Context& ctx) override;
    void on_update(parlor::Context& ctx) override;
    void on_draw(parlor::Context& ctx, parlor::Renderer& r) const override;
    void on_knock_out(Tower& tower) override;

private:
    void invite_phones();

    std::string notice_;  ///< Why phones cannot join, if they cannot.
};

}  // namespace topple
