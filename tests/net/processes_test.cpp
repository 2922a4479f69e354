// Real programs, through real relays on loopback.
#include "net/processes.hpp"

#include "parlor/testing.hpp"
#include "rocks/rocks.hpp"

namespace parlor::test {
namespace {

TEST_F(Processes, PlayThroughTheRelayInsideTheHost) { expect_a_whole_match({"--host", "--listen", "127.0.0.1:0"}); }

TEST_F(Processes, PlayThroughARelayWithNoUdpWhichThenShutsDownCleanly) {
    RelayProcess relay({"--udp", "off"});
    expect_a_whole_match({"--host", relay.url});
    const auto host = launch("waiting", {"--host", relay.url, "--players", "2"});
    EXPECT_THAT(line_after(*host, "Join: "), ::testing::StartsWith(relay.url + "/"));
    EXPECT_TRUE(eventually([&] { return relay.health() == "{\"rooms\": 1, \"connections\": 1}\n"; }));
    relay.signal(SIGTERM);
    EXPECT_EQ(relay.wait(), 0);
    EXPECT_EQ(host->wait(), 1);
    EXPECT_THAT(host->err(), HasSubstr("the relay has closed"));
}

TEST_F(Processes, AGuestsPhoneIsAPlayerOnEveryMachine) {
    const auto host = launch("host", {"--host", "--listen", "127.0.0.1:0", "--players", "2", "--record", dir / "play"});
    const auto guest = launch("guest", {"--join", line_after(*host, "Join: "), "--invite-phones", "127.0.0.1:0"});
    WebSocket phone(line_after(*guest, "Phones: "));
    phone.say(R"({"buttons": {"ok": true}})");
    EXPECT_THAT(phone.hear(Connection::patience_ms).value_or(""), HasSubstr("Fire"));
    std::this_thread::sleep_for(std::chrono::seconds(2));
    host->signal(SIGTERM);
    ASSERT_EQ(host->wait(), 0) << host->err();

    testing::Playtest play(rocks::Rocks::config(), [] { return std::make_unique<rocks::Rocks>(); },
                           {"--replay", dir / "play"});
    while (play.engine().running()) {
        play.step();
        for (int player = 1; player < Input::max_players; ++player) {
            if (play.context().input().player(player).has_phone()) return;
        }
    }
    FAIL() << "the host never saw the phone";
}

TEST_F(Processes, AWrongCodeOrFlagGetsASentence) {
    const RelayProcess relay;
    const auto error_for = [&](const Words& flags, int exit_code) {
        const auto game = launch("sums", flags);
        EXPECT_EQ(game->wait(), exit_code);
        return game->err();
    };
    EXPECT_THAT(error_for({"--join", relay.url + "/0123456789AB"}, 1), HasSubstr("no match with that code"));
    EXPECT_THAT(error_for({"--host", "http://127.0.0.1"}, 1), HasSubstr("not a relay's address"));
    EXPECT_THAT(error_for({"--players", "2"}, 2), HasSubstr("--players needs --host"));
    EXPECT_THAT(run_command({program("snake"), "--host"}).err, HasSubstr("does not link parlor::online"));
}

TEST_F(Processes, ARelayServesAWebBuildAndNothingBesideIt) {
    std::filesystem::create_directory(dir / "web");
    dir.write("web/index.html", "the page");
    dir.write("secret.txt", "no");
    const RelayProcess relay({"--web", dir / "web"});
    EXPECT_EQ(Connection(port_of(relay.url)).request("GET", "/").body, "the page");
    EXPECT_GE(Connection(port_of(relay.url)).request("GET", "/../secret.txt").status, 400);
}

TEST_F(Processes, NginxSpreadsRoomsOverRelaysAndADeadOneTakesOnlyItsOwn) {
    RelayProcess first;
    RelayProcess second;
    const std::string port = std::to_string(port_of(RelayProcess().url));
    ASSERT_EQ(run_command({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                           "-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost", "-keyout",
                           dir / "key.pem", "-out", dir / "cert.pem"})
                  .exit_code,
              0);
    std::string site = content_of(source_dir() / "deploy/parlor-relay.nginx");
    const auto replace = [&](const std::string& shipped, const std::string& own) {
        site.replace(site.find(shipped), shipped.size(), own);
    };
    replace("127.0.0.1:4001;", first.url.substr(5) + ";");
    replace("127.0.0.1:4002;", second.url.substr(5) + ";");
    replace("listen 443", "listen 127.0.0.1:" + port);
    replace("/etc/ssl/relay/fullchain.pem", dir / "cert.pem");
    replace("/etc/ssl/relay/privkey.pem", dir / "key.pem");
    for (const std::string kind : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"})
        site += kind + "_temp_path temp;\n";
    dir.write("nginx.conf", "daemon off; master_process off; pid pid; events {} http {\n" + site + "}\n");
    Process nginx({"/usr/sbin/nginx", "-p", dir.path(), "-c", "nginx.conf", "-e", "stderr"});
    ASSERT_TRUE(eventually([&] { return !nginx.running() || !Connection(std::stoi(port)).has_ended(); }));
    ASSERT_TRUE(nginx.running()) << nginx.err();

    const std::string url = "wss://localhost:" + port;
    const auto wrong_name = launch("sums", {"--host", "wss://127.0.0.1:" + port});
    EXPECT_EQ(wrong_name->wait(), 1);
    EXPECT_THAT(wrong_name->err(), HasSubstr("certificate verify failed"));
    EXPECT_THAT(run_command({program("rocks"), "--headless", "--host", url}).err,
                HasSubstr("certificate verify failed"));

    std::array<std::unique_ptr<Process>, 2> hosts;
    std::array<std::string, 2> links;
    for (int attempt = 0; attempt < 30 && !(hosts[0] && hosts[1]); ++attempt) {
        auto host = launch("host" + std::to_string(attempt), {"--host", url, "--players", "2", "--frames", "60"});
        const std::string link = line_after(*host, "Join: ");
        const std::string code = link.substr(link.rfind('/'));
        // The first relay lets a stranger into the room only if it has it.
        WebSocket probe(port_of(first.url), code + "?token=" + std::string(32, 'a'));
        while (probe.input.empty() && probe.read()) {
        }
        const int relay = (probe.input.at(0) & 0xf) == WebSocket::goodbye ? 1 : 0;
        probe.say_goodbye(1000);
        if (hosts[relay]) continue;
        hosts[relay] = std::move(host);
        links[relay] = link;
    }
    ASSERT_TRUE(hosts[0] && hosts[1]);
    first.signal(SIGKILL);
    EXPECT_EQ(hosts[0]->wait(), 1);
    const auto guest = launch("guest", {"--join", links[1], "--frames", "60"});
    EXPECT_EQ(guest->wait(), 0) << guest->err();
    EXPECT_EQ(hosts[1]->wait(), 0) << hosts[1]->err();
    EXPECT_EQ(std::ranges::count(content_of(dir / "guest"), '\n'), 60);
}

TEST_F(Processes, APlayerJoinsFromTheGamesMenuByTypingALink) {
    const auto host = launch("host", {"--host", "--listen", "127.0.0.1:0", "--players", "2", "--frames", "30"});
    const std::string link = line_after(*host, "Join: ");
    const VirtualDisplay display;
    Process game(display.command({program("rocks")}));
    const std::string window = display.focus_window("Rocks");
    const auto shows_lobby = [&] { return display.grab(window).get(2, 2) == Color::hex("1d2b53"); };
    ASSERT_TRUE(eventually([&] { return shows_lobby() || (display.xdotool({"key", "o"}), false); }));
    // The field takes text only from the tick after it has got the focus, which its ring shows.
    const Recti area = display.area(window);
    const Image before = display.grab(window);
    display.xdotool(
        {"mousemove", "--window", window, std::to_string(area.w / 2), std::to_string(area.h * 44 / 100), "click", "1"});
    ASSERT_TRUE(eventually([&] { return display.xdotool({"type", " "}), display.grab(window) != before; }));
    display.xdotool({"type", link});
    display.xdotool({"key", "Return"});
    EXPECT_EQ(host->wait(), 0) << host->err() << game.err();
    EXPECT_TRUE(game.running()) << "the guest plays on alone";
}

}  // namespace
}  // namespace parlor::test
