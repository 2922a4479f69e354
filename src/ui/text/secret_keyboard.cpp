#include "ui/text/secret_keyboard.hpp"

#include <algorithm>

namespace parlor::detail {
namespace {

template <typename... Kinds>
bool is_one_of(const Event& event) {
    return (std::holds_alternative<Kinds>(event) || ...);
}

bool is_position(const Event& event) {
    return is_one_of<PointerEvent, PadAxisEvent, AxisEvent, RemoteStickEvent>(event);
}

/// Names the pointer or the stick that a position is of.
Event source_of(Event position) {
    std::visit(
        [](auto& event) {
            if constexpr (requires { event.position; }) event.position = {};
            if constexpr (requires { event.value; }) event.value = {};
        },
        position);
    return position;
}

}  // namespace

/// Has the focus in the private UI, and passes its input to the real field's keyboard.
class SecretKeyboard::Keys final : public Widget {
public:
    Keys() { traits.interactive = true; }

    TextField* field = nullptr;  ///< Null between ticks, and once the keyboard has closed.

private:
    Rect overlay_area() const override { return field != nullptr ? field->keyboard.area : Rect{}; }

    bool handle(const UiInput& input) override {
        if (field == nullptr) return false;
        const ScreenKeyboard::Stroke stroke = field->keyboard.handle(input);
        field->secret_strokes += stroke.text;
        if (field->keyboard.is_open && input.kind != UiInput::Kind::dismiss) return stroke.is_used;
        // The text input closes the keyboard when it gets the stroke, as it does in a replay.
        field->keyboard.is_open = true;
        field->secret_strokes += stroke.is_done ? TextField::done_stroke : TextField::cancel_stroke;
        field = nullptr;
        return true;
    }
};

SecretKeyboard::SecretKeyboard(const UiState& game_ui, const InputState& game_input)
    : game_input_(game_input),
      input_(game_input.y_axis, game_input.tick_rate),
      ui_(game_ui.host, copy_of_game_input(), game_ui.canvas()),
      keys_(ui_.ui.root().add<Keys>()) {
    ui_.options.repeat_delay = game_ui.options.repeat_delay;
    ui_.options.repeat_interval = game_ui.options.repeat_interval;
    ui_.ui.focus(keys_);
    ui_.finish_tick();
}

Input& SecretKeyboard::copy_of_game_input() {
    InputState::of(input_).copy_devices(game_input_);
    return input_;
}

void SecretKeyboard::run(TextField& field, std::vector<Event>& events, FunctionRef<bool(int player)> is_typist,
                         float dt) {
    std::vector<Event> own;
    std::erase_if(events, [&](const Event& event) {
        const std::optional<int> player = game_input_.player_of(event);
        const bool is_button =
            is_one_of<MouseButtonEvent, FingerEvent, PadButtonEvent, ActionEvent, RemoteButtonEvent>(event);
        if (!(is_button || is_position(event)) || !player || !is_typist(*player)) return false;
        own.push_back(event);
        if (is_button) return true;
        std::erase_if(positions_, [&](const Event& older) { return source_of(older) == source_of(event); });
        positions_.push_back(event);
        return true;
    });

    InputState& own_input = InputState::of(input_);
    own_input.roster = game_input_.roster;
    keys_.field = &field;
    ui_.take_input(own, ui_.canvas(), dt);
    keys_.field = nullptr;
    ui_.finish_tick();
    std::ranges::remove_copy_if(own_input.events, std::back_inserter(events), is_position);
}

void SecretKeyboard::hand_back(std::vector<Event>& events) const {
    events.insert(events.begin(), positions_.begin(), positions_.end());
}

}  // namespace parlor::detail
