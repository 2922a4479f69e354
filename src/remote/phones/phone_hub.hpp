#pragma once

#include <map>
#include <optional>
#include <string>

#include "remote/http/site.hpp"
#include "remote/inbox.hpp"
#include "remote/limits.hpp"
#include "remote/phones/phone_message.hpp"

namespace parlor::remote {

/// What a phone is told of its place.
struct Welcome {
    int player = 0;
    int connected_count = 0;
    std::map<std::string, std::string> labels{};  ///< By the name of a button or a stick.

    bool operator==(const Welcome&) const = default;
};

/// What a page says as it connects.
struct Greeting {
    std::string_view resume_token{};
    std::string_view rejoin_token{};  ///< It counts only if its phone is away, so that a second tab is a second player.
    bool wants_beats = false;         ///< A browser does not let a page see pings.
};

/// The phones and their places, which outlast their connections. It is for the server's thread alone.
/// A phone is named by its number in events; one that has gone is ignored.
class PhoneHub {
public:
    PhoneHub(Sockets& sockets, Inbox& inbox, int max_phones, double hold_time)
        : sockets_(sockets), inbox_(inbox), max_phones_(max_phones), hold_time_(hold_time) {}

    // From the network.

    void opened(SocketId socket, const Greeting& greeting, double now);
    void received(SocketId socket, std::string_view text, double now);
    void closed(SocketId socket, CloseCode code, double now);
    void pass_time(double now);

    // From the game.

    /// Unless `is_news`, it is sent only if it differs from the last.
    void welcome(int number, const Welcome& welcome, bool is_news);
    void set_color(int number, std::string_view css_color);
    void prompt(int number, std::string_view question);
    void vibrate(int number, int milliseconds);
    void send(int number, std::string_view json);
    void remove(int number, CloseCode code);
    void remove_all();

private:
    struct Phone {
        int number = 0;
        std::string token{};
        std::optional<SocketId> socket{};
        double last_heard = 0;  ///< Or when it went away.
        std::optional<double> next_beat{};
        PhoneState state{};
        RateLimit changes = message_rate;
        std::optional<Welcome> welcome{};  ///< On this connection.
        std::string color{};               ///< This and the next are the messages that a reload needs again.
        std::string prompt{};
    };

    Phone* find(int number);
    Phone* find_connected(SocketId socket);
    Phone* admit();
    void release(Phone& phone);
    void set_away(Phone& phone, double now);
    void tell(const Phone& phone, const std::string& message);

    Sockets& sockets_;
    Inbox& inbox_;
    int max_phones_;
    double hold_time_;
    std::vector<Phone> phones_;
};

}  // namespace parlor::remote
