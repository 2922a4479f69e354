// What is printed on the buttons of keyboards, pads, phones and TV remotes.
#include <algorithm>
#include <array>

#include "core/utf8.hpp"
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

/// "left_shift" becomes "Left shift".
std::string as_words(std::string_view name) {
    std::string words(name);
    if (words.size() > 1) std::ranges::replace(words, '_', ' ');
    if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] = static_cast<char>(words[0] - 'a' + 'A');
    return words;
}

std::string pad_label(const Control& control, std::string_view pad_name) {
    const PadLabels& labels = labels_of(pad_name);
    if (control == PadButton::left_trigger) return std::string(labels[11]);
    if (control == PadButton::right_trigger) return std::string(labels[12]);
    const bool is_printed = control.code() <= static_cast<int>(PadButton::right_shoulder);
    return is_printed ? std::string(labels[control.code()]) : as_words(control.name());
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

std::string label_of(const InputState& state, int player, std::string_view action, const Control& control) {
    switch (control.kind()) {
    case Control::Kind::key: return as_words(state.layout.label(static_cast<Key>(control.code())));
    case Control::Kind::mouse: return as_words(control.name()) + " click";
    case Control::Kind::pad: {
        const Roster::Member* pad = device_of(state, player);
        if (pad == nullptr || pad->kind != Roster::Kind::pad) pad = state.roster.find(player, Roster::Kind::pad);
        return pad_label(control, pad != nullptr ? pad->abilities.name : "");
    }
    case Control::Kind::remote: break;
    }
    const Roster::Member* device = device_of(state, player);
    const std::string_view on_phone = state.bindings.label(action, player);
    if (device != nullptr && device->kind == Roster::Kind::phone && !on_phone.empty()) return std::string(on_phone);
    return control.name() == "ok" ? "OK" : as_words(control.name());
}

}  // namespace

std::string PlayerInput::button_label(std::string_view action) const {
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
