#pragma once

#include <memory>
#include <string>
#include <vector>

#include "parlor/engine/engine.hpp"
#include "parlor/scene/stage.hpp"

namespace parlor::detail {
void run_sync_test(const Config& config, GameFactory make_game, int ticks, std::vector<std::string> flags);
}

namespace parlor::testing {

/// Plays the game that a factory function makes for up to that many ticks, as `--sync-test` does. Throws at the first
/// tick that a rollback changes, which would be a desync online. The input is the monkey's, unless `flags` has a script
/// or a replay. The program must link parlor::rollback.
template <typename Factory>
    requires std::is_invocable_r_v<std::unique_ptr<Game>, Factory&>
void sync_test(const Config& config, Factory make_game, int ticks, std::vector<std::string> flags = {}) {
    detail::run_sync_test(config, [&]() -> std::unique_ptr<Game> { return make_game(); }, ticks, std::move(flags));
}

/// Runs the sync test on a game of that class, or on one that starts with a scene of that class.
template <typename Kind>
void sync_test(const Config& config, int ticks, std::vector<std::string> flags = {}) {
    const auto make_game = [] {
        if constexpr (std::is_base_of_v<Scene, Kind>) {
            auto stage = std::make_unique<Stage>();
            stage->push<Kind>();
            return stage;
        } else {
            return std::make_unique<Kind>();
        }
    };
    sync_test(config, make_game, ticks, std::move(flags));
}

}  // namespace parlor::testing
