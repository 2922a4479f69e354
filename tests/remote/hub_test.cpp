// The phones' and remotes' logic, with no network and a clock of our own.
#include <fmt/format.h>

#include "parlor/input.hpp"
#include "platform/system/network.hpp"
#include "remote/phones/phone_hub.hpp"
#include "remote/tv/tv_site.hpp"
#include "support/support.hpp"

namespace parlor::remote {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Pair;

PhoneState decoded_state(std::string_view text) { return decode_phone_message(text).value().state.value(); }

std::string with_buttons(int count, std::string_view prefix = "") {
    std::string text = R"({"buttons": {)";
    for (int n = 0; n < count; ++n) text += fmt::format("{}\"{}{}\": true", n > 0 ? "," : "", prefix, n);
    return text + "}}";
}

TEST(Decoder, TrustsNothing) {
    const PhoneState state = decoded_state(R"({
        "buttons": {"ok": true, "a": 1, "b": "true", "c": [true], "d": false, "e": null},
        "sticks": {"1": {"x": 7, "y": 0.5}, "2": {"x": 1e999, "y": -1e30}, "3": {"x": NaN, "y": -Infinity},
                   "4": {"x": "1", "y": true}, "5": [1, 1], "6": 1},
        "custom": {"text": "1e999 \" [NaN"}})");
    EXPECT_THAT(state.buttons, ElementsAre("ok"));
    EXPECT_THAT(state.sticks, ElementsAre(Pair("1", Vec2{1, -0.5f}), Pair("2", Vec2{0, 1})));
    EXPECT_EQ(state.custom, R"({"text":"1e999 \" [NaN"})");
    EXPECT_THAT(decoded_state(R"({"buttons": [true], "sticks": 3})").buttons, IsEmpty());
    for (const char* text : {"", "null", "[]", "{", "{\"buttons\": \"\xff\"}", R"({"hello": 1})", "\"\\"})
        EXPECT_FALSE(decode_phone_message(text).value().state) << text;
}

TEST(Decoder, RefusesWhatIsPastALimit) {
    const auto nested = [](int depth) {
        return "{\"custom\":" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
    };
    EXPECT_TRUE(decode_phone_message(nested(32)));
    EXPECT_FALSE(decode_phone_message(nested(33)));
    EXPECT_FALSE(decode_phone_message(std::string(60000, '[')));
    EXPECT_EQ(decoded_state(with_buttons(128)).buttons.size(), 128u);
    EXPECT_FALSE(decode_phone_message(with_buttons(129)));
    EXPECT_TRUE(decode_phone_message(with_buttons(1, std::string(63, 'a'))));
    EXPECT_FALSE(decode_phone_message(with_buttons(1, std::string(64, 'a'))));
}

class Offline : public ::testing::Test, public Sockets {
protected:
    void send(SocketId socket, std::string text) override { sent[socket].push_back(std::move(text)); }
    void close(SocketId socket, CloseCode code) override { closed[socket] = code; }

    void tick() {
        std::vector<Event> events;
        inbox.collect(events);
        input.advance(events);
    }
    void tick_at(double now) {
        hub.pass_time(now);
        tv.pass_time(now);
        tick();
    }
    /// Returns its resume token. Phones are numbered from 1.
    std::string join(SocketId socket, int number) {
        hub.opened(socket, {}, 0);
        hub.welcome(number, {}, true);
        const std::string& text = sent[socket].at(0);
        return text.substr(text.find("resumeToken") + 14, 32);
    }
    int post(const std::string& target, const std::string& address = "127.0.0.1", double now = 0) {
        return tv.respond({.method = "POST", .target = target, .address = address}, now).status;
    }

    std::map<SocketId, std::vector<std::string>> sent;
    std::map<SocketId, CloseCode> closed;
    std::atomic<int> last_number = 0;
    Inbox inbox{last_number, [] {}};
    PhoneHub hub{*this, inbox, 64, 60};
    TvSite tv{inbox, {"<Tom & \x01Jerry>", "ABC", "http://127.0.0.1:8060/"}};
    Input input;
};

constexpr std::string_view ok_and_up = R"({"buttons": {"ok": true}, "sticks": {"1": {"x": 0, "y": 1}}})";

TEST_F(Offline, FiveSecondsOfSilenceReleaseAPhoneUntilItSpeaks) {
    join(1, 1);
    hub.received(1, ok_and_up, 1);
    tick_at(5.9);
    EXPECT_TRUE(input.down("confirm"));
    EXPECT_EQ(input.axis("move"), (Vec2{0, -1}));
    tick_at(6);
    EXPECT_TRUE(input.released("confirm"));
    EXPECT_EQ(input.axis("move"), Vec2{});
    EXPECT_TRUE(input.has_phone() && !input.is_away());
    hub.received(1, ok_and_up, 7);
    tick_at(7);
    EXPECT_TRUE(input.pressed("confirm"));
    hub.received(1, ok_and_up, 8);
    tick_at(8);
    EXPECT_THAT(input.events(), IsEmpty()) << "a heartbeat costs a replay nothing";
}

TEST_F(Offline, OnlyLeavingFreesAPlaceBeforeTheMinuteIsUp) {
    for (int n = 1; n <= 3; ++n) join(n, n);
    hub.closed(1, CloseCode::left, 10);
    hub.closed(2, CloseCode::game_over, 10);
    hub.closed(3, CloseCode::lost, 11);
    tick_at(69.9);
    EXPECT_FALSE(input.is_present());
    EXPECT_TRUE(input.player(1).is_away() && input.player(2).is_away());
    tick_at(70);
    EXPECT_FALSE(input.player(1).is_present());
    EXPECT_TRUE(input.player(2).is_present());
}

TEST_F(Offline, ATokenTakesThePlaceBackWithItsColorAndPrompt) {
    const std::string token = join(1, 1);
    hub.set_color(1, "#ff0000");
    hub.prompt(1, "Name?");
    hub.received(1, ok_and_up, 0);
    tick();
    hub.opened(2, {token}, 1);
    hub.closed(1, CloseCode::left, 1);
    hub.welcome(1, {}, false);
    tick();
    EXPECT_EQ(closed.at(1), CloseCode::replaced);
    EXPECT_TRUE(input.released("confirm"));
    EXPECT_EQ(input.id(), 1);
    EXPECT_EQ(sent[2], sent[1]);
    EXPECT_THAT(sent[2], ElementsAre(HasSubstr(token), R"({"color":"#ff0000"})", R"({"prompt":"Name?"})"));

    hub.received(2, R"({"answer": "Ann"})", 1);
    hub.received(2, R"({"answer": "unasked"})", 1);
    hub.opened(3, {std::string(32, '0')}, 1);
    tick();
    EXPECT_EQ(input.answer(), "Ann");
    EXPECT_TRUE(input.player(1).has_phone()) << "a wrong token is a newcomer";
}

TEST_F(Offline, ANewTabRejoinsOnlyAPlaceThatIsBeingHeldAndCanAskForBeats) {
    const std::string token = join(1, 1);
    hub.opened(2, {.rejoin_token = token}, 0);
    hub.closed(1, CloseCode::game_over, 0);
    hub.opened(3, {.rejoin_token = token, .wants_beats = true}, 0);
    for (const double now : {0.5, 1.0, 1.5, 2.0}) tick_at(now);
    EXPECT_EQ(input.player_count(), 2);
    EXPECT_FALSE(input.is_away());
    EXPECT_THAT(sent[2], IsEmpty());
    EXPECT_THAT(sent[3], ElementsAre("{}", "{}"));
}

TEST_F(Offline, ANewcomerIsNotGivenTheLastWordsOfWhoeverHadTheIndex) {
    join(1, 1);
    tick();
    hub.received(1, R"({"buttons": {"ok": true}, "message": 1})", 0);
    hub.closed(1, CloseCode::left, 0);
    join(2, 2);
    tick();
    EXPECT_TRUE(input.id() == 1 && input.pressed("confirm"));
    tick();
    EXPECT_TRUE(input.id() == 2 && !input.down("confirm"));
}

TEST_F(Offline, HeldPlacesGiveWayOnlyAtTheEnginesOwnLimit) {
    for (int n = 1; n <= 64; ++n) join(n, n);
    hub.opened(65, {}, 1);
    EXPECT_EQ(closed.at(65), CloseCode::full);
    hub.closed(9, CloseCode::lost, 3);
    hub.closed(5, CloseCode::lost, 4);
    hub.opened(66, {}, 5);
    tick();
    EXPECT_EQ(input.player(8).id(), 65);
    EXPECT_TRUE(input.player(4).is_away());

    PhoneHub duel(*this, inbox, 1, 60);
    duel.opened(70, {}, 0);
    duel.closed(70, CloseCode::lost, 0);
    duel.opened(71, {}, 1);
    EXPECT_EQ(closed.at(71), CloseCode::full);
}

TEST_F(Offline, TapsBetweenTwoTicksGetATickEachAndHoldUpNobodyElse) {
    join(1, 1);
    join(2, 2);
    for (int tap = 0; tap < 3; ++tap) {
        hub.received(1, ok_and_up, 0);
        hub.received(1, "{}", 0);
    }
    hub.received(2, ok_and_up, 0);
    std::string presses;
    for (int n = 0; n < 4; ++n) {
        tick();
        presses += fmt::format("{:d}{:d} ", input.pressed("confirm"), input.player(1).pressed("confirm"));
    }
    EXPECT_EQ(presses, "11 10 10 00 ");
}

TEST_F(Offline, AGameThatIsNotTickingKeepsItsPhonesAndCatchesUp) {
    join(1, 1);
    for (int n = 0; n < 5000; ++n) hub.received(1, n % 2 == 0 ? "{}" : R"({"buttons": {"b": true}})", n / 60.0);
    tick();
    EXPECT_THAT(closed, IsEmpty());
    EXPECT_LE(input.events().size(), 2048u);
    hub.received(1, ok_and_up, 90);
    for (int n = 0; n < 2; ++n) tick();
    EXPECT_TRUE(input.down("confirm"));
    EXPECT_FALSE(input.down("action") || inbox.has_events());
}

TEST_F(Offline, APhoneMayMakeABurstOfChangesAndThen500ASecond) {
    join(1, 1);
    const auto toggle = [&](int count, double now) {
        for (int n = 0; n < count; ++n) hub.received(1, n % 2 == 0 ? R"({"buttons": {"b": true}})" : "{}", now);
    };
    toggle(750, 1);
    toggle(500, 2);
    EXPECT_THAT(closed, IsEmpty());
    toggle(1, 2);
    EXPECT_EQ(closed.at(1), CloseCode::past_a_limit);
}

TEST_F(Offline, ThereIsRoomFor2048EventsOfAPhoneWhileTheGameIsNotTicking) {
    join(1, 1);
    tick();
    for (int n = 0; n < 2048; ++n) hub.received(1, R"({"message": 1})", n / 60.0);
    EXPECT_THAT(closed, IsEmpty());
    hub.received(1, R"({"message": 1})", 40);
    EXPECT_EQ(closed.at(1), CloseCode::past_a_limit);
    tick();
    EXPECT_EQ(std::ranges::count_if(input.events(),
                                    [](const Event& event) { return std::holds_alternative<RemoteTextEvent>(event); }),
              2048);
}

TEST_F(Offline, TooManyChangesDropAPhone) {
    join(1, 1);
    for (int n = 0; n < 4; ++n) hub.received(1, with_buttons(128, std::to_string(n) + "-"), 0);
    tick();
    EXPECT_EQ(closed.at(1), CloseCode::past_a_limit);
    EXPECT_TRUE(input.is_away());
    tick();
    EXPECT_THAT(input.held(), IsEmpty());
}

TEST_F(Offline, EveryKeyOfARemoteHasAButtonInAnyLetterCase) {
    for (const auto& [key, button] : std::map<std::string, std::string>{{"Up", "up"},
                                                                        {"DOWN", "down"},
                                                                        {"left", "left"},
                                                                        {"Right", "right"},
                                                                        {"Select", "ok"},
                                                                        {"Back", "back"},
                                                                        {"Play", "play"},
                                                                        {"Rev", "rewind"},
                                                                        {"Fwd", "forward"},
                                                                        {"Info", "info"},
                                                                        {"instantREPLAY", "replay"},
                                                                        {"Home", "home"},
                                                                        {"Enter", "enter"},
                                                                        {"Backspace", "backspace"}}) {
        EXPECT_EQ(post("/keypress/" + key), 200);
        tick();
        EXPECT_TRUE(input.pressed(RemoteButton{button}) && input.released(RemoteButton{button})) << key;
    }
}

TEST_F(Offline, ARemoteTypesOneCharacterAtATime) {
    for (const char* key : {"Lit_a", "LIT_%C3%a9", "Lit_%20", "Lit_+", "Lit_%2B", "Lit_%2F", "%F0%9F%99%82", "Lit_€"})
        EXPECT_EQ(post(std::string("/keypress/") + key), 200) << key;
    EXPECT_EQ(post("/keydown/Lit_z"), 200);
    EXPECT_EQ(post("/keyup/Lit_z"), 200);
    for (const char* key : {"", "a", "Lit_", "Lit_ab", "Lit_%", "Lit_%4", "Lit_%C3", "Lit_%00", "Lit_%08", "Lit_%-1",
                            "Lit_%ED%A0%80", "Sideways", "Up/Up"})
        EXPECT_EQ(post(std::string("/keypress/") + key, "127.0.0.2"), 400) << key;
    tick();
    EXPECT_EQ(input.text(), "aé  +/🙂€z");
    EXPECT_EQ(input.player_count(), 1) << "nonsense does not join";
}

TEST_F(Offline, ARemoteThatVanishesLetsGoAndKeepsItsIndex) {
    post("/keydown/Left");
    tick_at(29);
    EXPECT_EQ(input.dpad(), (Vec2{-1, 0}));
    tick_at(30);
    EXPECT_TRUE(input.released("left"));
    for (int n = 2; n <= 17; ++n) post("/keypress/Up", "127.0.0." + std::to_string(n), 30 + n);
    tick();
    EXPECT_FALSE(input.is_present());
    post("/keypress/Select", "127.0.0.1", 50);
    tick();
    EXPECT_TRUE(input.pressed("confirm"));
    EXPECT_EQ(input.id(), 1);
    for (int n = 0; n < 16; ++n) tick_at(649);
    EXPECT_TRUE(input.is_present() && !input.player(5).is_present());
    tick_at(650);
    EXPECT_FALSE(input.is_present());
}

TEST_F(Offline, ARemoteThatFloodsIsRefusedButCanLetGo) {
    post("/keydown/Left");
    int taken = 1;
    while (post("/keypress/Lit_a") == 200) ++taken;
    EXPECT_EQ(taken, 750);
    EXPECT_EQ(post("/keypress/Up"), 429);
    EXPECT_EQ(post("/keyup/Left"), 200);
    EXPECT_EQ(post("/keypress/Up", "127.0.0.2"), 200);
    EXPECT_EQ(post("/keypress/Up", "127.0.0.1", 1), 200);
}

TEST_F(Offline, TheGamesNameStaysTextInXml) {
    for (const char* target : {"/", "/query/device-info"})
        EXPECT_THAT(tv.respond({.method = "GET", .target = target}, 0).body, HasSubstr(">&lt;Tom &amp; Jerry&gt;<"));
}

TEST(LanAddress, PrefersWhatAPhoneCanReach) {
    std::vector<NetworkInterface> interfaces;
    for (const auto& [next, best] : std::vector<std::pair<NetworkInterface, std::optional<std::string>>>{
             {{"lo", {127, 0, 0, 1}}, std::nullopt},
             {{"virbr0", {192, 168, 122, 1}}, "192.168.122.1"},
             {{"eth1", {169, 254, 3, 4}}, "169.254.3.4"},
             {{"eth0", {198, 51, 100, 7}}, "198.51.100.7"},
             {{"docker0", {172, 17, 0, 1}}, "198.51.100.7"},
             {{"enp3s0", {10, 0, 0, 5}}, "10.0.0.5"},
             {{"wlan0", {192, 168, 1, 7}}, "192.168.1.7"}}) {
        interfaces.push_back(next);
        EXPECT_EQ(lan_address(interfaces), best);
    }
    EXPECT_THAT(network_interfaces(),
                ::testing::Contains(::testing::Field(&NetworkInterface::address, ElementsAre(127, 0, 0, 1))));
}

}  // namespace
}  // namespace parlor::remote
