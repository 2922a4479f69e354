#pragma once

#include <optional>

#include "engine/launch/launch.hpp"
#include "engine/replay/playback.hpp"
#include "engine/replay/redactor.hpp"
#include "engine/replay/writer.hpp"
#include "engine/simulation/watches.hpp"

namespace parlor::replay {

/// Stands between a game and the outside world. All that passes is recorded, or comes from a replay, or both.
class Journal {
public:
    /// Replaces its argument with the sections of the checksum that recordings hold.
    using HashSections = FunctionRef<void(ChecksumSections&)>;

    /// How far the play has got, in what is recorded and in what is replayed.
    struct Position {
        std::int64_t ticks = 0;
        std::int64_t last_check = 0;
        std::int64_t next_check = 0;
        Check check{};
        Redactor::State redactor{};
        std::optional<Writer::Mark> recording{};
        std::optional<Playback::Position> playback{};
    };

    Journal(const Launch& launch, const detail::Watches& watches) : launch_(launch), watches_(watches) {}

    /// Starts with the events that come before `init`. In a replay, it replaces them.
    void open(std::vector<Event>& opening);
    /// Records a tick's events, or in a replay replaces them. `is_used` says which keys the game has bound.
    void begin_tick(std::vector<Event>& events, FunctionRef<bool(Key)> is_used);
    /// Records and verifies the checks that are due. Throws if the game fails one of a replay's.
    void end_tick(HashSections hash_sections);
    /// Records the checks of the state in which the last tick left the game, unless that has been done.
    void add_last_checks(HashSections hash_sections);
    void close(const Ending& ending);

    /// What `outside` returns or throws; or in a replay, what it did when it was asked the same.
    std::string ask(std::string question, FunctionRef<std::string()> outside);
    /// Returns a secret, and records stand-in characters for it. In a replay it returns those.
    std::string ask_secret(std::string question, const std::string& secret);
    /// A setting that is usually off: in a replay, as it was in the play. Only one that is on is written.
    bool settle(const std::string& name, bool is_on);
    void note(const Asset& asset);
    void set_drawing(bool drawing);

    Position position();
    /// Makes the recording end, and the replay go on, at an earlier or a later position.
    void return_to(const Position& position);
    /// Returns false if the recording cannot be shortened.
    bool can_return() const { return !writer_ || writer_->can_return(); }
    /// While the journal is muted, it records no answers.
    void set_muted(bool is_muted);

    /// How many ticks have begun.
    std::int64_t ticks() const { return ticks_; }
    /// False when nothing is recorded or checked, so that the work can be saved.
    bool is_active() const { return writer_ || playback_; }
    /// Whether the events come from a replay.
    bool is_playing() const { return playback_ && !is_taken_over_; }
    /// Ends the replay here. From now on the events are live.
    void take_over();
    /// Gives a recording that is only in memory to the flight recorder, or to `parlor dev`.
    void keep_in_a_file();
    /// The file that is being written; empty if there is none.
    std::filesystem::path file() const { return writer_ ? writer_->path() : std::filesystem::path(); }

    Redactor redactor{writer_};

private:
    void start_flight_recorder();
    void record_check();
    bool has_checksum_due() const;
    /// Throws if the play differs from the replay; under `parlor dev`, it says so once instead.
    void verify(HashSections hash_sections);
    const Checksum& current_checksum(HashSections hash_sections);
    void record_checksum(HashSections hash_sections);

    const Launch& launch_;
    const detail::Watches& watches_;
    std::optional<Writer> writer_;
    std::optional<Playback> playback_;
    std::optional<DevFolder::Progress> progress_;
    bool is_taken_over_ = false;
    bool has_diverged_ = false;
    Entry check_ = Check{};
    Entry digest_ = Check{{NamedText{}}};
    Check scratch_;
    ChecksumSections sections_;
    Entry checksum_ = Checksum{};
    bool spares_old_file_ = false;  ///< --record names a file that exists, and the first tick has not run yet.
    std::int64_t ticks_ = 0;
    std::int64_t last_check_ = 0;
    std::int64_t next_check_ = 1;
};

}  // namespace parlor::replay
