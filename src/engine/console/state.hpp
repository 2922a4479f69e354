#pragma once

#include <deque>
#include <map>
#include <vector>

#include "parlor/engine/console.hpp"

namespace parlor {

namespace detail {
struct ContextState;
}
using detail::ContextState;

namespace detail {

/// The inside of a Console: its commands, its log and its figures.
class ConsoleState {
public:
    struct Command {
        std::string help{};
        std::function<void(Console::Arguments)> run{};
    };

    enum class Tone { plain, echo, fault };

    struct Line {
        std::string text{};
        Tone tone = Tone::plain;
    };

    explicit ConsoleState(ContextState& owner) : context(owner) {}
    ConsoleState(const ConsoleState&) = delete;
    ConsoleState& operator=(const ConsoleState&) = delete;

    void run(std::string_view line);
    void print(std::string_view text, Tone tone = Tone::plain);
    /// As far as the names that start so agree. If that is no further, it lists them.
    std::string complete(const std::string& start);

    ContextState& context;
    Console console{*this};
    std::map<std::string, Command, std::less<>> commands;
    std::deque<Line> lines;
    std::int64_t lines_printed = 0;
    std::map<std::string, std::int64_t, std::less<>> counts;
    bool is_open = false;
};

}  // namespace detail

using detail::ConsoleState;

}  // namespace parlor
