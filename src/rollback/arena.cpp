#include "rollback/arena.hpp"

#include <algorithm>
#include <bitset>
#include <cstring>
#include <new>
#include <utility>

#include "platform/system/memory.hpp"
#include "platform/system/sanitizer.hpp"

#ifdef PARLOR_ASAN
#include <sanitizer/asan_interface.h>
#include <sanitizer/lsan_interface.h>
#endif

namespace parlor::detail {
namespace {

constexpr std::size_t block_alignment = 16;
/// Memory is asked of the system in steps of this many bytes, which is a multiple of every system's page.
constexpr std::size_t commit_step = 1 << 18;

constexpr std::array<std::uint16_t, 28> block_sizes{16,   32,   48,   64,   80,   96,   112,  128, 160, 192,
                                                    224,  256,  320,  384,  448,  512,  640,  768, 896, 1024,
                                                    1280, 1536, 1792, 2048, 2336, 2720, 3072, 3264};
constexpr std::size_t largest_in_slab = block_sizes.back();

/// The size class for each multiple of the alignment.
constexpr auto size_classes = [] {
    std::array<std::uint8_t, largest_in_slab / block_alignment + 1> classes{};
    for (std::size_t step = 0; step < classes.size(); ++step) {
        while (block_sizes[classes[step]] < step * block_alignment) ++classes[step];
    }
    return classes;
}();

constexpr std::size_t round_up(std::size_t size, std::size_t step) { return (size + step - 1) / step * step; }

/// Tells AddressSanitizer whether some bytes may be used.
void mark_usable([[maybe_unused]] const void* start, [[maybe_unused]] std::size_t size,
                 [[maybe_unused]] bool is_usable) {
#ifdef PARLOR_ASAN
    is_usable ? __asan_unpoison_memory_region(start, size) : __asan_poison_memory_region(start, size);
#endif
}

/// Returns the offset that a freed block of a slab holds.
[[gnu::no_sanitize_address]] std::uint32_t read_next_freed(const std::byte* block) {
    return *reinterpret_cast<const std::uint32_t*>(block);
}

}  // namespace

Arena::Arena(std::size_t limit) {
    const std::size_t pages = round_up(limit, commit_step) / page_size;
    const std::size_t table = round_up(table_size(pages), commit_step);
    std::byte* const start = reserve_memory(table + pages * page_size);
    if (start == nullptr) return;
    range_ = {start, table + pages * page_size};
    if (!commit_memory(range_.first(table))) return;

    header_ = new (start) Header{};
    header_->slabs.fill(none);
    header_->free_runs.fill(none);
    runs_ = reinterpret_cast<Run*>(header_ + 1);
    pages_ = start + table;
    page_limit_ = pages;
#ifdef PARLOR_ASAN
    __lsan_register_root_region(range_.data(), range_.size());
#endif
}

Arena::~Arena() {
    if (range_.empty()) return;
    mark_usable(pages_, committed_pages_ * page_size, true);
#ifdef PARLOR_ASAN
    if (header_ != nullptr) __lsan_unregister_root_region(range_.data(), range_.size());
#endif
    release_memory(range_);
}

void* Arena::allocate(std::size_t size) {
    if (header_ == nullptr) return nullptr;
    std::byte* block = nullptr;
    std::size_t room = 0;
    if (size > largest_in_slab) {
        const Run* run =
            size <= page_limit_ * page_size ? take_run((size + page_size - 1) / page_size, Use::large) : nullptr;
        if (run == nullptr) return nullptr;
        block = start_of(*run);
        room = std::size_t{run->pages} * page_size;
    } else {
        const std::size_t size_class = size_classes[(size + block_alignment - 1) / block_alignment];
        std::uint32_t& list = header_->slabs[size_class];
        Run* const slab = list != none ? &runs_[list] : add_slab(size_class);
        if (slab == nullptr) return nullptr;
        if (slab->freed != none) {
            block = start_of(*slab) + slab->freed;
            slab->freed = read_next_freed(block);
        } else {
            block = start_of(*slab) + slab->unused;
            slab->unused += slab->block_size;
        }
        room = slab->block_size;
        ++slab->live_blocks;
        if (is_full(*slab)) unlink(list, *slab);
    }
    ++header_->live_blocks;
    if (clears_blocks) {
        mark_usable(block, room, true);
        std::memset(block, 0, room);
        mark_usable(block, room, false);
    }
    mark_usable(block, size, true);
    return block;
}

void Arena::free(void* block) {
    auto* const bytes = static_cast<std::byte*>(block);
    Run& run = runs_[runs_[static_cast<std::size_t>(bytes - pages_) / page_size].first];
    --header_->live_blocks;
    if (run.use == Use::large) return give_back(run);

    std::uint32_t& list = header_->slabs[run.size_class];
    if (is_full(run)) link(list, run);
    mark_usable(block, block_alignment, true);
    const std::uint32_t next = std::exchange(run.freed, static_cast<std::uint32_t>(bytes - start_of(run)));
    std::memcpy(block, &next, sizeof next);
    mark_usable(block, run.block_size, false);
    // The last slab of a size is kept, or one block that comes and goes would make a slab each time.
    if (--run.live_blocks > 0 || (run.next == none && run.previous == none)) return;
    unlink(list, run);
    give_back(run);
}

void Arena::link(std::uint32_t& list, Run& run) {
    run.previous = none;
    run.next = std::exchange(list, run.first);
    if (run.next != none) runs_[run.next].previous = run.first;
}

void Arena::unlink(std::uint32_t& list, const Run& run) {
    (run.previous != none ? runs_[run.previous].next : list) = run.next;
    if (run.next != none) runs_[run.next].previous = run.previous;
}

Arena::Run* Arena::add_slab(std::size_t size_class) {
    const std::uint16_t size = block_sizes[size_class];
    Run* const slab = take_run(size <= 512 ? 1 : (size <= 1024 ? 2 : 4), Use::slab);
    if (slab == nullptr) return nullptr;
    slab->block_size = size;
    slab->size_class = static_cast<std::uint8_t>(size_class);
    link(header_->slabs[size_class], *slab);
    return slab;
}

Arena::Run* Arena::take_run(std::size_t pages, Use use) {
    const auto wanted = static_cast<std::uint32_t>(pages);
    const Run* best = nullptr;
    for (std::uint32_t list = std::min(wanted, run_lists) - 1; list < run_lists && best == nullptr; ++list) {
        for (std::uint32_t each = header_->free_runs[list]; each != none; each = runs_[each].next) {
            if (runs_[each].pages >= wanted && (best == nullptr || runs_[each].pages < best->pages))
                best = &runs_[each];
            if (list + 1 < run_lists) break;
        }
    }

    const std::uint32_t first = best != nullptr ? best->first : header_->top;
    if (best != nullptr) {
        unlink(list_for_run(best->pages), *best);
        if (best->pages > wanted) add_free_run(first + wanted, best->pages - wanted);
    } else if (commit_up_to(std::size_t{first} + pages)) {
        header_->top += wanted;
    } else {
        return nullptr;
    }
    for (Run& entry : std::span(runs_ + first, pages)) entry.first = first;
    runs_[first] = {first, wanted, none, none, none, 0, 0, 0, 0, use};
    return &runs_[first];
}

void Arena::add_free_run(std::uint32_t first, std::uint32_t pages) {
    runs_[first + pages - 1].first = first;
    runs_[first] = {first, pages, none, none, none, 0, 0, 0, 0, Use::free};
    link(list_for_run(pages), runs_[first]);
}

void Arena::give_back(const Run& run) {
    mark_usable(start_of(run), std::size_t{run.pages} * page_size, false);
    std::uint32_t first = run.first;
    std::uint32_t end = first + run.pages;
    if (const Run* before = first > 0 ? &runs_[runs_[first - 1].first] : nullptr;
        before != nullptr && before->use == Use::free) {
        unlink(list_for_run(before->pages), *before);
        first = before->first;
    }
    if (end == header_->top) {
        header_->top = first;
        return;
    }
    if (const Run& after = runs_[end]; after.use == Use::free) {
        unlink(list_for_run(after.pages), after);
        end += after.pages;
    }
    add_free_run(first, end - first);
}

bool Arena::commit_up_to(std::size_t top) {
    if (top <= committed_pages_) return true;
    if (top > page_limit_) return false;
    const std::size_t pages = round_up(top, commit_step / page_size);
    const std::span<std::byte> added(pages_ + committed_pages_ * page_size, (pages - committed_pages_) * page_size);
    if (!commit_memory(added)) return false;
    mark_usable(added.data(), added.size(), false);
    committed_pages_ = pages;
    return true;
}

void Arena::each_used_range(FunctionRef<void(std::span<std::byte>)> visit) const {
    if (header_ == nullptr) return;
    visit(range_.first(round_up(table_size(header_->top), page_size)));
    std::size_t first = 0;
    for (std::size_t page = 0; page <= header_->top; page += page < header_->top ? runs_[page].pages : 1) {
        if (page < header_->top && runs_[page].use != Use::free) continue;
        if (page > first) visit({pages_ + first * page_size, (page - first) * page_size});
        if (page < header_->top) first = page + runs_[page].pages;
    }
}

void Arena::each_block(FunctionRef<void(std::span<std::byte>)> visit) const {
    for (std::size_t page = 0; header_ != nullptr && page < header_->top; page += runs_[page].pages) {
        const Run& run = runs_[page];
        std::byte* const start = start_of(run);
        if (run.use == Use::large) visit({start, std::size_t{run.pages} * page_size});
        if (run.use != Use::slab) continue;
        std::bitset<page_size / block_alignment> is_freed;
        for (std::uint32_t offset = run.freed; offset != none; offset = read_next_freed(start + offset))
            is_freed[offset / run.block_size] = true;
        for (std::size_t index = 0; index * run.block_size < run.unused; ++index) {
            if (!is_freed[index]) visit({start + index * run.block_size, run.block_size});
        }
    }
}

void Arena::with_raw_pages(FunctionRef<void()> body) const {
    mark_usable(pages_, committed_pages_ * page_size, true);
    body();
#ifdef PARLOR_ASAN
    mark_usable(pages_, committed_pages_ * page_size, false);
    each_block([](std::span<std::byte> block) { mark_usable(block.data(), block.size(), true); });
#endif
}

}  // namespace parlor::detail
