#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// The end of a message about an unknown name: `; did you mean "player_run"?`, or nothing if no name is close.
std::string did_you_mean(std::string_view unknown, const std::vector<std::string_view>& known);

/// The same, for any range of strings.
template <typename Names>
std::string did_you_mean(std::string_view unknown, const Names& known) {
    std::vector<std::string_view> views;
    for (const auto& name : known) views.emplace_back(name);  // NOLINT(performance-inefficient-vector-operation)
    return did_you_mean(unknown, views);
}

}  // namespace parlor
