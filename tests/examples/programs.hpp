#pragma once

#include <algorithm>

#include "support/support.hpp"

namespace parlor::test {

inline std::vector<std::string> example_names() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(source_dir() / "examples")) {
        if (entry.path().extension() == ".cpp") names.push_back(entry.path().stem());
    }
#ifdef PARLOR_NO_PHYSICS
    std::erase(names, "bodies");
    std::erase(names, "joints");
#endif
    std::ranges::sort(names);
    return names;
}

inline std::vector<std::string> game_names() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(source_dir() / "games"))
        names.push_back(entry.path().stem());
#ifdef PARLOR_NO_PHYSICS
    std::erase(names, "topple");
#endif
    std::ranges::sort(names);
    return names;
}

/// While it listens it keeps real time, and it has a new key in each play but a replay.
inline bool can_listen(const std::string& path) {
    return run_command({path, "--help"}).out.find("--bind") != std::string::npos;
}

}  // namespace parlor::test
