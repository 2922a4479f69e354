#include "input/bindings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/fail.hpp"
#include "core/strings/suggest.hpp"
#include "input/roster.hpp"

namespace parlor {
namespace {

std::size_t position_of(std::string_view name, const std::vector<std::string>& names) {
    return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
}

std::size_t index_of(std::string_view kind, std::string_view name, const std::vector<std::string>& names) {
    const std::size_t index = position_of(name, names);
    if (index < names.size()) return index;
    std::string hint = did_you_mean(name, names);
    if (hint.empty()) hint = fmt::format("; the game has {}", fmt::join(names, ", "));
    fail("there is no {} \"{}\"{}", kind, name, hint);
}

/// Replaces that player's value of that name, or adds one.
template <typename Value>
void store(std::string_view name, int player, Value value, std::vector<std::string>& names,
           std::vector<Bindings::PerPlayer<Value>>& values) {
    if (name.empty()) fail("an action or an axis needs a name");
    if (player != Input::everyone) check_player(player);
    const std::size_t index = position_of(name, names);
    if (index == names.size()) {
        names.emplace_back(name);
        values.emplace_back();
    }
    values[index].insert_or_assign(player, std::move(value));
}

template <typename Value>
void keep_everyones(std::string_view name, const std::vector<std::string>& names,
                    std::vector<Bindings::PerPlayer<Value>>& values) {
    const std::size_t index = position_of(name, names);
    if (index < names.size()) values[index].erase(values[index].upper_bound(Input::everyone), values[index].end());
}

template <typename Value>
const Value* value_for(int player, const Bindings::PerPlayer<Value>& values) {
    auto found = values.find(player);
    if (found == values.end()) found = values.find(Input::everyone);
    return found == values.end() ? nullptr : &found->second;
}

}  // namespace

Bindings::Bindings() {
    using Remote = RemoteButton;
    bind("up", {Key::up, Key::w, PadButton::dpad_up, PadButton::left_stick_up, Remote{"up"}, Remote{"1:up"}});
    bind("down",
         {Key::down, Key::s, PadButton::dpad_down, PadButton::left_stick_down, Remote{"down"}, Remote{"1:down"}});
    bind("left",
         {Key::left, Key::a, PadButton::dpad_left, PadButton::left_stick_left, Remote{"left"}, Remote{"1:left"}});
    bind("right",
         {Key::right, Key::d, PadButton::dpad_right, PadButton::left_stick_right, Remote{"right"}, Remote{"1:right"}});
    bind("confirm", {Key::enter, Key::keypad_enter, Key::z, PadButton::south, Remote{"ok"}, Remote{"enter"}});
    bind("cancel", {Key::escape, Key::backspace, PadButton::east, Remote{"back"}});
    bind("action", {Key::space, Key::x, Key::right_shift, PadButton::west, Remote{"b"}, Remote{"info"}});
    bind("pause", {Key::p, Key::pause, PadButton::start, Remote{"play"}});
    bind_axis("move", {.left = "left", .right = "right", .up = "up", .down = "down", .stick = Stick::left});
}

void Bindings::bind(std::string_view action, std::vector<Control> controls, int player) {
    rebind(action, controls, player);
    default_controls_[action_index(action)].insert_or_assign(player, std::move(controls));
}

void Bindings::rebind(std::string_view action, std::vector<Control> controls, int player) {
    store(action, player, std::move(controls), action_names_, controls_);
    default_controls_.resize(controls_.size());
    ++edition_;
}

void Bindings::bind_axis(std::string_view name, const AxisBinding& binding, int player) {
    if (!(binding.dead_zone >= 0 && binding.dead_zone < 1)) {
        fail("the axis \"{}\" has a dead_zone of {}; it must be at least 0 and below 1", name, binding.dead_zone);
    }
    const auto find = [&](const std::string& action) {
        return action.empty() ? std::nullopt : std::optional(action_index(action));
    };
    const Axis axis{find(binding.left), find(binding.right), find(binding.up),
                    find(binding.down), binding.stick,       binding.dead_zone};
    store(name, player, axis, axis_names_, axes_);
    ++edition_;
}

void Bindings::set_label(std::string_view name, std::string_view label, int player) {
    check_name(name);
    if (player != Input::everyone) check_player(player);
    const auto [entry, is_new] = labels_[std::string(name)].try_emplace(player);
    // A game may set it in every tick, and phones are notified of each change.
    if (!is_new && entry->second == label) return;
    entry->second = label;
    ++edition_;
}

void Bindings::forget_own_controls(std::string_view action) {
    keep_everyones(action, action_names_, controls_);
    ++edition_;
}

void Bindings::forget_own_axes(std::string_view name) {
    keep_everyones(name, axis_names_, axes_);
    ++edition_;
}

void Bindings::check_name(std::string_view name) const {
    if (position_of(name, axis_names_) == axis_names_.size()) index_of("action or axis", name, action_names_);
}

std::size_t Bindings::action_index(std::string_view name) const { return index_of("action", name, action_names_); }
std::size_t Bindings::axis_index(std::string_view name) const { return index_of("axis", name, axis_names_); }

bool Bindings::is_bound(const Control& control) const {
    const auto has_it = [&](const PerPlayer<std::vector<Control>>& action) {
        return std::ranges::any_of(action,
                                   [&](const auto& own) { return std::ranges::count(own.second, control) > 0; });
    };
    return std::ranges::any_of(controls_, has_it) || std::ranges::any_of(default_controls_, has_it);
}

const std::vector<Control>& Bindings::default_controls(std::size_t action, int player) const {
    const std::vector<Control>* controls = value_for(player, default_controls_[action]);
    return controls != nullptr ? *controls : no_controls_;
}

const std::vector<Control>& Bindings::controls(std::size_t action, int player) const {
    const std::vector<Control>* controls = value_for(player, controls_[action]);
    return controls != nullptr ? *controls : no_controls_;
}

const Bindings::Axis* Bindings::axis(std::size_t index, int player) const { return value_for(player, axes_[index]); }

const Bindings::Axis* Bindings::axis(std::string_view name, int player) const {
    const std::size_t index = position_of(name, axis_names_);
    return index < axes_.size() ? axis(index, player) : nullptr;
}

std::string_view Bindings::label(std::string_view name, int player) const {
    check_name(name);
    const auto found = labels_.find(name);
    const std::string* label = found != labels_.end() ? value_for(player, found->second) : nullptr;
    return label != nullptr ? *label : std::string_view();
}

std::map<std::string, std::string> Bindings::remote_labels(int player) const {
    std::map<std::string, std::string> labels;
    for (std::size_t action = 0; action < action_names().size(); ++action) {
        const std::string_view text = label(action_names()[action], player);
        for (const Control& control : controls(action, player)) {
            if (control.kind() == Control::Kind::remote && !text.empty()) labels[std::string(control.name())] = text;
        }
    }
    for (const std::string& name : axis_names()) {
        const Axis* bound = axis(name, player);
        const std::string_view text = label(name, player);
        if (bound != nullptr && !bound->stick.empty() && !text.empty()) labels[bound->stick] = text;
    }
    return labels;
}

}  // namespace parlor
