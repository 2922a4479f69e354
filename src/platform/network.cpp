#include "platform/network.hpp"

#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/random.h>

#include <algorithm>
#include <cstring>
#include <memory>

#include "core/fail.hpp"
#include "files/os.hpp"

namespace parlor {
namespace {

/// How the interfaces of containers, virtual machines and VPNs are named.
constexpr std::array virtual_prefixes{"docker", "br-", "veth", "virbr", "vmnet", "vboxnet",   "lxc", "lxd", "podman",
                                      "cni",    "tun", "tap",  "utun",  "wg",    "tailscale", "zt",  "ppp"};

bool is_loopback(const std::array<std::uint8_t, 4>& address) { return address[0] == 127; }
bool is_link_local(const std::array<std::uint8_t, 4>& address) { return address[0] == 169 && address[1] == 254; }

/// Lower is better.
int rank_of(const NetworkInterface& each) {
    const auto names_it = [&](const char* prefix) { return each.name.starts_with(prefix); };
    if (std::ranges::any_of(virtual_prefixes, names_it)) return 4;
    if (is_link_local(each.address)) return 3;
    if (!is_nearby(each.address)) return 2;
    return each.address[0] == 192 ? 0 : 1;
}

}  // namespace

std::vector<NetworkInterface> network_interfaces() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);

    std::vector<NetworkInterface> interfaces;
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        constexpr unsigned working = IFF_UP | IFF_RUNNING;
        if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
        if ((each->ifa_flags & working) != working) continue;
        sockaddr_in address{};
        std::memcpy(&address, each->ifa_addr, sizeof address);
        interfaces.push_back({each->ifa_name});
        std::memcpy(interfaces.back().address.data(), &address.sin_addr, 4);
    }
    return interfaces;
}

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

std::string random_hex(std::size_t bytes) {
    std::vector<std::uint8_t> entropy(bytes);
    if (getentropy(entropy.data(), bytes) != 0)
        fail("the system gave no random bytes: {}", os::describe(os::last_error()));
    return fmt::format("{:02x}", fmt::join(entropy, ""));
}

}  // namespace parlor
