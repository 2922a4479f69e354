// The log is the host's word on what has happened in a match: its start, each confirmed tick, and its end. A guest that
// has it from the first byte can play the whole match.
#pragma once

#include "net/protocol/messages.hpp"

namespace parlor::net {

/// What one machine adds to a tick.
struct MachineInput {
    bool is_away = false;  ///< Its players then keep their seats, and hold nothing.
    InputFrame frame{};

    bool operator==(const MachineInput&) const = default;
};

/// By each machine's number in the room.
using TickInput = std::map<int, MachineInput>;

struct StartRecord {
    replay::Header header{};
    std::vector<replay::Answer> answers{};  ///< To the questions of `init`.
};

struct TickRecord {
    TickInput input{};
    std::vector<Event> host_events{};  ///< Each is one that `is_host_event` allows.
    std::vector<replay::Answer> answers{};
    std::string checks{};  ///< The low byte of each section of the checksum after the tick.
};

struct EndRecord {
    enum class Why : std::uint8_t { finished, host_left, desync };

    Why why = Why::finished;
    Desync desync{};
};

using LogRecord = std::variant<StartRecord, TickRecord, EndRecord>;

/// Returns whether an event of the host's is one that every machine's game gets: its canvas, language and keys' labels,
/// and what the game has posted.
bool is_host_event(const Event& event);

class LogWriter {
public:
    void add(const LogRecord& record);

    std::string bytes;

private:
    void write_input(const TickInput& input, WireWriter& out);

    TickInput last_;
    std::map<int, FrameEncoder> encoders_;
};

class LogReader {
public:
    /// Throws if the bytes that wait to be read would be too many.
    void append(std::string_view piece);
    /// Returns nothing until a whole record has come. Throws parlor::Error for bad bytes.
    std::optional<LogRecord> next();
    /// Returns how many bytes have been appended.
    std::uint64_t size() const { return dropped_ + bytes_.size(); }

private:
    TickInput read_input(WireReader& in, int machines);

    std::string bytes_;
    std::size_t read_ = 0;
    std::uint64_t dropped_ = 0;
    TickInput last_;
    std::map<int, FrameDecoder> decoders_;
};

}  // namespace parlor::net
