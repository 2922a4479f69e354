#pragma once

#include "parlor/ui/widget.hpp"

namespace parlor {

namespace detail {
class Scroller;
}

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

/// Lays its children out in rows of equal cells, and lets directions move the focus by rows and columns. A cell is as
/// large as the largest child needs, and a child fills its cell unless it has an `anchor` or a `size`.
class GridView : public Widget {
public:
    explicit GridView(int column_count = 1) : columns(column_count) {}

    int columns;  ///< The number of cells in a row. Less than 1 throws.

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
    detail::Scroller scroller() const;
    void follow(const detail::Scroller& moved);

    float length_ = 0;
    bool is_dragged_ = false;
};

}  // namespace parlor
