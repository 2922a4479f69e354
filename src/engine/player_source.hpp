#pragma once

#include <vector>

#include "parlor/input/player.hpp"

namespace parlor {

/// A source of players on the network, as the loop sees it. Behind this, only a game that opens one links `remote`.
/// None of these waits for the network.
class PlayerSource {
public:
    virtual ~PlayerSource() = default;

    /// Adds what has come since the last tick.
    virtual void collect(std::vector<Event>& events) = 0;
    /// After the game's update.
    virtual void finish_tick() {}
    /// The phone is as events name it.
    virtual void rumble(int /*phone*/, const Rumble&) {}
    virtual bool has_events() const = 0;
    /// False in a replay.
    virtual bool is_open() const = 0;
};

}  // namespace parlor
