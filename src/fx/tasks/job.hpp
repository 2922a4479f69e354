#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <variant>

#include "fx/tasks/tween_claims.hpp"
#include "parlor/fx/scheduler.hpp"

namespace parlor::detail {

/// The two ends of a tween, and where its values go.
template <typename T>
struct Track {
    T from{};
    T to{};
    std::function<void(T)> set{};
    const T* variable = nullptr;  ///< If set, its value replaces `from` just before the first write.
};

/// What a job is to do. With no track it is a future task, and otherwise a tween.
struct Plan {
    std::variant<std::monostate, Track<float>, Track<Vec2>, Track<Color>> track{};
    std::function<void()> callback{};  ///< The task, or the tween's completion.
    std::int64_t length = 0;           ///< Ticks: between calls, or from one end of the track to the other.
    std::int64_t elapsed = 0;          ///< Ticks into this turn; negative during a tween's delay.
    int turns_left = 1;                ///< This one included; or `forever`.
    Ease ease = Ease::linear;
    bool ping_pong = false;
    std::uint64_t owner = 0;
    /// What a tween changes: one address, or the two floats of a Vec2. A later tween takes each over by itself.
    std::array<const void*, 2> targets{};
};

/// A task or a tween. Its state is settled before each callback, which may therefore do anything to it.
/// Whoever calls it must hold a `shared_ptr` to it meanwhile.
class Job final : public TaskSource {
public:
    ~Job() override { release_targets(); }

    /// Starts a new run.
    void start(Plan plan);
    /// Does what is due in this tick.
    void step();
    void grow_older() { ++plan_.elapsed; }
    /// Unlike a Task's `cancel`, this also silences a job that is in the middle of finishing.
    void drop();
    /// Destroys the callbacks, which may run the game's code.
    void release();
    /// Makes the job one of those that share these claims, and takes its own along.
    void join(std::shared_ptr<TweenClaims> claims);

    const Plan& plan() const { return plan_; }
    bool done() const { return done_; }
    bool is_tween() const { return plan_.track.index() != 0; }
    std::uint64_t owner() const { return plan_.owner; }
    void set_owner(std::uint64_t owner) { plan_.owner = owner; }

private:
    void on_cancel() override { done_ = true; }
    void on_finish() override;

    void end();
    void step_task();
    void step_tween();
    void write(float progress);
    void claim_targets();
    void release_targets();
    void give_up(const void* target);

    Plan plan_;
    std::shared_ptr<TweenClaims> claims_;
    bool has_started_ = false;  ///< It has written a value, and so has claimed its targets.
    bool done_ = true;
    bool dropped_ = false;
};

}  // namespace parlor::detail
