#include "remote/relay/relay.hpp"

#include "core/fail.hpp"
#include "remote/http/place.hpp"
#include "remote/http/url.hpp"

namespace parlor::remote::relay {
namespace {

/// Returns the UDP port that it has taken, or 0.
int open_udp(Server& server, const std::string& address, std::string_view wanted) {
    if (wanted == "off" || (wanted.empty() && !DatagramCipher::is_available())) return 0;
    if (!DatagramCipher::is_available()) fail("this build has no OpenSSL, which a relay needs for UDP");
    if (!wanted.empty()) return server.open_datagrams(place_named(wanted).address, place_named(wanted).port);
    try {
        return server.open_datagrams(address, port_in(server.url()));
    } catch (const Error&) {
        // Clients are told the port, so any other serves on a local network.
        return server.open_datagrams(address, 0);
    }
}

}  // namespace

Relay::Relay(std::string_view listen, const RelayOptions& options) {
    const Place place = place_named(listen);
    const ServerOptions limits{.max_connections = std::max(max_connections, options.max_rooms * max_members),
                               .sends_bytes = true};
    server_.emplace(place.address, place.port, "players", limits);
    server_->start(site_.emplace(server_->sockets(), options, open_udp(*server_, place.address, options.udp)));
}

std::string Relay::url() const {
    constexpr std::string_view scheme = "http";
    const std::string& http = server_->url();
    return "ws" + http.substr(scheme.size(), http.size() - scheme.size() - 1);
}

}  // namespace parlor::remote::relay
