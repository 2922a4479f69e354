#pragma once

#include "parlor/parlor.hpp"
#include "support/support.hpp"

namespace parlor::test {

/// Runs a game headless in this process, as if from a command line.
inline Outcome run_with(const std::vector<std::string>& flags, const Callbacks& game = {}, Config config = {}) {
    std::vector<const char*> argv{"/games/demo", "--headless"};
    for (const std::string& flag : flags) argv.push_back(flag.c_str());
    config.args = {static_cast<int>(argv.size()), argv.data()};
    ::testing::internal::CaptureStdout();
    ::testing::internal::CaptureStderr();
    const int exit_code = run(config, game);
    return {exit_code, ::testing::internal::GetCapturedStdout(), ::testing::internal::GetCapturedStderr()};
}

}  // namespace parlor::test
