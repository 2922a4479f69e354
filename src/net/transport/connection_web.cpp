// A browser's WebSocket. The page's side is in platform/page/sockets.js.
#include <emscripten/val.h>

#include "net/transport/connection.hpp"

namespace parlor::net {
namespace {

using emscripten::val;

class PageConnection final : public Connection {
public:
    explicit PageConnection(const std::string& url) : socket_(val::module_property("openSocket")(url)) {}
    ~PageConnection() override { socket_.call<void>("close", static_cast<int>(remote::CloseCode::left)); }

    void send(std::string message) override {
        socket_.call<void>("send", val(emscripten::typed_memory_view(
                                       message.size(), reinterpret_cast<const std::uint8_t*>(message.data()))));
    }

    std::optional<Ending> poll(std::vector<std::string>& messages) override {
        for (const val& bytes : socket_.call<val>("take")) messages.push_back(bytes.as<std::string>());
        const int code = socket_["closeCode"].as<int>();
        return code != 0
                   ? std::optional(Ending{static_cast<remote::CloseCode>(code), socket_["cause"].as<std::string>()})
                   : std::nullopt;
    }

    /// A page may not close with the code for a lost connection, and the relay takes this one for the same.
    void drop() override { socket_.call<void>("close", static_cast<int>(remote::CloseCode::replaced)); }

private:
    val socket_;
};

}  // namespace

std::unique_ptr<Connection> open_connection(const std::string& url) { return std::make_unique<PageConnection>(url); }

}  // namespace parlor::net
