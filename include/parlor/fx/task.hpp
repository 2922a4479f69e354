#pragma once

#include <cstdint>
#include <memory>
#include "parlor/core/draw_guard.hpp"

namespace parlor {

class TaskSource;

/// A copyable handle to something that takes time: a future task, a tween, an animation or a transition.
/// It owns nothing, so dropping it stops nothing. Once that work or its owner is gone, the handle is simply done.
/// In `draw`, `cancel` and `finish` throw for the work of a stage, a scene or an actor.
class Task {
public:
    /// One that is done.
    Task() = default;

    /// Whether it has ended, in any way.
    bool done() const;
    /// Stops it where it is, with no further callback. Does nothing if it is done.
    void cancel() const;
    /// Skips to its end state, and runs its callbacks before returning. Does nothing if it is done.
    void finish() const;

    /// Whether they are of the same work.
    bool operator==(const Task& other) const;

    /// For the engine: makes changes throw while it draws.
    void protect_with(const detail::DrawGuard& guard) const;

private:
    friend TaskSource;

    std::weak_ptr<TaskSource> source_;
    std::uint64_t run_ = 0;
};

/// The base of anything that hands out Tasks. It must be owned by a `std::shared_ptr`, and can serve one run after
/// another: the Tasks of a run are done once `end_run` is called, or the source is destroyed.
class TaskSource : public std::enable_shared_from_this<TaskSource>, public detail::Guarded {
public:
    TaskSource() = default;
    TaskSource(const TaskSource&) = delete;
    TaskSource& operator=(const TaskSource&) = delete;
    virtual ~TaskSource() = default;

    /// A handle to the current run.
    Task task();
    void end_run() { ++run_; }

private:
    friend Task;

    /// A Task calls at most one of these, once a run. The run has just ended, and the source outlives the call.
    virtual void on_cancel() = 0;
    virtual void on_finish() = 0;
    /// For a run that can also end with something else, which does not tell the source.
    virtual bool has_lapsed() const { return false; }

    std::uint64_t run_ = 0;
};

}  // namespace parlor
