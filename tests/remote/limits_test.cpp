#include "support/limits.hpp"

#include <chrono>
#include <thread>

#include "parlor/files.hpp"
#include "remote/http/server.hpp"
#include "remote/inbox.hpp"
#include "remote/limits.hpp"
#include "remote/party.hpp"
#include "remote/phones/qr_encoder.hpp"

namespace parlor::test {
namespace {

using Limits = Party;

TEST_F(Limits, HowManyPhonesMayJoin) {
    expect_range(1, 64, "max_phones", [&](int count) { open({.max_phones = count}).close(); });
}

TEST_F(Limits, AMessageToAPhone) {
    open();
    // As text, a string has two quotes.
    expect_limit(65536, "the limit is 65536", [&](int size) { phones->send(0, std::string(size - 2, 'a')); });
}

TEST_F(Limits, AFileOfThePage) {
    const TempDir dir;
    sparse_file(dir, "index.html", 16 * mebibyte);
    const int port = open({.page = open_folder(dir.path())}).port();
    const auto fetch = [&] {
        return Connection(port).request("GET", "/" + phones->url().substr(phones->url().find('?')));
    };
    EXPECT_EQ(fetch().body.size(), 16 * mebibyte);
    sparse_file(dir, "index.html", 16 * mebibyte + 1);
    EXPECT_EQ(fetch().status, 500);
}

/// A connection spends these by the real clock, so they are tried apart from one.
TEST_F(Limits, TheBudgetsOfMessagesAndBytes) {
    const auto expect_budget = [](remote::RateLimit budget, double burst, double per_second) {
        EXPECT_FALSE(budget.allows(9, burst + 1));
        EXPECT_TRUE(budget.allows(9, burst));
        EXPECT_FALSE(budget.allows(10, per_second + 1));
        EXPECT_TRUE(budget.allows(10, per_second));
    };
    expect_budget(remote::message_rate, 750, 500);
    expect_budget(remote::byte_rate, mebibyte, 512 << 10);
}

TEST_F(Limits, ARumble) {
    WebSocket phone(open().url());
    next(phone);
    for (const auto& [seconds, milliseconds] : {std::pair{9.99f, 9990}, {10.01f, 10'000}}) {
        ctx.rumble(0, {.seconds = seconds});
        EXPECT_EQ(next(phone, "vibrate")["vibrate"], milliseconds);
    }
}

TEST_F(Limits, TheTextThatWaitsForAGame) {
    std::atomic<int> last_number = 0;
    remote::Inbox inbox(last_number, [] {});
    inbox.push(1, {RemoteTextEvent{.remote = 1, .text = std::string(mebibyte - 1, 'a')}});
    EXPECT_TRUE(inbox.has_room(1));
    inbox.push(1, {RemoteTextEvent{.remote = 1, .text = "a"}});
    EXPECT_FALSE(inbox.has_room(1));
    EXPECT_TRUE(inbox.has_room(2));
}

/// A server that answers a number with that many bytes, in two messages that are queued at once.
class Spout final : public remote::Site {
public:
    Spout() { server_.start(*this); }
    int port() const { return std::stoi(server_.url().substr(server_.url().rfind(':') + 1)); }

private:
    remote::Response respond(const remote::Request& request, double /*now*/) override {
        return {.status = request.wants_socket ? remote::Response::open_socket : 200};
    }
    void received(remote::SocketId socket, std::string_view message, double /*now*/) override {
        server_.sockets().send(socket, "a");
        server_.sockets().send(socket, std::string(std::stoi(std::string(message)) - 1, 'b'));
    }
    void pass_time(double /*now*/) override {}
    void stop() override {}

    remote::Server server_{"127.0.0.1", 0, "a test"};
};

std::size_t bytes_given(WebSocket& client, int asked) {
    client.say(std::to_string(asked));
    const std::size_t first = client.hear(Connection::patience_ms).value_or("").size();
    return first + client.hear(Connection::patience_ms).value_or("").size();
}

TEST_F(Limits, OutputThatIsNotTaken) {
    const Spout spout;
    WebSocket within(spout.port(), "/");
    EXPECT_EQ(bytes_given(within, mebibyte), mebibyte);
    WebSocket past(spout.port(), "/");
    EXPECT_LE(bytes_given(past, mebibyte + 1), 1u);
    EXPECT_TRUE(past.has_ended());
}

TEST(SlowLimits, TheTimeForAHeaderAndForAnAnswerToAPing) {
    const Spout spout;
    const auto wait_until = [start = std::chrono::steady_clock::now()](int seconds) {
        std::this_thread::sleep_until(start + std::chrono::seconds(seconds));
    };
    Connection prompt(spout.port());
    Connection tardy(spout.port());
    WebSocket quiet(spout.port(), "/");
    WebSocket silent(spout.port(), "/");
    tardy.write("GET / HTTP/1.1\r\n");

    wait_until(9);
    EXPECT_EQ(prompt.request("GET", "/").status, 200);
    // More of a header buys no more time.
    tardy.write("Host: 127.0.0.1\r\n");
    EXPECT_FALSE(tardy.has_ended());
    wait_until(11);
    EXPECT_TRUE(tardy.has_ended());
    wait_until(19);
    EXPECT_EQ(bytes_given(quiet, 5), 5u);
    wait_until(21);
    EXPECT_TRUE(silent.has_ended());
    EXPECT_FALSE(quiet.has_ended());
}

TEST_F(Limits, AQrCode) {
    if (!remote::can_encode_qr()) GTEST_SKIP() << "this build has no QR codes";
    expect_limit(2953, "at most 2953 bytes",
                 [](int size) { EXPECT_EQ(remote::qr_image(std::string(size, 'a')).width(), 177 + 2 * 4); });
}

}  // namespace
}  // namespace parlor::test
