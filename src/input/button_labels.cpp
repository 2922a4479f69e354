// What is printed on the buttons of keyboards, pads, phones and TV remotes.
#include <algorithm>
#include <array>

#include "core/ownership/sides.hpp"
#include "core/strings/utf8.hpp"
#include "input/control_names.hpp"
#include "input/input_state.hpp"

namespace parlor {
namespace {

/// By PadButton, as far as the shoulders; and then the two triggers.
using PadLabels = std::array<std::string_view, 13>;
constexpr PadLabels xbox{"A", "B", "X", "Y", "View", "Xbox", "Menu", "LS", "RS", "LB", "RB", "LT", "RT"};
constexpr PadLabels sony{"Cross", "Circle", "Square", "Triangle", "Share", "PS", "Options",
                         "L3",    "R3",     "L1",     "R1",       "L2",    "R2"};
constexpr PadLabels nintendo{"B", "A", "Y", "X", "-", "Home", "+", "LS", "RS", "L", "R", "ZL", "ZR"};

const PadLabels& labels_of(std::string_view pad_name) {
    const std::string name = ascii_lower(pad_name);
    const auto has_any = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [&](std::string_view word) { return name.find(word) != std::string::npos; });
    };
    if (has_any({"ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense", "sony"})) return sony;
    return has_any({"nintendo", "switch", "joy-con"}) ? nintendo : xbox;
}

std::string pad_label(const Control& control, std::string_view pad_name) {
    const PadLabels& labels = labels_of(pad_name);
    if (control == PadButton::left_trigger) return std::string(labels[11]);
    if (control == PadButton::right_trigger) return std::string(labels[12]);
    const bool is_printed = control.code() <= static_cast<int>(PadButton::right_shoulder);
    return is_printed ? std::string(labels[control.code()]) : english_name(control);
}

/// The kind of device that they last pressed, if they still have it; or else their most personal one.
const Roster::Member* device_of(const InputState& state, int player) {
    if (const std::optional<DeviceId> last = state.player(player).last_pressed()) {
        const Roster::Member* member = state.roster.find(*last);
        if (*last == DeviceId{} || member != nullptr) return *last == DeviceId{} ? nullptr : member;
    }
    for (const Roster::Kind kind : {Roster::Kind::phone, Roster::Kind::pad, Roster::Kind::tv_remote}) {
        if (const Roster::Member* member = state.roster.find(player, kind)) return member;
    }
    return nullptr;
}

std::string in_players_language(const InputState& state, const std::string& english) {
    if (state.label_translator) {
        if (std::string own = state.label_translator(english); own != english) return own;
    }
    return state.language ? translated_name(english, state.language()) : english;
}

std::string control_label_of(const InputState& state, int player, const Control& control) {
    if (control.kind() == Control::Kind::key) {
        const std::string_view printed = state.layout.label(static_cast<Key>(control.code()));
        if (printed != control.name()) return std::string(printed);
    }
    if (control.kind() != Control::Kind::pad) return in_players_language(state, english_name(control));
    const Roster::Member* pad = device_of(state, player);
    if (pad == nullptr || pad->kind != Roster::Kind::pad) pad = state.roster.find(player, Roster::Kind::pad);
    return in_players_language(state, pad_label(control, pad != nullptr ? pad->abilities.name : ""));
}

/// A phone's button says what the game has labelled its action.
std::string label_of(const InputState& state, int player, std::string_view action, const Control& control) {
    const Roster::Member* device = device_of(state, player);
    const bool is_on_phone =
        control.kind() == Control::Kind::remote && device != nullptr && device->kind == Roster::Kind::phone;
    const std::string_view on_phone = is_on_phone ? state.bindings.label(action, player) : "";
    return on_phone.empty() ? control_label_of(state, player, control) : std::string(on_phone);
}

}  // namespace

std::string Input::control_label(const Control& control) const { return control_label_of(*state_, 0, control); }

std::string PlayerInput::button_label(std::string_view action) const {
    // In an online match, `draw` shows this machine's own controls, and `update` sees what all machines agree on.
    if (state_->local != nullptr && detail::current_simulation() == nullptr) {
        InputState& own = state_->local->state();
        if (std::ranges::count(own.bindings.action_names(), action) > 0)
            return PlayerInput(&own, state_->local->index_of(*state_, player_).value_or(0)).button_label(action);
    }
    const std::vector<Control>& controls = bindings(action);
    if (controls.empty()) return {};
    const Roster::Member* device = device_of(*state_, player_);
    const bool is_pad = device != nullptr && device->kind == Roster::Kind::pad;
    const auto own = std::ranges::find_if(controls, [&](const Control& each) {
        if (device == nullptr) {
            return each.kind() == Control::Kind::mouse ||
                   (each.kind() == Control::Kind::key &&
                    state_->roster.player_of(static_cast<Key>(each.code())) == player_);
        }
        // The one button that phones have and TV remotes lack.
        if (device->kind == Roster::Kind::tv_remote && each == RemoteButton{"b"}) return false;
        return each.kind() == (is_pad ? Control::Kind::pad : Control::Kind::remote);
    });
    return label_of(*state_, player_, action, own != controls.end() ? *own : controls.front());
}

std::string PlayerInput::button_label(std::string_view action, Control::Kind kind) const {
    const std::vector<Control>& controls = bindings(action);
    const auto first = std::ranges::find(controls, kind, &Control::kind);
    return first == controls.end() ? "" : label_of(*state_, player_, action, *first);
}

}  // namespace parlor
