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

/// The number of repeats that never runs out.
inline constexpr int forever = -1;

struct TaskOptions {
    std::uint64_t owner = 0;  ///< Any number, such as an entity's id, by which jobs are dropped, moved and paused.
};

struct RepeatOptions {
    int times = forever;
    std::uint64_t owner = 0;
};

struct TweenOptions {
    Ease ease = Ease::linear;
    Duration delay{};                     ///< Before the first turn. Nothing is written meanwhile.
    int times = 1;                        ///< How many turns, or `forever`.
    bool ping_pong = false;               ///< A turn goes there and back, takes twice as long, and ends at the start.
    std::function<void()> on_complete{};  ///< After the last value is written. Not after a cancel.
    std::uint64_t owner = 0;
    /// An address that stands for what a tween with a function changes. A later tween with the same one cancels it, so
    /// what is there must outlast the tween.
    const void* target = nullptr;
};

/// Runs future tasks and tweens, in the order in which they were made. "After N ticks" means in tick now + N.
///
/// A callback may schedule, cancel, finish, drop or transfer anything; only advancing the scheduler throws there.
/// A job that is made while its kind is being advanced waits for the next such call.
class Scheduler {
public:
    /// `dt` is the length of a tick, in seconds.
    explicit Scheduler(float dt = 1.0f / 60);
    /// The jobs and the pause go with it.
    Scheduler(Scheduler&& other) noexcept = default;
    /// Cancels the jobs that were here.
    Scheduler& operator=(Scheduler&& other) noexcept;
    ~Scheduler();

    /// `finish` runs the callback at once.
    Task after(Duration delay, std::function<void()> callback, const TaskOptions& options = {});
    /// The first call is one interval from now. `finish` makes the calls that are left; an endless one just stops.
    Task every(Duration interval, std::function<void()> callback, const RepeatOptions& options = {});

    /// Gives `set` a value each tick: `from` in this one, and exactly `to` in tick now + duration.
    Task tween(float from, float to, Duration duration, std::function<void(float)> set, TweenOptions options = {});
    Task tween(Vec2 from, Vec2 to, Duration duration, std::function<void(Vec2)> set, TweenOptions options = {});
    Task tween(Color from, Color to, Duration duration, std::function<void(Color)> set, TweenOptions options = {});
    /// Starts from the value that the variable has when the delay ends, and then cancels any other tween that is
    /// changing it. A scheduler cannot tell how long a variable lives, so it must stay at its address until the tween
    /// is done. The `tween` of a scene or an actor checks that.
    Task tween(float& variable, float to, Duration duration, TweenOptions options = {});
    Task tween(Vec2& variable, Vec2 to, Duration duration, TweenOptions options = {});
    Task tween(Color& variable, Color to, Duration duration, TweenOptions options = {});

    /// Call it once a tick, after the game's own update. It is the next three calls, in their order.
    void update();
    void advance_tweens();
    void run_due_tasks();
    /// Makes "now" one later, and releases the callbacks of the jobs that are done.
    void next_tick();

    /// Stops time for all jobs, but those whose owner is `exempt`. That is asked anew for each job at each step.
    void pause(std::function<bool(std::uint64_t owner)> exempt = {});
    void resume();
    bool paused() const;

    /// Cancels an owner's jobs, at a cost that does not grow with the number of others.
    void drop(std::uint64_t owner);
    /// Moves an owner's jobs, with the ticks that they have left, and gives them a new owner. Their Tasks stay good.
    void transfer(std::uint64_t owner, Scheduler& destination, std::uint64_t new_owner);
    /// Cancels every job.
    void clear();
    /// Counts the jobs that are not done.
    int pending() const;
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
