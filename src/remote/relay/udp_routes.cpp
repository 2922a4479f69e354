#include "remote/relay/udp_routes.hpp"

#include <charconv>

#include "platform/system/network.hpp"
#include "remote/relay/protocol.hpp"

namespace parlor::remote::relay {
namespace {

std::string random_key() {
    const std::string digits = random_hex(DatagramCipher::key_size);
    std::string key;
    for (const char* pair = digits.data(); pair != digits.data() + digits.size(); pair += 2) {
        std::uint8_t byte = 0;
        std::from_chars(pair, pair + 2, byte, 16);
        key += static_cast<char>(byte);
    }
    return key;
}

}  // namespace

std::optional<std::string> UdpRoutes::open(SocketId socket) {
    if (port_ == 0) return std::nullopt;
    const std::string key = random_key();
    const auto route = static_cast<std::uint32_t>(socket);
    if (!routes_.try_emplace(route, socket, key).second) return std::nullopt;
    std::string notice;
    append_number(notice, port_, 2);
    append_number(notice, route, 4);
    return notice + key;
}

std::optional<UdpRoutes::Arrival> UdpRoutes::receive(const Endpoint& sender, std::string_view packet, double now) {
    const std::optional<std::uint32_t> number = DatagramCipher::route_of(packet);
    const auto found = number ? routes_.find(*number) : routes_.end();
    if (found == routes_.end()) return std::nullopt;
    Route& route = found->second;
    const std::optional<DatagramCipher::Opened> opened = route.cipher.open(packet);
    if (!opened || opened->payload.empty() || opened->payload.size() > max_udp_payload || !route.messages.allows(now))
        return std::nullopt;
    if (opened->is_newest) {
        route.client = sender;
        route.last_heard = now;
        route.hears_relay = opened->payload[0] != 0;
    }
    return Arrival{route.socket, opened->payload.substr(1)};
}

bool UdpRoutes::send(SocketId socket, std::string_view notice, double now) {
    const auto found = routes_.find(static_cast<std::uint32_t>(socket));
    if (found == routes_.end() || notice.size() > max_udp_payload) return false;
    Route& route = found->second;
    const bool is_heard = route.last_heard && now < *route.last_heard + udp_trust_seconds;
    const std::optional<std::string> packet = is_heard ? route.cipher.seal(notice) : std::nullopt;
    if (packet) sockets_.send_datagram(route.client, *packet);
    return packet && route.hears_relay;
}

}  // namespace parlor::remote::relay
