#pragma once

#include <array>
#include <optional>
#include <vector>

#include "input/bindings.hpp"
#include "input/roster.hpp"

namespace parlor {

/// Something that is up or down, and the edges that it has had during this tick.
struct Switch {
    bool held = false;
    bool pressed = false;
    bool released = false;
    std::int64_t ticks = 0;  ///< Since its press.

    void set(bool now_held) {
        if (now_held && !held) *this = {.pressed = true, .released = released};
        released = released || (!now_held && held);
        held = now_held;
    }
    void start_tick() { *this = {.held = held, .ticks = held ? ticks + 1 : 0}; }
    /// A tap counts for its one tick, so that a game which only asks this does not miss it.
    bool down() const { return held || pressed; }
};

/// All that one player holds. Each of their devices is kept apart, so that none disturbs another.
/// Sticks are +y down here. Actions follow a change only at `update_actions`.
class PlayerState {
public:
    PlayerState(const Bindings& bindings, int index);
    /// A copy, with bindings that are a copy of its own.
    PlayerState(const PlayerState& other, const Bindings& bindings) : PlayerState(other) { bindings_ = &bindings; }

    /// Follows a change in the bindings, which neither presses nor releases anything.
    void rebind();
    void start_tick();
    void update_actions();

    void set_control(DeviceId id, const Control& control, bool down);
    void set_pad_axis(DeviceId id, PadAxis axis, float value);
    void set_stick(DeviceId id, const std::string& name, Vec2 value);
    void force_action(std::size_t action, bool down) { actions_[action].forced = down; }
    void force_axis(std::size_t axis, Vec2 value);
    /// Lets go of all that it holds.
    void release(DeviceId id);
    /// The same for all but phones and TV remotes, which need no focus.
    void release_local_devices();
    /// What has gone down since `update_actions`, if anything. It is then hidden until it goes up.
    std::optional<Control> take_press();

    Switch control(const Control& control) const;
    std::vector<Control> held() const;
    Switch action(std::size_t index) const { return actions_[index].state; }
    Vec2 axis(std::size_t index, YAxis y_axis, bool is_raw = false) const;
    /// Returns whether a stick or an event holds the axis, and not its actions.
    bool is_analog(std::size_t index) const;
    bool is_forced(std::size_t action) const { return actions_[action].forced; }
    Vec2 forced_axis(std::size_t index) const { return forced_axes_[index]; }
    /// The phone's if it is past the dead zone, and otherwise that of the pad which is pushed the farthest.
    Vec2 stick(std::string_view name, float dead_zone = 0) const;
    float pad_axis(PadAxis axis) const;
    std::optional<DeviceId> last_pressed() const { return last_pressed_; }

    std::string custom;  ///< JSON, or empty.
    std::string text;    ///< Typed in this tick.
    Vec2 pointer;        ///< Only in an online match.

private:
    struct Action {
        Switch state;
        bool forced = false;
    };

    struct Device {
        DeviceId id{};
        std::vector<Control> held{};
        std::array<float, 6> pad_axes{};
        std::vector<std::pair<std::string, Vec2>> sticks{};  ///< Those that are not at rest.
    };

    /// A control that is down, or has been during this tick.
    struct Active {
        Control control;
        Switch state{};
        bool is_new = false;
        bool is_hidden = false;
    };

    Device& device(DeviceId id);
    void set_travel(DeviceId id, const Control& control, float travel);
    bool is_held(std::size_t action) const;
    /// Whether nothing but that stick holds the action. An axis reads its own stick directly, past its dead zone.
    bool is_only_held_by(std::size_t action, std::string_view stick) const;

    const Bindings* bindings_;
    int index_;
    std::vector<Device> devices_;
    std::optional<DeviceId> last_pressed_;
    std::vector<Active> active_;
    std::vector<Action> actions_;
    std::vector<Vec2> forced_axes_;
};

/// Shortens a vector that is longer than 1.
Vec2 within_unit_circle(Vec2 v);
/// Zero within the dead zone; the rest of the travel spans 0..1.
Vec2 past_dead_zone(Vec2 reading, float dead_zone);
/// A direction with +y down, in that convention.
Vec2 in_convention(Vec2 direction, YAxis y_axis);

}  // namespace parlor
