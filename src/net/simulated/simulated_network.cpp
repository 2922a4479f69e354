#include "net/simulated/simulated_network.hpp"

#include <cmath>

#include "core/fail.hpp"
#include "net/transport/link.hpp"

namespace parlor::net {

using remote::CloseCode;
using remote::SocketId;

class SimulatedNetwork::Client final : public Connection {
public:
    Client(SimulatedNetwork& network, int machine, const std::string& url)
        : network_(network), socket_(network.lines_.size() + 1), line_(network.lines_[socket_]) {
        line_.machine = machine;
        if (network.cut_off_.contains(machine)) line_.ending.emplace();
        if (line_.ending) return;
        const remote::Request request{.method = "GET",
                                      .target = parse_relay_address(url).target,
                                      .address = fmt::format("machine {}", machine),
                                      .wants_socket = true};
        network.carry_in_order(line_.relay_busy_until, [&network, socket = socket_, request] {
            network.relay_.opened(socket, request, network.now_);
        });
    }
    ~Client() override { network_.hang_up(socket_, CloseCode::left); }

    void send(std::string message) override {
        if (line_.ending) return;
        const bool is_datagram = message.starts_with(static_cast<char>(remote::relay::To::datagram));
        const auto arrive = [&network = network_, socket = socket_, message] { network.receive(socket, message); };
        is_datagram ? network_.carry_datagram(arrive) : network_.carry_in_order(line_.relay_busy_until, arrive);
    }

    std::optional<Ending> poll(std::vector<std::string>& messages) override {
        std::ranges::move(std::exchange(line_.arrived, {}), std::back_inserter(messages));
        return line_.ending;
    }

    void drop() override { network_.hang_up(socket_, CloseCode::lost); }

private:
    SimulatedNetwork& network_;
    SocketId socket_;
    Line& line_;
};

class SimulatedNetwork::MachineTransport final : public Transport {
public:
    MachineTransport(SimulatedNetwork& network, int machine) : network_(network), machine_(machine) {}

    std::unique_ptr<Connection> connect(const std::string& url) override {
        return std::make_unique<Client>(network_, machine_, url);
    }
    double now() const override { return network_.now_; }
    std::string random_hex(std::size_t bytes) override {
        std::string digits;
        while (digits.size() < 2 * bytes) digits += fmt::format("{:02x}", network_.random_.integer(0, 255));
        return digits;
    }

private:
    SimulatedNetwork& network_;
    int machine_;
};

SimulatedNetwork::SimulatedNetwork(const testing::NetworkConditions& conditions)
    : conditions_(conditions), random_(conditions.seed) {
    if (!(conditions.delay >= 0 && conditions.jitter >= 0 && conditions.loss >= 0 && conditions.loss < 1))
        fail("a simulated network needs a delay and a jitter of 0 or more, and a loss from 0 to below 1");
}

std::unique_ptr<Transport> SimulatedNetwork::make_transport(int machine) {
    return std::make_unique<MachineTransport>(*this, machine);
}

void SimulatedNetwork::pass_time(double seconds) {
    const double end = now_ + seconds;
    // A delay of whole ticks must not become one more by rounding.
    while (!arrivals_.empty() && arrivals_.begin()->first <= end + 1e-9) {
        const auto arrival = arrivals_.extract(arrivals_.begin());
        now_ = arrival.key();
        arrival.mapped()();
    }
    relay_.pass_time(now_ = end);
}

void SimulatedNetwork::set_cut_off(int machine, bool is_cut_off) {
    is_cut_off ? void(cut_off_.insert(machine)) : void(cut_off_.erase(machine));
    for (const auto& [socket, line] : lines_) {
        if (is_cut_off && line.machine == machine) hang_up(socket, CloseCode::lost);
    }
}

void SimulatedNetwork::hang_up(SocketId socket, CloseCode code) {
    Line& line = lines_.at(socket);
    if (line.ending) return;
    line.ending.emplace();
    carry_in_order(line.relay_busy_until, [this, socket, code] { relay_.closed(socket, code, now_); });
}

void SimulatedNetwork::receive(SocketId socket, std::string_view message) {
    Line& line = lines_.at(socket);
    if (line.messages.allows(now_) && line.bytes.allows(now_, static_cast<double>(message.size())))
        return relay_.received(socket, message, now_);
    close(socket, CloseCode::past_a_limit);
    relay_.closed(socket, CloseCode::past_a_limit, now_);
}

void SimulatedNetwork::send(SocketId socket, std::string text) {
    Line& line = lines_.at(socket);
    const bool is_datagram = text.starts_with(static_cast<char>(remote::relay::Notice::datagram));
    const auto arrive = [&line, text] {
        if (!line.ending) line.arrived.push_back(text);
    };
    is_datagram ? carry_datagram(arrive) : carry_in_order(line.client_busy_until, arrive);
}

void SimulatedNetwork::close(SocketId socket, CloseCode code) {
    Line& line = lines_.at(socket);
    carry_in_order(line.client_busy_until, [&line, code] {
        if (!line.ending) line.ending = {code};
    });
}

double SimulatedNetwork::leg_time() {
    return std::max(conditions_.delay + conditions_.jitter * random_.between(-1, 1), 0.0) / 2;
}

void SimulatedNetwork::carry_datagram(std::function<void()> on_arrival) {
    // A datagram has two legs, to the relay and from it.
    if (random_.unit() < std::sqrt(1 - conditions_.loss)) arrivals_.emplace(now_ + leg_time(), std::move(on_arrival));
}

void SimulatedNetwork::carry_in_order(double& busy_until, std::function<void()> on_arrival) {
    // TCP sends a segment again when three later ones have been acknowledged: a round trip, and about three frames.
    constexpr double frames_of_waiting = 0.05;
    double time = now_ + leg_time();
    while (random_.unit() >= std::sqrt(1 - conditions_.loss)) time += conditions_.delay + frames_of_waiting;
    arrivals_.emplace(busy_until = std::max(busy_until, time), std::move(on_arrival));
}

}  // namespace parlor::net
