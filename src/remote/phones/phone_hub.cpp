#include "remote/phones/phone_hub.hpp"

#include <nlohmann/json.hpp>

#include "parlor/core/json.hpp"
#include "platform/system/network.hpp"
#include "remote/http/url.hpp"

namespace parlor::remote {
namespace {

using Presence = RemoteEvent::Presence;

constexpr std::size_t token_bytes = 16;
constexpr double beat_seconds = 1;

/// A game's label that is not UTF-8 must not cost the phone its connection.
std::string wire_text(const Json& message) { return message.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace

PhoneHub::Phone* PhoneHub::find(int number) {
    const auto found = std::ranges::find(phones_, number, &Phone::number);
    return found != phones_.end() ? &*found : nullptr;
}

PhoneHub::Phone* PhoneHub::find_connected(SocketId socket) {
    const auto found = std::ranges::find(phones_, socket, &Phone::socket);
    return found != phones_.end() ? &*found : nullptr;
}

PhoneHub::Phone* PhoneHub::admit() {
    // The game has set no limit of its own, so it would rather have a player than an empty place.
    if (phones_.size() == max_connections) {
        const auto age = [](const Phone& each) { return std::pair(each.socket.has_value(), each.last_heard); };
        const Phone& longest_away = *std::ranges::min_element(phones_, {}, age);
        if (!longest_away.socket) remove(longest_away.number, CloseCode::lost);
    }
    if (std::ssize(phones_) >= max_phones_) return nullptr;
    phones_.push_back({.number = inbox_.take_number(), .token = random_hex(token_bytes)});
    return &phones_.back();
}

void PhoneHub::opened(SocketId socket, const Greeting& greeting, double now) {
    if (!inbox_.has_room()) return sockets_.close(socket, CloseCode::full);
    const auto known = std::ranges::find_if(phones_, [&](const Phone& each) {
        return is_same_secret(greeting.resume_token, each.token) ||
               (!each.socket && is_same_secret(greeting.rejoin_token, each.token));
    });
    Phone* phone = known != phones_.end() ? &*known : admit();
    if (phone == nullptr) return sockets_.close(socket, CloseCode::full);

    // A phone that has changed networks is back before we know that it was gone.
    if (phone->socket) sockets_.close(*phone->socket, CloseCode::replaced);
    release(*phone);
    phone->socket = socket;
    phone->last_heard = now;
    phone->next_beat = greeting.wants_beats ? std::optional(now + beat_seconds) : std::nullopt;
    phone->welcome.reset();
    inbox_.push(phone->number, {RemoteEvent{phone->number, Presence::here}});
}

void PhoneHub::received(SocketId socket, std::string_view text, double now) {
    Phone* phone = find_connected(socket);
    if (phone == nullptr) return;
    const auto drop = [&] {
        sockets_.close(socket, CloseCode::past_a_limit);
        set_away(*phone, now);
    };
    std::optional<PhoneMessage> message = decode_phone_message(text);
    if (!message) return drop();
    if (message->state) phone->last_heard = now;

    const bool has_room = inbox_.has_room(phone->number);
    if (!has_room && (message->one_shot || message->answer)) return drop();
    // The whole state comes again each second, so the game catches up once it runs.
    if (!has_room) return;

    std::vector<Event> events;
    if (message->state) events = changes_between(phone->state, *message->state, phone->number);
    if (!phone->changes.allows(now, static_cast<double>(events.size()))) return drop();
    if (message->state) phone->state = std::move(*message->state);
    if (message->one_shot)
        events.emplace_back(RemoteTextEvent{phone->number, RemoteTextEvent::Kind::message, *message->one_shot});
    if (message->answer && !std::exchange(phone->prompt, {}).empty())
        events.emplace_back(RemoteTextEvent{phone->number, RemoteTextEvent::Kind::answer, *message->answer});
    inbox_.push(phone->number, std::move(events));
}

void PhoneHub::closed(SocketId socket, CloseCode code, double now) {
    Phone* phone = find_connected(socket);
    if (phone == nullptr) return;
    code == CloseCode::left ? remove(phone->number, code) : set_away(*phone, now);
}

void PhoneHub::pass_time(double now) {
    std::vector<int> expired;
    for (Phone& phone : phones_) {
        if (phone.socket && now - phone.last_heard >= silence_seconds) release(phone);
        if (phone.socket && phone.next_beat && now >= *phone.next_beat) {
            sockets_.send(*phone.socket, "{}");
            phone.next_beat = now + beat_seconds;
        }
        if (!phone.socket && now - phone.last_heard >= hold_time_) expired.push_back(phone.number);
    }
    for (const int number : expired) remove(number, CloseCode::lost);
}

void PhoneHub::release(Phone& phone) {
    inbox_.push(phone.number, changes_between(phone.state, {}, phone.number));
    phone.state = {};
}

void PhoneHub::set_away(Phone& phone, double now) {
    release(phone);
    phone.socket.reset();
    phone.last_heard = now;
    inbox_.push(phone.number, {RemoteEvent{phone.number, Presence::away}});
}

void PhoneHub::remove(int number, CloseCode code) {
    Phone* phone = find(number);
    if (phone == nullptr) return;
    if (phone->socket) sockets_.close(*phone->socket, code);
    release(*phone);
    phones_.erase(phones_.begin() + (phone - phones_.data()));
    inbox_.push(number, {RemoteEvent{number, Presence::gone}});
}

void PhoneHub::remove_all() {
    while (!phones_.empty()) remove(phones_.front().number, CloseCode::game_over);
}

void PhoneHub::tell(const Phone& phone, const std::string& message) {
    // A page may count on the welcome's coming first.
    if (phone.socket && phone.welcome && !message.empty()) sockets_.send(*phone.socket, message);
}

void PhoneHub::welcome(int number, const Welcome& welcome, bool is_news) {
    Phone* phone = find(number);
    if (phone == nullptr || !phone->socket || (phone->welcome == welcome && !is_news)) return;
    const bool is_first = !std::exchange(phone->welcome, welcome);
    tell(*phone, wire_text({{"playerIndex", welcome.player},
                            {"connectedCount", welcome.connected_count},
                            {"labels", welcome.labels},
                            {"resumeToken", phone->token}}));
    if (!is_first) return;
    tell(*phone, phone->color);
    tell(*phone, phone->prompt);
}

void PhoneHub::set_color(int number, std::string_view css_color) {
    Phone* phone = find(number);
    const std::string message = wire_text({{"color", css_color}});
    if (phone != nullptr && std::exchange(phone->color, message) != message) tell(*phone, message);
}

void PhoneHub::prompt(int number, std::string_view question) {
    Phone* phone = find(number);
    if (phone == nullptr) return;
    const std::string message = wire_text({{"prompt", question}});
    const std::string pending = question.empty() ? "" : message;
    if (std::exchange(phone->prompt, pending) != pending) tell(*phone, message);
}

void PhoneHub::vibrate(int number, int milliseconds) {
    if (const Phone* phone = find(number)) tell(*phone, wire_text({{"vibrate", milliseconds}}));
}

void PhoneHub::send(int number, std::string_view json) {
    if (const Phone* phone = find(number)) tell(*phone, "{\"custom\":" + std::string(json) + "}");
}

}  // namespace parlor::remote
