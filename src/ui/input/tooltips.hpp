#pragma once

#include "ui/input/focus.hpp"

namespace parlor::detail {

/// Shows, for each focus, the tooltip of the widget that its player has rested on with the last device that they used.
class Tooltips {
public:
    explicit Tooltips(UiState& state) : state_(state) {}

    /// Returns the widget whose tooltip shows for that focus, or null.
    UiNode* owner_for(const Focus& focus) const;

    void advance(float dt);
    /// Chooses and lays out the tooltips, after the layout of the widgets.
    void finish_tick();
    void forget_gone();
    void draw(Renderer& r) const;

private:
    struct Tip {
        int focus = Widget::anyone;  ///< The `player` of its focus.
        UiNode* node = nullptr;
        float rested = 0;  ///< Seconds on that widget.
        bool shows = false;
        TextLayout text{};
        Rect area{};
    };

    /// Returns the widget with a tooltip that the focus's player is pointing out, or null.
    UiNode* subject_of(const Focus& focus) const;
    void lay_out(Tip& tip, bool is_touched) const;

    UiState& state_;
    std::vector<Tip> tips_;  ///< In the order of the focuses.
};

}  // namespace parlor::detail
