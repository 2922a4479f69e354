#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "core/ownership/simulation_heap.hpp"
#include "rollback/arena.hpp"

namespace parlor::detail {

/// Serves `operator new` and `operator delete` while one game's simulation runs. It adds to an arena what is needed for
/// memory that crosses the line to the devices, in either direction.
class GameHeap final : public SimulationHeap {
public:
    struct Closer {
        void operator()(GameHeap* heap) const { heap->close(); }
    };
    /// A heap lasts after its owner has let go, for as long as any of its blocks is in use, as by a global.
    using Pointer = std::unique_ptr<GameHeap, Closer>;

    static Pointer open(std::size_t limit);

    bool contains(const void* address) const override { return arena.contains(address); }

    /// These two are the replaced operators, for any thread and any side. The first returns null if memory has run out.
    static void* allocate(std::size_t size);
    static void free(void* block);

    /// Frees the blocks that have been deleted outside the simulation, and returns whether there were any.
    bool take_outside_frees() { return has_outside_frees_.load(std::memory_order_relaxed) && free_pending(); }
    /// Says that a snapshot has been taken, or that the one with that number has been restored.
    void on_snapshot();
    void on_restore(std::uint64_t serial);
    /// Frees the ordinary heap's blocks that the simulation has deleted and no snapshot can bring back.
    void free_postponed();
    /// Returns those that a snapshot can bring back.
    std::vector<const void*> postponed_blocks() const;

    Arena arena;
    /// Whether the arena has had no room for a block, which then went to the ordinary heap.
    std::atomic<bool> has_overflowed = false;

private:
    struct Listing;

    /// A block of the ordinary heap that the simulation has deleted, and that a restore may yet give back to it.
    struct Postponed {
        void* block;
        std::uint64_t latest_snapshot;
    };

    explicit GameHeap(std::size_t limit);
    ~GameHeap();

    static GameHeap* running();
    /// Locks the heap if a worker may be using it too.
    std::unique_lock<std::mutex> lock_if_shared() {
        return worker_jobs.load(std::memory_order_acquire) > 0 ? std::unique_lock(mutex_)
                                                               : std::unique_lock<std::mutex>();
    }
    void close();
    void free_from_outside(void* block);
    bool free_pending();
    void postpone(void* block);

    Listing& listing_;
    std::mutex mutex_;
    void* pending_ = nullptr;  ///< The last block that was deleted outside. Each holds the address of the one before.
    std::atomic<bool> has_outside_frees_ = false;
    bool is_closed_ = false;
    std::vector<Postponed> postponed_;
};

}  // namespace parlor::detail
