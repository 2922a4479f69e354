#include "ui/widgets/scroller.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/geometry.hpp"
#include "ui/look/painting.hpp"

namespace parlor::detail {
namespace {

constexpr float lines_per_notch = 2;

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

Scroller::Scroller(const Widget& list, double length, double offset)
    : list_(list), length_(length), overflow_(std::max(length - list.content().h, 0.0)) {
    scroll_by(offset);
}

float Scroller::bar_room(const Theme& theme) { return detail_of(theme, 4); }
Insets Scroller::padding(const Theme& theme) { return std::ceil(theme.ring_width); }

Rect Scroller::view() const {
    const Rect area = list_.content();
    return {area.x, area.y, area.w - (overflows() ? bar_room(list_.theme()) : 0), area.h};
}

bool Scroller::needs_focus() const {
    UiNode& node = UiNode::of(list_);
    bool has_stops = false;
    node.traverse([&](const UiNode& each) {
        const bool counts = each.shows() && each.widget.enabled;
        has_stops = has_stops || (counts && &each != &node && each.traits().interactive && each.widget.focusable);
        return counts && !has_stops;
    });
    return !has_stops && overflows();
}

Rect Scroller::bar() const {
    return aligned(list_.content(), {detail_of(list_.theme(), 2), list_.content().h}, {1, 0});
}

void Scroller::paint(Renderer& r) const {
    if (!overflows()) return;
    const Theme& theme = list_.theme();
    const Rect thumb = thumb_of(bar(), list_.content().h, static_cast<float>(length_), static_cast<float>(offset_));
    paint_pill(r, bar(), theme, theme.track.faded(0.6f));
    paint_pill(r, thumb, theme, theme.dim_text);
}

bool Scroller::scroll_by(double distance) {
    const double wanted = offset_ + distance;
    const double next = wanted > 0 ? std::min(wanted, overflow_) : 0;
    return std::exchange(offset_, next) != next;
}

bool Scroller::handle(const UiInput& input, bool& is_dragged) {
    using Kind = UiInput::Kind;
    if (!overflows()) return false;
    const Theme& theme = list_.theme();
    const Rect area = list_.content();
    const float line = line_of(theme);
    switch (input.kind) {
    case Kind::up: return !has_stop_beyond_focus(UiNode::of(list_), -1) && scroll_by(-line);
    case Kind::down: return !has_stop_beyond_focus(UiNode::of(list_), 1) && scroll_by(line);
    case Kind::key:
        if (input.key != Key::page_up && input.key != Key::page_down) return false;
        scroll_by(input.key == Key::page_up ? line - area.h : area.h - line);
        return true;
    case Kind::wheel: return scroll_by(-input.delta.y * lines_per_notch * line);
    case Kind::press:
    case Kind::drag:
        if (input.origin.x >= view().end().x) {
            scroll_by(scroll_at(bar(), area.h, static_cast<float>(length_), input.position.y) - offset_);
            return true;
        }
        is_dragged = input.kind == Kind::drag && ((is_dragged && list_.is_pressed()) ||
                                                  std::abs(input.position.y - input.origin.y) > drag_threshold(theme));
        if (is_dragged) scroll_by(-input.delta.y);
        return is_dragged;
    default: return false;
    }
}

void Scroller::reveal(Rect area) {
    // A little of what is beyond shows too, where there is room.
    const Rect shown = list_.content();
    const Theme& theme = list_.theme();
    const float margin = std::min(line_of(theme) + theme.gap, std::floor(sane_length(shown.h - area.h) / 2));
    const float above = shown.y - (area.y - margin);
    const float below = area.end().y + margin - shown.end().y;
    scroll_by(above > 0 ? -above : std::min(std::max(below, 0.0f), -above));
}

}  // namespace parlor::detail
