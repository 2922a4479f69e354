#include <sys/mman.h>

#include "platform/system/memory.hpp"

namespace parlor {

std::byte* reserve_memory(std::size_t size) {
    void* const start = mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return start != MAP_FAILED ? static_cast<std::byte*>(start) : nullptr;
}

bool commit_memory(std::span<std::byte> range) {
    return mprotect(range.data(), range.size(), PROT_READ | PROT_WRITE) == 0;
}

void release_memory(std::span<std::byte> range) { munmap(range.data(), range.size()); }

}  // namespace parlor
