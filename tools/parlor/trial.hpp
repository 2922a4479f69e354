#pragma once

#include <optional>

#include "engine/replay/replay.hpp"
#include "platform/system/process.hpp"
#include "subcommands.hpp"

namespace parlor::command {

struct TimedEvent {
    std::int64_t tick = 0;
    Event event{};
};

/// The part of a replay that shrinking changes.
struct Play {
    std::vector<TimedEvent> events{};
    std::int64_t ticks = 0;
};

Play play_of(const replay::Replay& replay);

struct Failure {
    std::string description{};
    std::int64_t ticks = 0;   ///< With the one that failed.
    std::string recording{};  ///< The game's own replay of it.

    /// Numbers aside, since a message often holds a position, a count or an address.
    bool is_like(const Failure& other) const;
};

/// Runs a game on variations of one replay.
class Trials {
public:
    Trials(const replay::Replay& original, const ShrinkOptions& options);

    /// How the game fails on that play, if it does. Throws if the game cannot play replays at all.
    std::optional<Failure> run(const Play& play, FunctionRef<bool()> is_interrupted);
    int count() const { return count_; }

private:
    std::string encode(const Play& play, const std::optional<replay::Ending>& ending) const;

    const replay::Replay& original_;
    const ShrinkOptions& options_;
    std::string answers_;  ///< Encoded. They go by question, not by tick, so they suit any variation.
    ScratchFolder folder_;
    int count_ = 0;
};

}  // namespace parlor::command
