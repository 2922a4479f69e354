#pragma once

#include <algorithm>

#include "support/support.hpp"

namespace parlor::test {

inline std::vector<std::string> example_names() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(source_dir() / "examples")) {
        if (entry.path().extension() == ".cpp") names.push_back(entry.path().stem());
    }
    std::ranges::sort(names);
    return names;
}

/// One that listens does, and has a new key in each play but a replay.
inline bool keeps_real_time(const std::string& example) {
    return run_command({example, "--help"}).out.find("--bind") != std::string::npos;
}

}  // namespace parlor::test
