// Real programs and a real relay, in a room where the test itself is a member that misbehaves.
#include "net/processes.hpp"
#include "net/protocol/match_log.hpp"
#include "net/transport/room.hpp"
#include "platform/system/network.hpp"

namespace parlor::test {
namespace {

using remote::relay::Notice;

class LoopbackTransport final : public net::Transport {
public:
    std::unique_ptr<net::Connection> connect(const std::string& url) override { return net::open_connection(url); }
    double now() const override {
        return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    }
    std::string random_hex(std::size_t bytes) override { return parlor::random_hex(bytes); }
};

class BadMember : public Processes {
protected:
    std::unique_ptr<net::Room> enter(const std::string& link, bool is_maker = false) {
        auto room = std::make_unique<net::Room>(transport, link, is_maker);
        EXPECT_TRUE(eventually([&] { return room->poll(), room->is_connected(); }));
        return room;
    }

    /// Waits for a message of that kind.
    template <typename Kind>
    static Kind hear(net::Room& room) {
        Kind heard;
        EXPECT_TRUE(eventually([&] {
            return std::ranges::any_of(room.poll(), [&](const net::Room::News& news) {
                if (news.kind != Notice::message) return false;
                const net::Message message = net::decode_message(news.bytes);
                if (std::holds_alternative<Kind>(message)) heard = std::get<Kind>(message);
                return std::holds_alternative<Kind>(message);
            });
        }));
        return heard;
    }

    /// Waits until a game has printed a fault, and expects it to be back in its lobby.
    static void expect_lobby_after(const std::string& fault, Process& game, const VirtualDisplay& display) {
        ASSERT_TRUE(eventually([&] { return game.err().find(fault) != std::string::npos; })) << game.err();
        const std::string window = display.find_window("Rocks");
        EXPECT_TRUE(eventually([&] { return display.grab(window).get(2, 2) == Color::hex("1d2b53"); }));
        game.signal(SIGTERM);
        EXPECT_EQ(game.wait(), 0);
    }

    LoopbackTransport transport;
    RelayProcess relay;
    const std::string path = "/0123456789AB";
};

TEST_F(BadMember, ThatReadsNothingIsDroppedByTheRelayAndNobodyElseIs) {
    std::vector<std::unique_ptr<net::Room>> rooms;
    rooms.push_back(enter(relay.url + path, true));
    const WebSocket slow(port_of(relay.url), path + "?token=" + std::string(32, 'a'));
    while (rooms.size() < 7) rooms.push_back(enter(relay.url + path));
    EXPECT_EQ(relay.health(), "{\"rooms\": 1, \"connections\": 8}\n");

    std::vector<int> lost;
    std::size_t sent = 0;
    // The system's own buffers take some megabytes first. A reader that only answers no pings lasts 20 seconds.
    for (int round = 0; round < 50 && lost.empty(); ++round) {
        for (const auto& room : rooms) room->send(static_cast<int>(remote::relay::To::all), std::string(60'000, 'x'));
        sent += 60'000 * (rooms.size() - 1);
        std::this_thread::sleep_for(std::chrono::milliseconds(130));
        ASSERT_TRUE(eventually([&] {
            for (const auto& room : rooms) {
                for (const net::Room::News& news : room->poll()) {
                    if (news.kind == Notice::lost || news.kind == Notice::left) lost.push_back(news.member);
                }
            }
            return std::ranges::all_of(rooms, [&](const auto& room) { return room->bytes_received() == sent; });
        }));
    }
    EXPECT_THAT(lost, ::testing::AllOf(::testing::Not(::testing::IsEmpty()), ::testing::Each(1)));
    EXPECT_EQ(relay.health(), "{\"rooms\": 1, \"connections\": 7}\n");
}

TEST_F(BadMember, ThatReportsADesyncLeavesReplaysAndClosesNoPlayersProgram) {
    const VirtualDisplay display;
    Process host(display.command({program("rocks"), "--host", relay.url, "--players", "2"}));
    const std::string link = line_after(host, "Join: ");
    const auto guest = launch("guest", {"--join", link, "--invite-phones", "127.0.0.1:0"});
    // The guest prints this as its game starts.
    ASSERT_TRUE(guest->prints("Phones: "));

    auto liar = enter(link);
    liar->send(0, net::encode(net::Hello{}));
    const net::Identity identity = hear<net::Refusal>(*liar).host;
    liar = enter(link);
    liar->send(0, net::encode(net::Hello{identity}));
    // The log's second piece has a tick.
    hear<net::LogPiece>(*liar);
    hear<net::LogPiece>(*liar);
    liar->send(0, net::encode(net::Desync{0, "the actors"}));
    liar.reset();

    EXPECT_EQ(guest->wait(), 1) << "nobody is at this one";
    expect_lobby_after("--replay", host, display);
    for (const std::string& errors : {host.err(), guest->err()}) {
        EXPECT_THAT(errors, HasSubstr("after tick 0, the machines differ in the actors"));
        const std::string marker = "recorded in ";
        const std::string rest = errors.substr(errors.find(marker) + marker.size());
        const Outcome replay =
            run_command({program("rocks"), "--headless", "--replay", rest.substr(0, rest.find('\n'))});
        EXPECT_EQ(replay.exit_code, 0) << replay.err;
    }
}

TEST_F(BadMember, ThatHostsCannotCloseAGuestsProgram) {
    const auto host = enter(relay.url + path, true);
    const VirtualDisplay display;
    Process guest(display.command({program("rocks"), "--join", relay.url + path}));
    hear<net::Hello>(*host);
    net::LogWriter log;
    // With these flags the game's init asks about a port, and the record has no answer.
    log.add(net::StartRecord{{.flags = {{"--phones", "true"}, {"--bind", "127.0.0.1"}}}});
    host->send(1, net::encode(net::LogPiece{0, log.bytes}));
    expect_lobby_after("the host has not answered", guest, display);
}

}  // namespace
}  // namespace parlor::test
