#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/vec2.hpp"
#include "parlor/input/control.hpp"
#include "parlor/input/event.hpp"

namespace parlor {

class InputState;

enum class Stick { none, left, right };

/// What drives a named axis: the stick if it is pushed, and otherwise four actions. Any may be left out.
struct AxisBinding {
    std::string left{};
    std::string right{};
    std::string up{};
    std::string down{};
    Stick stick = Stick::none;
    float dead_zone = 0.2f;  ///< The radius, below 1, within which the stick reads zero. The rest spans 0..1.
};

struct Finger {
    int id = 0;             ///< Stays the same from touch to lift.
    Vec2 position{};        ///< In canvas pixels.
    bool pressed = false;   ///< It touched during this tick.
    bool released = false;  ///< It lifted during this tick, and will be gone in the next.
};

/// One player's controls during this tick. It is a view, valid as long as the Input that gave it.
/// A name that was never bound throws.
class PlayerInput {
public:
    /// Held now, or tapped since the last tick.
    bool down(std::string_view action) const;
    /// Went down since the last tick.
    bool pressed(std::string_view action) const;
    /// Went up since the last tick.
    bool released(std::string_view action) const;
    /// A direction in the world's convention, never longer than 1.
    Vec2 axis(std::string_view name) const;
    /// The same with no dead zone.
    Vec2 raw_axis(std::string_view name) const;

    bool down(Control control) const;
    bool pressed(Control control) const;
    bool released(Control control) const;

    bool has_pad() const;
    /// With no pad, it has no name and no controls.
    const PadAbilities& pad_abilities() const;
    /// The pad's own reading, with no dead zone: see PadAxisEvent.
    float pad_axis(PadAxis axis) const;

private:
    friend class Input;
    friend InputState;
    PlayerInput(InputState* state, int player) : state_(state), player_(player) {}

    InputState* state_;
    int player_;
};

/// What the players are doing during this tick. Its own `down`, `pressed`, `released` and `axis` are player 0's.
/// The keyboard and mouse are player 0. Each pad takes the lowest player that has none.
class Input : public PlayerInput {
public:
    static constexpr int max_players = 64;

    /// With the actions up, down, left, right, confirm, cancel, action and pause, and the axis move.
    explicit Input(YAxis y_axis = YAxis::down);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input();

    /// Counted from 0. A player who is not there holds nothing.
    PlayerInput player(int index) const;
    /// One more than the highest player who has had any input; at least 1.
    int player_count() const;

    /// In canvas pixels. A camera turns it into a point of the world.
    Vec2 pointer() const;
    /// Notches since the last tick: +x is right, and +y away from the player.
    Vec2 wheel() const;
    /// Oldest first. The first finger also acts as the pointer and its left button.
    std::span<const Finger> fingers() const;
    /// The UTF-8 text typed since the last tick.
    std::string_view text() const;
    /// What an input method is still composing.
    const CompositionEvent& composition() const;
    bool focused() const;
    /// What is printed on the key in the player's layout, such as "Z" for `Key::w` in France; failing that, its name.
    std::string_view key_label(Key key) const;
    /// All that happened since the last tick, in order.
    std::span<const Event> events() const;

    /// Makes an action, or replaces its bindings: `bind("jump", {Key::space, PadButton::south})`.
    void bind(std::string_view action, std::vector<Control> controls);
    /// Makes an axis, or replaces its binding. The actions must exist.
    void bind_axis(std::string_view name, const AxisBinding& binding);
    const std::vector<Control>& bindings(std::string_view action) const;
    bool has_axis(std::string_view name) const;
    /// In the order that they were made.
    const std::vector<std::string>& action_names() const;
    const std::vector<std::string>& axis_names() const;

    /// Starts a tick with the events that came since the last one. The engine calls this before each update.
    void advance(std::span<const Event> events);
};

}  // namespace parlor
