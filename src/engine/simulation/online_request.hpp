#pragma once

#include <optional>
#include <string>

namespace parlor {

/// What a command line or a game's menu has asked of online play.
struct OnlineRequest {
    static constexpr int max_machines = 8;

    enum class Kind { lobby, host, join };

    Kind kind = Kind::lobby;
    std::string url{};     ///< The link to join, or the relay to host on. With none, the relay runs inside the game.
    std::string listen{};  ///< That relay's address and port; by default any free port of all addresses.
    int machines = 0;      ///< How many the host waits for, itself included. With 0, the player says when to start.
    std::optional<std::string> phones{};  ///< Where to listen for this machine's own phones, in the form of `listen`.
};

}  // namespace parlor
