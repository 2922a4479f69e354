#include "net/transport/room.hpp"

#include <fmt/format.h>

#include "net/transport/link.hpp"

namespace parlor::net {
namespace {

using remote::CloseCode;
using remote::relay::Notice;

/// A connection that brings nothing for so long is taken to be dead, though the system may not know it for minutes.
constexpr double silence_seconds = 5;
constexpr double first_connection_seconds = 15;
constexpr double retry_seconds = 0.5;

std::optional<std::string> sentence_for(CloseCode code, bool is_maker) {
    switch (code) {
    case CloseCode::game_over:
        return is_maker ? "The match has ended, because the relay has closed it."
                        : "The host has left, or the relay has closed.";
    case CloseCode::full: return "That match, or its relay, is full.";
    case CloseCode::no_room: return "There is no match with that code. It may have ended.";
    case CloseCode::room_taken: return "The relay already has a match with that code.";
    case CloseCode::too_many_attempts:
        return "There have been too many attempts from this address. Wait a minute, and try again.";
    case CloseCode::past_a_limit:
    case CloseCode::dismissed:
        return "This machine was dropped from the match, because it sent something that it should not.";
    case CloseCode::replaced: return "Another connection has taken this machine's place.";
    default: return std::nullopt;
    }
}

}  // namespace

Room::Room(Transport& transport, std::string link, bool is_maker)
    : transport_(transport),
      link_(std::move(link)),
      token_(transport.random_hex(remote::relay::token_length / 2)),
      is_maker_(is_maker),
      last_heard_(transport.now()) {
    connect();
}

void Room::connect() {
    // A relay that has lost the room would give its members other numbers, so only the first connection makes it.
    connection_ =
        transport_.connect(fmt::format("{}?token={}{}", link_, token_, is_maker_ && !member_ ? "&make=1" : ""));
    next_try_ = transport_.now() + (member_ ? silence_seconds : first_connection_seconds);
}

std::vector<Room::News> Room::poll() {
    const double now = transport_.now();
    if (ending_ || (!connection_ && now < next_try_)) return {};
    if (!connection_) connect();
    std::vector<std::string> messages;
    std::optional<Connection::Ending> ending = connection_->poll(messages);

    std::vector<News> all;
    for (const std::string& message : messages) {
        if (message.size() < 2 || static_cast<Notice>(message[0]) > Notice::datagram) continue;
        News news{static_cast<Notice>(message[0]), static_cast<std::uint8_t>(message[1]), message.substr(2)};
        if (news.kind == Notice::welcome && !member_) member_ = news.member;
        if (news.kind == Notice::welcome && news.member != member_) {
            // The relay has taken this machine for a new member.
            connection_.reset();
            is_welcome_ = false;
            ending_ = "This machine was away for too long, and has lost its place in the match.";
            return all;
        }
        // Only the maker is member 0.
        if (news.kind == Notice::welcome) is_welcome_ = is_maker_ == (news.member == remote::relay::room_maker);
        if (!is_welcome_ || (news.kind != Notice::welcome && news.member == member_)) continue;
        if (news.kind != Notice::message) expects_datagrams_ = news.kind == Notice::datagram;
        bytes_received_ += news.bytes.size();
        last_heard_ = now;
        all.push_back(std::move(news));
    }

    const bool is_dead = is_welcome_ ? expects_datagrams_ && now > last_heard_ + silence_seconds : now > next_try_;
    if (!ending && is_dead) {
        connection_->drop();
        ending = {CloseCode::lost, "it did not answer"};
    }
    if (ending) note_ending(*ending);
    return all;
}

void Room::note_ending(const Connection::Ending& ending) {
    const double now = transport_.now();
    connection_.reset();
    if (std::exchange(is_welcome_, false)) lost_at_ = now;
    next_try_ = now + retry_seconds;
    ending_ = sentence_for(ending.code, is_maker_);
    if (ending_) return;
    if (!member_) {
        ending_ = fmt::format("The relay at {} cannot be reached{}{}.", parse_relay_address(link_).authority,
                              ending.cause.empty() ? "" : ": ", ending.cause);
    } else if (now > lost_at_ + remote::relay::held_seconds) {
        ending_ = "The connection to the relay was lost.";
    }
}

void Room::send(int member, std::string_view bytes) {
    if (is_welcome_) connection_->send(static_cast<char>(member) + std::string(bytes));
}

}  // namespace parlor::net
