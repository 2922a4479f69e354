// What a phone's page sends. The protocol is in docs/input.md.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/input/event.hpp"

namespace parlor::remote {

struct PhoneState {
    std::set<std::string> buttons{};       ///< Those that are down.
    std::map<std::string, Vec2> sticks{};  ///< Those that are not at rest, with +y down.
    std::string custom{};                  ///< JSON, or empty.
};

/// All its parts are missing if it was not a JSON object.
struct PhoneMessage {
    std::optional<PhoneState> state{};
    std::optional<std::string> one_shot{};  ///< JSON.
    std::optional<std::string> answer{};
};

/// Takes any bytes. Nothing if they are past a limit.
std::optional<PhoneMessage> decode_phone_message(std::string_view text);

/// The events that lead from one state to the other.
std::vector<Event> changes_between(const PhoneState& before, const PhoneState& after, int remote);

}  // namespace parlor::remote
