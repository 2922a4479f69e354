#pragma once

#include "ui/node.hpp"

namespace parlor::detail {

/// The scrolling that lists share: the bar, the wheel, drags and keys. A list makes one for each use, and then takes
/// its offset.
class Scroller {
public:
    /// `length` is that of all the list's content, and `offset` how far down that the view starts.
    Scroller(const Widget& list, double length, double offset);

    /// Returns the width that a list keeps for its bar.
    static float bar_room(const Theme& theme);
    /// Returns a list's usual padding, which keeps its children's rings inside its clip.
    static Insets padding(const Theme& theme);

    /// Always within the content.
    double offset() const { return offset_; }
    bool overflows() const { return overflow_ > 0; }
    /// The list's content area, without the bar.
    Rect view() const;
    /// Whether the list must take the focus itself to be scrolled, because nothing in it can.
    bool needs_focus() const;

    void paint(Renderer& r) const;
    /// Returns whether it has used the input. The list keeps `is_dragged` between calls.
    bool handle(const UiInput& input, bool& is_dragged);
    /// Scrolls until that area of the canvas shows.
    void reveal(Rect area);

private:
    Rect bar() const;
    bool scroll_by(double distance);

    const Widget& list_;
    double length_;
    double overflow_;
    double offset_ = 0;
};

}  // namespace parlor::detail
