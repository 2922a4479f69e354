#pragma once

#include "parlor/ui/widget.hpp"

namespace parlor {

namespace detail {
class Scroller;
}

/// A container that lays its children out from the top down.
class Column : public Widget {
protected:
    Vec2 measure(Vec2 room) override;
    void arrange() override;
};

/// A container that lays its children out side by side.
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

/// A column that is drawn on a background.
class Panel : public Column {
public:
    Panel();

protected:
    Insets usual_padding() const override;
    void paint(Renderer& r) const override;
};

/// A column that scrolls when it has too little room: by the wheel, by dragging, and to follow the focus. If none of
/// its children can take the focus, the list takes it, and up and down scroll it.
class ScrollList : public Column {
public:
    ScrollList();

    float scroll = 0;  ///< The distance scrolled from the top. It is clamped, so a huge value shows the end.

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
