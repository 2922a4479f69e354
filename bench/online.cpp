// Measures the traffic of a match, and what a relay costs. It is a program of its own, since it links snapshots.
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <chrono>
#include <csignal>
#include <deque>
#include <thread>

#include "lantern/lantern.hpp"
#include "parlor/net.hpp"
#include "remote/relay/relay.hpp"
#include "rocks/rocks.hpp"
#include "support/loopback.hpp"
#include "topple/topple.hpp"

namespace bench {
namespace {

using namespace parlor;

constexpr int tick_rate = 60;

/// Each machine has a pad whose stick turns in every tick, and whose button is pressed four times a second.
template <typename Kind>
void print_traffic(std::string_view name, int machines) {
    constexpr int seconds = 60;
    Config config = Kind::config();
    if (name == "lantern") config.files = open_folder(GAMES_FOLDER "/lantern/assets");
    testing::SimulatedMatch match(config, [] { return std::make_unique<Kind>(); }, machines,
                                  {.delay = 0.05, .jitter = 0.01, .loss = 0.02});
    for (int machine = 0; machine < machines; ++machine) match.add_machine();
    match.step(tick_rate);
    const auto received = [&](int machine) { return static_cast<double>(match.status(machine).bytes_received); };
    const std::array before{received(0), received(1)};
    for (int tick = 0; tick < seconds * tick_rate; ++tick) {
        for (int machine = 0; machine < machines; ++machine) {
            if (tick == 0) match.post(machine, PadEvent{0});
            const Vec2 stick = Vec2::from_angle(static_cast<float>(tick + 20 * machine) * 0.07f) * 0.9f;
            match.post(machine, PadAxisEvent{0, PadAxis::left_x, stick.x});
            match.post(machine, PadAxisEvent{0, PadAxis::left_y, stick.y});
            match.post(machine, PadButtonEvent{0, PadButton::west, tick % 15 < 6});
        }
        match.step();
    }
    const double share = 1000.0 * seconds * (machines - 1);
    fmt::print("{:<8} {:>8} {:>12.2f} {:>12.2f}\n", name, machines, (received(0) - before[0]) / share,
               (received(1) - before[1]) / share);
}

/// Starts a relay in a process of its own, and returns its id and its port.
std::pair<pid_t, int> start_relay() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw Error("no pipe can be made");
    int port = 0;
    const pid_t child = fork();
    if (child == 0) {
        const remote::relay::Relay relay("127.0.0.1:0", {.udp = "off"});
        port = std::stoi(relay.url().substr(relay.url().rfind(':') + 1));
        if (write(ends[1], &port, sizeof port) > 0) std::this_thread::sleep_for(std::chrono::minutes(2));
        _exit(0);
    }
    close(ends[1]);
    if (child < 0 || read(ends[0], &port, sizeof port) <= 0) throw Error("the relay did not start");
    return {child, port};
}

void print_relay_cost() {
    constexpr int rooms = 300;
    constexpr int seconds = 10;
    const auto [relay, port] = start_relay();
    std::deque<test::Connection> clients;
    for (int index = 0; index < 2 * rooms; ++index) {
        // A relay limits the rooms that one address may make.
        test::Connection& client = clients.emplace_back(port, 1 + index % 200);
        client.request("GET", fmt::format("/{:012}?token={:032}{}", index / 2, index, index % 2 == 0 ? "&make=1" : ""),
                       "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "
                       "cGFybG9yIHRlc3Qga2V5IQ==\r\n");
    }
    const auto drain = [&] {
        std::size_t bytes = 0;
        for (test::Connection& client : clients) {
            client.read(0);
            bytes += std::exchange(client.input, {}).size();
        }
        return bytes;
    };
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    drain();

    const std::string payload(24, 'x');
    const std::string frame =
        test::WebSocket::frame(static_cast<char>(remote::relay::To::datagram) + payload, test::WebSocket::binary);
    const auto start = std::chrono::steady_clock::now();
    std::size_t bytes = 0;
    for (int tick = 1; tick <= seconds * tick_rate; ++tick) {
        for (const test::Connection& client : clients) client.write(frame);
        std::this_thread::sleep_until(start + tick * std::chrono::nanoseconds(1'000'000'000 / tick_rate));
        bytes += drain();
    }
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    // Each arrives with two bytes of WebSocket's and two of the relay's.
    const std::size_t messages = (bytes + drain()) / (payload.size() + 4);

    rusage usage{};
    kill(relay, SIGKILL);
    wait4(relay, nullptr, 0, &usage);
    const auto in_seconds = [](const timeval& time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    const double busy = in_seconds(usage.ru_utime) + in_seconds(usage.ru_stime);
    fmt::print(
        "A relay with {} rooms of two forwarded {} of {} messages in {:.1f} s: {:.1f} us each, {:.0f}% of a core, and "
        "{} MB.\n",
        rooms, messages, 2 * rooms * seconds * tick_rate, elapsed.count(), busy * 1e6 / static_cast<double>(messages),
        100 * busy / elapsed.count(), usage.ru_maxrss / 1024);
}

}  // namespace
}  // namespace bench

int main() try {
    // This goes first, so that the relay's process inherits no thread and little memory.
    bench::print_relay_cost();
    fmt::print("\nPayload received, in kB/s for each other machine:\n{:<8} {:>8} {:>12} {:>12}\n", "game", "machines",
               "by the host", "by a guest");
    for (const int machines : {2, 4}) {
        bench::print_traffic<lantern::Lantern>("lantern", machines);
        bench::print_traffic<rocks::Rocks>("rocks", machines);
        bench::print_traffic<topple::Topple>("topple", machines);
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
