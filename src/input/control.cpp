#include "parlor/input/control.hpp"

#include <array>

namespace parlor {
namespace {

constexpr auto mouse_button_names = std::to_array<std::string_view>({"left", "middle", "right", "back", "forward"});
// clang-format off
constexpr auto pad_button_names = std::to_array<std::string_view>({
    "south", "east", "west", "north", "back", "guide", "start", "left_stick", "right_stick",
    "left_shoulder", "right_shoulder", "dpad_up", "dpad_down", "dpad_left", "dpad_right", "left_trigger", "right_trigger",
    "left_stick_up", "left_stick_down", "left_stick_left", "left_stick_right",
    "right_stick_up", "right_stick_down", "right_stick_left", "right_stick_right",
});
// clang-format on
static_assert(pad_button_names.size() == static_cast<std::size_t>(PadButton::right_stick_right) + 1);

}  // namespace

Control::Control(Key key) : kind_(Kind::key), code_(static_cast<std::uint8_t>(key)) {}
Control::Control(MouseButton button) : kind_(Kind::mouse), code_(static_cast<std::uint8_t>(button)) {}
Control::Control(PadButton button) : kind_(Kind::pad), code_(static_cast<std::uint8_t>(button)) {}
Control::Control(const RemoteButton& button) : kind_(Kind::remote), remote_name_(button.name) {}

std::string_view Control::name() const {
    switch (kind_) {
    case Kind::key: return key_name(static_cast<Key>(code_));
    case Kind::mouse: return code_ < mouse_button_names.size() ? mouse_button_names[code_] : "";
    case Kind::pad: return code_ < pad_button_names.size() ? pad_button_names[code_] : "";
    default: return remote_name_;
    }
}

bool Control::operator==(const Control& other) const = default;

}  // namespace parlor
