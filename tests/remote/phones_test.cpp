#include <deque>

#include "parlor/gfx.hpp"
#include "remote/party.hpp"
#include "remote/phones/qr_encoder.hpp"

namespace parlor::test {
namespace {

using Phones = Party;
using ::testing::MatchesRegex;

std::string query_of(const std::string& url) { return url.substr(url.find('?')); }

TEST_F(Phones, JoinPlayAndLeave) {
    input.set_label("action", "<b>Fire</b>");
    input.set_label("move", "Steer", 1);
    EXPECT_THAT(open().url(), MatchesRegex(R"(http://127\.0\.0\.1:[0-9]+/\?key=[0-9a-f]{20})"));
    WebSocket first(phones->url());
    EXPECT_EQ(next(first)["labels"], (Json{{"b", "<b>Fire</b>"}, {"info", "<b>Fire</b>"}}));
    WebSocket second(phones->url());
    const Json welcome = next(second);
    EXPECT_EQ(welcome["playerIndex"], 1);
    EXPECT_EQ(welcome["labels"]["1"], "Steer");
    EXPECT_EQ(next(first)["connectedCount"], 2);

    second.say(R"({"buttons": {"ok": true, "b": true, "back": true}, "sticks": {"1": {"x": 0, "y": 1}}, "custom": 7})");
    const PlayerInput player = input.player(1);
    ASSERT_TRUE(comes_true([&] { return player.pressed("confirm"); }));
    EXPECT_TRUE(player.pressed("action") && player.pressed("cancel"));
    EXPECT_EQ(player.axis("move"), (Vec2{0, -1}));
    EXPECT_EQ(player.custom(), 7);

    input.set_label("cancel", "Run");
    EXPECT_EQ(next(first)["labels"]["back"], "Run");
    second.say_goodbye(1000);
    EXPECT_EQ(next(first)["connectedCount"], 1);
    EXPECT_FALSE(player.is_present() || player.down("confirm"));
}

TEST_F(Phones, AGoodbyeCountsEvenIfThePhoneDoesNotWaitForOurs) {
    open();
    for (int n = 0; n < 10; ++n) {
        WebSocket phone(phones->url());
        ASSERT_EQ(next(phone)["playerIndex"], 0);
        phone.say_goodbye(1000);
        phone.cut();
        ASSERT_TRUE(comes_true([&] { return !input.is_present() || input.is_away(); }));
        ASSERT_FALSE(input.is_present());
    }
}

TEST_F(Phones, APlaceIsHeldForItsTokenAfterAnyOtherEnd) {
    open();
    std::string token;
    for (const int code : {1001, 0, 4999}) {
        WebSocket phone(phones->url(), "&resume=" + token);
        Json welcome = next(phone);
        EXPECT_EQ(welcome["playerIndex"], 0);
        EXPECT_EQ(input.id(), 1);
        token = welcome["resumeToken"];
        code != 0 ? phone.say_goodbye(code) : phone.cut();
        ASSERT_TRUE(comes_true([&] { return input.is_away(); }));
    }
    WebSocket newcomer(phones->url());
    EXPECT_EQ(next(newcomer)["playerIndex"], 1);
}

TEST_F(Phones, TheHoldIsASetting) {
    WebSocket phone(open({.hold_time = 0}).url());
    next(phone);
    phone.cut();
    EXPECT_TRUE(comes_true([&] { return !input.is_present(); }));
}

TEST_F(Phones, TheGameSendsToOnePlayerOrAll) {
    WebSocket first(open().url());
    next(first);
    WebSocket second(phones->url());
    next(second);
    phones->set_color(1, {255, 128, 0});
    ctx.rumble(1, {.seconds = 0.25f});
    phones->prompt(1, "Name?");
    phones->send(remote::Phones::everyone, {1, "two"});
    phones->send(9, "nobody's");
    EXPECT_EQ(next(second, "color"), (Json{{"color", "#ff8000"}}));
    EXPECT_EQ(next(second, "vibrate")["vibrate"], 250);
    EXPECT_EQ(next(second, "prompt")["prompt"], "Name?");
    EXPECT_EQ(next(second, "custom")["custom"], (Json{1, "two"}));
    next(first);
    EXPECT_EQ(first.hear(Connection::patience_ms), R"({"custom":[1,"two"]})");

    for (int n = 0; n < 100; ++n) second.say(Json{{"message", n}}.dump());
    second.say(R"({"answer": "Zoé"})");
    int count = 0;
    ASSERT_TRUE(comes_true([&] {
        for (const Json& message : input.player(1).messages()) EXPECT_EQ(message, count++);
        return input.player(1).answer() == "Zoé";
    }));
    EXPECT_EQ(count, 100);

    phones->dismiss(1);
    EXPECT_EQ(close_code_of(second), 4002);
    phones->close();
    EXPECT_EQ(close_code_of(first), 1001);
    EXPECT_FALSE(input.is_present());
    EXPECT_EQ(remote::open_phones(ctx, {.address = "127.0.0.1", .port = phones->port()}).port(), phones->port());
}

TEST_F(Phones, ThePageAndTheSocketNeedTheKey) {
    const int port = open().port();
    const std::string key = query_of(phones->url());
    for (const std::string& wrong : {std::string(), std::string("?key="), key + "0", key.substr(0, key.size() - 1),
                                     "?mon" + key.substr(1), query_of(open().url())}) {
        EXPECT_EQ(Connection(port).request("GET", "/" + wrong).status, 403) << wrong;
        EXPECT_EQ(WebSocket(port, "/ws" + wrong).status, 403) << wrong;
    }
    Connection client(port);
    EXPECT_THAT(client.request("GET", "/" + key).body, HasSubstr("data-button=\"ok\""));
    EXPECT_EQ(client.request("HEAD", "/" + key).status, 200);
    EXPECT_THAT(client.request("GET", "/parlor/link.js").header, HasSubstr("text/javascript"));
    EXPECT_EQ(client.request("GET", "/ws" + key).status, 426);
    EXPECT_EQ(Connection(port).request("POST", "/" + key).status, 405);
    game.step();
    EXPECT_FALSE(input.is_present());
}

TEST_F(Phones, AGamesOwnPageIsServedToThoseWithTheKeyAndNothingElseIs) {
    const TempDir dir;
    std::filesystem::create_directories(dir / "page/art");
    dir.write("secret", "");
    dir.write("page/.hidden", "");
    dir.write("page/index.html", "mine");
    dir.write("page/art/é b.PNG", "picture");
    const int port = open({.page = open_folder(dir / "page")}).port();
    const Connection::Reply page = Connection(port).request("GET", "/" + query_of(phones->url()));
    EXPECT_EQ(page.body, "mine");
    const std::size_t start = page.header.find("parlor_");
    const std::string cookie =
        "Cookie: a=b; " + page.header.substr(start, page.header.find(';', start) - start) + "\r\n";

    const Connection::Reply picture = Connection(port).request("GET", "/art/%C3%A9%20b.PNG", cookie);
    EXPECT_EQ(picture.body, "picture");
    EXPECT_THAT(picture.header, HasSubstr("image/png"));
    EXPECT_EQ(Connection(port).request("GET", "/index.html").status, 403);
    EXPECT_EQ(Connection(port).request("GET", "/ws", cookie).status, 403) << "other pages of this host get the cookie";
    for (const char* path : {"/../secret", "/%2e%2e/secret", "/art/..%5c..%5csecret", "/.hidden", "//etc", "/art",
                             "/index.html%00", "/%", "/parlor/../index.html", "/parlor/"})
        EXPECT_EQ(Connection(port).request("GET", path, cookie).status, 404) << path;
}

TEST_F(Phones, MisuseAndAPortInUseAreClearErrors) {
    const auto refusal = [&](const remote::PhoneOptions& options) {
        return error_of([&] { remote::open_phones(ctx, options); });
    };
    const int port = open().port();
    EXPECT_EQ(refusal({.address = "127.0.0.1", .port = port}),
              "cannot listen for phones on port " + std::to_string(port) +
                  " of 127.0.0.1: it is in use; close the program that has it, or choose another");
    EXPECT_THAT(refusal({.address = "my laptop"}), HasSubstr("\"my laptop\": write an address in numbers"));
    EXPECT_THAT(refusal({.address = "127.0.0.1", .port = 65536}), HasSubstr("from 0 to 65535"));
    EXPECT_THAT(refusal({.address = "127.0.0.1", .max_phones = 0}), HasSubstr("max_phones is 0"));
    EXPECT_THAT(refusal({.address = "127.0.0.1", .page = memory_files({{"a.html", ""}})}), HasSubstr("no index.html"));
    EXPECT_THAT(error_of([&] { phones->send(0, std::string(70000, 'a')); }), HasSubstr("the limit is 65536"));
    EXPECT_THAT(error_of([&] { phones->prompt(64, "?"); }), HasSubstr("no player 64"));

    const auto draw = [](Context& own, Renderer&) { remote::open_phones(own, {.address = "127.0.0.1", .port = 0}); };
    EXPECT_THAT(error_of([&] { parlor::testing::Playtest({}, {.draw = draw}).screenshot(); }),
                HasSubstr("was called in draw"));
}

/// A player is there throughout, and must still be playing at the end.
class BadClients : public Party {
protected:
    BadClients() { next(player); }
    ~BadClients() override {
        player.say(R"({"buttons": {"ok": true}})");
        EXPECT_TRUE(comes_true([&] { return input.pressed("confirm"); }));
    }

    WebSocket player{open().url()};
    const int port = phones->port();
};

TEST_F(BadClients, HeadersEndAt16KiB) {
    const std::string target = "/" + query_of(phones->url());
    EXPECT_EQ(Connection(port).request("GET", target, "X: " + std::string(16000, 'a') + "\r\n").status, 200);
    EXPECT_EQ(Connection(port).request("GET", target, "X: " + std::string(16400, 'a') + "\r\n").status, 431);
    Connection dripping(port);
    dripping.write("GET " + target + " HTTP/1.1\r\n");
    for (int n = 0; n < 200; ++n) dripping.write("X: " + std::string(100, 'a') + "\r\n");
    EXPECT_EQ(dripping.reply().status, 431);
    Connection garbage(port);
    garbage.write("\x16\x03\x01 hello\r\n\r\n");
    EXPECT_EQ(garbage.reply().status, 400);
}

TEST_F(BadClients, MessagesEndAt64KiBAndNonsenseIsIgnored) {
    const auto of_size = [](std::size_t size) { return R"({"custom":")" + std::string(size - 13, 'a') + "\"}"; };
    WebSocket phone(phones->url());
    phone.say("not JSON");
    phone.write(WebSocket::frame("\xff\xfe", WebSocket::binary));
    phone.say(of_size(65536));
    EXPECT_TRUE(comes_true([&] { return input.player(1).custom().is_string(); }));
    phone.say(of_size(65537));
    EXPECT_EQ(close_code_of(phone), 1009);

    WebSocket deep(phones->url());
    deep.say(std::string(50000, '['));
    EXPECT_EQ(close_code_of(deep), 1008);
}

TEST_F(BadClients, AFloodIsDropped) {
    for (const WebSocket::Opcode opcode : {WebSocket::text, WebSocket::ping}) {
        WebSocket phone(phones->url());
        const int index = next(phone)["playerIndex"];
        std::string flood;
        for (int n = 0; n < 10000; ++n) flood += WebSocket::frame("{}", opcode);
        phone.write(flood);
        EXPECT_TRUE(comes_true([&] { return input.player(index).is_away(); }));
    }
}

TEST_F(BadClients, OneThatDoesNotReadIsDropped) {
    WebSocket deaf(phones->url());
    next(deaf);
    const Json large = std::string(60000, 'a');
    EXPECT_TRUE(comes_true([&] {
        for (int n = 0; n < 8; ++n) phones->send(1, large);
        return input.player(1).is_away();
    }));
}

TEST_F(BadClients, IdleStrangersCannotLockPlayersOut) {
    Connection slow_guest(port, 3);
    slow_guest.write("GET /" + query_of(phones->url()));
    std::deque<Connection> idlers;
    for (int n = 0; n < 200; ++n) idlers.emplace_back(port, 2).write(n % 2 == 0 ? "" : "GET / HT");
    WebSocket newcomer(phones->url());
    EXPECT_EQ(next(newcomer)["playerIndex"], 1);
    slow_guest.write(" HTTP/1.1\r\n\r\n");
    EXPECT_EQ(slow_guest.reply().status, 200);
    EXPECT_TRUE(eventually([&] { return std::ranges::count(idlers, false, &Connection::has_ended) <= 62; }));
}

TEST_F(BadClients, ThereAreAtMost64AndOneCanStillResume) {
    std::deque<WebSocket> crowd;
    for (int n = 1; n < 64; ++n) crowd.emplace_back(phones->url());
    const std::string token = next(crowd.back())["resumeToken"];
    WebSocket extra(phones->url());
    EXPECT_EQ(close_code_of(extra), 4001);
    WebSocket again(phones->url(), "&resume=" + token);
    EXPECT_EQ(next(again)["playerIndex"], 63);
}

TEST(Replays, HoldPhonesAndRemotesAndOpenNoPort) {
    const TempDir dir;
    struct Diary : Game {
        void init(Context& ctx) override {
            phones = &remote::open_phones(ctx, {.address = "127.0.0.1", .port = 0});
            tv_port = remote::open_tv_remotes(ctx, {.port = 0}).port();
            text = error_of([&] { remote::open_phones(ctx, {.address = "127.0.0.1", .port = tv_port}); });
            ctx.ui().root().add<remote::QrCode>(phones->url());
        }
        void update(Context& ctx) override {
            const Input& input = ctx.input();
            position += input.axis("move");
            for (const Json& message : input.messages()) text += message.dump() + input.custom().dump();
            text += input.text();
            for (const PlayerChange& change : input.player_changes()) phones->set_color(change.player, Color::white);
            ctx.watch("text", text);
        }
        remote::Phones* phones = nullptr;
        int tv_port = 0;
        std::string text;
        Vec2 position;
    };

    Diary live;
    parlor::testing::Playtest play({.y_axis = YAxis::up}, live, {"--record", dir / "play"});
    const std::string url = live.phones->url();
    WebSocket phone(url);
    phone.say(R"({"sticks": {"1": {"y": 1}}, "custom": [2], "message": "hi"})");
    ASSERT_TRUE(eventually([&] { return play.step(), live.text.ends_with("\"hi\"[2]"); }));
    Connection(live.tv_port).request("POST", "/keypress/Lit_x");
    play.step();
    const Image frame = play.screenshot();
    play.engine().close();
    EXPECT_GT(live.position.y, 0);
    EXPECT_THAT(live.text, ::testing::EndsWith("[2]x"));

    Diary again;
    parlor::testing::Playtest replay({.y_axis = YAxis::up}, again, {"--replay", dir / "play"});
    EXPECT_EQ(again.phones->url(), url);
    EXPECT_TRUE(Connection(again.phones->port()).has_ended());
    EXPECT_TRUE(Connection(again.tv_port).has_ended());
    while (replay.engine().running()) replay.step();
    EXPECT_EQ(again.text, live.text);
    EXPECT_EQ(again.position, live.position);
    EXPECT_TRUE(replay.screenshot() == frame);
}

TEST_F(Phones, WithNoQrLibraryTheAddressIsShownAsText) {
    if (remote::can_encode_qr()) GTEST_SKIP() << "this build has QR codes";
    const std::string text = "http://192.168.1.7:8080/";
    const auto& code = ctx.ui().root().add<remote::QrCode>({.anchor = anchor::top_left}, text);
    game.step();
    EXPECT_EQ(code.bounds().size(), ctx.font().measure(text));
    EXPECT_THAT(error_of([] { remote::qr_image("a"); }), HasSubstr("install the library qrcodegen"));
}

TEST_F(Phones, AQrCodeHasWholeSquaresAndAScannerReadsIt) {
    if (!remote::can_encode_qr()) GTEST_SKIP() << "this build has no QR codes";
    const TempDir dir;
    const std::string text = "http://192.168.100.100:65535/?key=0123456789abcdef0123";
    ctx.ui().root().add<remote::QrCode>({.anchor = anchor::top_left, .size = {170, 170}}, text);
    game.step();
    const Image code = remote::qr_image(text);
    ASSERT_EQ(code.width(), 41);
    const Image frame = game.screenshot();
    EXPECT_TRUE(frame.cropped({3, 3, 164, 164}) ==
                Image::generate(164, 164, [&](int x, int y) { return code.get(x / 4, y / 4); }));
    frame.save(dir / "code.png");
    EXPECT_EQ(run_command({"zbarimg", "--nodbus", "--quiet", "--raw", dir / "code.png"}).out, text + "\n");
    EXPECT_EQ(remote::qr_image(std::string(2953, 'a')).width(), 185);
    EXPECT_THAT(error_of([] { remote::qr_image(std::string(2954, 'a')); }), HasSubstr("at most 2953 bytes"));
}

}  // namespace
}  // namespace parlor::test
