#include "engine/console/standard_commands.hpp"

#include "core/fail.hpp"
#include "core/strings/utf8.hpp"
#include "core/strings/words.hpp"
#include "files/names.hpp"
#include "parlor/files/file.hpp"

namespace parlor::detail {
namespace {

std::filesystem::path unused_screenshot_name() {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        std::filesystem::path name = fmt::format("screenshot-{}.png", number);
        if (!std::filesystem::exists(name, ignored)) return name;
    }
}

void set_time_scale(SharedSimulation& simulation, ConsoleState& console, Console::Arguments words) {
    if (words.size() > 1) fail("time_scale takes one number");
    if (!words.empty()) {
        float scale = 0;
        parse_word(scale, words[0]);
        simulation.set_time_scale(scale);
    }
    console.print(fmt::format("time_scale = {}", simulation.time_scale));
}

void set_actor(const Simulation& simulation, Console::Arguments words) {
    if (words.size() < 2) fail("set_actor takes an actor's number from the inspector, a field, and the field's values");
    InspectedStage::Id id = 0;
    parse_word(id, words[0]);
    const InspectedStage::Id index = id / InspectedStage::ids_of_a_stage;
    const auto stage = index < simulation.inspected_stages.size()
                           ? simulation.inspected_stages[static_cast<std::size_t>(index)].lock()
                           : nullptr;
    if (!stage) fail("there is no actor {}", id);
    stage->edit(id % InspectedStage::ids_of_a_stage, words[1], words.subspan(2));
}

void take_screenshot(Devices& devices, FunctionRef<void(const std::filesystem::path&)> save, Console::Arguments words) {
    if (words.size() > 1 || (!words.empty() && !ascii_lower(words[0]).ends_with(".png")))
        fail("screenshot takes one name, which ends in .png");
    if (devices.tick_kind() == TickKind::trial) return;
    // A replay, which anyone may have sent, only repeats what was said, and writes nothing.
    devices.console.print(devices.ask("screenshot", [&]() -> std::string {
        if (devices.is_replaying()) return "a replay saves no screenshots";
        const std::filesystem::path file = words.empty() ? unused_screenshot_name() : path_of(words[0]);
        save(file);
        return "saved " + to_utf8(file);
    }));
}

}  // namespace

void add_standard_commands(Simulation& simulation, Devices& devices,
                           std::function<void(const std::filesystem::path&)> capture) {
    ConsoleState& state = devices.console;
    state.console.command("help", "Lists the commands and variables", [&state](Console::Arguments words) {
        for (const auto& [name, command] : state.entries.commands) {
            if (!words.empty() && !name.starts_with(words[0])) continue;
            state.print(command.help.empty() ? name : name + ": " + command.help);
        }
    });
    state.console.command("clear", "Empties the log", [&state](Console::Arguments) {
        const DeviceScope device_side;
        if (!state.is_muted) state.lines.clear();
    });
    state.console.command(
        "time_scale", "How fast the game runs; 1 is normal",
        [&simulation, &state](Console::Arguments words) { set_time_scale(simulation.shared, state, words); });
    state.console.command("set_actor", "Changes an actor, as the inspector does: set_actor 12 position 40 80",
                          [&simulation](Console::Arguments words) { set_actor(simulation, words); });
    state.console.command(
        "screenshot", "Saves a PNG file; a name is optional",
        [&devices, save = std::move(capture)](Console::Arguments words) { take_screenshot(devices, save, words); });
}

}  // namespace parlor::detail
