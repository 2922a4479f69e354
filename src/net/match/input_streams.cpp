#include "net/match/input_streams.hpp"

#include <algorithm>

#include "remote/relay/protocol.hpp"

namespace parlor::net {
namespace {

/// The share of each new measurement in a smoothed one.
constexpr double smoothing = 0.05;
/// Input is not repeated for a guest that has been silent for this long. It gets the host's log instead.
constexpr double patience_seconds = 0.5;
constexpr Tick timed_ticks = 240;

}  // namespace

void InputStreams::add_own(InputFrame frame, double now) {
    sent_at_[own_.next] = now;
    own_.frames[own_.next++] = std::move(frame);
}

void InputStreams::receive(int member, Datagram datagram, Tick present, double now) {
    Stream& stream = streams_[member];
    stream.last_heard = now;
    for (Tick tick = datagram.first_tick; InputFrame & frame : datagram.frames) {
        if (tick >= confirmed_) stream.frames.try_emplace(tick, std::move(frame));
        stream.next = std::max(stream.next, ++tick);
    }
    if (datagram.present < stream.present) return;
    stream.present = datagram.present;
    stream.advantage = static_cast<int>(std::clamp<Tick>(present - datagram.present, -63, 63));

    const auto about_us = std::ranges::find(datagram.peers, own_member_, &Datagram::Peer::member);
    if (about_us == datagram.peers.end()) return;
    // Each sees the other as it was one way of the trip ago, so half the difference is the true lead.
    stream.lead += ((stream.advantage - about_us->advantage) / 2.0 - stream.lead) * smoothing;
    if (about_us->next_needed <= stream.needs) return;
    stream.needs = std::min(about_us->next_needed, own_.next);
    if (const auto sent = sent_at_.find(stream.needs - 1); sent != sent_at_.end()) {
        const double seconds = now - sent->second;
        stream.round_trip =
            stream.round_trip ? *stream.round_trip + (seconds - *stream.round_trip) * smoothing : seconds;
    }
}

Datagram InputStreams::make_datagram(Tick present, double now) const {
    Datagram datagram{.present = present, .first_tick = own_.next};
    for (const auto& [member, stream] : streams_) {
        if (member == own_member_ || stream.has_left || datagram.peers.size() == remote::relay::max_members) continue;
        datagram.peers.push_back({member, stream.next, stream.advantage});
        if (member == remote::relay::room_maker || now < stream.last_heard + patience_seconds)
            datagram.first_tick = std::min(datagram.first_tick, stream.needs);
    }
    if (datagram.peers.empty()) datagram.first_tick = 0;
    for (auto each = own_.frames.lower_bound(datagram.first_tick); each != own_.frames.end(); ++each)
        datagram.frames.push_back(each->second);
    datagram.first_tick = own_.next - std::ssize(datagram.frames);
    return datagram;
}

void InputStreams::forget_before(Tick tick) {
    confirmed_ = tick;
    // The host confirms its own input before the others have it, and its log may be slower than its datagrams.
    const Tick own_kept = own_member_ == remote::relay::room_maker ? tick - timed_ticks / 8 : tick;
    for (auto& [member, stream] : streams_)
        stream.frames.erase(stream.frames.begin(), stream.frames.lower_bound(member == own_member_ ? own_kept : tick));
    std::erase_if(streams_, [](const auto& entry) { return entry.second.has_left && entry.second.frames.empty(); });
    own_.next = std::max(own_.next, tick);
    sent_at_.erase(sent_at_.begin(), sent_at_.lower_bound(tick - timed_ticks));
}

void InputStreams::note_left(int member) {
    if (streams_.contains(member)) streams_.at(member).has_left = true;
}

void InputStreams::note_slip(double ticks) {
    for (auto& [member, stream] : streams_) stream.lead -= ticks;
}

const InputStreams::Stream* InputStreams::find(int member) const {
    const auto found = streams_.find(member);
    return found != streams_.end() ? &found->second : nullptr;
}

const InputFrame* InputStreams::frame_of(int member, Tick tick) const {
    const Stream* stream = find(member);
    return stream != nullptr && stream->frames.contains(tick) ? &stream->frames.at(tick) : nullptr;
}

TickInput InputStreams::predict(Tick tick, const TickInput& last_confirmed) const {
    TickInput input = last_confirmed;
    for (const auto& [member, stream] : streams_) {
        const auto after = stream.frames.upper_bound(tick);
        if (after == stream.frames.begin() || (member != own_member_ && !input.contains(member))) continue;
        const auto& [its_tick, frame] = *std::prev(after);
        input[member] = {false, its_tick == tick ? frame : held_part_of(frame)};
    }
    return input;
}

}  // namespace parlor::net
