#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace parlor::net {

/// The state of one machine in an online match.
struct MachineStatus {
    /// The machine's number. The host is 0, and guests are numbered in the order in which they joined.
    int number = 0;
    bool is_this_one = false;      ///< Whether this is the machine that reports the status.
    bool is_away = false;          ///< Whether the others are playing on without this machine.
    bool is_awaited = false;       ///< Whether the game has stopped until more of this machine's input arrives.
    std::optional<double> ping{};  ///< The round-trip time to this machine in seconds, once that is known.
};

/// The state of an online match, as one of its machines sees it. A game's `update` cannot see any of it.
struct MatchStatus {
    /// How far this machine has got. `catching_up` means that it is running the ticks that it has missed.
    enum class Phase { connecting, lobby, catching_up, playing, ended, failed };

    /// Returns whether the match has ended or failed.
    bool is_over() const { return phase >= Phase::ended; }

    Phase phase = Phase::connecting;
    bool is_host = false;
    std::string link{};  ///< The link with which other machines join.
    std::vector<MachineStatus> machines{};
    int machines_wanted = 0;  ///< How many machines the host waits for, or 0 if its player decides when to start.
    /// A sentence for the player that says why the match has ended, or why this machine is alone.
    std::string notice{};
    float progress = 0;  ///< How far this machine has caught up, from 0 to 1, in the phase `catching_up`.
    bool is_reconnecting = false;
    bool is_alone = false;      ///< Whether the host or the relay has gone, so that this machine plays on by itself.
    bool has_left = false;      ///< Whether this machine's window was closed, or its ticks have run out.
    bool has_desynced = false;  ///< Whether the machines' checksums have differed, which stops the match.

    std::int64_t ticks = 0;            ///< How many ticks this machine has run, including predicted ones.
    std::int64_t confirmed_ticks = 0;  ///< How many ticks the host has confirmed, which can no longer be rolled back.
    std::int64_t stalled_ticks = 0;    ///< How many ticks were due while the game was waiting for another machine.
    std::int64_t rollbacks = 0;        ///< How many times this machine has rolled back.
    int input_delay = 0;               ///< The ticks by which local input is delayed.
    std::uint64_t bytes_received = 0;  ///< The payload that has arrived from all the other machines.
};

}  // namespace parlor::net
