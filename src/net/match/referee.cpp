#include "net/match/referee.hpp"

#include <algorithm>

namespace parlor::net {
namespace {

using remote::relay::Notice;

/// A guest has at most this much of the log on its way to it.
constexpr std::uint64_t log_window = 128 << 10;
/// The log goes out at most once in so many seconds, whatever the tick rate. All the guests together then get
/// `catch_up_bytes` of it, beside the `live_bytes` that keep each one up to date.
constexpr double log_period_seconds = 1.0 / 40;
constexpr std::uint64_t catch_up_bytes = 8 << 10;
constexpr std::uint64_t live_bytes = 256;
/// A guest takes part once its input is less than this many ticks behind.
constexpr Tick admission_ticks = 16;
/// Each tick of a guest's input earns it this many ticks' worth of the host's patience. So a guest that keeps the match
/// below a quarter of its speed is marked away, as a silent one is.
constexpr double patience_for_a_tick = 4;
/// A guest that is marked away again within so many seconds stays away for a second, then for two, and so on.
constexpr Tick probation_seconds = 10;
constexpr Tick longest_bar_seconds = 60;

}  // namespace

void Referee::hear_notice(const Room::News& news) {
    for (auto& [member, guest] : guests_) {
        if (news.kind != Notice::welcome && member != news.member) continue;
        // A guest says hello again when it or the host has come back, and so says where the log is to go on from.
        guest.is_connected = false;
        if (news.kind == Notice::left) guest.has_left = true;
        if (news.kind == Notice::left) guest.is_in_room = false;
        // The dismissal may have been lost with the host's connection.
        if (news.kind == Notice::welcome && guest.is_dismissed && guest.is_in_room) room_->dismiss(member);
    }
}

void Referee::hear(int member, const Message& message) {
    if (const auto* hello = std::get_if<Hello>(&message)) return greet(member, *hello);
    if (!has_let_in(member)) return;
    if (const auto* receipt = std::get_if<LogReceipt>(&message);
        receipt != nullptr && receipt->bytes <= log_.bytes.size()) {
        guests_[member].received = receipt->bytes;
    } else if (const auto* report = std::get_if<Desync>(&message)) {
        if (report->tick >= logged_ticks_) fail("a guest has reported a desync in a tick that has not been played");
        if (!desync) desync = *report;
    } else {
        fail("a guest has sent what only a host may");
    }
}

void Referee::greet(int member, const Hello& hello) {
    if (hello.identity != identity_) {
        room_->send(member, encode(Refusal{identity_}));
        return dismiss(member);
    }
    if (hello.log_bytes > log_.bytes.size()) fail("a guest has more of the log than there is");
    Guest& guest = guests_[member];
    guest.sent = guest.received = hello.log_bytes;
    guest.is_connected = !guest.has_left;
    roll_.reset();
}

void Referee::dismiss(int member) {
    if (room_ != nullptr) room_->dismiss(member);
    Guest& guest = guests_[member];
    guest.is_connected = false;
    guest.has_left = guest.is_dismissed = true;
}

void Referee::lose_room() {
    room_ = nullptr;
    for (const auto& [member, guest] : guests_) dismiss(member);
}

int Referee::machines() const {
    return 1 + static_cast<int>(
                   std::ranges::count_if(guests_, [](const auto& entry) { return entry.second.is_connected; }));
}

void Referee::call_roll(int wanted) {
    if (std::exchange(roll_, std::pair(machines(), wanted)) == std::pair(machines(), wanted)) return;
    room_->send(static_cast<int>(remote::relay::To::all), encode(Roll{machines(), wanted}));
}

void Referee::start(const StartRecord& record) {
    add(record);
    for (auto& [member, guest] : guests_) {
        guest.is_playing = guest.is_connected;
        guest.patience = first_tick_seconds;
    }
}

std::optional<TickInput> Referee::decide(Tick tick, const InputStreams& streams, const TickInput& last) {
    const InputFrame* own = streams.frame_of(own_member_, tick);
    const auto is_awaited = [&](int member) { return streams.frame_of(member, tick) == nullptr; };
    if (own == nullptr || std::ranges::any_of(playing(), is_awaited)) return std::nullopt;

    TickInput input{{own_member_, {false, *own}}};
    for (auto& [member, guest] : guests_) {
        // One that has left plays out its last input only while the tick has room for that.
        const bool counts = !guest.is_dismissed && tick >= guest.barred_until.value_or(0) &&
                            !(guest.has_left && input.size() >= remote::relay::max_members);
        const InputFrame* frame = counts ? streams.frame_of(member, tick) : nullptr;
        // One that has nearly caught up is waited for, since its input would otherwise always come a little too late.
        const InputStreams::Stream* stream = streams.find(member);
        const bool is_close =
            stream != nullptr && stream->next > guest.stopped_at && stream->next + admission_ticks > tick;
        const double earned = guest.patience + patience_for_a_tick / tick_rate_;
        guest.patience = guest.is_playing ? std::min(earned, away_seconds) : away_seconds;
        guest.is_playing = frame != nullptr || (counts && is_close && !guest.has_left);
        if (frame != nullptr) input[member] = {false, *frame};
        if (frame == nullptr && !guest.has_left && last.contains(member)) input[member] = {true, last.at(member).frame};
    }
    return input;
}

void Referee::wait(Tick tick, const InputStreams& streams, double seconds) {
    for (const int member : playing()) {
        Guest& guest = guests_[member];
        if (streams.frame_of(member, tick) != nullptr) continue;
        guest.patience -= seconds;
        if (guest.patience <= 0) mark_away(guest, tick, streams.find(member));
    }
}

void Referee::mark_away(Guest& guest, Tick tick, const InputStreams::Stream* stream) const {
    guest.is_playing = false;
    guest.stopped_at = stream != nullptr ? stream->next : 0;
    const bool is_again = guest.barred_until && tick < *guest.barred_until + probation_seconds * tick_rate_;
    guest.bar_ticks =
        is_again ? std::clamp<Tick>(2 * guest.bar_ticks, tick_rate_, longest_bar_seconds * tick_rate_) : 0;
    guest.barred_until = tick + guest.bar_ticks;
}

std::vector<int> Referee::playing() const {
    std::vector<int> members;
    for (const auto& [member, guest] : guests_) {
        if (guest.is_playing && !guest.has_left) members.push_back(member);
    }
    return members;
}

void Referee::add(const LogRecord& record) {
    log_.add(record);
    if (std::holds_alternative<TickRecord>(record)) ++logged_ticks_;
}

void Referee::send_log(double now) {
    if (now < next_log_time_) return;
    std::uint64_t spare = catch_up_bytes;
    for (auto& [member, guest] : guests_) {
        const std::uint64_t room = guest.received + log_window - std::min(guest.sent, guest.received + log_window);
        const std::uint64_t size = std::min({log_.bytes.size() - guest.sent, room, live_bytes + spare});
        if (!guest.is_connected || size == 0) continue;
        room_->send(member, encode(LogPiece{guest.sent, log_.bytes.substr(static_cast<std::size_t>(guest.sent),
                                                                          static_cast<std::size_t>(size))}));
        next_log_time_ = now + log_period_seconds;
        guest.sent += size;
        spare -= std::max(size, live_bytes) - live_bytes;
    }
}

bool Referee::is_log_delivered() const {
    return std::ranges::all_of(guests_, [this](const auto& entry) {
        return !entry.second.is_connected || entry.second.received == log_.bytes.size();
    });
}

}  // namespace parlor::net
