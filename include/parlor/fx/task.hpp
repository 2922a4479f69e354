#pragma once

#include <cstdint>
#include <memory>
#include "parlor/core/draw_guard.hpp"

namespace parlor {

class TaskSource;

/// A copyable handle to work that takes time: a timer, a tween, an animation or a transition. It owns nothing, so
/// discarding it does not stop the work. Once the work or its owner is gone, the handle is simply done. During `draw`,
/// `cancel` and `finish` throw for the work of a Stage, a scene or an actor.
class Task {
public:
    /// Makes a handle that is already done.
    Task() = default;

    /// Returns whether the work has ended, in any way.
    bool done() const;
    /// Stops the work where it is, with no further callback. Does nothing if it is done.
    void cancel() const;
    /// Skips the work to its end state, and runs its callbacks before returning. Does nothing if it is done.
    void finish() const;

    /// Returns whether two handles refer to the same work.
    bool operator==(const Task& other) const;

    /// For the engine: makes changes to the work throw during `draw`.
    void protect_with(const detail::DrawGuard& guard) const;

private:
    friend TaskSource;

    std::weak_ptr<TaskSource> source_;
    std::uint64_t run_ = 0;
};

/// The base class for work that hands out Tasks. It must be owned by a `std::shared_ptr`, and can serve one run after
/// another. The Tasks of a run are done once `end_run` is called, or the source is destroyed.
class TaskSource : public std::enable_shared_from_this<TaskSource>, public detail::Guarded {
public:
    TaskSource() = default;
    TaskSource(const TaskSource&) = delete;
    TaskSource& operator=(const TaskSource&) = delete;
    virtual ~TaskSource() = default;

    /// Returns a handle to the current run.
    Task task();
    /// Ends the current run, which makes its Tasks done, and starts the next.
    void end_run() { ++run_; }

private:
    friend Task;

    /// Override it to stop the work. `Task::cancel` calls it just after ending the run, and keeps the source alive
    /// meanwhile. At most one of `on_cancel` and `on_finish` is called for each run.
    virtual void on_cancel() = 0;
    /// Override it to skip the work to its end. `Task::finish` calls it just after ending the run, and keeps the source
    /// alive meanwhile.
    virtual void on_finish() = 0;
    /// Override it to return true when something else has ended the run without notifying the source.
    virtual bool has_lapsed() const { return false; }

    std::uint64_t run_ = 0;
};

}  // namespace parlor
