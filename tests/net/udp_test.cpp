// A guest whose way to a real relay passes through the test, which can hold up its WebSocket or block its UDP.
#include "net/processes.hpp"
#include "parlor/testing.hpp"
#include "remote/relay/datagram_cipher.hpp"
#include "rocks/rocks.hpp"

namespace parlor::test {
namespace {

/// Stands at 127.0.0.2 for the same port of 127.0.0.1, and passes on what one client and the server send each other.
class Detour {
public:
    Detour(int port, int kind)
        : is_stream_(kind == SOCK_STREAM),
          front_(socket(AF_INET, kind | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)),
          server_(port, 1, kind) {
        const sockaddr_in own{AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(0x7f000002)}, {}};
        EXPECT_EQ(bind(front_, reinterpret_cast<const sockaddr*>(&own), sizeof own), 0);
        if (is_stream_) listen(front_, 1);
    }
    Detour(const Detour&) = delete;
    Detour& operator=(const Detour&) = delete;
    ~Detour() {
        close(front_);
        if (client_ >= 0) close(client_);
    }

    void pass_to_server() {
        if (is_stream_ && client_ < 0) client_ = accept4(front_, nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK);
        std::array<char, 4096> bytes{};
        socklen_t address_size = sizeof sender_;
        const ssize_t size = recvfrom(is_stream_ ? client_ : front_, bytes.data(), bytes.size(), 0,
                                      reinterpret_cast<sockaddr*>(&sender_), &address_size);
        if (size <= 0) return;
        server_.write({bytes.data(), static_cast<std::size_t>(size)});
        ++sent;
    }

    void pass_to_client() {
        if (!server_.read(0)) return;
        const std::string bytes = std::exchange(server_.input, {});
        is_stream_
            ? send(client_, bytes.data(), bytes.size(), MSG_NOSIGNAL)
            : sendto(front_, bytes.data(), bytes.size(), 0, reinterpret_cast<sockaddr*>(&sender_), sizeof sender_);
        ++received;
    }

    int sent = 0;  ///< Packets from the client.
    int received = 0;

private:
    bool is_stream_;
    int front_;
    int client_ = -1;
    sockaddr_in sender_{};
    Connection server_;
};

TEST_F(Processes, InputTravelsByUdpAndTheMatchPlaysOnWhenThatIsBlocked) {
    if (!remote::relay::DatagramCipher::is_available()) GTEST_SKIP() << "this build has no OpenSSL";
    // Each half takes longer than the two seconds after which a silent guest is away.
    constexpr int half = 200;
    const std::string frames = std::to_string(2 * half + 60);
    const RelayProcess relay;
    const auto host =
        launch("host", {"--host", relay.url, "--players", "2", "--frames", frames, "--record", dir / "play"});
    std::string link = line_after(*host, "Join: ");
    Detour tcp(port_of(relay.url), SOCK_STREAM);
    Detour udp(port_of(relay.url), SOCK_DGRAM);
    const auto guest =
        launch("guest", {"--join", link.replace(link.find("127.0.0.1"), 9, "127.0.0.2"), "--frames", frames});

    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (guest->running() && std::chrono::steady_clock::now() < deadline) {
        // In the first half nothing from the guest's WebSocket reaches the relay, and in the second no UDP does.
        const bool has_udp = udp.sent < half;
        if (udp.received < 5 || !has_udp) tcp.pass_to_server();
        tcp.pass_to_client();
        if (has_udp) udp.pass_to_server();
        if (has_udp) udp.pass_to_client();
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    EXPECT_EQ(udp.sent, half);
    EXPECT_GT(udp.received, half / 2);
    ASSERT_EQ(guest->wait(), 0) << guest->err();
    ASSERT_EQ(host->wait(), 0) << host->err();
    EXPECT_EQ(content_of(dir / "host"), content_of(dir / "guest"));

    testing::Playtest play(rocks::Rocks::config(), [] { return std::make_unique<rocks::Rocks>(); },
                           {"--replay", dir / "play"});
    for (int tick = 0; tick < 2 * half + 50; ++tick) {
        play.step();
        const PlayerInput player = play.context().input().player(1);
        ASSERT_TRUE(player.is_present() && !player.is_away()) << "tick " << tick;
    }
}

}  // namespace
}  // namespace parlor::test
