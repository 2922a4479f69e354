#include <windows.h>

#include "platform/system/memory.hpp"

namespace parlor {

std::byte* reserve_memory(std::size_t size) {
    return static_cast<std::byte*>(VirtualAlloc(nullptr, size, MEM_RESERVE, PAGE_NOACCESS));
}

bool commit_memory(std::span<std::byte> range) {
    return VirtualAlloc(range.data(), range.size(), MEM_COMMIT, PAGE_READWRITE) != nullptr;
}

void release_memory(std::span<std::byte> range) { VirtualFree(range.data(), 0, MEM_RELEASE); }

StaticMemory find_static_memory() {
    const auto* program = reinterpret_cast<const std::byte*>(GetModuleHandleW(nullptr));
    const auto* headers = reinterpret_cast<const IMAGE_NT_HEADERS*>(
        program + reinterpret_cast<const IMAGE_DOS_HEADER*>(program)->e_lfanew);
    StaticMemory found{program};
    for (const IMAGE_SECTION_HEADER& section :
         std::span(IMAGE_FIRST_SECTION(headers), headers->FileHeader.NumberOfSections)) {
        if ((section.Characteristics & IMAGE_SCN_MEM_WRITE) != 0)
            found.ranges.emplace_back(program + section.VirtualAddress, section.Misc.VirtualSize);
    }
    return found;
}

}  // namespace parlor
