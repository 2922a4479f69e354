#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "platform/system/memory.hpp"
#include "rollback/arena.hpp"

namespace parlor::detail {

/// Looks for memory of a simulation that something outside it holds, which a restore would pull from under its owner.
/// Like a conservative garbage collector, it takes any word that holds a block's address for a pointer.
class Audit {
public:
    /// The roots are the blocks that the engine itself points to. They last as long as the game, so a global may point
    /// to them too.
    using Roots = std::span<const void* const>;

    explicit Audit(const Arena& arena) : arena_(arena) {}

    /// Returns a report if a global or static variable points into the arena. It is cheap enough for each restore.
    std::optional<std::string> check_statics(Roots roots);
    /// Does the same, and also finds any block that the roots do not lead to.
    std::optional<std::string> check_all(Roots roots);
    /// Returns a report if a global or static variable points to one of some blocks that the game has freed.
    std::optional<std::string> check_freed(std::span<const void* const> blocks) const;

private:
    struct Block {
        std::span<const std::byte> bytes;
        bool is_root = false;
        bool is_reached = false;
    };

    void list_blocks(Roots roots);
    Block* block_at(std::uintptr_t address);
    void follow_pointers();
    /// Returns the words of static memory that hold an address in the arena.
    std::vector<const std::byte*> static_pointers() const;
    std::optional<std::string> report_on(std::span<const std::byte* const> pointers, bool only_unreached);

    const Arena& arena_;
    StaticMemory statics_ = find_static_memory();
    std::vector<Block> blocks_;               ///< In the order of their addresses.
    std::vector<std::uint32_t> page_starts_;  ///< For each page of the arena, the first block that ends in it or later.
    /// The static words that were found harmless, and the values that they had.
    std::vector<std::pair<const std::byte*, std::uintptr_t>> harmless_;
};

}  // namespace parlor::detail
