#include "net/protocol/match_log.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/strings/json_text.hpp"
#include "engine/launch/launch.hpp"
#include "remote/relay/protocol.hpp"

namespace parlor::net {
namespace {

constexpr std::size_t most_waiting_bytes = std::size_t{256} << 20;
constexpr std::size_t most_sections = 255;

/// What has become of one machine since the last tick. One that is not named holds what it held. Any change but `plays`
/// is written before the machine's number, and is larger than any of those.
enum Change : std::uint8_t { plays, is_away = remote::relay::max_member_number + 1, has_gone };
/// A record's first byte is its kind. That of a tick is `first_tick_kind` plus the number of machines that it names.
enum RecordKind : std::uint8_t { start_kind, end_kind, first_tick_kind };

/// Events and answers have the bytes that they have in a replay.
void write_entries(WireWriter& out, const std::vector<Event>& events, const std::vector<replay::Answer>& answers) {
    if (!events.empty()) replay::encode_tick(out.bytes, 0, events);
    for (const replay::Answer& answer : answers) replay::encode(out.bytes, answer);
}

void check_host_events(const std::vector<Event>& events) {
    for (const Event& event : events) {
        if (!is_host_event(event)) fail("the host cannot send an event of the kind \"{}\"", replay::kind_of(event));
        if (const auto* data = std::get_if<DataEvent>(&event)) parse_json(data->json);
    }
}

void read_entries(WireReader& in, std::vector<Event>& events, std::vector<replay::Answer>& answers) {
    while (!in.rest.empty()) {
        replay::Entry entry = replay::decode_entry(in.rest);
        if (auto* tick = std::get_if<replay::Tick>(&entry)) events = std::move(tick->events);
        if (auto* answer = std::get_if<replay::Answer>(&entry)) answers.push_back(std::move(*answer));
    }
    check_host_events(events);
}

}  // namespace

bool is_host_event(const Event& event) {
    return std::holds_alternative<CanvasEvent>(event) || std::holds_alternative<LanguageEvent>(event) ||
           std::holds_alternative<FullscreenEvent>(event) || std::holds_alternative<KeyLabelEvent>(event) ||
           std::holds_alternative<DataEvent>(event);
}

void LogWriter::add(const LogRecord& record) {
    WireWriter out;
    if (const auto* start = std::get_if<StartRecord>(&record)) {
        out.byte(start_kind);
        replay::encode(out.bytes, start->header);
        write_entries(out, {}, start->answers);
    } else if (const auto* tick = std::get_if<TickRecord>(&record)) {
        write_input(tick->input, out);
        out.text(tick->checks);
        write_entries(out, tick->host_events, tick->answers);
    } else {
        const auto& [why, desync] = std::get<EndRecord>(record);
        out.byte(end_kind);
        out.byte(static_cast<int>(why));
        out.number(desync.tick);
        out.text(desync.section);
    }
    WireWriter whole;
    whole.text(out.bytes);
    bytes += whole.bytes;
}

void LogWriter::write_input(const TickInput& input, WireWriter& out) {
    WireWriter changes;
    int count = 0;
    const auto name = [&](int member, Change change) {
        if (change != plays) changes.byte(change);
        changes.byte(member);
        ++count;
    };
    for (const auto& [member, machine] : last_) {
        if (!input.contains(member)) name(member, has_gone);
    }
    for (const auto& [member, machine] : input) {
        if (const auto before = last_.find(member); before != last_.end() && before->second == machine) continue;
        name(member, machine.is_away ? is_away : plays);
        encoders_[member].add(machine.frame, changes);
    }
    out.byte(first_tick_kind + count);
    out.bytes += changes.bytes;
    last_ = input;
    for (auto& [member, machine] : last_) machine.frame = held_part_of(std::move(machine.frame));
}

void LogReader::append(std::string_view piece) {
    if (read_ >= bytes_.size() / 2) {
        bytes_.erase(0, read_);
        dropped_ += std::exchange(read_, 0);
    }
    if (bytes_.size() + piece.size() > most_waiting_bytes)
        fail("more than {} bytes of the match wait to be played", most_waiting_bytes);
    bytes_ += piece;
}

std::optional<LogRecord> LogReader::next() {
    const std::string_view waiting = std::string_view(bytes_).substr(read_);
    constexpr std::size_t longest_length = 10;
    const bool has_length =
        waiting.size() >= longest_length || std::ranges::any_of(waiting, [](char byte) { return (byte & 0x80) == 0; });
    if (!has_length) return std::nullopt;
    WireReader whole(waiting);
    const auto size = static_cast<std::size_t>(whole.number(most_waiting_bytes));
    if (size > whole.rest.size()) return std::nullopt;
    WireReader in(whole.take(size));
    read_ = bytes_.size() - whole.rest.size();

    const int kind = in.byte();
    if (kind >= first_tick_kind) {
        TickRecord tick{.input = read_input(in, kind - first_tick_kind), .checks = std::string(in.text(most_sections))};
        read_entries(in, tick.host_events, tick.answers);
        return tick;
    }
    if (kind == start_kind) {
        StartRecord start{replay::decode_header(in.rest)};
        std::vector<Event> none;
        read_entries(in, none, start.answers);
        check_host_events(start.header.opening);
        return start;
    }
    const auto why = static_cast<EndRecord::Why>(in.number(static_cast<int>(EndRecord::Why::desync)));
    return EndRecord{why, {static_cast<Tick>(in.number(Launch::max_ticks)), std::string(in.text(1000))}};
}

TickInput LogReader::read_input(WireReader& in, int machines) {
    for (int left = machines; left > 0; --left) {
        const int first = in.byte();
        const Change change = first == is_away || first == has_gone ? static_cast<Change>(first) : plays;
        const int member = change == plays ? first : in.byte();
        if (change == has_gone) last_.erase(member);
        if (change != has_gone) last_[member] = {change == is_away, decoders_[member].next(in)};
    }
    // A machine that has left may still be playing out its last input when the next takes its place.
    if (last_.size() > 2 * remote::relay::max_members) fail("a tick has the input of {} machines", last_.size());
    TickInput input = last_;
    for (auto& [member, machine] : last_) machine.frame = held_part_of(std::move(machine.frame));
    return input;
}

}  // namespace parlor::net
