#include "rollback/arena_image.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace parlor::detail {
namespace {

/// So many pages are kept for the next image, which spares the system's allocator a busy game's turnover.
constexpr std::size_t most_spare_pages = 8192;

/// The pool's pages lie anywhere, so the processor cannot guess the next. An image asks for the one this far ahead.
constexpr std::size_t pages_ahead = 2;

void prefetch_start(const PagePool::Page& page, const std::byte* place) {
    constexpr std::size_t line = 64;
    for (std::size_t offset = 0; offset < 4 * line; offset += line) {
        __builtin_prefetch(page.bytes.data() + offset);
        __builtin_prefetch(place + offset);
    }
    __builtin_prefetch(&page.users);
}

}  // namespace

PagePool::Page* PagePool::take() {
    if (spares_.empty()) spares_.emplace_back(new Page);  // NOLINT(modernize-make-unique): that would clear it.
    Page* const page = spares_.back().release();
    spares_.pop_back();
    page->users = 1;
    ++in_use_;
    return page;
}

void PagePool::release(Page* page) {
    if (--page->users > 0) return;
    --in_use_;
    std::unique_ptr<Page> unused(page);
    if (spares_.size() < most_spare_pages) spares_.push_back(std::move(unused));
}

ArenaImage::ArenaImage(const Arena& arena, std::shared_ptr<PagePool> pool, const ArenaImage* similar)
    : pool_(std::move(pool)) {
    std::span<const Entry> known;
    if (similar != nullptr) known = similar->entries_;
    entries_.reserve(known.size());
    const auto add_page = [&](std::byte* place) {
        while (!known.empty() && known.front().place < place) known = known.subspan(1);
        PagePool::Page* page = !known.empty() && known.front().place == place ? known.front().page : nullptr;
        if (known.size() > pages_ahead) prefetch_start(*known[pages_ahead].page, known[pages_ahead].place);
        if (page != nullptr && std::memcmp(page->bytes.data(), place, Arena::page_size) == 0) {
            ++page->users;
        } else {
            page = pool_->take();
            std::memcpy(page->bytes.data(), place, Arena::page_size);
        }
        entries_.push_back({place, page});
    };
    arena.with_raw_pages([&] {
        arena.each_used_range([&](std::span<std::byte> pages) {
            for (std::size_t offset = 0; offset < pages.size(); offset += Arena::page_size) add_page(&pages[offset]);
        });
    });
}

ArenaImage::~ArenaImage() {
    for (const Entry& entry : entries_) pool_->release(entry.page);
}

void ArenaImage::copy_to(Arena& arena) const {
    arena.with_raw_pages([&] {
        for (const Entry& entry : entries_) std::memcpy(entry.place, entry.page->bytes.data(), Arena::page_size);
    });
}

const std::byte* ArenaImage::find_difference(const Arena& arena) const {
    const std::byte* found = nullptr;
    arena.with_raw_pages([&] {
        const auto changed = std::ranges::find_if(entries_, [](const Entry& entry) {
            return std::memcmp(entry.place, entry.page->bytes.data(), Arena::page_size) != 0;
        });
        if (changed != entries_.end())
            found = std::mismatch(changed->place, changed->place + Arena::page_size, changed->page->bytes.data()).first;
    });
    return found;
}

}  // namespace parlor::detail
