#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/input/input.hpp"

namespace parlor {

/// The named actions and axes. Each keeps its index for good.
class Bindings {
public:
    /// An AxisBinding with its actions looked up.
    struct Axis {
        std::optional<std::size_t> left, right, up, down;
        Stick stick;
        float dead_zone;
    };

    /// With the default actions and axis.
    Bindings();

    void bind(std::string_view action, std::vector<Control> controls);
    void bind_axis(std::string_view name, const AxisBinding& binding);

    /// These two throw for a name that was never bound.
    std::size_t action_index(std::string_view name) const;
    std::size_t axis_index(std::string_view name) const;

    const std::vector<Control>& controls(std::size_t action) const { return controls_[action]; }
    const Axis& axis(std::size_t index) const { return axes_[index]; }
    const std::vector<std::string>& action_names() const { return action_names_; }
    const std::vector<std::string>& axis_names() const { return axis_names_; }

private:
    std::vector<std::string> action_names_;
    std::vector<std::vector<Control>> controls_;
    std::vector<std::string> axis_names_;
    std::vector<Axis> axes_;
};

}  // namespace parlor
