#pragma once

#include <map>
#include <memory>
#include <set>

#include "engine/replay/replay.hpp"

namespace parlor::replay {

/// Hands out a replay's events and answers as the game comes to them, and holds the game to its checks.
class Playback {
public:
    /// How far the playing has got.
    struct Position {
        std::string_view rest{};
        std::int64_t tick = -1;
        std::optional<Tick> upcoming{};
        std::optional<Check> check{};
        std::optional<Checksum> checksum{};
        std::optional<std::int64_t> last_good_check{};
        std::optional<std::int64_t> last_good_checksum{};
        bool watches_other_values = false;  ///< Then the digests differ although the play does not.
        std::optional<std::int64_t> first_bad_digest{};
        /// How many answers each question has had. Copies of the position share it until it changes.
        std::shared_ptr<std::map<std::string, std::size_t>> answered =
            std::make_shared<std::map<std::string, std::size_t>>();
    };

    /// The replay must outlive this.
    explicit Playback(const Replay& replay);

    /// Replaces `events` with those of the next tick.
    void next_tick(std::vector<Event>& events);
    /// Whether a check follows that tick.
    bool has_check() const { return position.check.has_value(); }
    /// Throws if a value differs from that check's.
    void verify(const Check& now);
    /// Whether a checksum follows that tick.
    bool has_checksum() const { return position.checksum.has_value(); }
    /// Throws if a section differs from that checksum's. One that either side lacks, or has in another version, is
    /// skipped.
    void verify(const Checksum& now);
    /// Throws if the replay has ended, with no whole check, after a digest that differed.
    void verify_digests() const;

    /// The answer that the question got the next time that it was asked, if it was.
    std::optional<Answer> answer(const std::string& question);
    /// Warns if the recording had an asset of that name with other content.
    void compare(const Asset& asset);

    Position position;

private:
    void read_ahead();

    const Replay& replay_;
    std::set<std::string> unwatched_;
    std::map<std::string, std::vector<Answer>> answers_;
    std::map<std::string, std::set<std::uint64_t>> assets_;
};

}  // namespace parlor::replay
