#pragma once

#include <array>
#include <parlor/parlor.hpp>
#include <set>
#include <string>

namespace lantern {

/// The maps in assets/levels that are played, in order.
inline constexpr std::array level_names{"wood", "caves", "halls", "tower", "summit"};

/// How far the players have come. It is saved at each lamp, firefly and door.
struct Progress {
    void load(parlor::Saves& saves);
    void save(parlor::Saves& saves);
    /// Takes back the levels and fireflies of saves that were set aside, as when the game was open in two tabs.
    void merge_unread_copies(parlor::Saves& saves);

    bool has_begun() const { return furthest > 0 || !lamp.empty() || !fireflies.empty(); }

    int level = 0;                      ///< In `level_names`.
    int furthest = 0;                   ///< The last level that has been reached.
    std::string lamp{};                 ///< The id of the object to start at; empty for the level's start.
    std::set<std::string> fireflies{};  ///< The keys of those that have ever been caught.
    bool has_failed = false;            ///< The latest load or save.
};

/// How many fireflies have been caught, of how many.
struct Tally {
    int caught = 0;
    int all = 0;

    /// Such as "3/7"; empty if there are none.
    std::string text() const { return all == 0 ? "" : std::to_string(caught) + "/" + std::to_string(all); }
};

Tally count_fireflies(const parlor::MapLevel& map, const Progress& progress);

}  // namespace lantern
