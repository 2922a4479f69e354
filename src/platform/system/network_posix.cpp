#include <fmt/format.h>
#include <fmt/ranges.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/random.h>
#include <unistd.h>

#include <cstring>
#include <memory>

#include "core/fail.hpp"
#include "files/os/os.hpp"
#include "platform/system/network.hpp"

namespace parlor {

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

bool listeners_reuse_address() { return true; }

std::vector<std::string> system_authorities() { return {}; }

std::string random_hex(std::size_t bytes) {
    std::vector<std::uint8_t> entropy(bytes);
    if (getentropy(entropy.data(), bytes) != 0)
        fail("the system gave no random bytes: {}", os::describe(os::last_error()));
    return fmt::format("{:02x}", fmt::join(entropy, ""));
}

}  // namespace parlor
