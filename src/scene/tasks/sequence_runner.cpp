#include "scene/tasks/sequence_runner.hpp"

#include "core/fail.hpp"
#include "scene/stage/scene_state.hpp"

namespace parlor::detail {
namespace {

constexpr int most_waits_in_a_tick = 100'000;

}  // namespace

/// Is cancelled when something that a call has a reference to is about to be freed.
class SequenceRunner::BorrowWatch final : public TaskSource {
public:
    BorrowWatch(SequenceRunner& runner, std::size_t depth) : runner_(runner), depth_(depth) {}

private:
    void on_cancel() override { depth_ == 0 ? runner_.stop() : runner_.unwind(depth_); }
    void on_finish() override {}

    SequenceRunner& runner_;
    std::size_t depth_;
};

SequenceRunner::~SequenceRunner() { stop(); }

void SequenceRunner::start(Sequence sequence, const Task& job) {
    job_ = job;
    call(std::move(sequence));
    run();
}

void SequenceRunner::step() {
    if (ticks_left_ > 0) --ticks_left_;
    run();
}

void SequenceRunner::on_finish() {
    is_skipping_ = true;
    run();
}

void SequenceRunner::call(Sequence sequence) {
    if (sequence.promise_ == nullptr)
        fail("this Sequence has been started already; call its function again for another");
    sequence.promise_->check_borrowed();
    const auto watch =
        sequence.promise_->borrowed_.empty() ? nullptr : std::make_shared<BorrowWatch>(*this, calls_.size());
    for (const SequencePromise::Borrowed& each : sequence.promise_->borrowed_) {
        TiedTasks* tasks = stage_.tween_targets.find_near(each.address, starter_.get());
        if (tasks == nullptr) tasks = stage_.tween_targets.find_anywhere(each.address);
        if (tasks != nullptr) tasks->add(watch->task());
    }
    stage_.tween_targets.add(bytes_of_object(*sequence.promise_));
    calls_.push_back({std::move(sequence), watch});
}

void SequenceRunner::end_call() {
    stage_.tween_targets.remove(bytes_of_object(*calls_.back().sequence.promise_).start);
    calls_.pop_back();
}

void SequenceRunner::run() {
    if (is_running_) return;
    is_running_ = true;
    try {
        for (int waits = 0; !calls_.empty() && !job_.done() && !is_waiting() && !job_.done(); ++waits) {
            if (waits == most_waits_in_a_tick)
                fail(
                    "a sequence has passed {} waits in one tick; does it loop for ever? Cancel such a one, do not "
                    "finish it",
                    waits);
            resume();
        }
    } catch (...) {
        is_running_ = false;
        stop();
        throw;
    }
    is_running_ = false;
    if (calls_.empty() || job_.done()) stop();
}

bool SequenceRunner::is_waiting() {
    SequencePromise& promise = *calls_.back().sequence.promise_;
    promise.check_borrowed();
    const SequencePromise::Wait& wait = promise.wait_;
    try {
        const bool is_due =
            is_skipping_ || (ticks_left_ == 0 && wait.task.done() && (!wait.condition || wait.condition()));
        // The condition itself may have asked to skip.
        if (!is_due && !is_skipping_) return true;
        wait.task.finish();
    } catch (...) {
        promise.error_ = std::current_exception();
    }
    return false;
}

void SequenceRunner::resume() {
    SequencePromise& promise = *calls_.back().sequence.promise_;
    promise.wait_ = {};
    promise.resume();
    ticks_left_ = promise.wait_.delay.in_ticks(dt_);
    if (promise.wait_.inner != nullptr) return call(std::move(*promise.wait_.inner));
    if (!promise.handle_.done()) return;

    const std::exception_ptr error = promise.error_;
    end_call();
    if (calls_.empty() && error) std::rethrow_exception(error);
    if (error) calls_.back().sequence.promise_->error_ = error;
}

void SequenceRunner::stop() {
    job_.cancel();
    // Its own code is under way, and `run` comes back here at the next wait.
    if (!is_running_) unwind(0);
}

void SequenceRunner::unwind(std::size_t depth) {
    if (calls_.size() <= depth) return;
    is_running_ = true;
    // The curtain of the change that ends its scene must still open.
    const Task& awaited = calls_.back().sequence.promise_->wait_.task;
    if (awaited != stage_.latest_change) awaited.cancel();
    while (calls_.size() > depth) end_call();
    ticks_left_ = 0;
    is_running_ = false;
}

}  // namespace parlor::detail
