#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "rollback/arena.hpp"

namespace parlor::detail {

/// Holds the pages of all the images of one arena. They are counted without atomics, so use them on one thread.
class PagePool {
public:
    struct Page {
        alignas(64) std::array<std::byte, Arena::page_size> bytes;
        std::uint32_t users;
    };

    /// Returns a page that has one user.
    Page* take();
    void release(Page* page);
    /// Returns the memory that the pages in use take.
    std::size_t bytes() const { return in_use_ * sizeof(Page); }

private:
    std::vector<std::unique_ptr<Page>> spares_;
    std::size_t in_use_ = 0;
};

/// A copy of an arena's state.
class ArenaImage {
public:
    /// Shares the pages that have not changed with `similar`, which may be null.
    ArenaImage(const Arena& arena, std::shared_ptr<PagePool> pool, const ArenaImage* similar);
    ArenaImage(const ArenaImage&) = delete;
    ArenaImage& operator=(const ArenaImage&) = delete;
    ~ArenaImage();

    /// Puts the arena that it was made of back as it was.
    void copy_to(Arena& arena) const;
    /// Returns the first byte of that arena that is no longer as it was, or null if there is none.
    const std::byte* find_difference(const Arena& arena) const;
    /// Returns how many bytes of the arena it has.
    std::size_t size() const { return entries_.size() * Arena::page_size; }
    /// Returns the memory that it takes besides its pages.
    std::size_t index_bytes() const { return entries_.capacity() * sizeof(Entry); }

private:
    struct Entry {
        std::byte* place;
        PagePool::Page* page;
    };

    std::shared_ptr<PagePool> pool_;
    std::vector<Entry> entries_;  ///< In the order of their places.
};

}  // namespace parlor::detail
