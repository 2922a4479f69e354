#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "parlor/input/event.hpp"

namespace parlor {

/// Input that was written down, tick by tick. The format is in docs/testing.md.
struct Script {
    static constexpr std::size_t max_bytes = std::size_t{64} << 20;

    struct Capture {
        std::filesystem::path file;
    };

    struct Step {
        std::int64_t tick = 0;
        int line = 0;
        std::variant<Event, Capture> what{};
    };

    /// `name` is for messages. Actions and axes are not checked here: only the game knows them.
    static Script parse(std::string_view bytes, std::string name);
    static Script load(const std::filesystem::path& path);

    std::string name{};
    std::vector<Step> steps{};  ///< In the order that they happen, with the release that ends each press.
};

}  // namespace parlor
