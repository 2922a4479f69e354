#include "remote/party.hpp"

namespace parlor::test {
namespace {

using TvRemotes = Party;

TEST_F(TvRemotes, ARealClientTypesIntoATextInput) {
    const int port = remote::open_tv_remotes(ctx, {.port = 0}).port();
    std::string submitted;
    ctx.ui().options().screen_keyboard = true;
    ctx.ui().root().add<TextInput>().on_submit = [&](TextInput& field) { submitted = field.text; };
    game.step();
    Process client({"node", source_dir() / "tests/remote/roku_client.js", std::to_string(port), "é €"});
    EXPECT_TRUE(comes_true([&] { return !client.running(); }));
    game.step();
    EXPECT_EQ(client.out(), "Party\n") << client.err();
    EXPECT_EQ(submitted, "é €");
}

TEST_F(TvRemotes, EachAddressIsAPlayerWhoseKeysReachTheNextTick) {
    remote::TvRemotes& tv = remote::open_tv_remotes(ctx, {.port = 0});
    EXPECT_EQ(tv.url(), "http://127.0.0.1:" + std::to_string(tv.port()) + "/");
    Connection first(tv.port(), 2);
    EXPECT_EQ(first.request("POST", "/keydown/Left", "Content-Length: 0\r\n").status, 200);
    Connection with_body(tv.port(), 3);
    with_body.write("POST /keypress/Select HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}");
    EXPECT_EQ(with_body.reply().status, 200);
    game.step();
    EXPECT_EQ(input.axis("move"), (Vec2{-1, 0}));
    EXPECT_TRUE(input.player(1).pressed("confirm"));
    EXPECT_EQ(Connection(tv.port(), 2).request("POST", "/keyup/left").status, 200);
    game.step();
    EXPECT_TRUE(input.released("left"));
    tv.close();
    game.step();
    EXPECT_FALSE(input.is_present());
    EXPECT_TRUE(Connection(tv.port()).has_ended());
}

TEST_F(TvRemotes, WebPagesAndOtherRequestsAreRefused) {
    const int port = remote::open_tv_remotes(ctx, {.port = 0}).port();
    for (const char* origin : {"Origin: http://example.com\r\n", "origin: null\r\n", "Origin:\r\n"}) {
        EXPECT_EQ(Connection(port).request("POST", "/keypress/Select", origin).status, 403);
        EXPECT_EQ(Connection(port).request("GET", "/query/device-info", origin).status, 403);
    }
    EXPECT_EQ(Connection(port).request("GET", "/keypress/Select").status, 405);
    EXPECT_EQ(Connection(port).request("POST", "/launch/12").status, 404);
    EXPECT_EQ(WebSocket(port, "/ws").status, 404);
    game.step();
    EXPECT_THAT(input.events(), IsEmpty());
    EXPECT_THAT(error_of([&] { remote::open_tv_remotes(ctx, {.port = port}); }), HasSubstr("in use"));
}

TEST_F(TvRemotes, SearchesAreAnsweredOnlyIfTheGameAsks) {
    EXPECT_EQ(remote::open_tv_remotes(ctx, {.port = 0}).discovery_port(), 0);
    const remote::TvRemotes& tv = remote::open_tv_remotes(ctx, {.port = 0, .discoverable = true, .discovery_port = 0});
    Connection other(tv.discovery_port(), 1, SOCK_DGRAM);
    other.write("M-SEARCH * HTTP/1.1\r\nMAN: \"ssdp:discover\"\r\nST: urn:printer\r\n\r\n");
    other.write("NOTIFY * HTTP/1.1\r\nST: roku:ecp\r\n\r\n");
    for (const char* search : {"M-SEARCH * HTTP/1.1\r\nHost: 239.255.255.250:1900\r\nMan: \"ssdp:discover\"\r\n"
                               "ST: roku:ecp\r\n\r\n",
                               "M-SEARCH * HTTP/1.1\nst:ssdp:all"}) {
        Connection app(tv.discovery_port(), 1, SOCK_DGRAM);
        app.write(search);
        const Connection::Reply reply = app.reply();
        EXPECT_THAT(reply.header, HasSubstr("\r\nLOCATION: " + tv.url() + "\r\n"));
        const std::string serial = reply.header.substr(reply.header.find("uuid:roku:ecp:") + 14, 12);
        EXPECT_THAT(Connection(tv.port()).request("GET", "/query/device-info").body,
                    HasSubstr(serial + "</serial-number>"));
    }
    EXPECT_FALSE(other.read(0));
}

TEST_F(TvRemotes, TheGameIsListedAsTheOneAppAndHubsGetWhatTheyThenAskFor) {
    const int port = remote::open_tv_remotes(ctx, {.port = 0}).port();
    for (const char* path : {"/query/apps", "/query/active-app"})
        EXPECT_THAT(Connection(port).request("GET", path).body,
                    ::testing::ContainsRegex("<app id=\"dev\"[^>]*>Party</app>"));
    EXPECT_THAT(Connection(port).request("GET", "/query/media-player").body, HasSubstr("<player "));
    EXPECT_EQ(Connection(port).request("POST", "/launch/dev?", "Content-Length: 0\r\n").status, 200);
}

}  // namespace
}  // namespace parlor::test
