#pragma once

#include "parlor/ui/controls.hpp"
#include "parlor/ui/tab_view.hpp"
#include "ui/input/focus.hpp"

namespace parlor::detail {

/// One tab of a TabView. Only the chosen one can take the focus, which follows the choice.
class TabButton final : public Button {
public:
    TabButton(TabView& view, int page);

    /// Returns the chosen tab of the view that the focus is in, or else of the first that it can reach; or null.
    static TabButton* nearest_to(UiState& state, const Focus& focus);

    /// Chooses the next tab or the one before, round the ends.
    void turn(bool is_forward) { view_.step(is_forward, true); }
    /// Whether the tab to the right of one is the next.
    bool runs_rightward() const { return !theme().right_to_left; }

    bool is_chosen = false;

private:
    Vec2 measure(Vec2 room) override;
    void paint(Renderer& r) const override;
    bool handle(const UiInput& input) override;

    TabView& view_;
    int page_;
};

}  // namespace parlor::detail
