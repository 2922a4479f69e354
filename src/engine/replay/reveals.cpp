#include "engine/replay/reveals.hpp"

#include <algorithm>
#include <compare>

#include "core/fail.hpp"
#include "engine/replay/entries.hpp"
#include "input/typing.hpp"

namespace parlor::replay {
namespace {

/// Where a Reveal is, which takes a fraction of the memory that it would.
struct RevealPlace {
    std::uint64_t tick = 0;  ///< That it is about.
    std::uint64_t index = 0;
    std::size_t offset = 0;  ///< In the entries.

    auto operator<=>(const RevealPlace&) const = default;
};

std::vector<RevealPlace> find_reveals(std::string_view entries) {
    std::vector<RevealPlace> places;
    std::uint64_t ticks = 0;
    for (std::string_view rest = entries; !rest.empty();) {
        const std::size_t offset = entries.size() - rest.size();
        const Entry entry = decode_entry(rest);
        if (const auto* tick = std::get_if<Tick>(&entry)) ticks += tick->quiet_ticks + 1;
        if (const auto* reveal = std::get_if<Reveal>(&entry)) {
            if (reveal->ticks_ago >= ticks) fail("it has typing from before its first tick");
            places.push_back({ticks - 1 - reveal->ticks_ago, reveal->index, offset});
        }
    }
    std::ranges::sort(places);
    return places;
}

std::vector<Event> revealed(std::vector<Event> written, std::span<const RevealPlace> places, std::string_view entries) {
    std::vector<Event> events;
    std::size_t copied = 0;
    for (const RevealPlace& place : places) {
        std::string_view bytes = entries.substr(place.offset);
        Event event = std::get<Reveal>(decode_entry(bytes)).event;
        const bool is_text = carries_text(event);
        if (place.index > written.size() || (!is_text && place.index == written.size()))
            fail("tick {} has no event {}", place.tick, place.index);
        for (; copied < place.index; ++copied) events.push_back(std::move(written[copied]));
        (is_text ? events.emplace_back() : written[copied]) = std::move(event);
    }
    for (; copied < written.size(); ++copied) events.push_back(std::move(written[copied]));
    return events;
}

}  // namespace

std::string apply_reveals(std::string_view entries) {
    const std::vector<RevealPlace> places = find_reveals(entries);
    auto next = places.begin();
    std::string result;
    std::uint64_t ticks = 0;
    for (std::string_view rest = entries; !rest.empty();) {
        Entry entry = decode_entry(rest);
        auto* tick = std::get_if<Tick>(&entry);
        if (tick == nullptr && !std::holds_alternative<Reveal>(entry)) encode(result, entry);
        if (tick == nullptr) continue;
        // A quiet tick that gains text needs an entry of its own.
        for (const std::uint64_t last = ticks + tick->quiet_ticks; ticks <= last;) {
            const std::uint64_t current = next != places.end() ? std::min(next->tick, last) : last;
            const auto first = next;
            next = std::find_if(first, places.end(), [&](const RevealPlace& place) { return place.tick != current; });
            std::vector<Event> written = current == last ? std::move(tick->events) : std::vector<Event>();
            encode_tick(result, current - ticks, revealed(std::move(written), {first, next}, entries));
            ticks = current + 1;
        }
    }
    return result;
}

}  // namespace parlor::replay
