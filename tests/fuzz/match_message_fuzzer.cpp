#include <algorithm>
#include <cstdlib>
#include <utility>

#include "net/protocol/match_log.hpp"
#include "net/transport/link.hpp"

namespace {

/// Returns whether guests can read back some input that the host has taken and put in its log. The frames go in
/// backwards, since those of separate datagrams can differ in any way.
bool survives_the_log(const std::vector<parlor::net::InputFrame>& frames) try {
    using namespace parlor::net;
    LogWriter writer;
    LogReader reader;
    return std::all_of(frames.rbegin(), frames.rend(), [&](const InputFrame& frame) {
        writer.add(TickRecord{{{1, {false, frame}}}});
        reader.append(std::exchange(writer.bytes, {}));
        const std::optional<LogRecord> record = reader.next();
        return record && std::get<TickRecord>(*record).input.at(1).frame == frame;
    });
} catch (const parlor::Error&) {
    return false;
}

}  // namespace

// Each of a match's parsers either takes the bytes or throws parlor::Error, and what it has taken survives a round
// trip.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor::net;
    if (size == 0) return 0;
    const std::string_view bytes(reinterpret_cast<const char*>(data) + 1, size - 1);
    try {
        if (data[0] % 4 == 0) {
            const std::string again = encode(decode_message(bytes));
            if (encode(decode_message(again)) != again) std::abort();
        } else if (data[0] % 4 == 1) {
            const Datagram datagram = decode_datagram(bytes);
            if (!survives_the_log(datagram.frames)) std::abort();
            const Datagram again = decode_datagram(encode(datagram));
            if (!std::equal(again.frames.begin(), again.frames.end(), datagram.frames.begin())) std::abort();
        } else if (data[0] % 4 == 2) {
            LogReader log;
            log.append(bytes);
            while (log.next()) {
            }
        } else {
            parse_relay_address(link_from_text(bytes, "ws://relay"));
        }
    } catch (const parlor::Error&) {  // NOLINT(bugprone-empty-catch): that is the right answer to bad bytes.
    }
    return 0;
}
