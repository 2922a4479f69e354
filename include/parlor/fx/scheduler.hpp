#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "parlor/core/color.hpp"
#include "parlor/core/easing.hpp"
#include "parlor/core/vec2.hpp"
#include "parlor/fx/duration.hpp"
#include "parlor/fx/task.hpp"

namespace parlor {

namespace detail {
class JobList;
class TweenClaims;
struct SceneState;
}  // namespace detail

/// The value of `times` that repeats a timer or a tween without end.
inline constexpr int forever = -1;

/// The options of `Scheduler::after`.
struct TaskOptions {
    /// Any number, such as an entity's id, by which jobs are dropped, transferred and paused.
    std::uint64_t owner = 0;
};

/// The options of `Scheduler::every`.
struct RepeatOptions {
    int times = forever;  ///< How many calls to make, or `forever`.
    /// Any number, such as an entity's id, by which jobs are dropped, transferred and paused.
    std::uint64_t owner = 0;
};

/// The options of a tween.
struct TweenOptions {
    Ease ease = Ease::linear;  ///< The easing curve.
    Duration delay{};          ///< The wait before the tween first plays. Nothing is written during it.
    int times = 1;             ///< How many times the tween plays, or `forever`.
    bool ping_pong = false;    ///< Each play goes there and back, takes twice as long, and ends at the start.
    std::function<void()> on_complete{};  ///< Runs after the last value is written, but not if the tween is cancelled.
    std::uint64_t owner = 0;              ///< Any number, by which jobs are dropped, transferred and paused.
    /// For a tween with a setter: an address that identifies what it changes. A later tween with the same address
    /// cancels this one, so the object there must outlive the tween.
    const void* target = nullptr;
};

/// Runs timers and tweens, which are called jobs, in the order in which they were made. "After N ticks" means in tick
/// now + N.
///
/// A callback may schedule, cancel, finish, drop or transfer any job, but advancing the scheduler from a callback
/// throws. A job that is made while jobs of its kind are being advanced waits for the next such call.
class Scheduler {
public:
    /// Makes a scheduler whose ticks last `dt` seconds.
    explicit Scheduler(float dt = 1.0f / 60);
    /// Takes over another scheduler's jobs, and its paused state.
    Scheduler(Scheduler&& other) noexcept = default;
    /// Cancels this scheduler's jobs, and takes over the other's.
    Scheduler& operator=(Scheduler&& other) noexcept;
    ~Scheduler();

    /// Calls `callback` once, after a delay. The Task's `finish` runs the callback at once.
    Task after(Duration delay, std::function<void()> callback, const TaskOptions& options = {});
    /// Calls `callback` repeatedly, starting one interval from now. The Task's `finish` makes the remaining calls, or
    /// just stops an endless timer.
    Task every(Duration interval, std::function<void()> callback, const RepeatOptions& options = {});

    /// Tweens a number by calling `set` in each tick: with `from` in this one, and exactly `to` in tick now + duration.
    Task tween(float from, float to, Duration duration, std::function<void(float)> set, TweenOptions options = {});
    /// Tweens a vector by calling `set` in each tick: with `from` in this one, and exactly `to` in tick now + duration.
    Task tween(Vec2 from, Vec2 to, Duration duration, std::function<void(Vec2)> set, TweenOptions options = {});
    /// Tweens a colour by calling `set` in each tick: with `from` in this one, and exactly `to` in tick now + duration.
    Task tween(Color from, Color to, Duration duration, std::function<void(Color)> set, TweenOptions options = {});
    /// Tweens a variable from the value that it has when the delay ends, and at that time cancels any other tween of
    /// it. The variable must stay at its address until the tween is done. A scheduler cannot check that, but the
    /// `tween` of a scene or an actor does.
    Task tween(float& variable, float to, Duration duration, TweenOptions options = {});
    /// Tweens a vector variable from the value that it has when the delay ends, and at that time cancels any other
    /// tween of it. The variable must stay at its address until the tween is done.
    Task tween(Vec2& variable, Vec2 to, Duration duration, TweenOptions options = {});
    /// Tweens a colour variable from the value that it has when the delay ends, and at that time cancels any other
    /// tween of it. The variable must stay at its address until the tween is done.
    Task tween(Color& variable, Color to, Duration duration, TweenOptions options = {});

    /// Calls `advance_tweens`, `run_due_tasks` and `next_tick`. Call it once a tick, after the game's own update.
    void update();
    /// Writes this tick's value of each tween. This is the first step of `update`.
    void advance_tweens();
    /// Runs the timers that are due in this tick. This is the second step of `update`.
    void run_due_tasks();
    /// Moves on to the next tick, and releases the callbacks of the jobs that are done. This is the last step of
    /// `update`.
    void next_tick();

    /// Stops time for all jobs, except those whose owner makes `exempt` return true. That function is called for each
    /// job at each step.
    void pause(std::function<bool(std::uint64_t owner)> exempt = {});
    /// Restarts time after `pause`.
    void resume();
    bool paused() const;

    /// Cancels an owner's jobs, at a cost that does not grow with the number of others.
    void drop(std::uint64_t owner);
    /// Moves an owner's jobs to another scheduler, with the ticks that they have left, and gives them a new owner.
    /// Their Tasks stay valid.
    void transfer(std::uint64_t owner, Scheduler& destination, std::uint64_t new_owner);
    /// Cancels every job.
    void clear();
    /// Counts the jobs that are not done.
    int pending() const;
    /// Returns the length of a tick, in seconds.
    float dt() const { return dt_; }

private:
    friend detail::SceneState;

    /// The tweens of schedulers that share their claims take over from each other.
    Scheduler(float dt, std::shared_ptr<detail::TweenClaims> claims);

    const std::shared_ptr<detail::JobList>& jobs();

    float dt_;
    std::shared_ptr<detail::JobList> jobs_;  ///< Null until it is needed.
};

}  // namespace parlor
