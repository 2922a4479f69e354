// A match in which one guest is no game, but a test that sends what it likes.
#include "net/match/match.hpp"
#include "net/session/status_text.hpp"
#include "net/simulated/simulated_network.hpp"
#include "net/tally.hpp"
#include "net/transport/link.hpp"

namespace parlor::test {
namespace {

class HostileGuest : public ::testing::Test {
protected:
    HostileGuest() {
        step(30);
        guest.emplace(launch, factory, open_headless(), *transports[1], link, std::nullopt);
        stranger.emplace(*transports[2], link, false);
        step(30);
        // A refusal tells it all that it needs to be let in.
        stranger->send(0, net::encode(net::Hello{}));
        step(10);
        come_again();
    }

    /// Leaves, and is let in as a new guest.
    void come_again() {
        stranger.emplace(*transports[2], link, false);
        step(5);
        stranger->send(0, net::encode(net::Hello{identity}));
        step(5);
    }

    void send_input(net::Tick first_tick, std::vector<net::InputFrame> frames) {
        stranger->send_datagram(net::encode(
            net::Datagram{.present = host.status().ticks, .first_tick = first_tick, .frames = std::move(frames)}));
    }

    void expect_the_others_to_play_on() {
        const std::int64_t before = guest->status().confirmed_ticks;
        errors_of([&] { step(120); });
        EXPECT_EQ(host.status().notice, "");
        EXPECT_EQ(guest->status().notice, "");
        EXPECT_GT(guest->status().confirmed_ticks, before + 100);
    }

    void step(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            network.pass_time(1.0 / 60);
            for (net::Match* match : {&host, guest ? &*guest : nullptr}) {
                if (match != nullptr) match->update(60);
                if (match != nullptr && match->is_ready()) match->start();
            }
            for (const net::Room::News& news : stranger ? stranger->poll() : std::vector<net::Room::News>()) {
                if (news.kind != remote::relay::Notice::message) continue;
                const net::Message message = net::decode_message(news.bytes);
                if (const auto* refusal = std::get_if<net::Refusal>(&message)) identity = refusal->host;
            }
        }
    }

    void expect_only_the_stranger_to_go() {
        ASSERT_FALSE(stranger->ending());
        const std::int64_t before = guest->status().confirmed_ticks;
        EXPECT_THAT(errors_of([&] { step(60); }), HasSubstr("was dropped from the match"));
        EXPECT_THAT(stranger->ending().value_or(""), HasSubstr("was dropped"));
        EXPECT_GT(guest->status().confirmed_ticks, before + 50);
    }

    net::SimulatedNetwork network{{.delay = 0.02}};
    const std::array<std::unique_ptr<net::Transport>, 3> transports{
        network.make_transport(0), network.make_transport(1), network.make_transport(2)};
    const Launch launch = prepare_launch({.id = "tally", .headless = true});
    SimulatedMatch::Factory factory = tally();
    const std::string link = "ws://simulated/0123456789AB";
    net::Match host{launch, factory, open_headless(), *transports[0], link, 2};
    std::optional<net::Match> guest;
    std::optional<net::Room> stranger;
    net::Identity identity;
};

TEST_F(HostileGuest, IsDroppedForAMalformedMessage) {
    stranger->send(0, "\xff\xff\xff");
    expect_only_the_stranger_to_go();
}

TEST_F(HostileGuest, IsDroppedForAMalformedDatagram) {
    stranger->send_datagram(std::string(40, '\xff'));
    expect_only_the_stranger_to_go();
}

TEST_F(HostileGuest, IsDroppedForInputFarInTheFuture) {
    stranger->send_datagram(net::encode(net::Datagram{.present = 100'000, .first_tick = 100'000, .frames = {{}}}));
    expect_only_the_stranger_to_go();
}

TEST_F(HostileGuest, CannotSpeakAsTheHost) {
    net::LogWriter log;
    log.add(net::EndRecord{});
    stranger->send(static_cast<int>(remote::relay::To::all), net::encode(net::LogPiece{0, log.bytes}));
    stranger->send(1, net::encode(net::Refusal{}));
    expect_only_the_stranger_to_go();
}

TEST_F(HostileGuest, IsDroppedForADesyncInATickThatHasNotBeenPlayed) {
    stranger->send(0, net::encode(net::Desync{100'000, "the actors"}));
    expect_only_the_stranger_to_go();
}

TEST_F(HostileGuest, IsDroppedForHoldingMoreThanAPlayerCan) {
    net::PlayerFrame player;
    for (int axis = 0; axis < 500; ++axis) player.axes[axis] = {1, 1};
    send_input(host.status().ticks + 10, {{{0, player}}});
    expect_only_the_stranger_to_go();
}

TEST_F(HostileGuest, CannotTakeTheHostPastTheRelaysLimitsByBeingRefusedOften) {
    for (int count = 0; count < 700; ++count) stranger->send(0, net::encode(net::Hello{}));
    expect_the_others_to_play_on();
    EXPECT_TRUE(stranger->ending());
}

TEST_F(HostileGuest, CannotSpoilTheLogWithInputThatChangesALot) {
    for (int tick = 0; tick < 2; ++tick) {
        net::InputFrame frame;
        for (int held = 0; held < 400; ++held) frame[held % 8].actions.insert(400 * tick + held);
        send_input(host.status().ticks + 10 + tick, {frame});
    }
    // The match waits two seconds for the stranger before that input, and two after it.
    step(300);
    expect_the_others_to_play_on();
}

TEST_F(HostileGuest, CannotSpoilTheLogByLeavingInputBehindUnderManyNumbers) {
    for (int visit = 0; visit < 20; ++visit) {
        send_input(host.status().ticks + 5, std::vector<net::InputFrame>(250));
        step(1);
        come_again();
    }
    step(150);
    expect_the_others_to_play_on();
}

TEST_F(HostileGuest, CannotHoldTheMatchUpWithATrickleOfInput) {
    const std::int64_t before = host.status().confirmed_ticks;
    for (int second = 0; second < 60; ++second) {
        send_input(host.status().confirmed_ticks, {{}});
        step(60);
    }
    EXPECT_GT(host.status().confirmed_ticks - before, 40 * 60);
}

TEST(Links, APlayerCanGiveALinkAWebLinkOrASloppyCode) {
    const std::string link = "wss://relay.example.com/games/0123456789AB";
    EXPECT_EQ(net::link_from_text(" " + link + "\r\n", ""), link);
    EXPECT_EQ(net::link_from_text(net::web_link("https://example.com/game/", link), ""), link);
    EXPECT_EQ(net::link_from_text("oi23-4567 89ab", "wss://relay.example.com/games"), link);
    EXPECT_THAT(error_of([] { net::link_from_text("0123456789AB", ""); }), HasSubstr("no usual relay"));
    EXPECT_THAT(error_of([] { net::link_from_text("hello", ""); }), HasSubstr("neither the link nor the code"));
    for (const std::string bad : {"file:///etc", "ws://a:99999", "ws://a@b", "ws://a\r\nX: y", "ws://"})
        EXPECT_THAT(error_of([&] { net::link_from_text(bad + "/0123456789AB", ""); }),
                    HasSubstr("not a relay's address"))
            << bad;
}

TEST(Links, AHostIsShownAllThatAFriendHasToType) {
    const std::string link = "ws://192.168.1.7:4000/0123456789AB";
    EXPECT_EQ(net::invitation(link, "ws://192.168.1.7:4000/"), "Code 0123-4567-89AB");
    EXPECT_EQ(net::invitation(link, ""), "Link ws://192.168.1.7:4000/\n0123-4567-89AB");
    EXPECT_EQ(net::link_from_text("ws://192.168.1.7:4000/0123-4567-89AB", ""), link);
}

}  // namespace
}  // namespace parlor::test
