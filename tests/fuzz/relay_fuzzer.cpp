#include <cstdlib>
#include <set>

#include "remote/relay/relay_site.hpp"

namespace {

using namespace parlor::remote;

/// It aborts if the relay answers a datagram, since the fuzzer has no key.
class OpenSockets final : public Sockets {
public:
    void send(SocketId /*socket*/, std::string /*text*/) override {}
    void close(SocketId socket, CloseCode /*code*/) override { open.erase(socket); }
    void send_datagram(const Endpoint& /*to*/, std::string_view /*datagram*/) override { std::abort(); }

    std::set<SocketId> open;
};

}  // namespace

// Steps are parted by form feeds. Each starts with a byte for its kind and its client. Once every client has gone and
// enough time has passed, the relay holds nothing.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    OpenSockets sockets;
    relay::RelaySite site(sockets, {.max_rooms = 2}, 1);
    SocketId last = 0;
    double now = 0;
    for (std::string_view rest(reinterpret_cast<const char*>(data), size); rest.size() > 1;) {
        const int head = static_cast<std::uint8_t>(rest[0]);
        const std::string text(rest.substr(1, rest.find('\f', 1) - 1));
        rest.remove_prefix(std::min(text.size() + 2, rest.size()));
        const SocketId socket = last - head / 8 % 8;
        const std::string usual = "/0123456789A" + std::to_string(head / 64) +
                                  "?token=" + std::string(32, static_cast<char>('a' + text.size() % 12));
        if (head % 8 < 3) {
            sockets.open.insert(++last);
            site.opened(last, {.target = head % 8 == 0 ? text : usual + (head % 8 == 1 ? "&make=1" : "")}, now);
        }
        if (head % 8 == 3) site.received(socket, text, now);
        if (head % 8 == 4 && sockets.open.erase(socket) > 0)
            site.closed(socket, text.empty() ? CloseCode::left : CloseCode::lost, now);
        if (head % 8 == 5) site.received_datagram({}, text, now);
        if (head % 8 == 6) site.respond({.method = "GET", .target = text}, now);
        if (head % 8 == 7) site.pass_time(now += head);
    }
    site.pass_time(now + relay::idle_seconds + 1);
    if (!sockets.open.empty() || !site.respond({.method = "GET", .target = "/health"}, now)
                                      .body.starts_with("{\"rooms\": 0, \"connections\": 0"))
        std::abort();
    return 0;
}
