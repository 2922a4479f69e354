#include "engine/console/standard_commands.hpp"

#include "core/fail.hpp"
#include "core/numbers.hpp"
#include "core/utf8.hpp"
#include "engine/context_state.hpp"
#include "files/names.hpp"
#include "parlor/engine/context.hpp"
#include "parlor/files/file.hpp"

namespace parlor {
namespace {

std::filesystem::path unused_screenshot_name() {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        std::filesystem::path name = fmt::format("screenshot-{}.png", number);
        if (!std::filesystem::exists(name, ignored)) return name;
    }
}

void set_time_scale(Context& context, Console::Arguments words) {
    if (words.size() > 1) fail("time_scale takes one number");
    if (!words.empty()) {
        const std::string& word = words[0];
        float scale = 0;
        const auto [end, error] = number_from_chars(word.data(), word.data() + word.size(), scale);
        if (error != std::errc() || end != word.data() + word.size()) fail("\"{}\" is not a number, such as 0.5", word);
        context.set_time_scale(scale);
    }
    context.console().print(fmt::format("time_scale = {}", context.time_scale()));
}

void take_screenshot(ContextState& state, FunctionRef<void(const std::filesystem::path&)> save,
                     Console::Arguments words) {
    if (words.size() > 1 || (!words.empty() && !ascii_lower(words[0]).ends_with(".png")))
        fail("screenshot takes one name, which ends in .png");
    // A replay, which anyone may have sent, only repeats what was said, and writes nothing.
    state.console.print(state.journal.ask("screenshot", [&]() -> std::string {
        if (state.journal.is_playing()) return "a replay saves no screenshots";
        const std::filesystem::path file = words.empty() ? unused_screenshot_name() : path_of(words[0]);
        save(file);
        return "saved " + to_utf8(file);
    }));
}

}  // namespace

void add_standard_commands(Context& context, ContextState& state,
                           std::function<void(const std::filesystem::path&)> capture) {
    Console& console = context.console();
    console.command("help", "Lists the commands and variables", [&state](Console::Arguments words) {
        for (const auto& [name, command] : state.console.commands) {
            if (!words.empty() && !name.starts_with(words[0])) continue;
            state.console.print(command.help.empty() ? name : name + ": " + command.help);
        }
    });
    console.command("clear", "Empties the log", [&state](Console::Arguments) { state.console.lines.clear(); });
    console.command("time_scale", "How fast the game runs; 1 is normal",
                    [&context](Console::Arguments words) { set_time_scale(context, words); });
    console.command(
        "screenshot", "Saves a PNG file; a name is optional",
        [&state, save = std::move(capture)](Console::Arguments words) { take_screenshot(state, save, words); });
}

}  // namespace parlor
