#pragma once

#include "ui/menu.hpp"

namespace parlor::test {

/// A test that runs on immediate-mode widgets with +y down, and on retained ones with +y up.
class BothForms : public Menu, public ::testing::WithParamInterface<bool> {
protected:
    BothForms() : Menu({.y_axis = GetParam() ? YAxis::down : YAxis::up}) {}

    static bool is_immediate() { return GetParam(); }
    Rect bounds_of(std::string_view id) { return ui.find(id)->bounds(); }
    Vec2 middle_of(std::string_view id) { return bounds_of(id).center(); }
    /// Presses each action, and returns the ids that had the focus after each, with spaces between them.
    std::string path(std::initializer_list<std::string_view> actions) {
        std::string ids;
        for (const std::string_view action : actions) ids += (ids.empty() ? "" : " ") + walk({action});
        return ids;
    }
};

inline std::string form_name(const ::testing::TestParamInfo<bool>& form) {
    return form.param ? "Immediate" : "Retained";
}

}  // namespace parlor::test
