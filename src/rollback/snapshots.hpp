#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/loop/runtime.hpp"
#include "gfx/resources/resource_history.hpp"
#include "rollback/arena_image.hpp"
#include "rollback/audit.hpp"
#include "rollback/game_heap.hpp"

namespace parlor::detail {

struct RewindHistory;
class Snapshots;

/// Who a snapshot is for, which decides what it holds.
enum class SnapshotUse {
    general,
    player,  ///< It is only for `RestoreKind::game`, so it has nothing of the play.
};

struct SnapshotData {
    /// What `RestoreKind::game` leaves alone.
    struct Play {
        Runtime::Progress progress;
        replay::Journal::Position journal;
        std::vector<Event> queue;
        std::optional<Monkey> monkey;
        std::shared_ptr<RewindHistory> rewind_history;
        std::int64_t console_uses;
    };

    struct Content {
        std::shared_ptr<const ArenaImage> memory;
        std::shared_ptr<const SimulationReferences::Held> shared_data;
        std::shared_ptr<const ResourceHistory::State> graphics;
        std::vector<std::shared_ptr<const void>> subsystems;
        std::optional<Play> play;
    };

    SnapshotData() = default;
    SnapshotData(const SnapshotData&) = delete;
    SnapshotData& operator=(const SnapshotData&) = delete;
    ~SnapshotData();

    Snapshots* owner = nullptr;  ///< Null once the engine has closed, which empties the snapshot.
    std::uint64_t serial = 0;
    std::size_t own_bytes = 0;  ///< Besides the pages, which snapshots share.
    Content content;
};

/// Takes and restores the snapshots of one game, and keeps watch for anything that would make them wrong.
/// All its calls are for the device side.
class Snapshots {
public:
    explicit Snapshots(Runtime& runtime);
    Snapshots(const Snapshots&) = delete;
    Snapshots& operator=(const Snapshots&) = delete;
    ~Snapshots() { close(); }

    GameHeap& heap() { return *heap_; }
    void start();
    void close();

    /// These two are as in Rollback.
    void watch_call(FunctionRef<void()> call);
    void watch_draw(FunctionRef<void()> draw);

    /// Returns why the game can have no snapshot or restore now, if there is a reason.
    std::optional<std::string> obstacle();
    /// Returns whether a snapshot would have to wait, as for a load.
    bool is_unsettled() const { return runtime_.devices().subsystem_list.any(&Subsystem::is_unsettled); }
    std::shared_ptr<const SnapshotData> capture(SnapshotUse use);
    void restore(const SnapshotData& snapshot, RestoreKind kind);
    std::size_t bytes() const { return pool_->bytes() + own_bytes_; }
    /// Returns the size of the simulation's memory at the last snapshot.
    std::size_t simulation_bytes() const { return latest_image_ ? latest_image_->size() : 0; }

    /// The past that the game's players can rewind to. It is part of each snapshot but theirs.
    std::shared_ptr<RewindHistory> rewind_history;

private:
    friend SnapshotData;

    void forget(SnapshotData& snapshot);
    /// Frees the arena's blocks that have been deleted outside the simulation. Between calls, that is a fault.
    void take_outside_frees();
    /// Waits for the workers, and throws if there is an obstacle. `deed` says what cannot be done.
    void prepare(std::string_view deed);
    std::vector<const void*> roots() const;
    void audit();
    void prune();

    Runtime& runtime_;
    const GameHeap::Pointer heap_;
    SnapshotCensus& census_ = *heap_->census;
    const std::shared_ptr<PagePool> pool_ = std::make_shared<PagePool>();
    std::shared_ptr<const ArenaImage> latest_image_;  ///< The one that is most like the arena.
    std::optional<Audit> audit_;                      ///< From the first restore on.
    ResourceHistory* graphics_ = nullptr;
    std::set<SnapshotData*> living_;
    std::size_t own_bytes_ = 0;
    std::optional<std::string> fault_;  ///< The first mistake that has left the game's memory unfit for snapshots.
    bool is_in_call_ = false;
    bool expects_outside_frees_ = true;  ///< An exception or a worker may still hold some of the arena's blocks.
    bool needs_full_audit_ = true;
    bool needs_pruning_ = false;
};

}  // namespace parlor::detail
