#pragma once

#include <map>
#include <unordered_map>

#include "parlor/files/file_system.hpp"
#include "remote/http/site.hpp"
#include "remote/limits.hpp"
#include "remote/relay/protocol.hpp"
#include "remote/relay/udp_routes.hpp"

namespace parlor::remote::relay {

struct RelayOptions {
    std::size_t max_rooms = 1000;
    /// How many rooms one address may have made, of those that are open.
    std::size_t max_rooms_for_an_address = 32;
    SharedFiles web_build{};  ///< Unless it is null, its files are served too.
    /// The address and port for UDP, or "off". By default they are those of the WebSockets, if that port is free for
    /// it.
    std::string udp{};
};

/// Forwards messages between the members of each room. It knows nothing of any game.
class RelaySite final : public Site {
public:
    /// `udp_port` is the one that the server has taken for datagrams, or 0.
    RelaySite(Sockets& sockets, RelayOptions options, int udp_port = 0)
        : sockets_(sockets), options_(std::move(options)), udp_(sockets, udp_port) {}

    Response respond(const Request& request, double now) override;
    void opened(SocketId socket, const Request& request, double now) override;
    void received(SocketId socket, std::string_view message, double now) override;
    void closed(SocketId socket, CloseCode code, double now) override;
    void received_datagram(const Endpoint& sender, std::string_view datagram, double now) override;
    void pass_time(double now) override;
    void stop() override;

private:
    struct Member {
        int number = 0;
        std::string token{};
        SocketId socket = 0;  ///< 0 while it is lost.
        double lost_at = 0;
    };

    struct Room {
        std::string code{};
        std::string maker_address{};
        std::vector<Member> members{};
        int next_number = 0;
        double last_message = 0;
    };

    /// What one address has left of its attempts to find a room that is not there, or to make one.
    struct Attempts {
        RateLimit budget{1, 40};
        double last = 0;
    };

    /// Returns why the client cannot come in, if it cannot.
    std::optional<CloseCode> admit(SocketId socket, const Request& request, double now);
    std::optional<CloseCode> make_room(const std::string& code, const std::string& address, double now);
    bool has_member(const std::string& code, std::string_view token) const;
    bool allows_attempt(const std::string& address, double now, double cost);
    void forward(const Room& room, const Member& sender, To target, std::string_view payload, double now);
    /// Notifies all the other members.
    void announce(const Room& room, Notice notice, int member);
    /// Takes a member out, and closes the room if that was its maker.
    void remove(Room& room, int number, CloseCode code);
    void disconnect(Member& member, CloseCode code);

    Sockets& sockets_;
    RelayOptions options_;
    UdpRoutes udp_;
    std::map<std::string, Room, std::less<>> rooms_;
    std::unordered_map<SocketId, Room*> rooms_by_socket_;
    std::map<std::string, Attempts> attempts_;
};

}  // namespace parlor::remote::relay
