// What presses do, and go on doing while they are held.
#include <algorithm>
#include <array>
#include <utility>

#include "core/strings/utf8.hpp"
#include "ui/input/router.hpp"
#include "ui/state.hpp"
#include "ui/widgets/tab_button.hpp"

namespace parlor::detail {
namespace {

/// In the order of UiInput::Kind.
constexpr std::array ui_actions{"up", "down", "left", "right", "confirm", "cancel"};
constexpr std::size_t ui_directions = 4;
/// Sums of ticks are a little off, which must not cost a whole tick.
constexpr float timer_slack = 1e-4f;

/// The letter on the key; or on a Greek or Cyrillic keyboard, the one that it has in America.
char letter_on(Key key, std::string_view label) {
    const std::string name = ascii_lower(label.size() == 1 ? label : key_name(key));
    return name.size() == 1 && name[0] >= 'a' && name[0] <= 'z' ? name[0] : '\0';
}

}  // namespace

Vec2 direction_of(UiInput::Kind kind) {
    constexpr std::array<Vec2, 4> directions{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    return kind <= UiInput::Kind::right ? directions[static_cast<int>(kind)] : Vec2{};
}

Focus& Router::focus_of(const Seat& seat) {
    Focus& shared = state_.focus.shared();
    const bool is_typing = seat.is_typing_in_shared && shared.node != nullptr && shared.node->traits().takes_text;
    return is_typing ? shared : state_.focus.driven_by(seat.player);
}

Focus& Router::focus_of(int player) {
    return player >= 0 && player < std::ssize(seats_) ? focus_of(seats_[player]) : state_.focus.driven_by(player);
}

void Router::note_press(int player, const UiNode* node) {
    seat_of(player).is_typing_in_shared = node != nullptr && node->owner() < 0 && node->traits().takes_text;
}

UiInput Router::input_from(const Seat& seat, const Source& source, UiInput::Kind kind) const {
    const auto is_held = [&](Key key) { return input_.sensed(input_.roster.player_of(key)).control(key).held; };
    const bool is_key = source.kind == Source::Kind::control &&
                        (source.control.kind() == Control::Kind::key || source.control == RemoteButton{"enter"});
    const bool has_ctrl =
        is_held(Key::left_ctrl) || is_held(Key::right_ctrl) || is_held(Key::left_super) || is_held(Key::right_super);
    return {.kind = kind,
            .device = is_key ? UiInput::Device::keyboard : UiInput::Device::pad,
            .player = seat.player,
            .shift = is_held(Key::left_shift) || is_held(Key::right_shift),
            // On Windows, Ctrl with either Alt key is AltGr, which types.
            .ctrl = has_ctrl && !is_held(Key::left_alt) && !is_held(Key::right_alt)};
}

bool Router::is_bound(const Seat& seat, const Source& source, std::size_t action) const {
    if (source.kind == Source::Kind::action) return std::cmp_equal(source.index, action);
    return source.kind == Source::Kind::control &&
           std::ranges::count(input_.bindings.controls(action, seat.player), source.control) > 0;
}

std::optional<UiInput::Kind> Router::meaning_of(const Seat& seat, const Source& source) const {
    if (source.kind == Source::Kind::axis) return static_cast<UiInput::Kind>(source.index);
    const Bindings& bindings = input_.bindings;
    const auto first_with = [&](std::size_t kinds, bool by_default) -> std::optional<UiInput::Kind> {
        for (std::size_t kind = 0; kind < kinds; ++kind) {
            const std::size_t action = bindings.action_index(ui_actions[kind]);
            const bool has_it =
                by_default ? source.kind == Source::Kind::control &&
                                 std::ranges::count(bindings.default_controls(action, seat.player), source.control) > 0
                           : is_bound(seat, source, action);
            if (has_it) return static_cast<UiInput::Kind>(kind);
        }
        return std::nullopt;
    };
    // No rebinding may lock a player out of a menu. So the game's own directions always navigate, but for a letter that
    // the player has made confirm or cancel. Its own confirm and cancel work until the player gives them another job.
    const std::optional<UiInput::Kind> chosen = first_with(ui_actions.size(), false);
    const bool is_letter =
        source.control.kind() == Control::Kind::key && makes_text(static_cast<Key>(source.control.code()));
    if (is_letter && chosen >= UiInput::Kind::confirm) return chosen;
    if (const auto direction = first_with(ui_directions, true)) return direction;
    return chosen ? chosen : first_with(ui_actions.size(), true);
}

bool Router::set(Seat& seat, const Source& source, bool down, FunctionRef<bool(Hold&)> press) {
    const auto found = std::ranges::find(seat.holds, source, &Hold::source);
    if (found == seat.holds.end()) {
        if (!down) return false;
        Hold hold{source};
        hold.is_used = !input_.awaits_press(seat.player) && press(hold);
        return seat.holds.emplace_back(hold).is_used;
    }
    const bool is_used = found->is_used;
    if (down) return is_used;
    if (found->clicks)
        state_.pointers.release({UiInput::Device::pad, seat.player}, state_.focus.cursor_of(focus_of(seat)));
    let_go(seat, [&](const Source& each) { return each == source; });
    return is_used;
}

void Router::let_go(Seat& seat, FunctionRef<bool(const Source&)> is_lost) {
    for (const Hold& hold : seat.holds) {
        if (hold.clicks && is_lost(hold.source)) state_.pointers.cancel({UiInput::Device::pad, seat.player});
    }
    std::erase_if(seat.holds, [&](const Hold& hold) { return is_lost(hold.source); });
    if (seat.repeat && is_lost(seat.repeat->source)) seat.repeat.reset();
}

void Router::let_go_of_vanished(Seat& seat, std::optional<DeviceId> device) {
    std::erase_if(seat.kept_sticks, [&](const Event& reading) {
        const auto* of_phone = std::get_if<RemoteStickEvent>(&reading);
        if (of_phone != nullptr) return device == remote_id(of_phone->remote);
        return !device || device == pad_id(std::get<PadAxisEvent>(reading).pad);
    });
    let_go(seat, [&](const Source& source) {
        if (source.kind != Source::Kind::control) return false;
        return (device && source.device == device) || !input_.sensed(seat.player).control(source.control).held;
    });
}

bool Router::set_button(Seat& seat, const Source& source, bool down) {
    return set(seat, source, down, [&](Hold& hold) { return press_button(seat, hold); });
}

bool Router::press_key(Seat& seat, Hold& hold, Key key) {
    Focus& focus = focus_of(seat);
    if (!focus.is_active) return false;
    if (key >= Key::left_ctrl)
        return (focus.node != nullptr && focus.node->traits().takes_text) || press_button(seat, hold);
    UiInput input = input_from(seat, hold.source, UiInput::Kind::key);
    input.key = key;
    if (input.ctrl) input.shortcut = letter_on(key, input_.layout.label(key));

    if (key == Key::tab) focus.device = input.device;
    if (TabButton* tab = key == Key::tab && input.ctrl ? TabButton::nearest_to(state_, focus) : nullptr) {
        tab->turn(!input.shift);
        return true;
    }

    const bool had_focus = focus.node != nullptr;
    if (!had_focus && !focus.has_roamed && state_.options.mode != FocusMode::pointer) {
        // What navigates finds the first widget by itself, and does no more. But a name may start with S.
        const UiNode* first = state_.focus.first_stop(focus);
        const bool is_typed = first != nullptr && first->traits().takes_text && makes_text(key);
        if (is_typed || (key != Key::tab && !meaning_of(seat, hold.source))) state_.focus.ensure(focus);
    }
    // The Space that gives a checkbox the focus does not toggle it too.
    const bool only_focuses =
        !had_focus && key == Key::space && focus.node != nullptr && !focus.node->traits().takes_text;
    const bool is_taken = !only_focuses && offer_typing(focus, input);
    if (only_focuses && meaning_of(seat, hold.source)) return true;
    if (!is_taken && key != Key::tab) {
        const bool is_used = press_button(seat, hold);
        if (is_used && makes_text(key)) muting_ = key;
        return is_used;
    }
    if (!is_taken) navigate(focus, input);
    seat.repeat = {hold.source, input, state_.options.repeat_delay, true};
    return true;
}

bool Router::press_button(Seat& seat, Hold& hold) {
    Focus& focus = focus_of(seat);
    if (!focus.is_active) return false;
    const std::optional<UiInput::Kind> kind = meaning_of(seat, hold.source);
    if (!kind) {
        if (press_tab_button(seat, hold.source)) return true;
        hold.steering = steering_of(seat, hold.source);
        seat.taps += hold.steering;
        return hold.steering != Vec2{};
    }
    const UiInput input = input_from(seat, hold.source, *kind);
    focus.device = input.device;
    if (*kind == UiInput::Kind::confirm) return press_confirm(seat, hold, input);
    if (*kind != UiInput::Kind::cancel) return press_direction(seat, hold, input);

    if (state_.drags.cancel(focus)) return true;
    if (state_.options.mode != FocusMode::pointer) state_.focus.ensure(focus);
    return focus.node != nullptr && focus.node->offer(input) != nullptr;
}

bool Router::press_tab_button(Seat& seat, const Source& source) {
    const auto means = [&](std::string_view action, PadButton usual) {
        const std::vector<std::string>& names = input_.bindings.action_names();
        if (std::ranges::find(names, action) != names.end())
            return is_bound(seat, source, input_.bindings.action_index(action));
        return source.kind == Source::Kind::control && source.control == usual;
    };
    const bool is_right = means("tab_right", PadButton::right_shoulder);
    if (!is_right && !means("tab_left", PadButton::left_shoulder)) return false;
    Focus& focus = focus_of(seat);
    TabButton* tab = TabButton::nearest_to(state_, focus);
    if (tab == nullptr) return false;
    focus.device = input_from(seat, source, {}).device;
    tab->turn(is_right == tab->runs_rightward());
    return true;
}

bool Router::press_confirm(Seat& seat, Hold& hold, const UiInput& input) {
    Focus& focus = focus_of(seat);
    UiNode* node = focus.node;
    const bool is_typing = node != nullptr && node->traits().takes_text && input.device == UiInput::Device::keyboard;
    const bool has_overlay = node != nullptr && !node->overlay_area().empty();
    if (state_.options.mode == FocusMode::pointer && !is_typing && !has_overlay) {
        hold.clicks = true;
        return state_.pointers.press({UiInput::Device::pad, seat.player}, state_.focus.cursor_of(focus));
    }
    if (node == nullptr) {
        state_.focus.ensure(focus);
        // A notice with no buttons leaves it to the game, which will want to close that.
        return focus.node != nullptr;
    }
    hold.confirmed = node->offer(input);
    return hold.confirmed != nullptr;
}

bool Router::offer_direction(const Focus& focus, const UiInput& input) const {
    if (focus.node == nullptr) return false;
    // A cursor scrolls a list only at its edge.
    const bool is_cursor_led = state_.options.mode == FocusMode::pointer && input.kind != UiInput::Kind::key;
    return is_cursor_led ? focus.node->handle(input) : focus.node->offer(input) != nullptr;
}

bool Router::press_direction(Seat& seat, Hold& hold, const UiInput& input) {
    Focus& focus = focus_of(seat);
    if (seat.player == 0) state_.pointers.hide_mouse();
    const bool is_taken = offer_direction(focus, input);
    if (!is_taken && cursor_axis(seat) != nullptr) {
        hold.steering = direction_of(input.kind);
        seat.taps += hold.steering;
        return true;
    }
    if (!is_taken) {
        seat.is_typing_in_shared = false;
        navigate(focus, input);
    }
    seat.repeat = {hold.source, input, state_.options.repeat_delay, !is_taken};
    return true;
}

void Router::navigate(Focus& focus, const UiInput& input) {
    const UiOptions& options = state_.options;
    const Vec2 direction = direction_of(input.kind);
    const bool is_tab = input.kind == UiInput::Kind::key;
    if (options.mode == FocusMode::pointer && !is_tab) {
        if (cursor_axis(seat_of(input.player)) == nullptr)
            state_.pointers.push_cursor(focus, input.player, direction * options.cursor_step);
    } else if (focus.node == nullptr) {
        state_.focus.ensure(focus);
    } else if (is_tab) {
        state_.focus.step(focus, !input.shift, true);
    } else {
        state_.focus.step_toward(focus, direction);
    }
    state_.focus.reveal();
}

void Router::run_repeat(Seat& seat, float dt) {
    if (!seat.repeat) return;
    is_busy_ = true;
    Repeat& repeat = *seat.repeat;
    if (repeat.wait <= timer_slack) {
        state_.settle();
        Focus& focus = focus_of(seat);
        if (!focus.is_active) return seat.repeat.reset();
        repeat.wait = state_.options.repeat_interval;
        UiInput input = repeat.input;
        input.is_repeat = true;
        const bool is_key = input.kind == UiInput::Kind::key;
        const bool is_offered = is_key || !repeat.only_steps || state_.options.mode != FocusMode::pointer;
        const bool is_taken = is_offered && offer_direction(focus, input);
        if (!is_taken && (!is_key || input.key == Key::tab)) navigate(focus, input);
    }
    repeat.wait -= dt;
}

bool Router::presses(const UiNode& node) const {
    return std::ranges::any_of(
        seats_, [&](const Seat& seat) { return std::ranges::count(seat.holds, &node, &Hold::confirmed) > 0; });
}

void Router::forget_gone() {
    for (Seat& seat : seats_) {
        for (Hold& hold : seat.holds) {
            if (hold.confirmed != nullptr && hold.confirmed->is_gone()) hold.confirmed = nullptr;
        }
    }
}

}  // namespace parlor::detail
