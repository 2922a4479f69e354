#include "parlor/input/input.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "input/input_state.hpp"

namespace parlor {
namespace {

InputState* new_state(YAxis y_axis, int tick_rate) {
    if (tick_rate < 1) fail("an Input cannot have a tick rate of {}; it must be at least 1", tick_rate);
    return new InputState(y_axis, tick_rate);
}

const InputState& read_text(InputState& state) {
    state.ask_for_text();
    return state;
}

}  // namespace

// Input owns the state that its base, and every other PlayerInput, only views.
Input::Input(YAxis y_axis, int tick_rate) : PlayerInput(new_state(y_axis, tick_rate), 0) {}
Input::~Input() { delete state_; }

InputState& InputState::of(const Input& input) { return *input.state_; }

PlayerInput Input::player(int index) const {
    check_player(index);
    return {state_, index};
}

std::optional<int> Input::who_pressed(std::string_view action) const {
    for (int index = 0; index < player_count(); ++index) {
        if (player(index).pressed(action)) return index;
    }
    return std::nullopt;
}

int Input::player_count() const { return state_->roster.extent(); }
std::span<const PlayerChange> Input::player_changes() const { return state_->player_changes; }
void Input::set_player_options(const PlayerOptions& options) {
    guard_.check("Input::set_player_options");
    if (options.max_players < 1 || options.max_players > max_players)
        fail("PlayerOptions::max_players is {}; it must be from 1 to {}", options.max_players, max_players);
    state_->roster.options = options;
    state_->roster.seat_waiting();
}

int Input::split_keyboard() {
    std::vector<Key> keys{Key::enter,       Key::backspace, Key::right_ctrl,
                          Key::right_shift, Key::right_alt, Key::right_super};
    for (int usage = static_cast<int>(Key::insert); usage <= static_cast<int>(Key::keypad_period); ++usage)
        keys.push_back(static_cast<Key>(usage));
    return split_keyboard(keys);
}

int Input::split_keyboard(const std::vector<Key>& keys) {
    guard_.check("Input::split_keyboard");
    if (state_->is_online()) {
        if (!keys.empty()) warn("the keyboard cannot be split in an online match, so no second player was added");
        return 0;
    }
    const int second = state_->roster.split_keyboard(keys);
    state_->note_used_keys();
    return second;
}

Vec2 Input::pointer() const { return state_->pointer; }
Vec2 Input::pointer_motion() const { return state_->pointer - state_->previous_pointer; }
Vec2 Input::wheel() const { return state_->wheel; }
std::span<const Finger> Input::fingers() const { return state_->fingers; }

std::string_view Input::text() const { return read_text(*state_).text; }
const CompositionEvent& Input::composition() const { return read_text(*state_).composition; }
bool Input::has_focus() const { return state_->focused; }
const KeyboardLayout& Input::keyboard_layout() const { return state_->layout; }

void Input::set_label_translator(std::function<std::string(std::string_view)> translator) {
    guard_.check("Input::set_label_translator");
    state_->label_translator = std::move(translator);
}

void Input::bind(std::string_view action, std::vector<Control> controls, int player) {
    guard_.check("Input::bind");
    state_->bindings.bind(action, std::move(controls), player);
    state_->rebind();
}

void Input::bind_axis(std::string_view name, const AxisBinding& binding, int player) {
    guard_.check("Input::bind_axis");
    state_->bindings.bind_axis(name, binding, player);
    state_->rebind();
}

void Input::set_label(std::string_view name, std::string_view label, int player) {
    guard_.check("Input::set_label");
    state_->bindings.set_label(name, label, player);
}

const std::vector<std::string>& Input::action_names() const { return state_->bindings.action_names(); }
const std::vector<std::string>& Input::axis_names() const { return state_->bindings.axis_names(); }

void Input::start_rebinding(std::string_view action, const RebindOptions& options) {
    guard_.check("Input::start_rebinding");
    const Bindings& bindings = state_->bindings;
    if (options.player != everyone) check_player(options.player);
    // These throw for a name that was never bound.
    for (const std::string& rival : options.rivals) bindings.action_index(rival);
    if (!options.give_up.empty()) bindings.action_index(options.give_up);
    if (state_->is_online()) return;
    state_->rebinding = InputState::Rebinding{options, action_names()[bindings.action_index(action)]};
    state_->note_used_keys();
}

void Input::stop_rebinding() {
    guard_.check("Input::stop_rebinding");
    state_->rebinding.reset();
}
std::string_view Input::rebinding() const { return state_->rebinding ? state_->rebinding->action : std::string_view(); }
bool Input::was_rebound() const { return state_->was_rebound; }

std::span<const Event> Input::events() const {
    const std::span<const Event> visible = state_->visible_events();
    state_->note_key_read();
    if (std::ranges::any_of(visible, carries_text)) state_->note_text_read();
    return visible;
}

void Input::set_text_events(bool enabled) {
    guard_.check("Input::set_text_events");
    state_->has_text_events = enabled;
}

std::optional<int> Input::player_of(const Event& event) const { return state_->player_of(event); }
void Input::advance(std::span<const Event> events) {
    guard_.check("Input::advance");
    state_->advance(events);
}

}  // namespace parlor
