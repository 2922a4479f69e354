#pragma once

#include <unordered_map>

#include "remote/http/site.hpp"
#include "remote/limits.hpp"
#include "remote/relay/datagram_cipher.hpp"

namespace parlor::remote::relay {

/// The relay's ends of its clients' UDP routes. It sends only to where a client's newest true datagram has come from.
class UdpRoutes {
public:
    struct Arrival {
        SocketId socket = 0;
        std::string payload{};
    };

    /// With a port of 0 there are no routes.
    UdpRoutes(Sockets& sockets, int port) : sockets_(sockets), port_(port) {}

    /// Makes a route for a WebSocket's client, and returns the rest of the Notice::udp for it, if there is to be one.
    std::optional<std::string> open(SocketId socket);
    void close(SocketId socket) { routes_.erase(static_cast<std::uint32_t>(socket)); }
    /// Returns nothing for a datagram that is to be ignored.
    std::optional<Arrival> receive(const Endpoint& sender, std::string_view packet, double now);
    /// Sends a notice if it can, and returns whether the client is known to get those, so that its WebSocket is not
    /// needed.
    bool send(SocketId socket, std::string_view notice, double now);

private:
    struct Route {
        Route(SocketId own, std::string key)
            : socket(own), cipher(DatagramCipher::End::relay, static_cast<std::uint32_t>(own), std::move(key)) {}

        SocketId socket;
        DatagramCipher cipher;
        Endpoint client;
        std::optional<double> last_heard;
        bool hears_relay = false;  ///< As its newest datagram said.
        RateLimit messages = message_rate;
    };

    Sockets& sockets_;
    int port_;
    std::unordered_map<std::uint32_t, Route> routes_;  ///< By the low bits of their sockets' ids.
};

}  // namespace parlor::remote::relay
