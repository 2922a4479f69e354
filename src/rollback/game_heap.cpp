#include "rollback/game_heap.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "core/ownership/simulation_references.hpp"

namespace parlor::detail {
namespace {

/// The last few blocks that this thread has taken from the ordinary heap since a snapshot. No snapshot can point to
/// those, so the simulation frees them at once. That is what becomes of most values that a device's call returns.
struct YoungBlocks {
    std::array<void*, 32> blocks{};
    std::size_t count = 0;
};
constinit thread_local YoungBlocks young;

[[gnu::no_sanitize_address]] void set_link(void* block, void* next) { *static_cast<void**>(block) = next; }
[[gnu::no_sanitize_address]] void* link_of(void* block) { return *static_cast<void**>(block); }

}  // namespace

/// Tells any thread which heap an address is in, with no lock. Listings are used again, and never freed.
struct GameHeap::Listing {
    static Listing& claim(GameHeap& heap) {
        Listing* listing = first.load();
        for (GameHeap* nobody = nullptr; listing != nullptr && !listing->heap.compare_exchange_strong(nobody, &heap);
             nobody = nullptr)
            listing = listing->next;
        if (listing == nullptr) {
            listing = new Listing{.heap = &heap, .next = first.load()};
            while (!first.compare_exchange_weak(listing->next, listing)) {
            }
        }
        listing->start = reinterpret_cast<std::uintptr_t>(heap.arena.range().data());
        listing->size = heap.arena.range().size();
        return *listing;
    }

    static GameHeap* owner_of(const void* block) {
        for (const Listing* each = first.load(); each != nullptr; each = each->next) {
            const std::uintptr_t start = each->start;
            // The start is read again, in case another heap has taken over the listing in between.
            if (reinterpret_cast<std::uintptr_t>(block) - start < each->size && each->start == start) return each->heap;
        }
        return nullptr;
    }

    static constinit inline std::atomic<Listing*> first = nullptr;

    std::atomic<GameHeap*> heap = nullptr;
    Listing* next = nullptr;
    std::atomic<std::uintptr_t> start = 0;
    std::atomic<std::size_t> size = 0;
};

GameHeap::Pointer GameHeap::open(std::size_t limit) { return Pointer(new GameHeap(limit)); }

GameHeap::GameHeap(std::size_t limit) : arena(limit), listing_(Listing::claim(*this)) {}

GameHeap::~GameHeap() {
    listing_.size = 0;
    listing_.heap = nullptr;
}

GameHeap* GameHeap::running() {
    const SimulationReferences* simulation = current_simulation();
    return simulation != nullptr ? static_cast<GameHeap*>(simulation->heap) : nullptr;
}

void* GameHeap::allocate(std::size_t size) {
    if (GameHeap* heap = running()) {
        const std::unique_lock lock = heap->lock_if_shared();
        if (void* block = heap->arena.allocate(size)) return block;
        void* const block = std::malloc(std::max<std::size_t>(size, 1));
        if (block != nullptr) heap->has_overflowed = true;
        return block;
    }
    return young.blocks[young.count++ % young.blocks.size()] = std::malloc(std::max<std::size_t>(size, 1));
}

void GameHeap::free(void* block) {
    GameHeap* const heap = running();
    if (heap != nullptr && heap->arena.contains(block)) {
        const std::unique_lock lock = heap->lock_if_shared();
        return heap->arena.free(block);
    }
    if (block == nullptr) return;
    if (GameHeap* owner = Listing::owner_of(block)) return owner->free_from_outside(block);
    if (heap != nullptr && heap->census->is_any && std::ranges::count(young.blocks, block) == 0)
        return heap->postpone(block);
    std::free(block);
}

void GameHeap::free_from_outside(void* block) {
    std::unique_lock lock(mutex_);
    if (!is_closed_) {
        set_link(block, std::exchange(pending_, block));
        has_outside_frees_ = true;
        return;
    }
    arena.free(block);
    if (!arena.is_empty()) return;
    lock.unlock();
    delete this;
}

bool GameHeap::free_pending() {
    const std::scoped_lock lock(mutex_);
    while (pending_ != nullptr) arena.free(std::exchange(pending_, link_of(pending_)));
    return has_outside_frees_.exchange(false);
}

void GameHeap::close() {
    for (const Postponed& each : std::exchange(postponed_, {})) std::free(each.block);
    std::unique_lock lock(mutex_);
    while (pending_ != nullptr) arena.free(std::exchange(pending_, link_of(pending_)));
    is_closed_ = true;
    if (!arena.is_empty()) return;
    lock.unlock();
    delete this;
}

void GameHeap::postpone(void* block) {
    const DeviceScope device_side;
    const std::unique_lock lock = lock_if_shared();
    postponed_.push_back({block, census->latest});
}

void GameHeap::on_snapshot() { young = {}; }

void GameHeap::on_restore(std::uint64_t serial) {
    young = {};
    std::erase_if(postponed_, [serial](const Postponed& each) { return each.latest_snapshot >= serial; });
}

std::vector<const void*> GameHeap::postponed_blocks() const {
    std::vector<const void*> blocks(postponed_.size());
    std::ranges::transform(postponed_, blocks.begin(), &Postponed::block);
    return blocks;
}

void GameHeap::free_postponed() {
    const std::unique_lock lock = lock_if_shared();
    const auto needed = std::ranges::find_if(
        postponed_, [this](const Postponed& each) { return census->any_up_to(each.latest_snapshot); });
    for (const Postponed& each : std::span(postponed_.begin(), needed)) std::free(each.block);
    postponed_.erase(postponed_.begin(), needed);
}

}  // namespace parlor::detail
