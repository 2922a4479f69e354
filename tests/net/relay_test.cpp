// The relay's site, with sockets that only note what it does.
#include "remote/relay/relay_site.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

using namespace remote;
using namespace remote::relay;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

std::string notice(Notice kind, int member, const std::string& rest = "") {
    return std::string{static_cast<char>(kind), static_cast<char>(member)} + rest;
}
std::string message(To target, const std::string& rest) { return static_cast<char>(target) + rest; }

class RelaySiteTest : public ::testing::Test, public Sockets {
protected:
    void send(SocketId socket, std::string text) override { sent[socket].push_back(std::move(text)); }
    void close(SocketId socket, CloseCode code) override { closed.try_emplace(socket, code); }
    void send_datagram(const Endpoint& to, std::string_view datagram) override {
        datagrams.emplace_back(to.port, datagram);
    }

    SocketId connect(const std::string& code, char token, bool makes = false, const std::string& address = "10.0.0.1") {
        const std::string target = "/" + code + "?token=" + std::string(token_length, token) + (makes ? "&make=1" : "");
        site.opened(++last, {.method = "GET", .target = target, .address = address, .wants_socket = true}, now);
        return last;
    }
    std::vector<std::string> take(SocketId socket) { return std::exchange(sent[socket], {}); }
    std::string health() { return site.respond({.method = "GET", .target = "/health"}, now).body; }
    /// Returns a client's end of the route that the relay has told it of.
    std::unique_ptr<DatagramCipher> cipher_of(SocketId socket) {
        const std::string route = sent[socket].at(1).substr(4);
        return std::make_unique<DatagramCipher>(DatagramCipher::End::client, number_in(route.substr(0, 4)),
                                                route.substr(4));
    }

    const std::string room = "0123456789AB";
    RelaySite site{*this, {.max_rooms = 3, .max_rooms_for_an_address = 2}, 4000};
    double now = 100;
    SocketId last = 0;
    std::map<SocketId, std::vector<std::string>> sent;
    std::map<SocketId, CloseCode> closed;
    std::vector<std::pair<int, std::string>> datagrams;
};

TEST_F(RelaySiteTest, ForwardsWithinARoomAndNamesTheSenderItself) {
    const SocketId host = connect(room, 'a', true);
    const SocketId one = connect(room, 'b');
    const SocketId two = connect(room, 'c');
    const SocketId stranger = connect("ZZZZZZZZZZZZ", 'd', true);
    EXPECT_EQ(health(), "{\"rooms\": 2, \"connections\": 4}\n");
    sent.clear();
    site.received(one, message(To::all, "all"), now);
    site.received(two, message(To{0}, "host"), now);
    EXPECT_THAT(take(host), ElementsAre(notice(Notice::message, 1, "all"), notice(Notice::message, 2, "host")));
    EXPECT_THAT(take(two), ElementsAre(notice(Notice::message, 1, "all")));
    EXPECT_THAT(take(one), IsEmpty());
    EXPECT_THAT(take(stranger), IsEmpty());
}

TEST_F(RelaySiteTest, GuessesRunOutForOneAddressAndThenEvenTheRightOneFails) {
    connect(room, 'a', true, "10.0.0.9");
    int guesses = 0;
    while (guesses < 100 && closed.at(connect("AAAAAAAAAAAA", 'b')) == CloseCode::no_room) ++guesses;
    EXPECT_EQ(guesses, 40);
    EXPECT_EQ(closed.at(connect(room, 'b')), CloseCode::too_many_attempts);
    EXPECT_FALSE(closed.contains(connect(room, 'c', false, "10.0.0.2")));
    now += 2;
    EXPECT_FALSE(closed.contains(connect(room, 'b')));
}

TEST_F(RelaySiteTest, AMemberComesBackThoughSomebodyAtItsAddressHasBeenGuessing) {
    site.closed(connect(room, 'a', true), CloseCode::lost, now);
    for (int guess = 0; guess < 50; ++guess) connect("AAAAAAAAAAAA", 'b');
    EXPECT_THAT(take(connect(room, 'a')), ::testing::Contains(notice(Notice::welcome, 0)));
}

TEST_F(RelaySiteTest, RoomsHaveLimitsAndCannotBeTakenOver) {
    connect(room, 'a', true);
    EXPECT_EQ(closed.at(connect(room, 'b', true)), CloseCode::room_taken);
    connect("AAAAAAAAAAAA", 'a', true);
    EXPECT_EQ(closed.at(connect("BBBBBBBBBBBB", 'a', true)), CloseCode::full);
    EXPECT_FALSE(closed.contains(connect("BBBBBBBBBBBB", 'a', true, "10.0.0.2")));
    EXPECT_EQ(closed.at(connect("CCCCCCCCCCCC", 'a', true, "10.0.0.3")), CloseCode::full);
}

TEST_F(RelaySiteTest, APlaceIsHeldForItsTokenAndAnIdleRoomExpires) {
    const SocketId host = connect(room, 'a', true);
    site.closed(connect(room, 'b'), CloseCode::lost, now);
    EXPECT_EQ(take(connect(room, 'c')).front(), notice(Notice::welcome, 2));
    EXPECT_EQ(take(connect(room, 'b')).front(), notice(Notice::welcome, 1));
    site.pass_time(now + idle_seconds - 1);
    EXPECT_FALSE(closed.contains(host));
    site.pass_time(now + idle_seconds + 1);
    EXPECT_EQ(closed.at(host), CloseCode::game_over);
    EXPECT_EQ(health(), "{\"rooms\": 0, \"connections\": 0}\n");
}

TEST_F(RelaySiteTest, OnlyTheHostDismissesAndABadMessageDropsOnlyItsSender) {
    const SocketId host = connect(room, 'a', true);
    const SocketId rude = connect(room, 'b');
    const SocketId other = connect(room, 'c');
    site.received(rude, message(To::relay, "\2"), now);
    EXPECT_THAT(closed, ElementsAre(std::pair(rude, CloseCode::past_a_limit)));
    site.received(host, message(To::relay, "\2"), now);
    EXPECT_EQ(closed.at(other), CloseCode::dismissed);
}

TEST_F(RelaySiteTest, UdpIgnoresForgedAndRepeatedDatagramsAndNeverAnswersThem) {
    if (!DatagramCipher::is_available()) GTEST_SKIP() << "this build has no OpenSSL";
    const SocketId host = connect(room, 'a', true);
    const SocketId guest = connect(room, 'b');
    const auto hosts = cipher_of(host);
    const auto guests = cipher_of(guest);
    sent.clear();
    const std::string packet = guests->seal("\1secret input").value();
    EXPECT_EQ(packet.find("secret"), std::string::npos);
    for (std::size_t place = 0; place < packet.size(); ++place) {
        std::string forged = packet;
        forged[place] ^= 3;
        site.received_datagram({.port = 666}, forged, now);
        site.received_datagram({.port = 666}, packet.substr(0, place), now);
    }
    EXPECT_TRUE(sent.empty() && datagrams.empty());

    site.received_datagram({.port = 2}, packet, now);
    site.received_datagram({.port = 666}, packet, now);
    EXPECT_THAT(take(host), ElementsAre(notice(Notice::datagram, 1, "secret input"))) << "its UDP has yet to be heard";
    site.received_datagram({.port = 1}, hosts->seal("\1reply").value(), now);
    ASSERT_EQ(datagrams.size(), 1U);
    EXPECT_EQ(datagrams[0].first, 2);
    EXPECT_EQ(guests->open(datagrams[0].second).value().payload, notice(Notice::datagram, 0, "reply"));
    EXPECT_THAT(take(guest), IsEmpty());

    site.received_datagram({.port = 2}, datagrams[0].second, now);
    EXPECT_THAT(take(host), IsEmpty()) << "the relay's own packet does not pass as the client's";
    site.received(host, message(To::datagram, "blocked"), now + 1);
    EXPECT_THAT(take(guest), ElementsAre(notice(Notice::datagram, 0, "blocked")));
}

}  // namespace
}  // namespace parlor::test
