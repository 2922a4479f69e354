// Phones and TV remotes, as clients on this machine see them.
#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <nlohmann/json.hpp>
#include <parlor/parlor.hpp>
#include <parlor/testing.hpp>

#include "../check.hpp"

namespace compat {

/// Steps the game until something has come by the network, for up to about 20 seconds.
bool eventually(testing::Playtest& play, FunctionRef<bool()> is_reached) {
    for (int tries = 0; tries < 10000; ++tries) {
        play.step();
        if (is_reached()) return true;
        usleep(2000);
    }
    return false;
}

/// A connection to a port of the loopback address.
class Client {
public:
    Client(testing::Playtest& play, int port, int type = SOCK_STREAM) : play_(play), socket_(socket(AF_INET, type, 0)) {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_port = htons(port);
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        CHECK(connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0);
    }
    Client(const Client&) = delete;
    ~Client() { close(socket_); }

    Client& write(const std::string& bytes) {
        CHECK(send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes));
        return *this;
    }
    Client& request(const std::string& line, const std::string& headers = "") {
        return write(line + " HTTP/1.1\r\nHost: 127.0.0.1\r\n" + headers + "Content-Length: 0\r\n\r\n");
    }
    Client& join(const std::string& query) {
        return request("GET /ws" + query,
                       "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                       "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n");
    }
    /// A WebSocket text frame of under 126 bytes, with a mask of zeros.
    void say(const std::string& text) {
        write(std::string{'\x81', static_cast<char>(128 + text.size()), 0, 0, 0, 0} + text);
    }

    bool hears(std::string_view part) {
        return eventually(play_, [&] {
            char bytes[4096];
            for (ssize_t size; (size = recv(socket_, bytes, sizeof bytes, MSG_DONTWAIT)) > 0;)
                heard.append(bytes, size);
            return has(heard, part);
        });
    }
    /// The value of that key, in a message of the game's that has come or is coming.
    Json value(const std::string& key) {
        CHECK(hears('"' + key + '"'));
        std::istringstream rest(heard.substr(heard.find(':', heard.find('"' + key + '"')) + 1));
        Json result;
        rest >> result;
        return result;
    }

    std::string heard;

private:
    testing::Playtest& play_;
    int socket_;
};

CASE(phones) {
    testing::Playtest play({}, Callbacks{});
    const PlayerInput player = play.context().input().player(0);
    remote::Phones& phones = remote::open_phones(play.context(), {.address = "127.0.0.1",
                                                                  .port = 0,
                                                                  .max_phones = 2,
                                                                  .hold_time = 60,
                                                                  .page = memory_files({{"index.html", "my page"}})});
    const int port = phones.port();
    const std::string query = phones.url().substr(phones.url().find('?'));
    CHECK(phones.url().starts_with("http://127.0.0.1:" + std::to_string(port) + "/?key="));
    Client page(play, port);
    CHECK(page.request("GET /" + query).hears("my page"));
    CHECK(Client(play, port).request("GET /parlor/link.js" + query).hears("setButton"));
    CHECK(Client(play, port).request("GET /parlor/touch.js" + query).hears(" 200 "));
    CHECK(Client(play, port).join("?key=wrong").hears("HTTP/1.1 4"));

    std::string token;
    {
        Client phone(play, port);
        CHECK(phone.join(query).value("playerIndex") == 0 && phone.value("connectedCount") == 1);
        token = phone.value("resumeToken");
        CHECK(phone.value("labels").is_object());
        phone.say(R"({"buttons": {"ok": true}, "sticks": {"1": {"x": 0, "y": 1}}, "custom": 5})");
        CHECK(eventually(play, [&] {
            return player.down("confirm") && player.axis("move") == Vec2{0, -1} && player.custom() == 5;
        }));
        phone.say(R"({"message": [1]})");
        CHECK(eventually(play, [&] { return !player.messages().empty(); }) && player.messages()[0][0] == 1);
        phones.set_color(0, red);
        phones.prompt(0, "Name?");
        phones.send(remote::Phones::everyone, "sent");
        play.context().rumble(0, {.seconds = 0.5f, .low = 1, .high = 1});
        CHECK(phone.value("color") == "#ff0000" && phone.value("prompt") == "Name?");
        CHECK(phone.value("custom") == "sent" && phone.value("vibrate") == 500);
        phone.say(R"({"answer": "Zoë"})");
        CHECK(eventually(play, [&] { return player.answer() == "Zoë"; }));
    }
    CHECK(eventually(play, [&] { return player.is_away(); }));
    Client again(play, port);
    CHECK(again.join(query + "&resume=" + token + "&beat=1").value("playerIndex") == 0 && !player.is_away());
    phones.dismiss(0);
    CHECK(again.hears("\x0f\xa2"));  // The closing code, 4002.
    phones.close();
}

CASE(tv_remotes) {
    bool selected = false;
    std::string typed;
    testing::Playtest play({.title = "Telly"}, {.update = [&](Context& ctx) {
                               selected = selected || ctx.input().pressed("confirm");
                               typed += ctx.input().text();
                           }});
    const Input& input = play.context().input();
    remote::TvRemotes& tv = remote::open_tv_remotes(
        play.context(), {.address = "127.0.0.1", .port = 0, .discoverable = true, .discovery_port = 0});
    const auto answers = [&](const std::string& line, std::string_view part) {
        return Client(play, tv.port()).request(line).hears(part);
    };
    CHECK(tv.url() == "http://127.0.0.1:" + std::to_string(tv.port()) + "/");
    CHECK(answers("GET /", "Telly") && answers("GET /query/device-info", "Telly"));
    CHECK(answers("GET /query/apps", "<apps") && answers("GET /query/active-app", "<active-app"));
    CHECK(answers("POST /keypress/Select", " 200 ") && answers("POST /keypress/Lit_%C3%A9", " 200 "));
    CHECK(eventually(play, [&] { return selected && typed == "é"; }) && input.has_tv_remote());
    const std::pair<std::string, std::string> keys[]{
        {"Up", "up"},     {"Down", "down"},          {"Left", "left"},   {"Right", "right"},
        {"Select", "ok"}, {"Enter", "enter"},        {"Back", "back"},   {"Info", "info"},
        {"Play", "play"}, {"Rev", "rewind"},         {"Fwd", "forward"}, {"InstantReplay", "replay"},
        {"Home", "home"}, {"Backspace", "backspace"}};
    for (const auto& key : keys) {
        const RemoteButton button{key.second};
        CHECK(answers("POST /keydown/" + key.first, " 200 ") && eventually(play, [&] { return input.down(button); }));
        CHECK(answers("POST /keyup/" + key.first, " 200 ") && eventually(play, [&] { return !input.down(button); }));
    }
    CHECK(answers("POST /keypress/Nothing", " 400 ") && answers("GET /keypress/Up", " 405 "));
    CHECK(Client(play, tv.discovery_port(), SOCK_DGRAM)
              .write("M-SEARCH * HTTP/1.1\r\nMAN: \"ssdp:discover\"\r\nST: roku:ecp\r\n\r\n")
              .hears(tv.url()));
    tv.close();
    CHECK(eventually(play, [&] { return !input.has_tv_remote(); }));
}

CASE(qr_codes) {
    // The smallest code has 21 squares a side, and starts with a black corner.
    const Image code = remote::qr_image("hi");
    CHECK(code.size() == Size{29, 29} && code.get(3, 3) == white && code.get(4, 4) == black);
    testing::Playtest play({}, Callbacks{});
    const auto& widget = play.context().ui().root().add<remote::QrCode>("hi");
    play.step();
    CHECK(widget.text == "hi" && widget.bounds().w == 87);
}

}  // namespace compat
