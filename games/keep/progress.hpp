#pragma once

#include <parlor/parlor.hpp>
#include <set>
#include <string>

namespace keep {

/// All that is saved.
struct Progress {
    void load(parlor::Saves& saves);
    void save(parlor::Saves& saves);

    bool has(const std::string& deed) const { return deeds.contains(deed); }

    std::string language{};  ///< Empty for the system's.
    std::string room = "village";
    std::string came_from = "home";
    int hearts = 3;
    int health = 3;
    int coins = 0;
    /// What has happened, such as "sword"; and the keys of the map objects that have been opened, cut or lit.
    std::set<std::string> deeds{};
    bool has_failed = false;  ///< The latest load or save.
};

}  // namespace keep
