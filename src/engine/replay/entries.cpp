#include "engine/replay/entries.hpp"

#include <xxhash.h>

#include <array>
#include <bit>
#include <concepts>
#include <limits>
#include <tuple>
#include <utility>

#include "core/fail.hpp"

namespace parlor::replay {
namespace {

template <typename Value, typename... Types>
concept Is = (std::same_as<std::remove_const_t<Value>, Types> || ...);

// Each type's fields, in the order in which they are stored. A change here is a new version of the format.
auto fields(Is<Vec2> auto& v) { return std::tie(v.x, v.y); }
auto fields(Is<Size> auto& s) { return std::tie(s.w, s.h); }
auto fields(Is<PadAbilities> auto& a) { return std::tie(a.name, a.buttons, a.axes, a.can_rumble); }
auto fields(Is<KeyEvent> auto& e) { return std::tie(e.key, e.down); }
auto fields(Is<TextEvent> auto& e) { return std::tie(e.text); }
auto fields(Is<CompositionEvent> auto& e) { return std::tie(e.text, e.caret); }
auto fields(Is<PointerEvent> auto& e) { return std::tie(e.position); }
auto fields(Is<MouseButtonEvent> auto& e) { return std::tie(e.button, e.down); }
auto fields(Is<WheelEvent> auto& e) { return std::tie(e.notches); }
auto fields(Is<FingerEvent> auto& e) { return std::tie(e.id, e.position, e.down); }
auto fields(Is<PadEvent> auto& e) { return std::tie(e.pad, e.connected, e.abilities, e.identity); }
auto fields(Is<PadButtonEvent> auto& e) { return std::tie(e.pad, e.button, e.down); }
auto fields(Is<PadAxisEvent> auto& e) { return std::tie(e.pad, e.axis, e.value); }
auto fields(Is<ActionEvent> auto& e) { return std::tie(e.action, e.down, e.player); }
auto fields(Is<AxisEvent> auto& e) { return std::tie(e.axis, e.value, e.player); }
auto fields(Is<FocusEvent> auto& e) { return std::tie(e.focused); }
auto fields(Is<CanvasEvent> auto& e) { return std::tie(e.size); }
auto fields(Is<FullscreenEvent> auto& e) { return std::tie(e.fullscreen); }
auto fields(Is<QuitEvent> auto& /*e*/) { return std::tie(); }
auto fields(Is<KeyLabelEvent> auto& e) { return std::tie(e.key, e.label); }
auto fields(Is<LanguageEvent> auto& e) { return std::tie(e.tag); }
auto fields(Is<DataEvent> auto& e) { return std::tie(e.name, e.json); }
auto fields(Is<LoadEvent> auto& e) { return std::tie(e.load, e.percent, e.error); }
auto fields(Is<ReloadEvent> auto& e) { return std::tie(e.path); }
auto fields(Is<CommandEvent> auto& e) { return std::tie(e.line); }
auto fields(Is<RemoteEvent> auto& e) { return std::tie(e.remote, e.presence, e.address); }
auto fields(Is<RemoteButtonEvent> auto& e) { return std::tie(e.remote, e.button, e.down); }
auto fields(Is<RemoteStickEvent> auto& e) { return std::tie(e.remote, e.stick, e.value); }
auto fields(Is<RemoteTextEvent> auto& e) { return std::tie(e.remote, e.kind, e.text); }
auto fields(Is<WindowEvent> auto& e) { return std::tie(e.window); }
auto fields(Is<SeatEvent> auto& e) { return std::tie(e.seat, e.player, e.presence, e.has_pad, e.has_phone); }
auto fields(Is<NamedText> auto& n) { return std::tie(n.name, n.text); }
auto fields(Is<Tick> auto& t) { return std::tie(t.quiet_ticks, t.events); }
auto fields(Is<Answer> auto& a) { return std::tie(a.question, a.failed, a.text); }
auto fields(Is<Check> auto& c) { return std::tie(c.values); }
auto fields(Is<Asset> auto& a) { return std::tie(a.name, a.hash); }
auto fields(Is<Ending> auto& e) { return std::tie(e.kind, e.in_draw, e.message); }
auto fields(Is<Reveal> auto& r) { return std::tie(r.ticks_ago, r.index, r.event); }
auto fields(Is<SectionHash> auto& s) { return std::tie(s.name, s.version, s.low_byte, s.next_byte); }
auto fields(Is<Checksum> auto& c) { return std::tie(c.sections); }
auto fields(Is<Header> auto& h) {
    return std::tie(h.game_id, h.game_version, h.engine_version, h.seed, h.canvas, h.y_is_up, h.tick_rate, h.fullscreen,
                    h.flags, h.opening);
}

constexpr auto event_kinds = std::to_array<std::string_view>(
    {"key",        "text",       "composition",   "pointer",      "mouse_button", "wheel",  "finger",
     "pad",        "pad_button", "pad_axis",      "action",       "axis",         "focus",  "canvas",
     "fullscreen", "quit",       "key_label",     "language",     "data",         "load",   "reload",
     "command",    "remote",     "remote_button", "remote_stick", "remote_text",  "window", "seat"});
static_assert(event_kinds.size() == std::variant_size_v<Event>);

template <typename Value>
concept List = Is<Value, std::vector<Event>, std::vector<NamedText>, std::vector<SectionHash>, std::span<const Event>>;

template <typename Value>
void put(std::string& bytes, const Value& value) {
    if constexpr (std::is_enum_v<Value> || Is<Value, bool, std::uint8_t>) {
        bytes += static_cast<char>(value);
    } else if constexpr (std::unsigned_integral<Value>) {
        Value rest = value;
        for (; rest >= 0x80; rest >>= 7) bytes += static_cast<char>(rest | 0x80);
        bytes += static_cast<char>(rest);
    } else if constexpr (Is<Value, int>) {
        put(bytes, static_cast<std::uint32_t>(value) << 1 ^ static_cast<std::uint32_t>(value >> 31));
    } else if constexpr (Is<Value, float>) {
        for (int shift = 0; shift < 32; shift += 8)
            bytes += static_cast<char>(std::bit_cast<std::uint32_t>(value) >> shift);
    } else if constexpr (Is<Value, std::string>) {
        put(bytes, value.size());
        bytes += value;
    } else if constexpr (List<Value>) {
        if (value.size() > max_list_size) fail("a replay holds at most {} events or values a tick", max_list_size);
        put(bytes, value.size());
        for (const auto& item : value) put(bytes, item);
    } else if constexpr (Is<Value, Event, Entry>) {
        put(bytes, value.index());
        std::visit([&](const auto& held) { put(bytes, held); }, value);
    } else {
        std::apply([&](const auto&... field) { (put(bytes, field), ...); }, fields(value));
    }
}

std::string_view take_bytes(std::string_view& bytes, std::uint64_t count) {
    if (count > bytes.size()) throw CutShort();
    const std::string_view taken = bytes.substr(0, static_cast<std::size_t>(count));
    bytes.remove_prefix(taken.size());
    return taken;
}

std::uint8_t take_byte(std::string_view& bytes) { return static_cast<std::uint8_t>(take_bytes(bytes, 1)[0]); }

std::uint64_t take_number(std::string_view& bytes, std::uint64_t limit = std::numeric_limits<std::uint64_t>::max()) {
    std::uint64_t number = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const std::uint8_t byte = take_byte(bytes);
        number |= std::uint64_t{byte & 0x7fu} << shift;
        if (number > limit) break;
        if (byte < 0x80) return number;
    }
    fail("a number is larger than {}", limit);
}

template <typename Variant, std::size_t... Index>
Variant alternative(std::uint64_t index, std::index_sequence<Index...> /*all*/) {
    Variant result;
    if (!((index == Index && (result.template emplace<Index>(), true)) || ...)) fail("{} is no known kind", index);
    return result;
}

template <typename Value>
void take(std::string_view& bytes, Value& value) {
    if constexpr (std::is_enum_v<Value> || Is<Value, bool, std::uint8_t>) {
        value = static_cast<Value>(take_byte(bytes));
    } else if constexpr (std::unsigned_integral<Value>) {
        value = static_cast<Value>(take_number(bytes, std::numeric_limits<Value>::max()));
    } else if constexpr (Is<Value, int>) {
        std::uint32_t folded = 0;
        take(bytes, folded);
        value = static_cast<int>(folded >> 1 ^ (0 - (folded & 1)));
    } else if constexpr (Is<Value, float>) {
        std::uint32_t bits = 0;
        for (int shift = 0; shift < 32; shift += 8) bits |= std::uint32_t{take_byte(bytes)} << shift;
        value = std::bit_cast<float>(bits);
    } else if constexpr (Is<Value, std::string>) {
        const std::uint64_t size = take_number(bytes);
        value = take_bytes(bytes, size);
    } else if constexpr (List<Value>) {
        for (std::uint64_t left = take_number(bytes, max_list_size); left > 0; --left)
            take(bytes, value.emplace_back());
    } else if constexpr (Is<Value, Event, Entry>) {
        value = alternative<Value>(take_number(bytes), std::make_index_sequence<std::variant_size_v<Value>>());
        std::visit([&](auto& held) { take(bytes, held); }, value);
    } else {
        std::apply([&](auto&... field) { (take(bytes, field), ...); }, fields(value));
    }
}

}  // namespace

void encode(std::string& bytes, const Header& header) { put(bytes, header); }
void encode(std::string& bytes, const Entry& entry) { put(bytes, entry); }

void encode_tick(std::string& bytes, std::uint64_t quiet_ticks, std::span<const Event> events) {
    put(bytes, Entry(Tick{}).index());
    put(bytes, quiet_ticks);
    put(bytes, events);
}

Header decode_header(std::string_view& bytes) {
    Header header;
    take(bytes, header);
    return header;
}

Entry decode_entry(std::string_view& bytes) {
    Entry entry;
    take(bytes, entry);
    return entry;
}

bool starts_after_a_tick(std::string_view bytes) {
    const auto is = [&](const Entry& kind) { return bytes.starts_with(static_cast<char>(kind.index())); };
    return is(Tick{}) || is(Check{}) || is(Checksum{}) || is(Ending{});
}

std::string_view kind_of(const Event& event) { return event_kinds[event.index()]; }

std::string digest_of(const Check& check) {
    XXH32_hash_t hash = 0;
    for (const NamedText& value : check.values) hash = XXH32(value.text.data(), value.text.size(), hash);
    return fmt::format("{:04x}", hash & 0xffff);
}

}  // namespace parlor::replay
