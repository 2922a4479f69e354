#include "engine/launch/script.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>

#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "core/strings/numbers.hpp"
#include "core/strings/suggest.hpp"
#include "core/strings/utf8.hpp"
#include "engine/launch/launch.hpp"
#include "engine/launch/script_text.hpp"
#include "parlor/files/file.hpp"
#include "parlor/input/input.hpp"

namespace parlor {
namespace {

constexpr auto command_names = std::to_array<std::string_view>(
    {"press", "hold", "down", "up", "axis", "key", "type", "pointer", "click", "console", "capture", "quit"});
constexpr auto button_names = std::to_array<std::string_view>({"left", "middle", "right", "back", "forward"});
constexpr float max_coordinate = 1e6f;
constexpr std::size_t longest_quotation = 60;

/// One line of a script.
struct Command {
    Script::Step step{};
    std::string target{};    ///< Names the action, key or button that it moves, if any.
    std::int64_t ticks = 0;  ///< How long until that is let go by itself; 0 for never.
};

/// The start of a word that is too long for a message.
std::string brief(std::string word) {
    if (word.size() <= longest_quotation) return word;
    std::size_t end = longest_quotation;
    while (end > 0 && (word[end] & 0xc0) == 0x80) --end;
    return word.substr(0, end) + "...";
}

template <typename Number>
std::optional<Number> to_number(std::string_view word) {
    if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
    Number number = 0;
    const auto [stop, error] = number_from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && stop == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

std::int64_t read_tick(Words& words, std::int64_t previous) {
    const std::string word = words.word("the tick");
    const auto number = to_number<std::int64_t>(word);
    if (!number || *number < 0) fail("a line starts with a tick, such as 30 or +5, not \"{}\"", brief(word));
    const std::int64_t base = word.starts_with('+') ? previous : 0;
    if (*number > Launch::max_ticks - base) fail("the tick {} is past the last, {}", brief(word), Launch::max_ticks);
    return base + *number;
}

std::int64_t read_duration(Words& words) {
    const std::string word = words.word("the number of ticks to hold it");
    const auto ticks = to_number<std::int64_t>(word);
    if (!ticks || *ticks < 1 || *ticks > Launch::max_ticks) {
        fail("a hold lasts from 1 to {} ticks, not \"{}\"", Launch::max_ticks, brief(word));
    }
    return *ticks;
}

Vec2 read_vector(Words& words, float limit) {
    const auto read = [&](std::string_view name) {
        const std::string word = words.word(name);
        const auto number = to_number<float>(word);
        if (!number || !(std::abs(*number) <= limit)) {
            fail("{} must be a number from -{} to {}, such as 0.5, not \"{}\"", name, limit, limit, brief(word));
        }
        return *number;
    };
    const float x = read("X");
    return {x, read("Y")};
}

MouseButton read_button(Words& words) {
    if (words.done()) return MouseButton::left;
    const std::string word = words.word("the button");
    const auto found = std::ranges::find(button_names, word);
    if (found == button_names.end()) {
        if (to_number<float>(word)) fail("a click takes no place; put \"pointer X Y\" on a line before it");
        fail("there is no mouse button \"{}\"; the buttons are {}", brief(word), fmt::join(button_names, ", "));
    }
    return static_cast<MouseButton>(found - button_names.begin());
}

/// The index of the player that a word such as "p2" picks, if it is such a word.
std::optional<int> to_player(const std::string& word) {
    if (word.size() < 2 || (word[0] != 'p' && word[0] != 'P') || word[1] < '0' || word[1] > '9') return std::nullopt;
    const auto number = to_number<int>(std::string_view(word).substr(1));
    if (!number || *number < 1 || *number > Input::max_players) {
        fail("there is no player \"{}\"; players go from p1 to p{}", brief(word), Input::max_players);
    }
    return *number - 1;
}

/// Reads what follows the tick.
Command read_command(Words& words) {
    std::string name = words.word("the command");
    const std::optional<int> picked = to_player(name);
    if (picked) name = words.word("the command");
    const int player = picked.value_or(0);

    if (std::ranges::find(command_names, name) == command_names.end()) {
        std::string hint = did_you_mean(name, command_names);
        if (hint.empty()) hint = fmt::format("; the commands are {}", fmt::join(command_names, ", "));
        fail("there is no command \"{}\"{}", brief(name), hint);
    }
    if (name == "press" || name == "hold" || name == "down" || name == "up") {
        const std::string action = words.word("the action");
        const std::int64_t ticks = name == "hold" ? read_duration(words) : (name == "press" ? 1 : 0);
        return {{.what = ActionEvent{action, name != "up", player}}, fmt::format("p{} {}", player, action), ticks};
    }
    if (name == "axis") {
        const std::string axis = words.word("the axis");
        return {{.what = AxisEvent{axis, read_vector(words, 1), player}}};
    }
    if (name == "quit") return {{.what = QuitEvent{}}};
    if (name == "console") return {{.what = CommandEvent{words.text("the command")}}};
    if (name == "capture") {
        const std::string file = words.text("the file's name");
        if (file.empty()) fail("the file's name is empty");
        return {{.what = Script::Capture{std::u8string(file.begin(), file.end())}}};
    }

    if (player != 0) fail("\"{}\" is not for p{}: the keyboard and the mouse are p1's", name, player + 1);
    if (name == "type") return {{.what = TextEvent{words.text("the text")}}};
    if (name == "pointer") return {{.what = PointerEvent{read_vector(words, max_coordinate)}}};
    if (name == "key") {
        const Key key = key_named(brief(words.word("the key's name")));
        return {{.what = KeyEvent{key}}, fmt::format("key {}", key_name(key)), words.done() ? 1 : read_duration(words)};
    }
    const MouseButton button = read_button(words);
    return {{.what = MouseButtonEvent{button}},
            fmt::format("button {}", static_cast<int>(button)),
            words.done() ? 1 : read_duration(words)};
}

Script::Step release_of(Script::Step press, std::int64_t tick) {
    press.tick = tick;
    std::visit(
        [](auto& event) {
            if constexpr (requires { event.down; }) event.down = false;
        },
        std::get<Event>(press.what));
    return press;
}

/// Puts the commands in order, and adds the releases. A new command for something that is held takes over from the
/// old one, and if it is a press of its own, lets go first.
std::vector<Script::Step> schedule(std::vector<Command> commands) {
    std::ranges::stable_sort(commands, {}, [](const Command& command) { return command.step.tick; });
    std::vector<Script::Step> releases;
    std::map<std::string_view, const Command*> latest;
    for (const Command& command : commands) {
        if (command.target.empty()) continue;
        const Command* old = std::exchange(latest[command.target], &command);
        if (old == nullptr) continue;
        const std::int64_t end = old->step.tick + old->ticks;
        if (old->ticks > 0 && end <= command.step.tick) {
            releases.push_back(release_of(old->step, end));
        } else if (command.ticks > 0 && old->step.tick < command.step.tick) {
            releases.push_back(release_of(old->step, command.step.tick));
        }
    }
    for (const auto& [target, last] : latest) {
        if (last->ticks > 0) releases.push_back(release_of(last->step, last->step.tick + last->ticks));
    }

    // Within a tick, the releases come first.
    std::vector<Script::Step> steps = std::move(releases);
    for (Command& command : commands) steps.push_back(std::move(command.step));
    std::ranges::stable_sort(steps, {}, &Script::Step::tick);
    return steps;
}

}  // namespace

Script Script::parse(std::string_view bytes, std::string name) {
    const std::string text = decode_text(bytes);
    std::vector<Command> commands;
    int line = 0;
    try {
        for (std::size_t start = 0; start < text.size();) {
            const std::size_t end = std::min(text.find('\n', start), text.size());
            Words words(std::string_view(text).substr(start, end - start));
            start = end + 1;
            ++line;
            if (words.done()) continue;

            const std::int64_t tick = read_tick(words, commands.empty() ? 0 : commands.back().step.tick);
            Command& command = commands.emplace_back(read_command(words));
            command.step.tick = tick;
            command.step.line = line;
            if (!words.done()) fail("\"{}\" is one word too many; a comment starts with #", brief(words.word("")));
        }
    } catch (const Error& error) {
        fail("{}:{}: {}", name, line, error.what());
    }
    return {std::move(name), schedule(std::move(commands))};
}

Script Script::load(const std::filesystem::path& path) {
    return parse(as_text(read_file(path, max_bytes)), to_utf8(path));
}

}  // namespace parlor
