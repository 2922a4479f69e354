#pragma once

#include <functional>
#include <memory>
#include <string>

#include "remote/http/site.hpp"
#include "remote/limits.hpp"

namespace parlor::remote {

class Network;

struct ServerOptions {
    std::size_t max_connections = remote::max_connections;
    bool sends_bytes = false;  ///< Its WebSockets send binary messages, and not text.
};

/// HTTP and WebSockets on one port, on a thread of their own. It keeps clients within the limits of a connection.
class Server {
public:
    /// Takes the port, for `whom`, as errors call them. An empty address is all of the machine's.
    Server(const std::string& address, int port, std::string_view whom, const ServerOptions& options = {});
    /// Stops, and gives what was sent a moment to leave.
    ~Server();

    /// Also takes SSDP's port, and returns it. Only before `start`.
    int open_discovery(int port);
    /// Takes a UDP port for the site's own datagrams instead, and returns it. Only before `start`.
    int open_datagrams(const std::string& address, int port);
    /// `site` must outlive the server.
    void start(Site& site);
    /// Runs `job` on the server's thread, in order. Once it has stopped, nothing runs.
    void post(std::function<void()> job);
    /// Its ports are free when this returns.
    void stop();

    /// Only for the server's thread.
    Sockets& sockets();
    /// Such as "http://192.168.1.7:8888/", with the address at which the room can reach it.
    const std::string& url() const;

private:
    std::unique_ptr<Network> network_;
};

}  // namespace parlor::remote
