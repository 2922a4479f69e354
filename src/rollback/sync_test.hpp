#pragma once

#include "engine/launch/monkey.hpp"
#include "gfx/recording/draw_digest.hpp"
#include "rollback/player_rewind.hpp"

namespace parlor::detail {

/// Runs each tick twice, with a rollback and some ticks of wrong input in between, and throws if the two differ.
class SyncTest {
public:
    SyncTest(Runtime& runtime, Snapshots& snapshots, PlayerRewind& rewind);

    /// Runs a tick that has begun, up to its outputs.
    void run_tick(std::span<const Event> events);

private:
    /// All that is compared of a tick.
    using Lines = std::vector<std::string>;

    struct Outcome {
        ChecksumSections checksum;
        Lines effects;
        Lines playing;
        DrawDigest::Value drawn;
    };

    Outcome play(TickKind kind, std::span<const Event> events);
    /// Plays a tick that will be undone. Returns nothing if the game throws.
    std::optional<Outcome> try_out(std::span<const Event> events);
    void play_wrong_ticks(std::span<const Event> events);
    /// Restores the start of the tick, and reports what stands in the way as a failure of the test.
    /// `when` starts the report of a failure.
    void roll_back(const SnapshotData& start, std::string_view when);
    void compare(const Outcome& first, const Outcome& second, bool is_drawing_comparable) const;
    [[noreturn]] void report(std::string_view finding) const;

    Runtime& runtime_;
    Snapshots& snapshots_;
    PlayerRewind& rewind_;
    Monkey monkey_;
    DrawDigest digest_;
    std::int64_t tick_ = 0;
};

}  // namespace parlor::detail
