#pragma once

#include "party.hpp"
#include "progress.hpp"
#include "settings.hpp"
#include "sounds.hpp"

namespace lantern {

/// The stage, with what its scenes share.
class Lantern final : public parlor::Stage {
public:
    explicit Lantern(parlor::remote::PhoneOptions phone_options = {}) : party(std::move(phone_options)) {}

    static parlor::Config config();

    void init(parlor::Context& ctx) override;

    /// Goes to the level and the lamp that `progress` has.
    void enter_level();
    void show_title();

    Sounds sounds;
    Settings settings;
    Progress progress;
    Party party;
};

}  // namespace lantern
