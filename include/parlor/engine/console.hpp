#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace parlor {

namespace detail {
class ConsoleState;
}

/// A game's commands and variables. With `Config::console`, the backquote key opens it; without, nothing runs them.
/// A name is one word, and a later one replaces an earlier.
class Console {
public:
    /// The words after the command's name. Quotes keep spaces inside one.
    using Arguments = std::span<const std::string>;

    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// It runs just before an update. An exception that it throws is shown, and does not end the game.
    void command(std::string_view name, std::string_view help, std::function<void(Arguments)> run);
    /// Its name shows it, and its name and a value set it. The variable must last, or be removed.
    void variable(std::string_view name, bool& value, std::string_view help = "");
    void variable(std::string_view name, int& value, std::string_view help = "");
    void variable(std::string_view name, float& value, std::string_view help = "");
    void variable(std::string_view name, std::string& value, std::string_view help = "");
    void remove(std::string_view name);

    /// Adds to the log, which keeps its last 500 lines. Not in draw.
    void print(std::string_view text);
    /// Adds to a figure that F3 shows. Each starts at 0 in each tick.
    void count(std::string_view name, std::int64_t amount);

    bool is_open() const;
    /// Its lines, with a line end after each.
    std::string log() const;

private:
    friend detail::ConsoleState;
    explicit Console(detail::ConsoleState& state) : state_(state) {}

    detail::ConsoleState& state_;
};

}  // namespace parlor
