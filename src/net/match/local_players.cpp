#include "net/match/local_players.hpp"

#include <algorithm>

#include "net/match/seats.hpp"
#include "parlor/core/math.hpp"
#include "ui/state.hpp"
#include "ui/text/text_field.hpp"

namespace parlor::net {
namespace {

Vec2i in_steps(Vec2 value, int steps) {
    constexpr float farthest = 1 << 19;
    const auto round = [&](float number) {
        return std::isfinite(number)
                   ? math::round_to_int(math::clamp(number * static_cast<float>(steps), -farthest, farthest))
                   : 0;
    };
    return {round(value.x), round(value.y)};
}

}  // namespace

LocalPlayers::LocalPlayers(const Launch& launch, int member)
    : input_(launch.config.y_axis, launch.config.tick_rate), member_(member), autopilot_(launch) {}

std::optional<int> LocalPlayers::index_of(const InputState& match, int player) const {
    const Roster::Member* seat = match.roster.find(player, Roster::Kind::online);
    if (seat == nullptr || machine_of_seat(seat->id.number) != member_) return std::nullopt;
    return index_at_machine(seat->id.number);
}

void LocalPlayers::keep_own_controls(const InputState& loaded) {
    const Bindings& bindings = loaded.bindings;
    for (std::size_t action = 0; action < bindings.action_names().size(); ++action) {
        for (const auto& [player, controls] : bindings.all_controls(action)) {
            if (controls != bindings.default_controls(action, player))
                own_controls_[{bindings.action_names()[action], player}] = controls;
        }
    }
}

void LocalPlayers::follow_bindings(const InputState& game) {
    InputState& own = state();
    own.roster.options = game.roster.options;
    if (std::exchange(bindings_edition_, game.bindings.edition()) == game.bindings.edition()) return;
    own.bindings = game.bindings;
    own.bindings.are_applied_elsewhere = false;
    // The game may have loaded the host's choices, from a save that is not marked as local.
    for (std::size_t action = 0; action < game.bindings.action_names().size(); ++action) {
        const std::string& name = game.bindings.action_names()[action];
        for (const auto& [player, controls] : game.bindings.all_controls(action))
            own.bindings.rebind(name, game.bindings.default_controls(action, player), player);
        for (const auto& [key, controls] : own_controls_) {
            if (key.first == name) own.bindings.rebind(name, controls, key.second);
        }
    }
    own.rebind();
}

void LocalPlayers::take_typing(std::vector<Event>& events, const detail::Simulation& game, std::vector<Event>& typing) {
    const InputState& input = InputState::of(game.input);
    const Roster::Member* seat = input.roster.find(remote_id(seat_number(member_, 0)));
    const detail::UiNode* focus = game.ui && seat != nullptr ? game.ui->focus.node_driven_by(seat->player) : nullptr;
    const bool is_typing = focus != nullptr && focus->traits().takes_text;
    // Every machine would see a secret.
    const bool is_secret = focus != nullptr && detail::TextField::of_secret(focus->widget) != nullptr;
    const bool wants_text = !is_secret && (is_typing || input.has_text_events || input.was_reading_text);
    std::erase_if(events, [&](const Event& event) {
        if (wants_text && std::holds_alternative<TextEvent>(event)) typing.push_back(event);
        if (event == Event(FocusEvent{false})) {
            for (const Key key : std::exchange(editing_keys_, {})) typing.emplace_back(KeyEvent{key, false});
        }
        const auto* key = std::get_if<KeyEvent>(&event);
        if (key == nullptr) return false;
        const bool edits = key->down ? is_typing && is_editing_key(key->key) && editing_keys_.insert(key->key).second
                                     : editing_keys_.erase(key->key) > 0;
        if (edits) typing.push_back(event);
        return key->down && (edits || (is_typing && is_typing_key(key->key)));
    });
}

InputFrame LocalPlayers::read(std::vector<Event> events, const detail::Simulation& game) {
    follow_bindings(InputState::of(game.input));
    autopilot_.feed(ticks_read_++, input_, game.canvas, events);
    has_read_quit = has_read_quit || std::ranges::count(events, Event(QuitEvent{})) > 0;
    std::vector<Event> typing;
    take_typing(events, game, typing);
    input_.advance(events);

    InputFrame frame;
    for (int index = 0; index < input_.player_count(); ++index) {
        if (input_.player(index).is_present()) frame[index] = frame_of(index);
    }
    // Each machine has a player from the start, for its keyboard and mouse, unless it already has one with a device.
    if (frame.empty() || !typing.empty() || last_.contains(0)) frame.try_emplace(0, frame_of(0));
    for (Event& event : typing) typing_.add(0, std::move(event));
    take_phone_text();
    typing_.move_into(frame);
    return last_ = frame;
}

PlayerFrame LocalPlayers::frame_of(int index) const {
    const PlayerInput input = input_.player(index);
    const PlayerState& held = state().player(index);
    PlayerFrame frame{.devices = (input.has_pad() ? PlayerFrame::has_pad : 0) |
                                 (input.has_phone() ? PlayerFrame::has_phone : 0) |
                                 (input.is_away() ? PlayerFrame::is_away : 0)};
    const auto before = last_.find(index);
    for (int action = 0; action < std::min<std::ptrdiff_t>(std::ssize(input_.action_names()), PlayerFrame::most_names);
         ++action) {
        if (!held.action(action).down() || frame.actions.size() == PlayerFrame::most_held) continue;
        frame.actions.insert(action);
        if (held.action(action).pressed && before != last_.end() && before->second.actions.contains(action))
            frame.pressed_again.insert(action);
    }
    for (int axis = 0; axis < std::min<std::ptrdiff_t>(std::ssize(input_.axis_names()), PlayerFrame::most_names);
         ++axis) {
        const Vec2i value = in_steps(held.axis(axis, state().y_axis), PlayerFrame::axis_steps);
        if (value != Vec2i{} && held.is_analog(axis) && frame.axes.size() < PlayerFrame::most_held)
            frame.axes[axis] = value;
    }
    if (index != 0) return frame;
    frame.pointer = in_steps(input_.pointer(), PlayerFrame::pointer_steps);
    frame.wheel = in_steps(input_.wheel(), PlayerFrame::wheel_steps);
    for (const MouseButton button : mouse_buttons)
        frame.mouse_buttons |= held.control(button).down() ? 1 << static_cast<int>(button) : 0;
    return frame;
}

void LocalPlayers::take_phone_text() {
    for (const Event& event : state().events) {
        const auto* text = std::get_if<RemoteTextEvent>(&event);
        const std::optional<int> player = state().player_of(event);
        if (text != nullptr && player) typing_.add(*player, RemoteTextEvent{0, text->kind, text->text});
    }
}

}  // namespace parlor::net
