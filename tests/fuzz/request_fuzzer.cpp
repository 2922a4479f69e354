#include <cstdlib>

#include "core/strings/utf8.hpp"
#include "parlor/input.hpp"
#include "remote/phones/phone_site.hpp"
#include "remote/tv/tv_site.hpp"

namespace {

using namespace parlor;
using namespace parlor::remote;

class UnusedSockets final : public Sockets {
    void send(SocketId /*socket*/, std::string /*text*/) override {}
    void close(SocketId /*socket*/, CloseCode /*code*/) override {}
};

}  // namespace

// The bytes are a request's target, its cookies, and a datagram. None throws, types what is not text, or gets a hidden
// file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(reinterpret_cast<const char*>(data), size);
    UnusedSockets sockets;
    std::atomic<int> last_number = 0;
    Inbox inbox(last_number, [] {});
    PhoneSite phones({sockets, inbox, 1, 60}, "k", 1, memory_files({{"index.html", ""}, {"a/.b", "hidden"}}));
    TvSite tv(inbox, {text, "1", "http://127.0.0.1:1/"});
    for (const char* method : {"GET", "POST"}) {
        const Request request{method, text, text, "127.0.0.1"};
        if (phones.respond(request, 0).body == "hidden" || !is_utf8(tv.respond(request, 0).body)) std::abort();
    }
    tv.reply(text, 0);

    std::vector<Event> events;
    inbox.collect(events);
    Input input;
    input.advance(events);
    if (!is_utf8(input.text()) || input.text().size() > 4) std::abort();
    return 0;
}
