#include "scene/sequence_runner.hpp"

#include "core/fail.hpp"
#include "scene/scene_state.hpp"

namespace parlor::detail {
namespace {

constexpr int most_waits_in_a_tick = 100'000;

}  // namespace

/// Is cancelled when something that a call has a reference to is about to be freed.
class SequenceRunner::Loan final : public TaskSource {
public:
    explicit Loan(SequenceRunner& runner) : runner_(runner) {}

private:
    void on_cancel() override { runner_.stop(); }
    void on_finish() override {}

    SequenceRunner& runner_;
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
    if (!sequence.frame_) fail("this Sequence has been started already; call its function again for another");
    const auto loan = sequence.promise_->borrowed_.empty() ? nullptr : std::make_shared<Loan>(*this);
    for (const void* address : sequence.promise_->borrowed_) stage_.tween_targets.tie(address, loan->task());
    calls_.push_back({std::move(sequence), loan});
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
    const SequencePromise::Wait& wait = calls_.back().sequence.promise_->wait_;
    if (!is_skipping_ && (ticks_left_ > 0 || !wait.task.done() || (wait.condition && !wait.condition())))
        return !is_skipping_;
    wait.task.finish();
    return false;
}

void SequenceRunner::resume() {
    const Sequence& current = calls_.back().sequence;
    SequencePromise& promise = *current.promise_;
    promise.wait_ = {};
    current.frame_.resume();
    ticks_left_ = promise.wait_.delay.in_ticks(dt_);
    if (promise.wait_.inner != nullptr) return call(std::move(*promise.wait_.inner));
    if (!current.frame_.done()) return;

    const std::exception_ptr error = promise.error_;
    calls_.pop_back();
    if (calls_.empty() && error) std::rethrow_exception(error);
    if (error) calls_.back().sequence.promise_->error_ = error;
}

void SequenceRunner::stop() {
    job_.cancel();
    // Its own code is under way, and `run` comes back here at the next wait.
    if (is_running_) return;
    is_running_ = true;
    // The curtain of the change that ends its scene must still open.
    if (!calls_.empty() && !stage_.is_ending_scenes) calls_.back().sequence.promise_->wait_.task.cancel();
    while (!calls_.empty()) calls_.pop_back();
    is_running_ = false;
}

}  // namespace parlor::detail
