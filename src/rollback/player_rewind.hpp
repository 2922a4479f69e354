#pragma once

#include <deque>

#include "engine/replay/held_input.hpp"
#include "rollback/snapshots.hpp"

namespace parlor::detail {

/// The past that a game's players can rewind to. Snapshots share one until it changes.
struct RewindHistory {
    struct Moment {
        std::shared_ptr<const SnapshotData> snapshot;
        std::shared_ptr<const replay::HeldInput> input;
    };

    std::deque<Moment> moments;  ///< The last is the start of the current tick.
    std::shared_ptr<const replay::HeldInput> input = std::make_shared<replay::HeldInput>();  ///< As it really is now.
    std::vector<Event> late_events;  ///< For the start of the next tick.
};

/// Carries out `ctx.rewind`. It is part of the tick, so it depends on nothing that a replay lacks.
class PlayerRewind {
public:
    PlayerRewind(Runtime& runtime, Snapshots& snapshots) : runtime_(runtime), snapshots_(snapshots) {}

    /// Takes note of a tick's events, and returns those that the game should get.
    std::span<const Event> before_tick(std::span<const Event> events);
    /// Goes back if the game has asked for that, and otherwise remembers the state that the tick has left.
    void after_tick();

private:
    bool is_on() const { return runtime_.launch().config.rewind_seconds > 0 && !runtime_.devices().is_online(); }
    /// Returns the history, to be changed.
    RewindHistory& history();
    /// Returns whether the game can have no snapshots now, and warns of that once.
    bool has_obstacle();
    void go_back(int ticks);
    /// Tells the restored game what has been pressed, released and plugged in since its time.
    void bring_input_up_to_date(const replay::HeldInput& past);

    Runtime& runtime_;
    Snapshots& snapshots_;
    std::vector<Event> events_;
    bool has_warned_ = false;
};

}  // namespace parlor::detail
