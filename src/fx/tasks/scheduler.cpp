#include "parlor/fx/scheduler.hpp"

#include <utility>

#include "fx/checks.hpp"
#include "fx/tasks/job_list.hpp"

namespace parlor {

using namespace detail;

namespace {

int checked_times(std::string_view what, int times) {
    if (times < 1 && times != forever) fail("{} is {}; use 1 or more, or parlor::forever", what, times);
    return times;
}

Plan plan_task(std::int64_t ticks, std::function<void()> callback, int times, std::uint64_t owner) {
    if (!callback) fail("a task's callback is empty; give it a function to call");
    return {.callback = std::move(callback), .length = ticks, .turns_left = times, .owner = owner};
}

template <typename T>
Plan plan_tween(Track<T> track, Duration duration, TweenOptions& options, float dt) {
    if (!track.set) fail("a tween's setter is empty; give it a function to call");
    if constexpr (!std::is_same_v<T, Color>) {
        check_finite("a tween's start", track.from);
        check_finite("a tween's target", track.to);
    }
    const std::int64_t length = duration.in_ticks(dt);
    if (length == 0 && options.times != 1) fail("a tween that takes no time cannot repeat; give it a tick or more");
    std::array<const void*, 2> targets{track.variable != nullptr ? track.variable : options.target};
    if constexpr (std::is_same_v<T, Vec2>) {
        if (track.variable != nullptr) targets = {&track.variable->x, &track.variable->y};
    }
    return {.track = std::move(track),
            .callback = std::move(options.on_complete),
            .length = length,
            .elapsed = -options.delay.in_ticks(dt),
            .turns_left = checked_times("TweenOptions::times", options.times),
            .ease = options.ease,
            .ping_pong = options.ping_pong,
            .owner = options.owner,
            .targets = targets};
}

template <typename T>
Track<T> track_of(T& variable, T to) {
    return {variable, to, [&variable](T value) { variable = value; }, &variable};
}

}  // namespace

Scheduler::Scheduler(float dt) : dt_(dt) { check_positive("the length of a scheduler's tick", dt); }

Scheduler::Scheduler(float dt, std::shared_ptr<TweenClaims> claims) : Scheduler(dt) {
    jobs_ = std::make_shared<JobList>(std::move(claims));
}

Scheduler& Scheduler::operator=(Scheduler&& other) noexcept {
    Scheduler old(std::move(other));
    std::swap(dt_, old.dt_);
    jobs_.swap(old.jobs_);
    return *this;
}

Scheduler::~Scheduler() {
    // What a callback has captured may schedule more as it is destroyed.
    while (const std::shared_ptr<JobList> list = std::exchange(jobs_, nullptr)) list->drop_all();
}

const std::shared_ptr<JobList>& Scheduler::jobs() {
    if (!jobs_) jobs_ = std::make_shared<JobList>(std::make_shared<TweenClaims>());
    return jobs_;
}

Task Scheduler::after(Duration delay, std::function<void()> callback, const TaskOptions& options) {
    return jobs()->add(plan_task(delay.in_ticks(dt_), std::move(callback), 1, options.owner));
}

Task Scheduler::every(Duration interval, std::function<void()> callback, const RepeatOptions& options) {
    const std::int64_t ticks = interval.in_ticks(dt_);
    if (ticks == 0) fail("a task cannot repeat every 0 ticks; use Ticks{{1}} for every tick");
    const int times = checked_times("RepeatOptions::times", options.times);
    return jobs()->add(plan_task(ticks, std::move(callback), times, options.owner));
}

Task Scheduler::tween(float from, float to, Duration duration, std::function<void(float)> set, TweenOptions options) {
    return jobs()->add(plan_tween<float>({from, to, std::move(set)}, duration, options, dt_));
}

Task Scheduler::tween(Vec2 from, Vec2 to, Duration duration, std::function<void(Vec2)> set, TweenOptions options) {
    return jobs()->add(plan_tween<Vec2>({from, to, std::move(set)}, duration, options, dt_));
}

Task Scheduler::tween(Color from, Color to, Duration duration, std::function<void(Color)> set, TweenOptions options) {
    return jobs()->add(plan_tween<Color>({from, to, std::move(set)}, duration, options, dt_));
}

Task Scheduler::tween(float& variable, float to, Duration duration, TweenOptions options) {
    return jobs()->add(plan_tween(track_of(variable, to), duration, options, dt_));
}

Task Scheduler::tween(Vec2& variable, Vec2 to, Duration duration, TweenOptions options) {
    return jobs()->add(plan_tween(track_of(variable, to), duration, options, dt_));
}

Task Scheduler::tween(Color& variable, Color to, Duration duration, TweenOptions options) {
    return jobs()->add(plan_tween(track_of(variable, to), duration, options, dt_));
}

// These hold on to the list, since a callback may destroy the scheduler.

void Scheduler::update() {
    const std::shared_ptr<JobList> list = jobs();
    list->step(JobList::Kind::tween);
    list->step(JobList::Kind::task);
    list->next_tick();
}

void Scheduler::advance_tweens() { std::shared_ptr(jobs())->step(JobList::Kind::tween); }

void Scheduler::run_due_tasks() { std::shared_ptr(jobs())->step(JobList::Kind::task); }

void Scheduler::next_tick() { std::shared_ptr(jobs())->next_tick(); }

void Scheduler::pause(std::function<bool(std::uint64_t)> exempt) { jobs()->pause(std::move(exempt)); }

void Scheduler::resume() { jobs()->resume(); }

bool Scheduler::paused() const { return jobs_ && jobs_->paused(); }

void Scheduler::drop(std::uint64_t owner) { jobs()->drop(owner); }

void Scheduler::transfer(std::uint64_t owner, Scheduler& destination, std::uint64_t new_owner) {
    jobs()->transfer(owner, *destination.jobs(), new_owner);
}

void Scheduler::clear() { jobs()->drop_all(); }

int Scheduler::pending() const { return jobs_ ? jobs_->pending() : 0; }

}  // namespace parlor
