#pragma once

#include "engine/replay/blocks.hpp"
#include "engine/replay/replay.hpp"
#include "input/typing.hpp"
#include "support/support.hpp"

namespace parlor::test {

/// Every event of a recording, in order.
inline std::vector<Event> events_in(const std::filesystem::path& file) {
    std::vector<Event> events;
    replay::Replay::load(file).for_each_entry([&](const replay::Entry& entry, std::int64_t) {
        if (const auto* tick = std::get_if<replay::Tick>(&entry))
            events.insert(events.end(), tick->events.begin(), tick->events.end());
    });
    return events;
}

/// All the text that a recording's events hold.
inline std::string text_in(const std::filesystem::path& file) {
    std::string text;
    const auto add = [&](const auto& event) {
        if constexpr (requires { event.text; }) text += event.text;
    };
    for (const Event& event : events_in(file)) std::visit(add, event);
    return text;
}

/// The names of the keys whose presses a recording holds, with "?" for each stand-in.
inline std::string keys_in(const std::filesystem::path& file) {
    std::string names;
    for (const Event& event : events_in(file)) {
        const auto* key = std::get_if<KeyEvent>(&event);
        if (key == nullptr || !key->down) continue;
        names += (names.empty() ? "" : " ") + std::string(key_name(key->key).empty() ? "?" : key_name(key->key));
    }
    return names;
}

/// The events that a keyboard sends for one letter or digit.
inline std::vector<Event> keystroke(char character) {
    const Key key = key_named(std::string(1, character));
    return {KeyEvent{key}, TextEvent{std::string(1, character)}, KeyEvent{key, false}};
}

}  // namespace parlor::test
