#pragma once

#include <map>

#include "net/protocol/messages.hpp"
#include "net/transport/room.hpp"

namespace parlor::net {

/// Times the way to each other member of a room and back, for the lobby. In a match, the datagrams do that.
class Pinger {
public:
    static constexpr double period_seconds = 1;

    /// Asks all the others, unless it has just done so.
    void ask(Room& room, double now) {
        if (now < next_question_) return;
        next_question_ = now + period_seconds;
        room.send(static_cast<int>(remote::relay::To::all),
                  encode(Ping{false, static_cast<std::uint64_t>(now * 1000)}));
    }

    void hear(Room& room, int member, const Ping& ping, double now) {
        if (ping.is_reply) {
            round_trips_[member] = std::clamp(now - static_cast<double>(ping.milliseconds) / 1000, 0.0, 10.0);
        } else if (now >= next_replies_[member]) {
            // To answer a flood would take this machine past the relay's limits.
            next_replies_[member] = now + period_seconds / 2;
            room.send(member, encode(Ping{true, ping.milliseconds}));
        }
    }

    std::optional<double> round_trip(int member) const {
        return round_trips_.contains(member) ? std::optional(round_trips_.at(member)) : std::nullopt;
    }

private:
    double next_question_ = 0;
    std::map<int, double> next_replies_;
    std::map<int, double> round_trips_;
};

}  // namespace parlor::net
