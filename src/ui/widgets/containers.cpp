#include "parlor/ui/containers.hpp"

#include <algorithm>
#include <cmath>

#include "ui/geometry.hpp"
#include "ui/look/painting.hpp"
#include "ui/node.hpp"

namespace parlor {

using namespace detail;

namespace {

constexpr float lines_per_notch = 2;
/// How far a press must move before it scrolls the list, and no longer clicks what it is on.
constexpr float drag_threshold = 4;

float scroll_bar_room(const Theme& theme) { return detail_of(theme, 4); }

/// Lays out a row or a column. In its own terms, x runs along that and y across it.
class Strip {
public:
    Strip(const Widget& owner, bool is_row)
        : node_(UiNode::of(owner)),
          is_row_(is_row),
          gap_(std::round(sane_length(owner.gap >= 0 ? owner.gap : owner.theme().gap))) {}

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

/// Whether the focus, which is in that list, can go further up or down it. If not, directions scroll what text there
/// is.
bool has_stop_beyond_focus(UiNode& list, float direction) {
    const UiNode* focused = nullptr;
    list.traverse([&](const UiNode& node) {
        if (node.widget.is_focused()) focused = &node;
        return focused == nullptr;
    });
    bool has_stop = false;
    list.traverse([&](const UiNode& node) {
        const bool counts = focused != nullptr && node.shows() && node.widget.enabled;
        const bool is_stop = counts && &node != &list && node.traits().interactive && node.widget.focusable;
        has_stop = has_stop || (is_stop && (node.bounds.y - focused->bounds.y) * direction > 0);
        return counts && !has_stop;
    });
    return has_stop;
}

}  // namespace

Vec2 Column::measure(Vec2 room) { return Strip(*this, false).measure(room); }
void Column::arrange() { Strip(*this, false).arrange(content()); }

Vec2 Row::measure(Vec2 room) { return Strip(*this, true).measure(room); }
void Row::arrange() { Strip(*this, true).arrange(content()); }

Panel::Panel() { traits.solid = true; }

Insets Panel::usual_padding() const {
    const Insets own = theme().panel.base.padding();
    return own.is_set ? own : theme().panel_padding;
}

void Panel::paint(Renderer& r) const { background(theme().panel).draw(r, bounds()); }

ScrollList::ScrollList() { traits = {.solid = true, .clips = true, .shrinks_y = true}; }

// Its children's rings must fit inside its clip.
Insets ScrollList::usual_padding() const { return std::ceil(theme().ring_width); }

Vec2 ScrollList::measure(Vec2 room) {
    const Vec2 whole = Column::measure({sane_length(room.x - scroll_bar_room(theme())), longest_length});
    length_ = whole.y;
    return {whole.x + scroll_bar_room(theme()), std::min(length_, std::max(std::floor(room.y), line_of(theme())))};
}

void ScrollList::arrange() {
    scroll = std::min(sane_length(scroll), overflow());
    const Rect view = content();
    const float width = view.w - (overflow() > 0 ? scroll_bar_room(theme()) : 0);
    Strip(*this, false).arrange({view.x, view.y - std::round(scroll), width, std::max(length_, view.h)});

    UiNode& node = UiNode::of(*this);
    bool has_stops = false;
    node.traverse([&](const UiNode& each) {
        const bool counts = each.shows() && each.widget.enabled;
        has_stops = has_stops || (counts && &each != &node && each.traits().interactive && each.widget.focusable);
        return counts && !has_stops;
    });
    traits.interactive = !has_stops && overflow() > 0;
}

float ScrollList::overflow() const { return sane_length(length_ - content().h); }
Rect ScrollList::bar() const { return aligned(content(), {detail_of(theme(), 2), content().h}, {1, 0}); }

void ScrollList::paint(Renderer& r) const {
    if (overflow() <= 0) return;
    paint_pill(r, bar(), theme(), theme().track.faded(0.6f));
    paint_pill(r, thumb_of(bar(), content().h, length_, scroll), theme(), theme().dim_text);
}

bool ScrollList::scroll_by(float distance) {
    const float before = scroll;
    scroll = std::min(sane_length(scroll + distance), overflow());
    arrange();
    return scroll != before;
}

bool ScrollList::handle(const UiInput& input) {
    using Kind = UiInput::Kind;
    if (overflow() <= 0) return false;
    const float line = line_of(theme());
    const bool is_on_bar = input.origin.x >= content().end().x - scroll_bar_room(theme());
    switch (input.kind) {
    case Kind::up: return !has_stop_beyond_focus(UiNode::of(*this), -1) && scroll_by(-line);
    case Kind::down: return !has_stop_beyond_focus(UiNode::of(*this), 1) && scroll_by(line);
    case Kind::key:
        if (input.key != Key::page_up && input.key != Key::page_down) return false;
        scroll_by(input.key == Key::page_up ? line - content().h : content().h - line);
        return true;
    case Kind::wheel: return scroll_by(-input.delta.y * lines_per_notch * line);
    case Kind::press:
    case Kind::drag:
        if (is_on_bar) {
            scroll_by(scroll_at(bar(), content().h, length_, input.position.y) - scroll);
            return true;
        }
        is_dragged_ = input.kind == Kind::drag &&
                      ((is_dragged_ && is_pressed()) ||
                       std::abs(input.position.y - input.origin.y) > detail_of(theme(), drag_threshold));
        if (is_dragged_) scroll_by(-input.delta.y);
        return is_dragged_;
    default: return false;
    }
}

void ScrollList::reveal(Rect area) {
    // A little of what is beyond shows too, where there is room.
    const Rect view = content();
    const float margin = std::min(line_of(theme()) + theme().gap, std::floor(sane_length(view.h - area.h) / 2));
    const float above = view.y - (area.y - margin);
    const float below = area.end().y + margin - view.end().y;
    scroll_by(above > 0 ? -above : std::min(sane_length(below), -above));
}

}  // namespace parlor
