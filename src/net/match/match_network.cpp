// The half of Match that talks to the other machines, and ends it.
#include <xxhash.h>

#include <algorithm>

#include "core/log.hpp"
#include "files/mounts/default_mounts.hpp"
#include "net/match/match.hpp"

namespace parlor::net {
namespace {

using remote::relay::Notice;

/// A host that has finished waits this long for its guests to get the rest of the log.
constexpr double farewell_seconds = 5;
/// A guest tells the host each time that it has this much more of the log.
constexpr std::uint64_t receipt_bytes = 16 << 10;
/// A machine sends a datagram for each tick, up to about so many a second.
constexpr int most_datagram_rate = 120;

/// Hashes the names and the content of a game's assets. If it has packs, they say which files are its own, since other
/// programs may share the folder beside it.
std::uint64_t hash_of_assets(const Launch& launch) {
    const SharedFiles files = launch.files();
    const std::vector<SharedFiles> packs = launch.config.files ? std::vector<SharedFiles>() : packs_beside_program();
    std::uint64_t hash = 0;
    std::vector<std::uint8_t> piece(1 << 16);
    for (const std::string& path : (packs.empty() ? files : overlay(packs))->walk()) {
        hash = XXH3_64bits_withSeed(path.data(), path.size(), hash);
        const std::unique_ptr<FileReader> file = files->open(path);
        for (std::uint64_t offset = 0; offset < file->size(); offset += piece.size()) {
            const std::size_t size = file->read(offset, piece);
            hash = XXH3_64bits_withSeed(piece.data(), size, hash);
        }
    }
    return hash;
}

Identity identity_of(const Launch& launch) {
    const Config& config = launch.config;
    return {.game = config.id,
            .version = config.version,
            .engine = PARLOR_VERSION,
            .settings = fmt::format("{}x{}, y {}, {} ticks a second", config.canvas.w, config.canvas.h,
                                    config.y_axis == YAxis::up ? "up" : "down", config.tick_rate),
            .assets = hash_of_assets(launch)};
}

}  // namespace

Match::Match(const Launch& launch, detail::GameFactory make_game, std::shared_ptr<Host> host, Transport& transport,
             const std::string& link, std::optional<int> machines)
    : launch_(launch),
      make_game_(make_game),
      host_(std::move(host)),
      transport_(transport),
      identity_(identity_of(launch)),
      room_(std::in_place, transport, link, machines.has_value()),
      machines_wanted_(machines),
      pacer_(launch.config.tick_rate),
      last_time_(transport.now()),
      status_{.is_host = machines.has_value(), .link = link, .machines_wanted = machines.value_or(0)} {
    if (machines) referee_.emplace(&*room_, host_member, identity_, launch.config.tick_rate);
}

void Match::listen() {
    if (!room_ || status_.is_over()) return;
    for (const Room::News& news : room_->poll()) {
        try {
            if (!status_.is_over()) hear(news);
        } catch (const Error& error) {
            if (referee_) {
                warn("machine {} was dropped from the match: {}", news.member, error.what());
                referee_->dismiss(news.member);
            } else if (news.member == host_member) {
                end_with(Phase::failed,
                         fmt::format("The host has sent something that this game cannot use: {}.", error.what()));
            }
        }
    }
    if (status_.is_over()) return;
    status_.bytes_received = room_->bytes_received();
    status_.is_reconnecting = room_->member() && !room_->is_connected();
    if (!referee_ && !game_ && !hosts_start_) {
        if (std::optional<LogRecord> first = next_record(); first && std::holds_alternative<StartRecord>(*first))
            hosts_start_ = std::get<StartRecord>(*std::move(first));
    }
    list_machines();
    if (referee_ && referee_->desync && game_ && !ending_) finish({EndRecord::Why::desync, *referee_->desync});
    if (const std::optional<std::string> why = room_ ? room_->ending() : std::nullopt) lose_host(*why);
}

void Match::hear(const Room::News& news) {
    // To answer each message of a flood would take the host past the relay's limits.
    if (news.kind >= Notice::message && referee_ && referee_->has_dismissed(news.member)) return;
    if (news.kind == Notice::datagram) return hear_datagram(news.member, news.bytes);
    if (news.kind == Notice::message) {
        const Message message = decode_message(news.bytes);
        if (const auto* ping = std::get_if<Ping>(&message))
            return pinger_.hear(*room_, news.member, *ping, transport_.now());
        if (referee_) return referee_->hear(news.member, message);
        if (news.member == host_member) hear_host(message);
        return;
    }

    if (news.kind == Notice::welcome && !streams_) {
        streams_.emplace(member_ = news.member);
        status_.phase = Phase::lobby;
    }
    if (news.kind == Notice::joined || news.kind == Notice::lost) others_.insert(news.member);
    if (news.kind == Notice::left) others_.erase(news.member);
    if (news.kind == Notice::left) streams_->note_left(news.member);
    if (referee_) return referee_->hear_notice(news);
    if (news.kind == Notice::joined && news.member == host_member)
        room_->send(host_member, encode(Hello{identity_, log_receipt_ = log_.size()}));
}

void Match::hear_datagram(int member, std::string_view bytes) {
    if (bytes.empty() || !others_.contains(member) || (referee_ && !referee_->has_let_in(member))) return;
    Datagram datagram = decode_datagram(bytes);
    const InputStreams::Stream* host = streams_->find(host_member);
    const Tick latest =
        member == host_member ? datagram.present : std::max(present_, host != nullptr ? host->present.value_or(0) : 0);
    if (datagram.first_tick + std::ssize(datagram.frames) > latest + InputStreams::farthest_ahead)
        fail("its input is far in the future");
    // A guest that is far behind has no use for the input of the present, and need not keep it.
    if (datagram.first_tick > present_ + InputStreams::farthest_ahead) datagram.frames.clear();
    streams_->receive(member, std::move(datagram), present_, transport_.now());
}

void Match::hear_host(const Message& message) {
    if (const auto* refusal = std::get_if<Refusal>(&message))
        return end_with(Phase::failed, explain_refusal(identity_, refusal->host));
    if (const auto* roll = std::get_if<Roll>(&message)) status_.machines_wanted = roll->wanted;
    // A piece that was on its way when the connection dropped may come again.
    if (const auto* piece = std::get_if<LogPiece>(&message);
        piece != nullptr && piece->offset <= log_.size() && log_.size() - piece->offset < piece->bytes.size())
        log_.append(std::string_view(piece->bytes).substr(static_cast<std::size_t>(log_.size() - piece->offset)));
}

std::optional<LogRecord> Match::next_record() try { return log_.next(); } catch (const Error& error) {
    end_with(Phase::failed, fmt::format("The host has sent something that this game cannot use: {}.", error.what()));
    return std::nullopt;
}

void Match::lose_host(const std::string& why) {
    if (!game_ && !hosts_start_) return end_with(Phase::failed, why);
    if (!host_loss_) host_loss_ = why;
    if (referee_) go_on_alone();
}

void Match::go_on_alone() {
    referee_ ? referee_->lose_room() : void(referee_.emplace(nullptr, member_, identity_, launch_.config.tick_rate));
    room_.reset();
    others_.clear();
    game_->go_on_alone();
    status_.phase = Phase::playing;
    status_.is_alone = true;
    status_.is_reconnecting = false;
    status_.notice = *host_loss_;
    list_machines();
}

void Match::speak() {
    const double now = transport_.now();
    if (ending_ && (referee_->is_log_delivered() || now > ending_->second)) return finish(ending_->first);
    // Neither a fast display nor a high tick rate may multiply the traffic.
    if (!room_ || !streams_ || now < last_spoken_ + 0.75 / std::min(launch_.config.tick_rate, most_datagram_rate))
        return;
    last_spoken_ = now;
    // A host that is waiting for guests pings too, since the relay closes a room in which nothing is sent.
    if (!game_ || others_.empty()) pinger_.ask(*room_, now);
    if (!others_.empty()) room_->send_datagram(game_ ? encode(streams_->make_datagram(present_, now)) : "");
    if (referee_) {
        game_ ? referee_->send_log(now) : referee_->call_roll(*machines_wanted_);
    } else if (log_.size() >= log_receipt_ + receipt_bytes) {
        room_->send(host_member, encode(LogReceipt{log_receipt_ = log_.size()}));
    }
}

void Match::list_machines() {
    std::set<int> numbers = others_;
    numbers.insert(member_);
    status_.machines.clear();
    for (const int number : numbers) {
        const InputStreams::Stream* stream = streams_ ? streams_->find(number) : nullptr;
        status_.machines.push_back(
            {.number = number,
             .is_this_one = number == member_,
             .ping = stream != nullptr && stream->round_trip ? stream->round_trip : pinger_.round_trip(number)});
    }
}

void Match::finish(const EndRecord& ending) {
    if (referee_ && room_ && !ending_) {
        referee_->add(ending);
        ending_.emplace(ending, transport_.now() + farewell_seconds);
        return;
    }
    if (ending.why != EndRecord::Why::desync) return end_with(Phase::ended, "The match is over.");
    if (!referee_ && room_) room_->send(host_member, encode(ending.desync));
    game_->runtime().devices().shared.journal.keep_in_a_file();
    status_.has_desynced = true;
    end_with(Phase::failed, fmt::format("The match has stopped for a desync: after tick {}, the machines differ in {}.",
                                        ending.desync.tick, printable(ending.desync.section)));
}

void Match::end_with(Phase phase, std::string notice) {
    status_.phase = phase;
    status_.notice = std::move(notice);
}

}  // namespace parlor::net
