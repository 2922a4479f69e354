#pragma once

#include <deque>

#include "engine/replay/held_input.hpp"
#include "rollback/snapshots.hpp"

namespace parlor::detail {

/// Rewinds live play while F4 is held, in a game that has the console. The undone ticks leave the recording.
class ConsoleRewind {
public:
    static constexpr int most_seconds = 60;
    static constexpr std::size_t most_bytes = std::size_t{256} << 20;

    ConsoleRewind(Runtime& runtime, Snapshots& snapshots) : runtime_(runtime), snapshots_(snapshots) {}

    /// Takes its key out of the queued events. While that is held, it undoes a tick, and returns true.
    bool step_back();
    /// Undoes the last tick, or in a large game the last few. Returns false if it remembers no earlier state.
    bool undo_tick();
    /// Remembers the state that a tick with those events has left.
    void after_tick(std::span<const Event> events);
    /// Drops the past, because something else has restored the game.
    void forget();
    bool is_rewinding() const { return target_.has_value(); }

private:
    struct Moment {
        std::int64_t tick;
        std::shared_ptr<const SnapshotData> snapshot;
        std::shared_ptr<const replay::HeldInput> input;
    };

    bool is_on() const;
    void note_input(std::span<const Event> events);
    void start();
    /// Restores the moment before the target. Returns false, and ends the rewind, if that fails.
    bool go_back();
    /// Brings the game's input up to date with what the player holds now.
    void play_on();

    Runtime& runtime_;
    Snapshots& snapshots_;
    std::deque<Moment> moments_;
    std::shared_ptr<const replay::HeldInput> input_ = std::make_shared<replay::HeldInput>();  ///< As it really is now.
    std::shared_ptr<const replay::HeldInput> restored_input_;  ///< As the game has it, during a rewind.
    std::optional<std::int64_t> target_;                       ///< The tick that the rewind has got to.
    std::size_t own_events_ = 0;  ///< How many events the last restore has left in the queue.
};

}  // namespace parlor::detail
