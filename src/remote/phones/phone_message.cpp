#include "remote/phones/phone_message.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/strings/numbers.hpp"
#include "parlor/core/json.hpp"
#include "remote/limits.hpp"

namespace parlor::remote {
namespace {

/// The length of the JSON string at the start of `text`, with its quotes.
std::size_t string_length(std::string_view text) {
    std::size_t at = 1;
    while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
    return std::min(at + 1, text.size());
}

bool is_unusable_number(std::string_view word) {
    double value = 0;
    const auto [end, error] = number_from_chars(word.data(), word.data() + word.size(), value);
    return end == word.data() + word.size() && error == std::errc() && !std::isfinite(value);
}

/// With null for numbers like 1e999 and NaN, for which the parser would refuse all the rest. Nothing if it is too deep.
std::optional<std::string> made_parsable(std::string_view text) {
    constexpr std::string_view delimiters = "[]{},:\" \t\r\n";
    std::string parsable;
    int depth = 0;
    while (!text.empty()) {
        const char first = text.front();
        if ((first == '[' || first == '{') && ++depth > max_message_depth) return std::nullopt;
        if (first == ']' || first == '}') --depth;
        const std::string_view token = text.substr(
            0, first == '"' ? string_length(text) : std::max<std::size_t>(text.find_first_of(delimiters), 1));
        parsable += is_unusable_number(token) ? "null" : token;
        text.remove_prefix(token.size());
    }
    return parsable;
}

float travel_in(const Json& stick, const char* axis) {
    const auto found = stick.find(axis);
    return found != stick.end() && found->is_number() ? static_cast<float>(std::clamp(found->get<double>(), -1.0, 1.0))
                                                      : 0;
}

const Json::object_t& object_in(const Json& message, const char* part) {
    static const Json::object_t nothing;
    const auto found = message.find(part);
    return found != message.end() && found->is_object() ? found->get_ref<const Json::object_t&>() : nothing;
}

std::optional<PhoneState> state_in(const Json& message) {
    const Json::object_t& buttons = object_in(message, "buttons");
    const Json::object_t& sticks = object_in(message, "sticks");
    if (buttons.size() + sticks.size() > max_names) return std::nullopt;

    PhoneState state;
    for (const auto& [name, value] : buttons) {
        if (name.size() > max_name_bytes) return std::nullopt;
        if (value.is_boolean() && value.get<bool>()) state.buttons.insert(name);
    }
    for (const auto& [name, value] : sticks) {
        if (name.size() > max_name_bytes) return std::nullopt;
        // Adding to zero leaves no negative zero.
        const Vec2 push{0 + travel_in(value, "x"), 0 - travel_in(value, "y")};
        if (push != Vec2{}) state.sticks[name] = push;
    }
    if (const auto custom = message.find("custom"); custom != message.end() && !custom->is_null())
        state.custom = custom->dump();
    return state;
}

}  // namespace

std::optional<PhoneMessage> decode_phone_message(std::string_view text) {
    const std::optional<std::string> parsable = text.size() <= max_message_bytes ? made_parsable(text) : std::nullopt;
    if (!parsable) return std::nullopt;
    const Json json = Json::parse(*parsable, nullptr, false);
    PhoneMessage message;
    if (!json.is_object()) return message;

    if (json.contains("message")) message.one_shot = json["message"].dump();
    if (json.contains("answer") && json["answer"].is_string()) message.answer = json["answer"].get<std::string>();
    if (json.empty() || json.contains("buttons") || json.contains("sticks") || json.contains("custom")) {
        message.state = state_in(json);
        if (!message.state) return std::nullopt;
    }
    return message;
}

std::vector<Event> changes_between(const PhoneState& before, const PhoneState& after, int remote) {
    std::vector<Event> events;
    // These come first, since a press may be about where they point.
    if (before.custom != after.custom)
        events.emplace_back(RemoteTextEvent{remote, RemoteTextEvent::Kind::custom, after.custom});
    for (const auto& [name, push] : before.sticks) {
        if (!after.sticks.contains(name)) events.emplace_back(RemoteStickEvent{remote, name, {}});
    }
    for (const auto& [name, push] : after.sticks) {
        const auto earlier = before.sticks.find(name);
        if (earlier == before.sticks.end() || earlier->second != push)
            events.emplace_back(RemoteStickEvent{remote, name, push});
    }
    for (const std::string& name : before.buttons) {
        if (!after.buttons.contains(name)) events.emplace_back(RemoteButtonEvent{remote, name, false});
    }
    for (const std::string& name : after.buttons) {
        if (!before.buttons.contains(name)) events.emplace_back(RemoteButtonEvent{remote, name, true});
    }
    return events;
}

}  // namespace parlor::remote
