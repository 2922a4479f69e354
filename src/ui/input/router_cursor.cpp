// The axis that drives the cursor of pointer mode.
#include <algorithm>
#include <utility>

#include "ui/input/router.hpp"
#include "ui/state.hpp"

namespace parlor::detail {

const Bindings::Axis* Router::cursor_axis(const Seat& seat) const {
    if (state_.options.mode != FocusMode::pointer) return nullptr;
    return input_.bindings.axis(state_.options.cursor_axis, seat.player);
}

Vec2 Router::steering_of(const Seat& seat, const Source& source) const {
    const Bindings::Axis* axis = cursor_axis(seat);
    if (axis == nullptr) return {};
    const auto amount = [&](std::optional<std::size_t> action) {
        return action && is_bound(seat, source, *action) ? 1.0f : 0;
    };
    return {amount(axis->right) - amount(axis->left), amount(axis->down) - amount(axis->up)};
}

void Router::steer(Seat& seat, float dt) {
    Vec2 buttons = std::exchange(seat.taps, {});
    const Bindings::Axis* axis = cursor_axis(seat);
    if (axis == nullptr) return;
    for (const Hold& hold : seat.holds) buttons += hold.steering;

    Vec2 reading = seat.forced_cursor;
    if (reading == Vec2{} && !axis->stick.empty())
        reading = input_.sensed(seat.player).stick(axis->stick, state_.options.cursor_dead_zone);
    Vec2 push = past_dead_zone(reading, state_.options.cursor_dead_zone);
    if (push == Vec2{}) push = Vec2{std::clamp(buttons.x, -1.0f, 1.0f), std::clamp(buttons.y, -1.0f, 1.0f)}.limited(1);
    if (push == Vec2{}) return;

    state_.settle();
    Focus& focus = focus_of(seat);
    if (!focus.is_active) return;
    is_busy_ = true;
    state_.pointers.push_cursor(focus, seat.player, push * (state_.options.cursor_speed * dt));
}

}  // namespace parlor::detail
