#pragma once

#include <deque>

#include "engine/simulation/simulation.hpp"

namespace parlor::detail {

/// The inside of a Console: it runs the simulation's commands, and keeps the log.
class ConsoleState {
public:
    enum class Tone { plain, echo, fault };

    struct Line {
        std::string text{};
        Tone tone = Tone::plain;
    };

    ConsoleState(ConsoleEntries& of_game, const DrawGuard& of_engine) : entries(of_game), guard(of_engine) {}
    ConsoleState(const ConsoleState&) = delete;
    ConsoleState& operator=(const ConsoleState&) = delete;

    /// Runs a command line, and prints any error.
    void run(std::string_view line);
    void print(std::string_view text, Tone tone = Tone::plain);
    /// Completes a name as far as the commands that start so agree. If that is no further, it lists them.
    std::string complete(const std::string& start);

    ConsoleEntries& entries;
    const DrawGuard& guard;
    Console console{*this};
    std::deque<Line> lines;
    std::int64_t lines_printed = 0;
    bool is_open = false;
    std::int64_t uses = 0;  ///< Rises with each tick in which it is opened, open or closed.
    bool is_muted = false;  ///< Nothing is printed, as in a tick that will be undone.
};

}  // namespace parlor::detail

namespace parlor {
using detail::ConsoleState;
}
