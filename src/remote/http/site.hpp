#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace parlor::remote {

struct Request {
    std::string method{};
    std::string target{};  ///< The path and the query, as they were sent.
    std::string cookies{};
    std::string address{};      ///< The client's.
    std::string real_ip{};      ///< What a proxy in front says that it is. Anybody can send this.
    bool has_origin = false;    ///< As a request has when a web page has caused it.
    bool wants_socket = false;  ///< It asks to become a WebSocket.
};

struct Response {
    static constexpr int open_socket = 101;

    int status = 200;
    std::string body{};
    std::string type = "text/plain; charset=utf-8";
    std::vector<std::pair<std::string, std::string>> headers{};
};

using SocketId = std::uint64_t;

/// Why a WebSocket ends.
enum class CloseCode : std::uint16_t {
    left = 1000,
    game_over = 1001,
    lost = 1006,
    past_a_limit = 1008,
    replaced = 4000,  ///< Another connection has come with its resume token.
    full = 4001,
    dismissed = 4002,
    no_room = 4003,     ///< A relay has no room with that code.
    room_taken = 4004,  ///< It has one already.
    too_many_attempts = 4005,
};

/// Where a datagram has come from.
struct Endpoint {
    std::array<std::uint8_t, 16> address{};  ///< An IPv4 address is mapped into IPv6.
    std::uint16_t port = 0;
};

/// The open WebSockets. One that has ended is ignored, and neither call calls the Site back before it returns.
class Sockets {
public:
    virtual ~Sockets() = default;

    virtual void send(SocketId socket, std::string text) = 0;
    /// After what was sent.
    virtual void close(SocketId socket, CloseCode code) = 0;
    /// Sends from the port that `Server::open_datagrams` has taken. The datagram is dropped if it cannot go at once.
    virtual void send_datagram(const Endpoint& /*to*/, std::string_view /*datagram*/) {}
};

/// What a Server serves. It is called on the server's thread alone, and has no clock but `now`, in seconds.
class Site {
public:
    virtual ~Site() = default;

    virtual Response respond(const Request& request, double now) = 0;
    virtual void opened(SocketId, const Request&, double /*now*/) {}
    virtual void received(SocketId, std::string_view /*message*/, double /*now*/) {}
    virtual void closed(SocketId, CloseCode, double /*now*/) {}
    /// To a datagram on the discovery port. Nothing is sent if it is empty.
    virtual std::string reply(std::string_view /*datagram*/, double /*now*/) { return {}; }
    /// Takes a datagram from the port that `Server::open_datagrams` has taken. Its sender may be forged.
    virtual void received_datagram(const Endpoint& /*sender*/, std::string_view /*datagram*/, double /*now*/) {}
    /// Several times a second.
    virtual void pass_time(double now) = 0;
    /// The server is stopping, and every device must leave.
    virtual void stop() = 0;
};

}  // namespace parlor::remote
