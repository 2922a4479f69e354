#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace parlor::net {

struct MachineStatus {
    int number = 0;  ///< The host is 0, and its guests are numbered in the order of their coming.
    bool is_this_one = false;
    bool is_away = false;          ///< The others play on without it.
    bool is_awaited = false;       ///< The game has stopped until more of its input comes.
    std::optional<double> ping{};  ///< The seconds to it and back, once that is known.
};

/// How an online match stands, as one of its machines sees it. A game's `update` can see none of this.
struct MatchStatus {
    enum class Phase { connecting, lobby, catching_up, playing, ended, failed };

    bool is_over() const { return phase >= Phase::ended; }

    Phase phase = Phase::connecting;
    bool is_host = false;
    std::string link{};
    std::vector<MachineStatus> machines{};
    int machines_wanted = 0;  ///< How many the host waits for; 0 if its player says when to start.
    std::string notice{};  ///< A sentence for the player, about why the match has ended or why this machine is alone.
    float progress = 0;    ///< While it is catching up, from 0 to 1.
    bool is_reconnecting = false;
    bool is_alone = false;  ///< The host or the relay has gone, and this machine goes on by itself.
    bool has_left = false;  ///< Its window was closed, or its ticks have run out.
    bool has_desynced = false;

    std::int64_t ticks = 0;  ///< With those that are predicted.
    std::int64_t confirmed_ticks = 0;
    std::int64_t stalled_ticks = 0;  ///< Those that were due while the game was waiting for another machine.
    std::int64_t rollbacks = 0;
    int input_delay = 0;               ///< In ticks.
    std::uint64_t bytes_received = 0;  ///< The payload from all the other machines.
};

}  // namespace parlor::net
