#pragma once

#include "parlor/ui/widget.hpp"

namespace parlor {

/// Its children, from the top down.
class Column : public Widget {
protected:
    Vec2 measure(Vec2 room) override;
    void arrange() override;
};

/// Its children, side by side.
class Row : public Widget {
protected:
    Vec2 measure(Vec2 room) override;
    void arrange() override;
};

/// A column on a background.
class Panel : public Column {
public:
    Panel();

protected:
    Insets usual_padding() const override;
    void paint(Renderer& r) const override;
};

/// A column that scrolls when it has too little room: by wheel, by dragging, and to follow the focus. If nothing in it
/// can take the focus, it does so itself, and up and down scroll it.
class ScrollList : public Column {
public:
    ScrollList();

    float scroll = 0;  ///< How far it is from the top. It is clamped, so a huge one shows the end.

protected:
    Vec2 measure(Vec2 room) override;
    void arrange() override;
    Insets usual_padding() const override;
    void paint(Renderer& r) const override;
    bool handle(const UiInput& input) override;
    void reveal(Rect area) override;

private:
    float overflow() const;
    Rect bar() const;
    bool scroll_by(float distance);

    float length_ = 0;
    bool is_dragged_ = false;
};

}  // namespace parlor
