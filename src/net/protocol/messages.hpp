// What the machines of a match say to each other, through the relay. docs/online.md describes it.
#pragma once

#include <optional>
#include <variant>

#include "engine/replay/entries.hpp"
#include "net/protocol/input_frame.hpp"

namespace parlor::net {

using Tick = std::int64_t;

/// All that must be equal on the machines of a match.
struct Identity {
    int protocol = 1;
    std::string game{};
    std::string version{};
    std::string engine{};
    std::string settings{};  ///< The canvas, the y axis and the tick rate.
    std::uint64_t assets = 0;

    bool operator==(const Identity&) const = default;
};

/// Returns the sentence that tells a guest why it cannot join a host.
std::string explain_refusal(const Identity& own, const Identity& host);

/// A guest sends this whenever it or the host has connected.
struct Hello {
    Identity identity{};
    std::uint64_t log_bytes = 0;  ///< How much of the log it has.
};

struct Refusal {
    Identity host{};
};

/// The host tells its guests how many machines have come, until the match starts.
struct Roll {
    int machines = 0;
    int wanted = 0;
};

struct LogPiece {
    std::uint64_t offset = 0;
    std::string bytes{};
};

/// A guest says how much of the log it has.
struct LogReceipt {
    std::uint64_t bytes = 0;
};

struct Desync {
    Tick tick = 0;
    std::string section{};
};

/// Before a match starts, each machine times the way to the others and back with these.
struct Ping {
    bool is_reply = false;
    std::uint64_t milliseconds = 0;  ///< By the clock of the machine that has asked.
};

/// These arrive once each and in order, for as long as a connection lasts.
using Message = std::variant<Hello, Refusal, Roll, LogPiece, LogReceipt, Desync, Ping>;

std::string encode(const Message& message);
/// Throws parlor::Error for bad bytes, as the other decoders do.
Message decode_message(std::string_view bytes);

/// Each machine sends one to all the others in each frame. It repeats all of its input that any of them may lack, so a
/// loss costs no round trip.
struct Datagram {
    static constexpr std::size_t most_frames = 256;
    /// Frames are left for later once it has this many bytes, so that it fits one packet.
    static constexpr std::size_t usual_bytes = 500;

    struct Peer {
        int member = 0;
        Tick next_needed = 0;  ///< The sender has that member's input before this tick.
        int advantage = 0;     ///< How many ticks the sender was ahead of the last datagram from that member.
    };

    Tick present = 0;  ///< How many ticks the sender has run.
    std::vector<Peer> peers{};
    Tick first_tick = 0;
    std::vector<InputFrame> frames{};
};

std::string encode(const Datagram& datagram);
Datagram decode_datagram(std::string_view bytes);

}  // namespace parlor::net
