#include "parlor/engine/console.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/ownership/sides.hpp"
#include "core/strings/suggest.hpp"
#include "core/strings/utf8.hpp"
#include "core/strings/words.hpp"
#include "engine/console/state.hpp"

namespace parlor {
namespace {

constexpr std::size_t most_log_lines = 500;

template <typename Value>
void add_variable(Console& console, std::string_view name, Value& value, std::string_view help) {
    console.command(name, help, [&console, &value, known_as = std::string(name)](Console::Arguments words) {
        if (words.size() > 1) fail("{} takes one value; put quotes round one that has spaces", known_as);
        if (!words.empty()) parse_word(value, words[0]);
        console.print(fmt::format("{} = {}", known_as, value));
    });
}

}  // namespace

void ConsoleState::run(std::string_view line) try {
    print(fmt::format("> {}", line), Tone::echo);
    const std::vector<std::string> words = words_of(line);
    if (words.empty()) return;
    const auto found = entries.commands.find(words[0]);
    if (found == entries.commands.end()) {
        const std::string hint = did_you_mean(words[0], std::views::keys(entries.commands));
        fail("there is no command \"{}\"{}", printable(words[0]), hint.empty() ? "; try help" : hint);
    }
    // A copy, since it may remove itself.
    const ConsoleEntries::Command command = found->second;
    command.run(std::span(words).subspan(1));
} catch (const std::exception& error) {
    const bool is_ours = dynamic_cast<const Error*>(&error) != nullptr;
    const std::string message = is_ours ? error.what() : fmt::format("the command failed: {}", error.what());
    print(message, Tone::fault);
    // As after a script's command.
    if (!is_open && !is_muted) log_line(printable(message));
}

void ConsoleState::print(std::string_view text, Tone tone) {
    if (is_muted) return;
    const DeviceScope device_side;
    for (bool is_first = true; is_first || !text.empty(); is_first = false) {
        const std::string_view line = text.substr(0, text.find('\n'));
        lines.push_back({printable(line), tone});
        ++lines_printed;
        if (lines.size() > most_log_lines) lines.pop_front();
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
}

std::string ConsoleState::complete(const std::string& start) {
    std::vector<std::string_view> names;
    for (auto each = entries.commands.lower_bound(start);
         each != entries.commands.end() && each->first.starts_with(start); ++each)
        names.push_back(each->first);
    if (names.empty()) return start;
    if (names.size() == 1) return std::string(names[0]) + ' ';

    std::string shared(names.front().begin(), std::ranges::mismatch(names.front(), names.back()).in1);
    shared.resize(utf8_length(shared));
    if (shared.size() <= start.size()) print(fmt::format("{}", fmt::join(names, "  ")), Tone::echo);
    return shared.size() > start.size() ? shared : start;
}

void Console::command(std::string_view name, std::string_view help, std::function<void(Arguments)> run) {
    state_.guard.check("ctx.console().command()");
    if (name.empty() || name.find_first_of(" \t\n\"") != std::string_view::npos)
        fail("\"{}\" cannot name a command or a variable; it must be one word, with no quotes", name);
    if (!run) fail("the command \"{}\" was given an empty function", name);
    state_.entries.commands[std::string(name)] = {std::string(help), std::move(run)};
}

void Console::variable(std::string_view name, bool& value, std::string_view help) {
    add_variable(*this, name, value, help);
}
void Console::variable(std::string_view name, int& value, std::string_view help) {
    add_variable(*this, name, value, help);
}
void Console::variable(std::string_view name, float& value, std::string_view help) {
    add_variable(*this, name, value, help);
}
void Console::variable(std::string_view name, std::string& value, std::string_view help) {
    add_variable(*this, name, value, help);
}

void Console::remove(std::string_view name) {
    state_.guard.check("ctx.console().remove()");
    if (const auto found = state_.entries.commands.find(name); found != state_.entries.commands.end())
        state_.entries.commands.erase(found);
}

void Console::print(std::string_view text) {
    state_.guard.check("ctx.console().print()");
    state_.print(text);
}

void Console::count(std::string_view name, std::int64_t amount) {
    state_.guard.check("ctx.console().count()");
    auto found = state_.entries.counts.find(name);
    if (found == state_.entries.counts.end()) found = state_.entries.counts.emplace(name, 0).first;
    found->second += amount;
}

bool Console::is_open() const { return state_.is_open; }

std::string Console::log() const {
    std::string all;
    for (const ConsoleState::Line& line : state_.lines) all += line.text + '\n';
    return all;
}

}  // namespace parlor
