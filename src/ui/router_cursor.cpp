// The axis that drives the cursor of pointer mode.
#include <algorithm>
#include <utility>

#include "ui/router.hpp"
#include "ui/state.hpp"

namespace parlor::detail {
namespace {

std::pair<PadAxis, PadAxis> axes_of(Stick stick) {
    return stick == Stick::left ? std::pair(PadAxis::left_x, PadAxis::left_y)
                                : std::pair(PadAxis::right_x, PadAxis::right_y);
}

Vec2 past_dead_zone(Vec2 reading, float dead_zone) {
    const float push = std::min(reading.length(), 1.0f);
    return push > dead_zone ? reading.normalized() * ((push - dead_zone) / (1 - dead_zone)) : Vec2{};
}

}  // namespace

const Bindings::Axis* Router::cursor_axis() const {
    const std::vector<std::string>& names = devices_.bindings.axis_names();
    const auto found = std::ranges::find(names, state_.options.cursor_axis);
    if (state_.options.mode != FocusMode::pointer || found == names.end()) return nullptr;
    return &devices_.bindings.axis(found - names.begin());
}

Vec2 Router::steering_of(Source source) const {
    const Bindings::Axis* axis = cursor_axis();
    if (axis == nullptr) return {};
    const auto amount = [&](std::optional<std::size_t> action) {
        return action && is_bound(source, *action) ? 1.0f : 0;
    };
    return {amount(axis->right) - amount(axis->left), amount(axis->down) - amount(axis->up)};
}

bool Router::is_cursor_stick(PadAxis axis) const {
    const Bindings::Axis* bound = cursor_axis();
    if (bound == nullptr || bound->stick == Stick::none) return false;
    return axis == axes_of(bound->stick).first || axis == axes_of(bound->stick).second;
}

void Router::steer(Seat& seat, float dt) {
    Vec2 buttons = std::exchange(seat.taps, {});
    const Bindings::Axis* axis = cursor_axis();
    if (axis == nullptr) return;
    for (const Hold& hold : seat.holds) buttons += hold.steering;

    Vec2 reading = seat.forced_cursor;
    if (reading == Vec2{} && axis->stick != Stick::none) {
        const PlayerState& player = devices_.player(seat.player);
        reading = {player.pad_axis(axes_of(axis->stick).first), player.pad_axis(axes_of(axis->stick).second)};
    }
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
