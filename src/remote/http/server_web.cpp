// A page cannot listen on a port. So there is never a Server, and only its constructor is ever called.
#include <cstdlib>

#include "core/fail.hpp"
#include "remote/http/server.hpp"

namespace parlor::remote {

class Network {};

Server::Server(const std::string& /*address*/, int /*port*/, std::string_view whom, const ServerOptions& /*options*/) {
    fail("a game in a browser cannot listen for {}; that needs a desktop build", whom);
}

Server::~Server() = default;
int Server::open_discovery(int /*port*/) { std::abort(); }
int Server::open_datagrams(const std::string& /*address*/, int /*port*/) { std::abort(); }
void Server::start(Site& /*site*/) { std::abort(); }
// NOLINTNEXTLINE(performance-unnecessary-value-param): the real one keeps it.
void Server::post(std::function<void()> /*job*/) { std::abort(); }
void Server::stop() { std::abort(); }
Sockets& Server::sockets() { std::abort(); }
const std::string& Server::url() const { std::abort(); }

}  // namespace parlor::remote
