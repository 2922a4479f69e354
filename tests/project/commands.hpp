#pragma once

#include <fstream>

#include "support/support.hpp"

namespace parlor::test {

/// The compiler, then the modules in their order.
inline std::vector<std::string> build_facts() {
    std::ifstream file(binary_dir() / "tests/project.txt");
    return {std::istream_iterator<std::string>(file), {}};
}

inline testing::AssertionResult succeeds(const std::vector<std::string>& words) {
    const Outcome outcome = run_command(words);
    return testing::AssertionResult(outcome.exit_code == 0) << outcome.out << outcome.err;
}

}  // namespace parlor::test
