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

/// A game's debug commands and variables. With `Config::console`, the backquote key opens the console. Without it,
/// nothing runs them. Each name is one word, and registering a name again replaces its earlier meaning.
class Console {
public:
    /// The words after the command's name. Quotes keep spaces inside one.
    using Arguments = std::span<const std::string>;

    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// Adds a command. `run` is called just before an update. An exception from it is shown in the log, and does not
    /// end the game.
    void command(std::string_view name, std::string_view help, std::function<void(Arguments)> run);
    /// Adds a bool variable, which entering `NAME` shows and `NAME VALUE` sets. Call `remove` before it is destroyed.
    void variable(std::string_view name, bool& value, std::string_view help = "");
    /// Adds an int variable, which entering `NAME` shows and `NAME VALUE` sets. Call `remove` before it is destroyed.
    void variable(std::string_view name, int& value, std::string_view help = "");
    /// Adds a float variable, which entering `NAME` shows and `NAME VALUE` sets. Call `remove` before it is destroyed.
    void variable(std::string_view name, float& value, std::string_view help = "");
    /// Adds a text variable, which entering `NAME` shows and `NAME VALUE` sets. Call `remove` before it is destroyed.
    void variable(std::string_view name, std::string& value, std::string_view help = "");
    /// Removes the command or the variable with that name.
    void remove(std::string_view name);

    /// Adds text to the console's log, which keeps its last 500 lines. Throws in `draw`.
    void print(std::string_view text);
    /// Adds `amount` to a named counter that the profiler (F3) shows. Each counter starts at 0 in each tick.
    void count(std::string_view name, std::int64_t amount);

    /// Returns whether the console is open, and so has the keyboard.
    bool is_open() const;
    /// Returns the console's log, with a line feed after each line.
    std::string log() const;

private:
    friend detail::ConsoleState;
    explicit Console(detail::ConsoleState& state) : state_(state) {}

    detail::ConsoleState& state_;
};

}  // namespace parlor
