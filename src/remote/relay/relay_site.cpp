#include "remote/relay/relay_site.hpp"

#include <fmt/format.h>

#include "remote/http/static_files.hpp"
#include "remote/http/url.hpp"

namespace parlor::remote::relay {
namespace {

/// Addresses are forgotten when their attempts have had time to come back. Past this many, new ones get none.
constexpr double attempts_kept_seconds = 60;
constexpr std::size_t most_addresses = 100'000;

std::string notice_of(Notice notice, int member, std::string_view rest = {}) {
    std::string bytes{static_cast<char>(notice), static_cast<char>(member)};
    return bytes.append(rest);
}

/// A room's code is the last part of the path, so a proxy may put the relay under a folder.
std::string code_in(const Request& request) {
    const std::string_view path = path_in(request.target);
    return std::string(path.substr(path.rfind('/') + 1));
}

/// Only a proxy on this machine is believed about where a client is.
const std::string& client_address(const Request& request) {
    const bool is_local = request.address.starts_with("127.") || request.address == "::1";
    return is_local && !request.real_ip.empty() && request.real_ip.size() < 64 ? request.real_ip : request.address;
}

}  // namespace

Response RelaySite::respond(const Request& request, double /*now*/) {
    if (request.method != "GET" && request.method != "HEAD") return {405, "A relay takes only GET.\n"};
    // A browser cannot see why an upgrade was refused, but it can see why a WebSocket was closed.
    if (request.wants_socket) return {Response::open_socket};
    const std::string_view path = path_in(request.target);
    if (path == "/health")
        return {200, fmt::format("{{\"rooms\": {}, \"connections\": {}}}\n", rooms_.size(), rooms_by_socket_.size()),
                "application/json"};
    if (!options_.web_build || !path.starts_with('/'))
        return {404, "This is a relay for online play. Give its link to the game, with --join.\n"};
    return file_in(*options_.web_build, path == "/" ? "index.html" : path.substr(1));
}

void RelaySite::opened(SocketId socket, const Request& request, double now) {
    if (const std::optional<CloseCode> refusal = admit(socket, request, now)) sockets_.close(socket, *refusal);
}

bool RelaySite::allows_attempt(const std::string& address, double now, double cost) {
    if (!attempts_.contains(address) && (cost == 0 || attempts_.size() >= most_addresses)) return cost == 0;
    Attempts& attempts = attempts_[address];
    attempts.last = now;
    // One that costs nothing still needs an attempt in hand, or a guess could tell a room by not being refused.
    return RateLimit(attempts.budget).allows(now) && attempts.budget.allows(now, cost);
}

std::optional<CloseCode> RelaySite::make_room(const std::string& code, const std::string& address, double now) {
    if (!allows_attempt(address, now, 1)) return CloseCode::too_many_attempts;
    const auto made = std::ranges::count(
        rooms_, address, [](const auto& entry) { return std::string_view(entry.second.maker_address); });
    if (rooms_.size() >= options_.max_rooms || static_cast<std::size_t>(made) >= options_.max_rooms_for_an_address)
        return CloseCode::full;
    rooms_[code] = {.code = code, .maker_address = address, .last_message = now};
    return std::nullopt;
}

bool RelaySite::has_member(const std::string& code, std::string_view token) const {
    const auto room = rooms_.find(code);
    return room != rooms_.end() && std::ranges::any_of(room->second.members, [&](const Member& each) {
               return is_same_secret(token, each.token);
           });
}

std::optional<CloseCode> RelaySite::admit(SocketId socket, const Request& request, double now) {
    const std::string code = code_in(request);
    const std::string token(query_value(request.target, "token"));
    const std::string& address = client_address(request);
    const bool makes_room = query_value(request.target, "make") == "1";
    const bool is_well_formed = is_room_code(code) && token.size() == token_length;
    // A member that comes back is not guessing, whatever others at its address have done.
    if (!has_member(code, token) && !allows_attempt(address, now, 0)) return CloseCode::too_many_attempts;
    if (!is_well_formed || (!makes_room && !rooms_.contains(code)))
        return allows_attempt(address, now, 1) ? CloseCode::no_room : CloseCode::too_many_attempts;
    if (!rooms_.contains(code)) {
        if (const std::optional<CloseCode> refusal = make_room(code, address, now)) return refusal;
    }

    Room& room = rooms_.at(code);
    auto member =
        std::ranges::find_if(room.members, [&](const Member& each) { return is_same_secret(token, each.token); });
    if (member != room.members.end()) {
        disconnect(*member, CloseCode::replaced);
    } else if (makes_room && !room.members.empty()) {
        return allows_attempt(address, now, 1) ? CloseCode::room_taken : CloseCode::too_many_attempts;
    } else if (room.members.size() == max_members || room.next_number > max_member_number) {
        return CloseCode::full;
    } else {
        member = room.members.insert(member, {room.next_number++, token});
    }
    member->socket = socket;
    rooms_by_socket_[socket] = &room;
    sockets_.send(socket, notice_of(Notice::welcome, member->number));
    if (const std::optional<std::string> route = udp_.open(socket))
        sockets_.send(socket, notice_of(Notice::udp, member->number, *route));
    // One that comes back may have missed any of these.
    for (int number = 0; number < room.next_number; ++number) {
        const auto other = std::ranges::find(room.members, number, &Member::number);
        const Notice notice =
            other == room.members.end() ? Notice::left : (other->socket != 0 ? Notice::joined : Notice::lost);
        if (other != member) sockets_.send(socket, notice_of(notice, number));
    }
    announce(room, Notice::joined, member->number);
    return std::nullopt;
}

void RelaySite::received(SocketId socket, std::string_view message, double now) {
    const auto found = rooms_by_socket_.find(socket);
    if (found == rooms_by_socket_.end()) return;
    Room& room = *found->second;
    const Member& sender = *std::ranges::find(room.members, socket, &Member::socket);
    const bool is_for_relay = !message.empty() && static_cast<To>(message[0]) == To::relay;
    room.last_message = now;
    if (message.empty() || (is_for_relay && (message.size() != 2 || sender.number != room_maker))) {
        remove(room, sender.number, CloseCode::past_a_limit);
    } else if (is_for_relay) {
        remove(room, static_cast<std::uint8_t>(message[1]), CloseCode::dismissed);
    } else {
        forward(room, sender, static_cast<To>(message[0]), message.substr(1), now);
    }
}

void RelaySite::received_datagram(const Endpoint& sender, std::string_view datagram, double now) {
    const std::optional<UdpRoutes::Arrival> arrival = udp_.receive(sender, datagram, now);
    const auto found = arrival ? rooms_by_socket_.find(arrival->socket) : rooms_by_socket_.end();
    if (found == rooms_by_socket_.end()) return;
    Room& room = *found->second;
    room.last_message = now;
    forward(room, *std::ranges::find(room.members, arrival->socket, &Member::socket), To::datagram, arrival->payload,
            now);
}

void RelaySite::forward(const Room& room, const Member& sender, To target, std::string_view payload, double now) {
    for (const Member& member : room.members) {
        const bool is_for_it = target >= To::datagram || static_cast<int>(target) == member.number;
        if (!is_for_it || member.socket == 0 || &member == &sender) continue;
        std::string notice =
            notice_of(target == To::datagram ? Notice::datagram : Notice::message, sender.number, payload);
        if (target != To::datagram || !udp_.send(member.socket, notice, now))
            sockets_.send(member.socket, std::move(notice));
    }
}

void RelaySite::announce(const Room& room, Notice notice, int member) {
    for (const Member& other : room.members) {
        if (other.socket != 0 && other.number != member) sockets_.send(other.socket, notice_of(notice, member));
    }
}

void RelaySite::closed(SocketId socket, CloseCode code, double now) {
    const auto found = rooms_by_socket_.find(socket);
    if (found == rooms_by_socket_.end()) return;
    Room& room = *found->second;
    Member& member = *std::ranges::find(room.members, socket, &Member::socket);
    // A browser closes with `game_over` as its page goes.
    if (code == CloseCode::left || code == CloseCode::game_over || code == CloseCode::past_a_limit)
        return remove(room, member.number, code);
    disconnect(member, code);
    member.lost_at = now;
    announce(room, Notice::lost, member.number);
}

void RelaySite::disconnect(Member& member, CloseCode code) {
    if (member.socket == 0) return;
    rooms_by_socket_.erase(member.socket);
    udp_.close(member.socket);
    sockets_.close(std::exchange(member.socket, 0), code);
}

void RelaySite::remove(Room& room, int number, CloseCode code) {
    const auto member = std::ranges::find(room.members, number, &Member::number);
    if (member == room.members.end()) return;
    disconnect(*member, code);
    room.members.erase(member);
    announce(room, Notice::left, number);
    if (number != room_maker) return;
    for (Member& other : room.members) disconnect(other, CloseCode::game_over);
    rooms_.erase(rooms_.find(room.code));
}

void RelaySite::pass_time(double now) {
    for (auto next = rooms_.begin(); next != rooms_.end();) {
        Room& room = next++->second;
        const auto is_overdue = [now](const Member& member) {
            return member.socket == 0 && now > member.lost_at + held_seconds;
        };
        if (now > room.last_message + idle_seconds) {
            remove(room, room_maker, CloseCode::game_over);
        } else if (const auto overdue = std::ranges::find_if(room.members, is_overdue); overdue != room.members.end()) {
            remove(room, overdue->number, CloseCode::lost);
        }
    }
    std::erase_if(attempts_, [now](const auto& entry) { return now > entry.second.last + attempts_kept_seconds; });
}

void RelaySite::stop() {
    rooms_by_socket_.clear();
    rooms_.clear();
}

}  // namespace parlor::remote::relay
