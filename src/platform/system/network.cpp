#include "platform/system/network.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace parlor {
namespace {

/// How the interfaces of containers, virtual machines and VPNs are named.
constexpr std::array virtual_prefixes{"docker", "br-", "veth", "virbr", "vmnet", "vboxnet",   "lxc", "lxd", "podman",
                                      "cni",    "tun", "tap",  "utun",  "wg",    "tailscale", "zt",  "ppp"};
/// The same on Windows, where the name is that of the driver.
constexpr std::array virtual_drivers{"Hyper-V Virtual", "VirtualBox", "VMware Virtual", "TAP-",
                                     "Wintun",          "WireGuard",  "Tailscale",      "ZeroTier"};

bool is_loopback(const std::array<std::uint8_t, 4>& address) { return address[0] == 127; }
bool is_link_local(const std::array<std::uint8_t, 4>& address) { return address[0] == 169 && address[1] == 254; }

/// Lower is better.
int rank_of(const NetworkInterface& each) {
    const auto names_it = [&](const char* prefix) { return each.name.starts_with(prefix); };
    if (std::ranges::any_of(virtual_prefixes, names_it) || std::ranges::any_of(virtual_drivers, names_it)) return 4;
    if (is_link_local(each.address)) return 3;
    if (!is_nearby(each.address)) return 2;
    return each.address[0] == 192 ? 0 : 1;
}

}  // namespace

std::optional<std::string> lan_address(std::span<const NetworkInterface> interfaces) {
    const NetworkInterface* best = nullptr;
    for (const NetworkInterface& each : interfaces) {
        if (!is_loopback(each.address) && (best == nullptr || rank_of(each) < rank_of(*best))) best = &each;
    }
    return best != nullptr ? std::optional(fmt::format("{}", fmt::join(best->address, "."))) : std::nullopt;
}

bool is_nearby(const std::array<std::uint8_t, 4>& address) {
    return is_loopback(address) || is_link_local(address) || address[0] == 10 ||
           (address[0] == 172 && address[1] / 16 == 1) || (address[0] == 192 && address[1] == 168);
}

}  // namespace parlor
