#pragma once

#include <cstddef>
#include <memory>

#include "core/ownership/simulation_heap.hpp"
#include "engine/subsystems/subsystem.hpp"
#include "parlor/core/function_ref.hpp"

namespace parlor::detail {

class Runtime;
struct SnapshotData;

/// What a Runtime needs of the module `rollback`, which comes after the engine and which a game need not link. Only the
/// first window of a game that a factory has made has one. All its calls are for the device side.
class Rollback {
public:
    Rollback() = default;
    Rollback(const Rollback&) = delete;
    Rollback& operator=(const Rollback&) = delete;
    virtual ~Rollback() = default;

    virtual SimulationHeap& heap() = 0;
    /// Runs when the devices have opened, before the game's `init`.
    virtual void start() = 0;
    /// Empties all snapshots, before the devices close.
    virtual void close() = 0;

    /// Runs a call of the engine's, in which the simulation may change.
    virtual void watch_call(FunctionRef<void()> call) = 0;
    /// Runs a frame's drawing, in which it must not.
    virtual void watch_draw(FunctionRef<void()> draw) = 0;
    /// Runs the steps of a tick, or while the console rewinds, undoes one.
    virtual void step() = 0;
    virtual bool is_rewinding() const = 0;
    /// Goes back to the console's last snapshot before this tick. Returns false if there is none.
    virtual bool undo_tick() = 0;

    /// Returns whether `capture` would neither throw nor wait.
    virtual bool can_capture() = 0;
    virtual std::shared_ptr<const SnapshotData> capture() = 0;
    /// Changes nothing if it throws.
    virtual void restore(const SnapshotData& snapshot, RestoreKind kind) = 0;
    /// Returns about how much memory all the snapshots take together.
    virtual std::size_t bytes() const = 0;
};

/// Null unless the program links parlor::rollback. The runtime has only its launch when it calls this.
extern std::unique_ptr<Rollback> (*make_rollback)(Runtime& runtime);

}  // namespace parlor::detail
