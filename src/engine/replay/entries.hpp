// What a replay holds, and its bytes. The format is in docs/formats.md.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "parlor/core/error.hpp"
#include "parlor/input/event.hpp"

namespace parlor::replay {

/// Of any list: the events of one tick, or the values of one check.
inline constexpr std::size_t max_list_size = std::size_t{1} << 20;

struct NamedText {
    std::string name{};
    std::string text{};
};

/// All that a play starts from.
struct Header {
    std::string game_id{};
    std::string game_version{};
    std::string engine_version{};
    std::uint64_t seed = 1;
    Size canvas{320, 180};
    bool y_is_up = false;
    int tick_rate = 60;
    bool fullscreen = false;
    std::vector<NamedText> flags{};  ///< The game's own.
    std::vector<Event> opening{};    ///< Taken before `init`.
};

/// Some ticks with no events, and then one with these.
struct Tick {
    std::uint64_t quiet_ticks = 0;
    std::vector<Event> events{};
};

/// What the outside world said to a call that could not wait for the next tick, such as reading a save.
struct Answer {
    std::string question{};
    bool failed = false;  ///< The text is then the error's message.
    std::string text{};
};

/// The watched values after the latest tick.
struct Check {
    std::vector<NamedText> values{};

    /// Such a check has only a hash of the values. It narrows down when the next whole one began to differ.
    bool is_digest() const { return values.size() == 1 && values.front().name.empty(); }
};

struct Asset {
    std::string name{};
    std::uint64_t hash = 0;
};

struct Ending {
    enum class Kind : std::uint8_t { finished, error, crash };

    Kind kind = Kind::finished;
    bool in_draw = false;
    std::string message{};  ///< For a crash, the signal's name.
};

/// Typing that its tick was written without, and that the game has now read. A key takes the place of the stand-in at
/// `index` among that tick's events as they were written, and text goes before the event at `index`.
struct Reveal {
    std::uint64_t ticks_ago = 0;
    std::uint64_t index = 0;
    Event event{};
};

/// Part of the hash of one section of the checksum. Hashes can be compared only if their versions are equal.
struct SectionHash {
    std::string name{};
    std::uint32_t version = 0;
    std::uint8_t low_byte = 0;
    std::uint8_t next_byte = 0;

    bool operator==(const SectionHash&) const = default;
};

/// The checksum after the latest tick, without the sections that a Check has as values.
struct Checksum {
    std::vector<SectionHash> sections{};
};

/// The file numbers the kinds in this order, so a new one goes last.
using Entry = std::variant<Tick, Answer, Check, Asset, Ending, Reveal, Checksum>;

// These append to `bytes`, and allocate only if that has to grow.
void encode(std::string& bytes, const Header& header);
void encode(std::string& bytes, const Entry& entry);
void encode_tick(std::string& bytes, std::uint64_t quiet_ticks, std::span<const Event> events);

/// The bytes end in the middle of a value.
class CutShort : public Error {
public:
    CutShort() : Error("it ends in the middle of an entry") {}
};

// These take a value from the front of `bytes`. Their errors name no file.
Header decode_header(std::string_view& bytes);
Entry decode_entry(std::string_view& bytes);

/// Whether the bytes start with an entry that can only come once the tick before it is over.
bool starts_after_a_tick(std::string_view bytes);

/// As in docs/formats.md: "key", "pad_button" and so on.
std::string_view kind_of(const Event& event);

/// A question that starts with this asks about the time before the play, so its answer holds even after a take-over.
inline constexpr std::string_view past_question = "read ";

/// Returns what a digest holds in place of a check's values.
std::string digest_of(const Check& check);

}  // namespace parlor::replay
