#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "parlor/input/event.hpp"

namespace parlor::replay {

/// The lasting effect of some events: what is held, plugged in or set. At a take-over, the replay's is undone and the
/// player's is brought in. After a rewind, that of the past is brought up to date.
class HeldInput {
public:
    void add(const Event& event);
    /// Appends the events that bring it all about.
    void recreate(std::vector<Event>& queue) const;
    /// Appends those that let go of it all.
    void release(std::vector<Event>& queue) const;
    /// Appends those that turn it into another.
    void change_to(const HeldInput& later, std::vector<Event>& queue) const;

    /// The kind of event, and what of that kind it is about.
    using Subject = std::tuple<std::size_t, int, int, std::string>;

private:
    std::map<Subject, Event> latest_;
};

}  // namespace parlor::replay
