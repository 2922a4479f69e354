// WebAssembly has one linear memory, so a reservation is an ordinary block. The browser backs it only as it is touched.
#include <cstdlib>

#include "platform/system/memory.hpp"

// The linker puts the program's data between these two.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const std::byte __global_base;
extern "C" const std::byte __data_end;
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace parlor {

std::byte* reserve_memory(std::size_t size) {
    constexpr std::size_t alignment = 4096;
    return static_cast<std::byte*>(std::aligned_alloc(alignment, size));
}

bool commit_memory(std::span<std::byte> /*range*/) { return true; }
void release_memory(std::span<std::byte> range) { std::free(range.data()); }

StaticMemory find_static_memory() { return {nullptr, {{&__global_base, &__data_end}}}; }

}  // namespace parlor
