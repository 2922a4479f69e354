#pragma once

#include <deque>

#include "engine/loop/runtime.hpp"
#include "net/protocol/match_log.hpp"

namespace parlor::net {

/// Runs a match's game. Each tick is first predicted, perhaps several times, and at last run once more as a confirmed
/// tick. Only that run reaches the recording, the outputs and the effects, so those are just as they are offline.
/// All its calls but the constructor are for a `Runtime::call`.
class Timeline {
public:
    explicit Timeline(Runtime& runtime) : runtime_(runtime), rollback_(*runtime.rollback()) {}

    Tick confirmed() const { return confirmed_; }
    /// Returns how many ticks the game has run as it stands.
    Tick shown() const { return confirmed_ + std::ssize(predicted_); }

    /// Takes back all the predicted ticks.
    void return_to_confirmed();
    /// Runs the next tick for good, and returns its checksum.
    ChecksumSections confirm(const TickInput& input, std::vector<Event> host_events);
    /// Makes the game stand at `target`, after rolling back to the first tick whose input has changed. No input before
    /// `settled` will change again. It stops short at a tick that throws or has to wait.
    void predict(Tick target, Tick settled, FunctionRef<TickInput(Tick)> input_at);
    /// Says that the tick which is being predicted needs an answer that only the host has.
    void wait_for_host() { must_wait_ = true; }

    std::int64_t rollbacks = 0;  ///< How often a prediction has been wrong.

private:
    struct Predicted {
        TickInput input;
        std::shared_ptr<const detail::SnapshotData> before;  ///< Null if no rollback was to come this far.
    };

    std::vector<Event> events_for(const TickInput& input, std::vector<Event> events) const;
    /// Takes back at least the predicted ticks from that one on.
    void roll_back(Tick tick);
    /// Returns false if the tick could not be finished.
    bool try_tick(const TickInput& input, Tick tick);

    Runtime& runtime_;
    detail::Rollback& rollback_;
    Tick confirmed_ = 0;
    std::deque<Predicted> predicted_;
    Tick heard_ = 0;               ///< The speakers have played the ticks before this one.
    std::optional<Tick> barrier_;  ///< A tick that cannot be predicted, until more have been confirmed.
    bool must_wait_ = false;
};

}  // namespace parlor::net
