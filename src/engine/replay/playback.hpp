#pragma once

#include <list>
#include <map>
#include <set>

#include "engine/replay/replay.hpp"

namespace parlor::replay {

/// Hands out a replay's events and answers as the game comes to them, and holds the game to its checks.
class Playback {
public:
    /// The replay must outlive this.
    explicit Playback(const Replay& replay);

    /// Replaces `events` with those of the next tick.
    void next_tick(std::vector<Event>& events);
    /// Whether a check follows that tick.
    bool has_check() const { return check_.has_value(); }
    /// Throws if a value differs from that check's.
    void verify(const Check& now);
    /// Whether a checksum follows that tick.
    bool has_checksum() const { return checksum_.has_value(); }
    /// Throws if a section differs from that checksum's. One that either side lacks, or has in another version, is
    /// skipped.
    void verify(const Checksum& now);
    /// Throws if the replay has ended, with no whole check, after a digest that differed.
    void verify_digests() const;

    /// The answer that the question got the next time that it was asked, if it was.
    std::optional<Answer> answer(const std::string& question);
    /// Warns if the recording had an asset of that name with other content.
    void compare(const Asset& asset);

private:
    void read_ahead();

    const Replay& replay_;
    std::string_view rest_;
    std::int64_t tick_ = -1;
    std::optional<Tick> upcoming_;
    std::optional<Check> check_;
    std::optional<Checksum> checksum_;
    std::optional<std::int64_t> last_good_check_;
    std::optional<std::int64_t> last_good_checksum_;
    bool watches_other_values_ = false;  ///< Then the digests differ although the play does not.
    std::optional<std::int64_t> first_bad_digest_;
    std::set<std::string> unwatched_;
    std::map<std::string, std::list<Answer>> answers_;
    std::map<std::string, std::set<std::uint64_t>> assets_;
};

}  // namespace parlor::replay
