#include <cmath>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "core/strings/utf8.hpp"
#include "parlor/input.hpp"
#include "remote/phones/phone_hub.hpp"

namespace {

using namespace parlor;
using namespace parlor::remote;

class NoSockets final : public Sockets {
    void send(SocketId /*socket*/, std::string /*text*/) override {}
    void close(SocketId /*socket*/, CloseCode /*code*/) override {}
};

}  // namespace

// Messages are parted by form feeds. Whatever they are, a game can read all of its input, and a phone that goes leaves
// nothing held.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    NoSockets sockets;
    std::atomic<int> last_number = 0;
    Inbox inbox(last_number, [] {});
    PhoneHub hub(sockets, inbox, 1, 60);
    Input input;
    const auto tick = [&] {
        std::vector<Event> events;
        inbox.collect(events);
        input.advance(events);
        if (!(input.axis("move").length() <= 1 && std::abs(input.stick("2").x) <= 1)) std::abort();
        if (!is_utf8(input.answer().value_or("") + input.custom().dump() + Json(input.messages()).dump())) std::abort();
    };

    hub.opened(1, {}, 0);
    hub.prompt(1, "?");
    for (std::string_view rest(reinterpret_cast<const char*>(data), size); !rest.empty();) {
        const std::string_view message = rest.substr(0, rest.find('\f'));
        rest.remove_prefix(std::min(message.size() + 1, rest.size()));
        hub.received(1, message, 0);
        if (message.size() % 2 == 0) tick();
    }
    hub.remove_all();
    while (inbox.has_events()) tick();
    tick();
    if (!input.held().empty() || input.is_present()) std::abort();
    return 0;
}
