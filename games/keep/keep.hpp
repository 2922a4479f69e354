#pragma once

#include "art.hpp"
#include "progress.hpp"
#include "sounds.hpp"

namespace keep {

/// The stage, with what its scenes share.
class Keep final : public parlor::Stage {
public:
    static parlor::Config config();

    void init(parlor::Context& ctx) override;

    /// Goes to where `progress` says the hero is.
    void enter_room();
    /// Starts a tune of the assets, unless it is playing.
    static void play_music(parlor::Context& ctx, const std::string& tune);

    Art art;
    Sounds sounds;
    Progress progress;
};

}  // namespace keep
