#include "parlor/testing.hpp"
#include "remote/phones/qr_encoder.hpp"
#include "rocks/lobby.hpp"
#include "rocks/play.hpp"
#include "rocks/ship.hpp"
#include "support/browser.hpp"

namespace rocks {
namespace {

using namespace parlor;
using namespace parlor::test;

class Party : public ::testing::Test {
protected:
    bool comes_true(const std::function<bool()>& condition) {
        return eventually([&] {
            play.step();
            return condition();
        });
    }
    Play* world() const { return game.find<Play>(); }
    void phone(int number, RemoteEvent::Presence presence = RemoteEvent::Presence::here) {
        play.post(RemoteEvent{number, presence});
    }

    Rocks game{{.phones = true, .address = "127.0.0.1", .port = 0}};
    parlor::testing::Playtest play{Rocks::config(), game};
};

TEST_F(Party, ABrowserFliesAShipAndKeepsItAcrossAReload) {
    WebSocket first(game.phones->url());
    Browser browser;
    browser.open(game.phones->url());
    ASSERT_TRUE(comes_true([&] { return browser.text_of("#player") == "Player 3"; }));
    browser.tap("[data-button=ok]");
    ASSERT_TRUE(comes_true([&] { return world() != nullptr; }));
    Ship& ship = *world()->pilots.at(1).ship.get<Ship>();
    ship.power_left[static_cast<std::size_t>(Power::shield)] = 1000;
    const float heading = ship.heading;

    const Vec2 stick = browser.box_of("#stick").center();
    const Vec2 fire = browser.box_of("[data-button=b]").center();
    browser.touch("touchStart", {{1, stick}, {2, fire}});
    browser.touch("touchMove", {{1, stick + Vec2{40, -70}}, {2, fire}});
    EXPECT_TRUE(comes_true(
        [&] { return ship.velocity().length() > 20 && ship.heading != heading && world()->count("shot") > 1; }));
    EXPECT_EQ(world()->pilots[0].ship.velocity(), Vec2{});
    browser.touch("touchEnd");

    browser.value_of("window.isOld = true");
    browser.call("Page.reload");
    ASSERT_TRUE(
        comes_true([&] { return browser.value_of("!window.isOld && document.body.dataset.status") == "playing"; }));
    EXPECT_EQ(browser.text_of("#player"), "Player 3");
    EXPECT_EQ(browser.text_of("[data-button=b]"), "Fire");
    EXPECT_EQ(world()->pilots.size(), 2u);
    browser.touch("touchStart", {{1, fire}});
    EXPECT_TRUE(comes_true([&] { return play.context().input().player(2).pressed("action"); }));
}

TEST_F(Party, EightFlyAndANewcomerStartsAfresh) {
    for (int n = 100; n < 109; ++n) phone(n);
    play.step();
    play.post(RemoteButtonEvent{108, "ok"});
    play.step();
    EXPECT_EQ(world(), nullptr) << "the ninth has no place";
    play.press("confirm", 3);
    EXPECT_EQ(world()->count("ship"), 8u);
    for (const bool is_paused : {true, false}) {
        play.press("cancel", 5);
        play.step();
        EXPECT_EQ(game.find<Paused>() != nullptr, is_paused);
    }

    for (int n = 100; n < 109; ++n) play.post(RemoteButtonEvent{n, "b"});
    ASSERT_TRUE(play.step_until([&] { return world()->pilots[3].score > 0; }, 3000));
    phone(102, RemoteEvent::Presence::gone);
    phone(200);
    play.step();
    EXPECT_FALSE(world()->pilots[3].ship);
    const Pilot& newcomer = world()->pilots.at(8);
    EXPECT_THAT((std::array{newcomer.player, newcomer.score, newcomer.lives}), ::testing::ElementsAre(3, 0, 3));

    for (int n = 100; n <= 200; ++n) phone(n, RemoteEvent::Presence::gone);
    play.step();
    EXPECT_NE(game.find<Lobby>(), nullptr);
    EXPECT_EQ(game.high_score.best(), 0) << "that is for playing alone";
}

TEST_F(Party, APhoneGetsAShipOfItsOwnBesideTheKeyboardAndNamesIt) {
    play.step();
    play.press(Key::enter);
    const Actor hosts = world()->pilots.at(0).ship;
    WebSocket guest(game.phones->url());
    ASSERT_TRUE(comes_true([&] { return guest.hear().value_or("").find("your name") != std::string::npos; }));
    EXPECT_TRUE(hosts.alive());
    EXPECT_EQ(world()->count("ship"), 2u);
    guest.say(R"({"answer": " <b>Zoë\nand much more"})");
    EXPECT_TRUE(comes_true([&] { return game.name_of(2) == "<b>Zoë"; }));

    for (const std::string& answer : {std::string(9000, 'W'), std::string("\n"), "a" + std::string(900, '\xcc')}) {
        play.post(RemoteTextEvent{1, RemoteTextEvent::Kind::answer, answer});
        play.step();
        EXPECT_LE(play.context().font().measure(game.name_of(2)).x, name_width);
    }
}

TEST_F(Party, AHostWhoComesToTheKeyboardLateGetsAShipOfTheirOwn) {
    phone(100);
    play.step();
    play.press(Key::enter);
    EXPECT_EQ(world()->count("ship"), 2u);
}

TEST_F(Party, LatecomersCanScanTheCodeDuringPlayAndInAPause) {
    if (!remote::can_encode_qr()) GTEST_SKIP() << "this build has no QR codes";
    const TempDir dir;
    play.step();
    for (const Key key : {Key::enter, Key::p}) {
        play.press(key);
        play.step(3);
        const Image frame = play.screenshot();
        Image::generate(field.w * 4, field.h * 4, [&](int x, int y) {
            return frame.get(x / 4, y / 4);
        }).save(dir / "screen.png");
        EXPECT_EQ(run_command({"zbarimg", "--nodbus", "--quiet", "--raw", dir / "screen.png"}).out,
                  game.phones->url() + "\n");
    }
    EXPECT_NE(game.find<Paused>(), nullptr);
}

TEST_F(Party, EndsWhenTheLastShipIsLost) {
    play.step();
    play.press(Key::enter);
    ASSERT_EQ(world()->pilots.size(), 1u) << "the keyboard can fly alone";
    play.down("up");
    play.down("up", 1);
    ASSERT_TRUE(play.step_until([&] { return game.find<GameOver>() != nullptr; }, 60 * 600));
    EXPECT_EQ(world()->pilots[0].lives + world()->pilots[1].lives, 0);
    play.step(120);
    play.screenshot();
    play.press("confirm", 1);
    EXPECT_EQ(world()->count("ship"), 2u);
}

TEST(PartyFlags, PrintTheUrlThatTheLobbyShowsKeepRealTimeAndReplay) {
    const TempDir dir;
    const auto start = std::chrono::steady_clock::now();
    Process rocks({program("rocks"), "--phones", "--bind", "127.0.0.1", "--port", "0", "--ecp", "0", "--headless",
                   "--record", dir / "play", "--hashes", dir / "live", "--capture", dir / "lobby.png"});
    ASSERT_TRUE(rocks.prints("TV remotes: port "));
    const std::string out = rocks.out();
    const std::string url = out.substr(out.find("http"), out.find('\n') - out.find("http"));
    WebSocket phone(url);
    EXPECT_THAT(phone.hear(Connection::patience_ms).value_or(""), HasSubstr("\"playerIndex\":1"));
    EXPECT_EQ(Connection(std::stoi(out.substr(out.rfind(' ')))).request("POST", "/keypress/Lit_a").status, 200);

    const std::string port = std::to_string(std::stoi(url.substr(url.rfind(':') + 1)));
    const Outcome second =
        run_command({program("rocks"), "--phones", "--bind", "127.0.0.1", "--port", port, "--headless"});
    EXPECT_EQ(second.exit_code, 1);
    EXPECT_THAT(second.err, HasSubstr("port " + port + " of 127.0.0.1: it is in use"));

    rocks.signal(SIGINT);
    ASSERT_EQ(rocks.wait(), 0) << rocks.err();
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    EXPECT_LE(std::ranges::count(content_of(dir / "live"), '\n'), 60 * time.count() + 1);
    if (remote::can_encode_qr()) {
        EXPECT_EQ(run_command({"zbarimg", "--nodbus", "--quiet", "--raw", dir / "lobby.png"}).out, url + "\n");
    }

    const Outcome replay =
        run_command({program("rocks"), "--headless", "--replay", dir / "play", "--hashes", dir / "again"});
    EXPECT_EQ(replay.out + replay.err, out);
    EXPECT_TRUE(content_of(dir / "again") == content_of(dir / "live"));
}

}  // namespace
}  // namespace rocks
