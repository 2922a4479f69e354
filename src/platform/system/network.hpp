#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace parlor {

/// One that is up, with an IPv4 address.
struct NetworkInterface {
    std::string name{};
    std::array<std::uint8_t, 4> address{};
};

/// Reads the system's list. It contacts nothing.
std::vector<NetworkInterface> network_interfaces();
/// The address that another device in the room is the likeliest to reach; nothing if there is only loopback.
std::optional<std::string> lan_address(std::span<const NetworkInterface> interfaces);
/// Whether it is loopback, link-local or in a private range.
bool is_nearby(const std::array<std::uint8_t, 4>& address);
/// Whether to listen with SO_REUSEADDR. POSIX needs it for a quick restart; on Windows it would share a port in use.
bool listeners_reuse_address();
/// Returns the certificate authorities, in DER, that the system trusts but does not keep where OpenSSL looks.
std::vector<std::string> system_authorities();

/// So many bytes, up to 256, of the system's entropy, in hex. Throws if it has none to give.
std::string random_hex(std::size_t bytes);

}  // namespace parlor
