// What a relay and its clients say to each other, and its limits. docs/online.md describes both.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace parlor::remote::relay {

inline constexpr std::size_t max_members = 8;  ///< Of a room, at one time.
/// Members are numbered in the order of their coming, from the room's maker, who is 0. No number is given twice.
inline constexpr int max_member_number = 0xef;
inline constexpr int room_maker = 0;

/// A message from a client starts with one of these, or with the number of the member that it is for.
enum class To : std::uint8_t {
    relay = 0xfd,     ///< The room's maker dismisses the member whose number follows.
    datagram = 0xfe,  ///< All other members. It may be lost, repeated or late.
    all = 0xff,       ///< All other members.
};

/// A message to a client starts with one of these, and a member's number.
enum class Notice : std::uint8_t {
    welcome,  ///< The number is the client's own.
    joined,   ///< That member has come, or come back.
    lost,     ///< Its connection has ended, and its place is held.
    left,
    message,  ///< What it has sent follows.
    datagram,
    udp,  ///< A UDP port of two bytes, the client's route number of four and its key follow, with the low bytes first.
};

/// A code leaves out the letters that look like digits. Its 12 characters hold 60 bits.
inline constexpr std::string_view code_alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
inline constexpr std::size_t code_length = 12;
/// A client makes up a token, in hexadecimal digits, and comes back to its place with it.
inline constexpr std::size_t token_length = 32;

inline bool is_room_code(std::string_view text) {
    return text.size() == code_length && text.find_first_not_of(code_alphabet) == std::string_view::npos;
}

/// Each end takes UDP to be getting through for so long after a datagram has come by it.
inline constexpr double udp_trust_seconds = 0.25;
inline constexpr std::size_t max_udp_payload = 1200;  ///< A longer message goes by WebSocket.

inline constexpr double held_seconds = 60;   ///< Then a member that was lost has left.
inline constexpr double idle_seconds = 600;  ///< Then a room in which nothing was sent is closed.

}  // namespace parlor::remote::relay
