#pragma once

#include <chrono>
#include <cstdint>

#include "parlor/core/random.hpp"

namespace parlor::detail {

/// A number, never 0, that tells one store's handles from another's without a global counter. The time is in it because
/// a later store may have the same address. No game can see it.
inline std::uint32_t make_owner(const void* store) {
    const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
    return Random(now, reinterpret_cast<std::uintptr_t>(store)).next() | 1;
}

}  // namespace parlor::detail
