#pragma once

#include <span>
#include <vector>

#include "parlor/input/event.hpp"

namespace parlor {

class Assets;

/// A game's assets, as the loop sees them. Behind this, only a game that calls `ctx.assets()` links the module.
class AssetService {
public:
    virtual ~AssetService() = default;

    virtual Assets& assets() = 0;
    /// Adds what has happened in the background. Not for a replay, which has it all.
    virtual void collect(std::vector<Event>& events) = 0;
    virtual void apply(std::span<const Event> events) = 0;
    /// Tells the journal of the files that have been loaded.
    virtual void note_files() = 0;
    virtual void finish_loads() = 0;
    virtual bool busy() const = 0;
};

}  // namespace parlor
