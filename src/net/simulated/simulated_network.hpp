#pragma once

#include <functional>
#include <map>
#include <set>

#include "net/transport/connection.hpp"
#include "parlor/core/random.hpp"
#include "parlor/net/simulated_match.hpp"
#include "remote/relay/relay_site.hpp"

namespace parlor::net {

/// A real relay's site, with clients whose messages reach it by a simulated clock. All of it follows from the seed.
class SimulatedNetwork final : remote::Sockets {
public:
    explicit SimulatedNetwork(const testing::NetworkConditions& conditions);

    /// Returns the way to the network for one machine. It must not outlive the network, nor its connections either.
    std::unique_ptr<Transport> make_transport(int machine);
    void pass_time(double seconds);
    void set_cut_off(int machine, bool is_cut_off);

private:
    class Client;
    class MachineTransport;

    /// One connection, as its client sees it.
    struct Line {
        int machine = 0;
        std::vector<std::string> arrived{};
        std::optional<Connection::Ending> ending{};
        // When the last message that keeps its order arrives, at each end.
        double relay_busy_until = 0;
        double client_busy_until = 0;
        remote::RateLimit messages = remote::message_rate;
        remote::RateLimit bytes = remote::byte_rate;
    };

    /// Gives a client's message to the relay, or drops a client that is past its rates, as a real server does.
    void receive(remote::SocketId socket, std::string_view message);
    void send(remote::SocketId socket, std::string text) override;
    void close(remote::SocketId socket, remote::CloseCode code) override;

    /// Returns the seconds that a message takes between a client and the relay.
    double leg_time();
    /// Runs a function when a datagram arrives, if it does.
    void carry_datagram(std::function<void()> on_arrival);
    /// Runs a function when a message arrives that cannot be lost, and cannot overtake the one before.
    void carry_in_order(double& busy_until, std::function<void()> on_arrival);
    /// Ends a connection from the client's side.
    void hang_up(remote::SocketId socket, remote::CloseCode code);

    testing::NetworkConditions conditions_;
    Random random_;
    remote::relay::RelaySite relay_{*this, {}};
    double now_ = 0;
    std::multimap<double, std::function<void()>> arrivals_;
    std::map<remote::SocketId, Line> lines_;
    std::set<int> cut_off_;
};

}  // namespace parlor::net
