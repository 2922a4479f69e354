// clang-format off
#include <winsock2.h>
#include <bcrypt.h>
#include <iphlpapi.h>
#include <wincrypt.h>
// clang-format on
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstring>

#include "core/fail.hpp"
#include "files/os/windows.hpp"
#include "platform/system/network.hpp"

namespace parlor {

std::vector<NetworkInterface> network_interfaces() {
    constexpr ULONG flags = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    std::vector<IP_ADAPTER_ADDRESSES> room;
    ULONG bytes = 16 << 10;
    ULONG result = ERROR_BUFFER_OVERFLOW;
    while (result == ERROR_BUFFER_OVERFLOW) {
        room.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        result = GetAdaptersAddresses(AF_INET, flags, nullptr, room.data(), &bytes);
    }
    if (result != NO_ERROR) return {};

    std::vector<NetworkInterface> interfaces;
    for (const IP_ADAPTER_ADDRESSES* adapter = room.data(); adapter != nullptr; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp) continue;
        for (const IP_ADAPTER_UNICAST_ADDRESS* each = adapter->FirstUnicastAddress; each != nullptr;
             each = each->Next) {
            sockaddr_in address{};
            std::memcpy(&address, each->Address.lpSockaddr, sizeof address);
            interfaces.push_back({os::from_wide(adapter->Description)});
            std::memcpy(interfaces.back().address.data(), &address.sin_addr, 4);
        }
    }
    return interfaces;
}

bool listeners_reuse_address() { return false; }

std::vector<std::string> system_authorities() {
    std::vector<std::string> all;
    HCERTSTORE store = CertOpenSystemStoreW(0, L"ROOT");
    if (store == nullptr) return all;
    for (PCCERT_CONTEXT each = nullptr; (each = CertEnumCertificatesInStore(store, each)) != nullptr;)
        all.emplace_back(reinterpret_cast<const char*>(each->pbCertEncoded), each->cbCertEncoded);
    CertCloseStore(store, 0);
    return all;
}

std::string random_hex(std::size_t bytes) {
    std::vector<std::uint8_t> entropy(bytes);
    const NTSTATUS status =
        BCryptGenRandom(nullptr, entropy.data(), static_cast<ULONG>(bytes), BCRYPT_USE_SYSTEM_PREFERRED_RNG);
    if (status != 0) fail("the system gave no random bytes: status {:#x}", static_cast<ULONG>(status));
    return fmt::format("{:02x}", fmt::join(entropy, ""));
}

}  // namespace parlor
