#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "parlor/core/function_ref.hpp"

namespace parlor::detail {

/// An allocator whose blocks and bookkeeping all lie in one range of addresses that never moves. So a copy of the pages
/// that are in use is all of its state, and copying them back undoes whatever has happened since. It is for one thread.
///
/// Small blocks are cut from slabs, each of which holds one size. A large block is a run of pages of its own.
class Arena {
public:
    static constexpr std::size_t page_size = 4096;

    /// The blocks may take up to `limit` bytes. If the system gives no addresses, the arena has room for none.
    explicit Arena(std::size_t limit);
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;
    ~Arena();

    /// Returns null if there is no room. Each block is aligned to 16 bytes.
    void* allocate(std::size_t size);
    void free(void* block);

    std::span<std::byte> range() const { return range_; }
    bool contains(const void* address) const {
        return reinterpret_cast<std::uintptr_t>(address) - reinterpret_cast<std::uintptr_t>(range_.data()) <
               range_.size();
    }
    bool is_empty() const { return header_ == nullptr || header_->live_blocks == 0; }

    /// Visits the runs of pages that make up the arena's state, in the order of their addresses.
    void each_used_range(FunctionRef<void(std::span<std::byte> pages)> visit) const;
    /// Visits the blocks that are allocated, in the order of their addresses. Each may be larger than was asked for.
    void each_block(FunctionRef<void(std::span<std::byte> block)> visit) const;
    /// Runs a function that reads or overwrites whole pages, which AddressSanitizer would otherwise report.
    void with_raw_pages(FunctionRef<void()> body) const;

    /// Whether each new block is filled with zeros, so that an audit is not misled by the pointers that it once held.
    bool clears_blocks = false;

private:
    static constexpr std::uint32_t none = 0xffffffff;
    static constexpr std::size_t class_count = 28;
    /// Free runs of up to so many pages have a list for each length, and longer ones share the last list.
    static constexpr std::uint32_t run_lists = 32;

    enum class Use : std::uint8_t { free, large, slab };

    /// Describes a run of pages, in the entry of its first page. The other pages' entries have only `first`, and in a
    /// free run only the last one has even that.
    struct Run {
        std::uint32_t first;
        std::uint32_t pages;
        std::uint32_t next;  ///< In a list of free runs, or of slabs that have room.
        std::uint32_t previous;
        std::uint32_t freed;   ///< The offset in a slab of the block that was freed last, which holds that of the next.
        std::uint32_t unused;  ///< The offset in a slab from which no block has been given out yet.
        std::uint16_t block_size;
        std::uint16_t live_blocks;
        std::uint8_t size_class;
        Use use;
    };

    /// The start of the range. The table of runs follows it, and the pages for blocks follow that.
    struct Header {
        std::size_t live_blocks;
        std::uint32_t top;  ///< No page from this one on is in a run.
        std::array<std::uint32_t, class_count> slabs;
        std::array<std::uint32_t, run_lists> free_runs;
    };

    static bool is_full(const Run& slab) {
        return slab.freed == none && slab.unused + slab.block_size > slab.pages * page_size;
    }
    std::byte* start_of(const Run& run) const { return pages_ + std::size_t{run.first} * page_size; }
    std::uint32_t& list_for_run(std::uint32_t pages) { return header_->free_runs[std::min(pages, run_lists) - 1]; }
    void link(std::uint32_t& list, Run& run);
    void unlink(std::uint32_t& list, const Run& run);

    Run* add_slab(std::size_t size_class);
    Run* take_run(std::size_t pages, Use use);
    void add_free_run(std::uint32_t first, std::uint32_t pages);
    void give_back(const Run& run);
    bool commit_up_to(std::size_t top);
    std::size_t table_size(std::size_t pages) const { return sizeof(Header) + pages * sizeof(Run); }

    std::span<std::byte> range_;
    Header* header_ = nullptr;
    Run* runs_ = nullptr;
    std::byte* pages_ = nullptr;
    std::size_t page_limit_ = 0;
    std::size_t committed_pages_ = 0;
};

}  // namespace parlor::detail
