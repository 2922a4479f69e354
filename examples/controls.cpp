// A controls screen: choose an action, press a key or a button for it, and it is saved for the next time.
#include <nlohmann/json.hpp>
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

const SaveSlot controls_slot{.name = "controls"};

/// Such as "Jump: space, south".
std::string summary_of(const Input& input, const std::string& action) {
    if (input.rebinding() == action) return "Press a key or a button";
    std::string summary = input.label(action);
    for (const Control& control : input.bindings(action))
        summary += (&control == input.bindings(action).data() ? ": " : ", ") + input.control_label(control);
    return summary;
}

}  // namespace

int main(int argc, char** argv) {
    Json defaults;

    const auto init = [&](Context& ctx) {
        Input& input = ctx.input();
        input.bind("jump", {Key::space, PadButton::west});
        input.bind("fire", {Key::q, MouseButton::right, PadButton::right_trigger});
        input.set_label("jump", "Jump");
        input.set_label("fire", "Fire");
        defaults = input.save_bindings();
        if (const std::optional<Json> saved = ctx.saves().read(controls_slot)) input.load_bindings(*saved);
    };
    const auto update = [&](Context& ctx) {
        Input& input = ctx.input();
        Ui& ui = ctx.ui();
        if (input.was_rebound()) ctx.saves().write(controls_slot, input.save_bindings());
        ui.panel({.size = {240, 0}}, [&] {
            for (const std::string action : {"jump", "fire"}) {
                if (ui.button(summary_of(input, action), {.id = action})) input.start_rebinding(action);
                ui.progress_bar("Held", input.held_time(action));
            }
            if (ui.button("Restore the defaults")) {
                input.load_bindings(defaults);
                ctx.saves().remove(controls_slot.name);
            }
        });
    };
    return run({.title = "Controls", .args = {argc, argv}, .background = Color::hex("1d2b53")},
               {.init = init, .update = update});
}
