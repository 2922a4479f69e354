#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/input/input.hpp"

namespace parlor {

/// The named actions and axes. Each keeps its index for good.
class Bindings {
public:
    /// By player. `Input::everyone`'s stands for those who have none.
    template <typename Value>
    using PerPlayer = std::map<int, Value>;

    /// An AxisBinding with its actions looked up.
    struct Axis {
        std::optional<std::size_t> left, right, up, down;
        std::string stick;
        float dead_zone;
    };

    /// With the default actions and axis.
    Bindings();

    /// Binds the controls that the game itself has chosen.
    void bind(std::string_view action, std::vector<Control> controls, int player = Input::everyone);
    /// Binds those that a player has chosen, which leaves `default_controls` as it was.
    void rebind(std::string_view action, std::vector<Control> controls, int player);
    void bind_axis(std::string_view name, const AxisBinding& binding, int player = Input::everyone);
    void set_label(std::string_view name, std::string_view label, int player);
    /// These leave only what was bound for everyone.
    void forget_own_controls(std::string_view action);
    void forget_own_axes(std::string_view name);

    /// These two throw for a name that was never bound.
    std::size_t action_index(std::string_view name) const;
    std::size_t axis_index(std::string_view name) const;

    const std::vector<Control>& controls(std::size_t action, int player) const;
    /// The controls that the game gave the action, before any player changed them. Menus keep to these too.
    const std::vector<Control>& default_controls(std::size_t action, int player) const;
    /// Whether any action has the control, for any player, now or by default.
    bool is_bound(const Control& control) const;
    /// Null if it is not bound for that player.
    const Axis* axis(std::size_t index, int player) const;
    const Axis* axis(std::string_view name, int player) const;
    /// Empty if it has none. Throws for a name that was never bound.
    std::string_view label(std::string_view name, int player) const;

    const std::vector<std::string>& action_names() const { return action_names_; }
    const std::vector<std::string>& axis_names() const { return axis_names_; }
    const PerPlayer<std::vector<Control>>& all_controls(std::size_t action) const { return controls_[action]; }
    const PerPlayer<Axis>& all_axes(std::size_t index) const { return axes_[index]; }
    /// It grows with each change.
    int edition() const { return edition_; }
    /// Of the actions and axes that have one, by the button or the stick that is bound to them. A later one wins, so
    /// that a game's own action speaks for a button which a default one has too.
    std::map<std::string, std::string> remote_labels(int player) const;

    /// In an online match, each machine applies its own bindings, so no control holds an action here.
    bool are_applied_elsewhere = false;

private:
    void check_name(std::string_view name) const;

    std::vector<std::string> action_names_;
    std::vector<PerPlayer<std::vector<Control>>> controls_;
    std::vector<PerPlayer<std::vector<Control>>> default_controls_;
    std::vector<std::string> axis_names_;
    std::vector<PerPlayer<Axis>> axes_;
    std::map<std::string, PerPlayer<std::string>, std::less<>> labels_;
    std::vector<Control> no_controls_;
    int edition_ = 0;
};

}  // namespace parlor
