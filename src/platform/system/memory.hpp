#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace parlor {

/// Reserves addresses for memory that will never move. Returns null if the system refuses.
std::byte* reserve_memory(std::size_t size);
/// Makes a reserved range usable. Returns false if the system has no memory for it.
bool commit_memory(std::span<std::byte> range);
/// Gives back all of a range that `reserve_memory` returned.
void release_memory(std::span<std::byte> range);

/// Where the program keeps its global and static variables. Those of shared libraries are not included.
struct StaticMemory {
    const std::byte* program_start = nullptr;  ///< The addresses in a list of the program's symbols count from here.
    std::vector<std::span<const std::byte>> ranges{};
};

StaticMemory find_static_memory();

}  // namespace parlor
