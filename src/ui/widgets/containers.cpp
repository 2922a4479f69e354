#include "parlor/ui/containers.hpp"

#include <algorithm>
#include <cmath>

#include "core/fail.hpp"
#include "ui/geometry.hpp"
#include "ui/look/painting.hpp"
#include "ui/node.hpp"
#include "ui/widgets/cells.hpp"
#include "ui/widgets/scroller.hpp"

namespace parlor {

using namespace detail;

namespace {

/// Lays out a row or a column. In its own terms, x runs along that and y across it.
class Strip {
public:
    Strip(const Widget& owner, bool is_row)
        : node_(UiNode::of(owner)), is_row_(is_row), gap_(UiNode::of(owner).gap()) {}

    Vec2 measure(Vec2 room) const {
        // What shrinks is first measured with no limit, which nothing inside it then exceeds. So only the second
        // measuring can lead to more, and depth does not cost exponential time.
        const Vec2 limit = oriented(room);
        float natural = 0;
        float claimed = 0;
        node_.each_child([&](UiNode& child) {
            child.fit(shrinks(child) ? oriented({longest_length, limit.y}) : room);
            if (!shrinks(child)) return;
            natural += oriented(child.wanted).x;
            claimed += std::min(oriented(child.wanted).x, limit.x);
        });
        const float left = limit.x - (wanted().x - natural);
        if (natural <= left || natural <= 0 || limit.x > longest_length / 2) return oriented(wanted());

        const float kept = sane_fraction(left / claimed);
        node_.each_child([&](UiNode& child) {
            const float claim = std::min(oriented(child.wanted).x, limit.x);
            if (shrinks(child)) child.fit(oriented({std::floor(claim * kept + 0.001f), limit.y}));
        });
        return oriented(wanted());
    }

    void arrange(Rect area) const {
        const Vec2 room = oriented(area.size());
        float growth = 0;
        node_.each_child([&](const UiNode& child) { growth += sane_length(child.widget.grow); });
        const float share = growth > 0 ? sane_length(room.x - wanted().x) / growth : 0;
        const bool is_mirrored = node_.theme().right_to_left;

        float along = 0;
        node_.each_child([&](UiNode& child) {
            const Widget& widget = child.widget;
            const bool stretches = !widget.anchor.is_set && !(oriented(widget.size).y > 0);
            const Vec2 extent{oriented(child.wanted).x + share * sane_length(widget.grow),
                              stretches ? room.y : oriented(child.wanted).y};
            const float fraction = widget.anchor.is_set ? oriented(widget.anchor.fraction).y : 0.5f;
            const float start = is_row_ && is_mirrored ? room.x - along - extent.x : along;
            const Vec2 corner = area.position() + oriented({start, std::floor((room.y - extent.y) * fraction)});
            child.place({corner.x, corner.y, oriented(extent).x, oriented(extent).y});
            along += extent.x + gap_;
        });
    }

private:
    Vec2 oriented(Vec2 v) const { return is_row_ ? v : Vec2{v.y, v.x}; }
    bool shrinks(const UiNode& child) const { return is_row_ ? child.shrinks_x : child.shrinks_y; }

    Vec2 wanted() const {
        Vec2 sum{-gap_, 0};
        node_.each_child([&](const UiNode& child) {
            sum = {sum.x + gap_ + oriented(child.wanted).x, std::max(sum.y, oriented(child.wanted).y)};
        });
        return {sane_length(sum.x), sum.y};
    }

    UiNode& node_;
    bool is_row_;
    float gap_;
};

}  // namespace

Vec2 Column::measure(Vec2 room) { return Strip(*this, false).measure(room); }
void Column::arrange() { Strip(*this, false).arrange(content()); }

Vec2 Row::measure(Vec2 room) { return Strip(*this, true).measure(room); }
void Row::arrange() { Strip(*this, true).arrange(content()); }

Vec2 GridView::measure(Vec2 room) {
    if (columns < 1) fail("a grid has {} columns; it needs at least 1", columns);
    const Cells cells(*this, columns);
    int count = 0;
    UiNode::of(*this).each_child([&](UiNode& /*child*/) { ++count; });
    const Vec2 cell = Widget::measure({cells.cell_width(room.x), room.y});
    return {cells.span(columns, cell.x), cells.span(cells.rows_for(count), cell.y)};
}

void GridView::arrange() {
    UiNode& node = UiNode::of(*this);
    const Cells cells(*this, columns);
    const Rect area = content();
    float height = 0;
    node.each_child([&](const UiNode& child) { height = std::max(height, child.wanted.y); });
    int index = 0;
    node.each_child([&](UiNode& child) {
        const int row = index / columns;
        cells.place(child, index++, {area.x, area.y + static_cast<float>(row) * (height + node.gap()), area.w, height});
    });
}

Panel::Panel() { traits.solid = true; }

Insets Panel::usual_padding() const {
    const Insets own = theme().panel.base.padding();
    return own.is_set ? own : theme().panel_padding;
}

void Panel::paint(Renderer& r) const { background(theme().panel).draw(r, bounds()); }

ScrollList::ScrollList() { traits = {.solid = true, .clips = true, .shrinks_y = true}; }

Insets ScrollList::usual_padding() const { return Scroller::padding(theme()); }
Scroller ScrollList::scroller() const { return {*this, length_, scroll}; }

Vec2 ScrollList::measure(Vec2 room) {
    const float bar = Scroller::bar_room(theme());
    const Vec2 whole = Column::measure({sane_length(room.x - bar), longest_length});
    length_ = whole.y;
    return {whole.x + bar, std::min(length_, std::max(std::floor(room.y), line_of(theme())))};
}

void ScrollList::arrange() {
    const Scroller now = scroller();
    scroll = static_cast<float>(now.offset());
    const Rect view = now.view();
    Strip(*this, false).arrange({view.x, view.y - std::round(scroll), view.w, std::max(length_, view.h)});
    traits.interactive = now.needs_focus();
    UiNode::of(*this).can_scroll = now.overflows();
}

void ScrollList::paint(Renderer& r) const { scroller().paint(r); }

void ScrollList::follow(const Scroller& moved) {
    scroll = static_cast<float>(moved.offset());
    arrange();
}

bool ScrollList::handle(const UiInput& input) {
    Scroller moved = scroller();
    const bool is_used = moved.handle(input, is_dragged_);
    if (is_used) follow(moved);
    return is_used;
}

void ScrollList::reveal(Rect area) {
    Scroller moved = scroller();
    moved.reveal(area);
    follow(moved);
}

}  // namespace parlor
