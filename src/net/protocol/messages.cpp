#include "net/protocol/messages.hpp"

#include "core/log.hpp"
#include "engine/launch/launch.hpp"
#include "remote/limits.hpp"
#include "remote/relay/protocol.hpp"

namespace parlor::net {
namespace {

constexpr std::size_t longest_name = 1000;
/// The ticks in a datagram are given from its `present`, and are no further from it than this.
constexpr int farthest_tick = 1 << 30;

/// A frame in which nothing changes takes one byte, however much it holds. So a datagram has no more frames once they
/// hold this many players, actions and axes together.
constexpr std::size_t most_items = 4096;

std::size_t items_in(const InputFrame& frame) {
    std::size_t items = 0;
    for (const auto& [index, player] : frame) items += 1 + player.actions.size() + player.axes.size();
    return items;
}

void write(WireWriter& out, const Identity& identity) {
    out.number(identity.protocol);
    for (const std::string* name : {&identity.game, &identity.version, &identity.engine, &identity.settings})
        out.text(std::string_view(*name).substr(0, longest_name));
    out.number(identity.assets);
}

Identity read_identity(WireReader& in) {
    Identity identity{.protocol = in.small_number(1 << 20)};
    for (std::string* name : {&identity.game, &identity.version, &identity.engine, &identity.settings})
        *name = in.text(longest_name);
    identity.assets = in.number();
    return identity;
}

struct MessageWriter {
    void operator()(const Hello& hello) {
        write(out, hello.identity);
        out.number(hello.log_bytes);
    }
    void operator()(const Refusal& refusal) { write(out, refusal.host); }
    void operator()(const Roll& roll) {
        out.byte(roll.machines);
        out.byte(roll.wanted);
    }
    void operator()(const LogPiece& piece) {
        out.number(piece.offset);
        out.bytes += piece.bytes;
    }
    void operator()(const LogReceipt& receipt) { out.number(receipt.bytes); }
    void operator()(const Desync& desync) {
        out.number(desync.tick);
        out.text(desync.section);
    }
    void operator()(const Ping& ping) {
        out.byte(ping.is_reply ? 1 : 0);
        out.number(ping.milliseconds);
    }

    WireWriter out;
};

Tick read_tick(WireReader& in) { return static_cast<Tick>(in.number(Launch::max_ticks)); }

/// The fields of a braced list are read in their order.
Message read_message(WireReader& in) {
    const int kind = in.byte();
    const auto is = [kind](const Message& each) { return each.index() == static_cast<std::size_t>(kind); };
    if (is(Hello{})) return Hello{read_identity(in), in.number()};
    if (is(Refusal{})) return Refusal{read_identity(in)};
    if (is(Roll{})) return Roll{in.byte(), in.byte()};
    if (is(LogPiece{})) return LogPiece{in.number(), std::string(std::exchange(in.rest, {}))};
    if (is(LogReceipt{})) return LogReceipt{in.number()};
    if (is(Desync{})) return Desync{read_tick(in), std::string(in.text(longest_name))};
    if (is(Ping{})) return Ping{in.byte() != 0, in.number()};
    fail("{} is no known kind of message", kind);
}

}  // namespace

std::string explain_refusal(const Identity& own, const Identity& host) {
    const auto differs = [](std::string_view what, const std::string& theirs, const std::string& ours) {
        return fmt::format("The host has another {}: \"{}\" there, and \"{}\" here.", what, printable(theirs),
                           printable(ours));
    };
    if (host.game != own.game) return differs("game", host.game, own.game);
    if (host.version != own.version) return differs("version of the game", host.version, own.version);
    if (host.engine != own.engine || host.protocol != own.protocol)
        return differs("version of the engine", host.engine, own.engine);
    if (host.settings != own.settings) return differs("build of the game", host.settings, own.settings);
    return "The host has other assets: some of the game's files there are not the same as here.";
}

std::string encode(const Message& message) {
    MessageWriter writer;
    writer.out.byte(static_cast<int>(message.index()));
    std::visit(writer, message);
    return std::move(writer.out.bytes);
}

Message decode_message(std::string_view bytes) {
    WireReader in(bytes);
    Message message = read_message(in);
    if (!in.rest.empty()) fail("a message goes on after its end");
    return message;
}

std::string encode(const Datagram& datagram) {
    WireWriter out;
    const auto write_tick = [&](Tick tick) {
        out.integer(std::clamp<Tick>(tick - datagram.present, -farthest_tick, farthest_tick));
    };
    out.number(datagram.present);
    out.number(datagram.peers.size());
    for (const Datagram::Peer& peer : datagram.peers) {
        out.byte(peer.member);
        write_tick(peer.next_needed);
        out.integer(std::clamp(peer.advantage, -63, 63));
    }
    write_tick(datagram.first_tick);
    FrameEncoder encoder;
    std::size_t items = 0;
    for (std::size_t at = 0; at < std::min(datagram.frames.size(), Datagram::most_frames); ++at) {
        if (out.bytes.size() >= Datagram::usual_bytes || items >= most_items) break;
        encoder.add(datagram.frames[at], out);
        items += items_in(datagram.frames[at]);
    }
    return std::move(out.bytes);
}

Datagram decode_datagram(std::string_view bytes) {
    constexpr std::size_t most_bytes = 4096;
    if (bytes.size() > most_bytes) fail("a datagram has more than {} bytes", most_bytes);
    WireReader in(bytes);
    Datagram datagram{.present = read_tick(in)};
    for (auto left = in.number(remote::relay::max_members); left > 0; --left)
        datagram.peers.push_back({in.byte(), datagram.present + in.integer(farthest_tick), in.integer(63)});
    datagram.first_tick = datagram.present + in.integer(farthest_tick);
    std::size_t items = 0;
    for (FrameDecoder decoder; !in.rest.empty();) {
        if (items >= most_items) fail("a datagram has too much input");
        if (datagram.frames.size() == Datagram::most_frames)
            fail("a datagram has more than {} ticks", Datagram::most_frames);
        items += items_in(datagram.frames.emplace_back(decoder.next(in)));
    }
    return datagram;
}

}  // namespace parlor::net
