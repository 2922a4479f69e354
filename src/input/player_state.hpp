#pragma once

#include <array>
#include <optional>
#include <vector>

#include "input/bindings.hpp"

namespace parlor {

/// Something that is up or down, and the edges that it has had during this tick.
struct Switch {
    bool held = false;
    bool pressed = false;
    bool released = false;

    void set(bool now_held) {
        pressed = pressed || (now_held && !held);
        released = released || (!now_held && held);
        held = now_held;
    }
    /// A tap counts for its one tick, so that a game which only asks this does not miss it.
    bool down() const { return held || pressed; }
};

/// All that one player holds.
class PlayerState {
public:
    explicit PlayerState(const Bindings& bindings);
    /// A copy, with bindings that are a copy of its own.
    PlayerState(const PlayerState& other, const Bindings& bindings) : PlayerState(other) { bindings_ = &bindings; }

    /// Follows a change in the bindings, which neither presses nor releases anything.
    void rebind();
    void forget_edges();

    void set_control(Control control, bool down);
    void set_pad_axis(PadAxis axis, float value);
    void force_action(std::size_t action, bool down);
    void force_axis(std::size_t axis, Vec2 value);
    void release_pad();
    void release_devices();

    Switch control(Control control) const { return controls_[control.index()]; }
    Switch action(std::size_t index) const { return actions_[index].state; }
    Vec2 axis(std::size_t index, YAxis y_axis, bool is_raw = false) const;
    float pad_axis(PadAxis axis) const;

    std::optional<int> pad;  ///< The device, as events name it.
    PadAbilities pad_abilities{.buttons = 0, .axes = 0};

private:
    struct Action {
        Switch state;
        bool forced = false;
    };

    bool is_held(std::size_t action) const;
    void update_actions();
    Vec2 stick(Stick which, float dead_zone) const;

    const Bindings* bindings_;
    std::array<Switch, Control::count> controls_{};
    std::array<float, 6> pad_axes_{};
    std::vector<Action> actions_;
    std::vector<Vec2> forced_axes_;
};

}  // namespace parlor
