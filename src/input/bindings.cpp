#include "input/bindings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/fail.hpp"
#include "core/suggest.hpp"

namespace parlor {
namespace {

std::size_t position_of(std::string_view name, const std::vector<std::string>& names) {
    return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
}

std::size_t index_of(std::string_view kind, std::string_view name, const std::vector<std::string>& names) {
    const std::size_t index = position_of(name, names);
    if (index < names.size()) return index;
    std::string mend = did_you_mean(name, names);
    if (mend.empty()) mend = fmt::format("; the game has {}", fmt::join(names, ", "));
    fail("there is no {} \"{}\"{}", kind, name, mend);
}

/// Replaces the value of that name, or adds one.
template <typename Value>
void store(std::string_view name, Value value, std::vector<std::string>& names, std::vector<Value>& values) {
    if (name.empty()) fail("an action or an axis needs a name");
    const std::size_t index = position_of(name, names);
    if (index == names.size()) {
        names.emplace_back(name);
        values.emplace_back();
    }
    values[index] = std::move(value);
}

}  // namespace

Bindings::Bindings() {
    bind("up", {Key::up, Key::w, PadButton::dpad_up, PadButton::left_stick_up});
    bind("down", {Key::down, Key::s, PadButton::dpad_down, PadButton::left_stick_down});
    bind("left", {Key::left, Key::a, PadButton::dpad_left, PadButton::left_stick_left});
    bind("right", {Key::right, Key::d, PadButton::dpad_right, PadButton::left_stick_right});
    bind("confirm", {Key::enter, Key::keypad_enter, Key::z, PadButton::south});
    bind("cancel", {Key::escape, Key::backspace, PadButton::east});
    bind("action", {Key::space, Key::x, PadButton::west});
    bind("pause", {Key::p, Key::pause, PadButton::start});
    bind_axis("move", {.left = "left", .right = "right", .up = "up", .down = "down", .stick = Stick::left});
}

void Bindings::bind(std::string_view action, std::vector<Control> controls) {
    store(action, std::move(controls), action_names_, controls_);
}

void Bindings::bind_axis(std::string_view name, const AxisBinding& binding) {
    if (!(binding.dead_zone >= 0 && binding.dead_zone < 1)) {
        fail("the axis \"{}\" has a dead_zone of {}; it must be at least 0 and below 1", name, binding.dead_zone);
    }
    const auto find = [&](const std::string& action) {
        return action.empty() ? std::nullopt : std::optional(action_index(action));
    };
    const Axis axis{find(binding.left), find(binding.right), find(binding.up),
                    find(binding.down), binding.stick,       binding.dead_zone};
    store(name, axis, axis_names_, axes_);
}

std::size_t Bindings::action_index(std::string_view name) const { return index_of("action", name, action_names_); }
std::size_t Bindings::axis_index(std::string_view name) const { return index_of("axis", name, axis_names_); }

}  // namespace parlor
