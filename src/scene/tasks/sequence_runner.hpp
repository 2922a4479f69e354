#pragma once

#include <memory>
#include <vector>

#include "parlor/scene/actor_ref.hpp"
#include "parlor/scene/sequence.hpp"

namespace parlor::detail {

struct StageShared;

/// Plays a sequence, and those that it awaits. A job of the scheduler owns it and steps it in each tick, so it pauses,
/// moves between scenes and ends as that job does.
class SequenceRunner final : public TaskSource {
public:
    /// `starter` is null for a sequence of a scene.
    SequenceRunner(StageShared& stage, ActorSlot* starter, float dt)
        : stage_(stage), starter_(starter != nullptr ? ActorRef(*starter) : ActorRef()), dt_(dt) {}
    ~SequenceRunner() override;

    /// Runs it as far as its first wait.
    void start(Sequence sequence, const Task& job);
    void step();

private:
    class BorrowWatch;

    struct Call {
        Sequence sequence;
        std::shared_ptr<BorrowWatch> watch;
    };

    bool has_lapsed() const override { return job_.done(); }
    void on_cancel() override { stop(); }
    void on_finish() override;

    void call(Sequence sequence);
    /// Frees the innermost call, and ends the tweens of its variables.
    void end_call();
    void run();
    bool is_waiting();
    void resume();
    void stop();
    /// Leaves that many calls, the last of which goes on at the next step.
    void unwind(std::size_t depth);

    StageShared& stage_;
    ActorRef starter_;
    float dt_;
    Task job_;
    std::vector<Call> calls_;  ///< Each awaits the next.
    std::int64_t ticks_left_ = 0;
    bool is_running_ = false;
    bool is_skipping_ = false;
};

/// The callback of the job that plays a sequence.
struct StepSequence {
    void operator()() const { runner->step(); }

    std::shared_ptr<SequenceRunner> runner;
};

}  // namespace parlor::detail
