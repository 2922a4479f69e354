// The addresses of relays, and the links to their rooms.
#pragma once

#include <string>
#include <string_view>

namespace parlor::net {

struct RelayAddress {
    bool is_secure = false;
    std::string host{};  ///< With no brackets.
    std::string port{};
    std::string authority{};  ///< The host and any port, as they were given.
    std::string target{};     ///< The path and the query.
};

/// Takes a ws:// or wss:// URL apart. Throws, and shows the right form, if it is none.
RelayAddress parse_relay_address(std::string_view url);

/// Returns a room's code, with a character for each byte of some random hexadecimal digits.
std::string room_code(std::string_view random_hex);
/// Returns the link to a room, which keeps the relay's address as it was given.
std::string room_link(std::string_view relay, std::string_view code);
/// Returns the link that joins that room from a game's web build.
std::string web_link(std::string_view web_address, std::string_view link);
/// Returns the link to the room that a player means by a link, a web link, or the code of a room on `usual_relay`.
/// Throws a sentence for the player if it is none of those.
std::string link_from_text(std::string_view text, std::string_view usual_relay);

}  // namespace parlor::net
