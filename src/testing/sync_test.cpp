#include "parlor/testing/sync_test.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "parlor/testing/playtest.hpp"

namespace parlor {

void detail::run_sync_test(const Config& config, GameFactory make_game, int ticks, std::vector<std::string> flags) {
    if (ticks < 1) fail("a sync test cannot have {} ticks", ticks);
    const bool has_input = std::ranges::any_of(
        flags, [](const std::string& flag) { return flag.starts_with("--script") || flag.starts_with("--replay"); });
    if (!has_input) flags.emplace_back("--monkey");
    flags.emplace_back("--sync-test");
    testing::Playtest play(config, make_game, std::move(flags));
    for (int tick = 0; tick < ticks && play.engine().running(); ++tick) play.step();
    play.engine().close();
}

}  // namespace parlor
