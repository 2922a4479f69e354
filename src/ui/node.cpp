#include "ui/node.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/fail.hpp"
#include "ui/geometry.hpp"
#include "ui/state.hpp"

namespace parlor::detail {

UiState* UiNode::find_state() const { return parent != nullptr ? parent->find_state() : root_of; }

UiState& UiNode::state() const {
    UiState* found = find_state();
    if (found == nullptr) fail("this widget is not in a UI yet; make it with add<Kind>(), and use it after that");
    return *found;
}

void UiNode::note_change(const char* call) const {
    if (UiState* found = find_state()) found->begin_change(call);
}

const Theme& UiNode::theme() const {
    if (own_theme) return *own_theme;
    return parent != nullptr ? parent->theme() : state().settled_theme();
}

bool UiNode::is_usable() const {
    return shows() && widget.enabled && !is_suspended && (parent == nullptr || parent->is_usable());
}
bool UiNode::is_gone() const { return is_removed || (parent != nullptr && parent->is_gone()); }

bool UiNode::is_within(const UiNode& ancestor) const {
    return this == &ancestor || (parent != nullptr && parent->is_within(ancestor));
}

int UiNode::owner() const {
    if (widget.player >= 0) return widget.player;
    return parent != nullptr ? parent->owner() : Widget::anyone;
}

UiNode* UiNode::clipper() const {
    if (parent == nullptr || widget.modal) return nullptr;
    return parent->traits().clips ? parent : parent->clipper();
}

Rect UiNode::visible_area() const {
    return clipper() != nullptr ? bounds.intersection(clipper()->visible_area()) : bounds;
}

void UiNode::traverse(FunctionRef<bool(UiNode&)> visit) {
    if (!visit(*this)) return;
    // NOLINTNEXTLINE(modernize-loop-convert): `visit` may add children.
    for (std::size_t index = 0; index < children.size(); ++index) of(*children[index]).traverse(visit);
}

void UiNode::each_child(FunctionRef<void(UiNode&)> visit) const {
    // NOLINTNEXTLINE(modernize-loop-convert): `visit` may add children.
    for (std::size_t index = 0; index < children.size(); ++index) {
        if (UiNode& child = of(*children[index]); child.shows() && !child.widget.modal) visit(child);
    }
}

UiNode* UiNode::offer(const UiInput& input) {
    if (handle(input)) return this;
    return parent != nullptr && !widget.modal ? parent->offer(input) : nullptr;
}

bool UiNode::start_index() {
    constexpr std::size_t most_searched = 24;
    if (children.size() - declared_children <= most_searched) return false;
    if (!child_index_) child_index_ = std::make_unique<ChildIndex>();
    child_index_->open(children, declared_children);
    return true;
}

Widget& UiNode::declare(std::size_t place) {
    if (is_indexed()) {
        child_index_->take(children, place, declared_children);
    } else {
        std::rotate(children.data() + declared_children, children.data() + place, children.data() + place + 1);
    }
    return *children[declared_children++];
}

void UiNode::restart_declaring() {
    if (is_indexed()) child_index_->finish(children, declared_children);
    declared_children = 0;
}

void UiNode::end_declaring() {
    const std::size_t declared = declared_children;
    restart_declaring();
    for (std::size_t index = declared; index < children.size(); ++index) {
        if (UiNode& child = of(*children[index]); child.kind != nullptr) child.is_removed = true;
    }
}

void UiNode::restyle() {
    if (!widget.style && widget.player < 0) return own_theme.reset();
    const Theme& inherited = parent != nullptr ? parent->theme() : state().settled_theme();
    if (!own_theme) own_theme = std::make_unique<Theme>(inherited);
    *own_theme = inherited;
    if (widget.player >= 0) own_theme->ring = color_of_player(widget.player);
    if (widget.style) widget.style(*own_theme);
    if (own_theme->font == Font()) own_theme->font = state().host.font;
}

Vec2 UiNode::fit(Vec2 room) {
    // An immediate-mode widget's style may refer to the game's locals, so it was applied while they lived.
    if (kind == nullptr) restyle();
    padding = widget.padding.is_set ? widget.padding : widget.usual_padding();
    const Vec2 fixed{sane_length(widget.size.x), sane_length(widget.size.y)};
    const Vec2 outer{fixed.x > 0 ? fixed.x : room.x, fixed.y > 0 ? fixed.y : room.y};
    const Vec2 inner = inset({0, 0, outer.x, outer.y}, padding).size();
    const Vec2 needed = widget.measure(inner) + total(padding);
    wanted = {std::ceil(fixed.x > 0 ? fixed.x : sane_length(needed.x)),
              std::ceil(fixed.y > 0 ? fixed.y : sane_length(needed.y))};

    return wanted;
}

void UiNode::prepare_layout() {
    widget.before_layout();
    shrinks_x = traits().shrinks_x;
    shrinks_y = traits().shrinks_y;
    each_child([this](UiNode& child) {
        child.prepare_layout();
        shrinks_x = shrinks_x || child.shrinks_x;
        shrinks_y = shrinks_y || child.shrinks_y;
    });
    shrinks_x = shrinks_x && !(widget.size.x > 0);
    shrinks_y = shrinks_y && !(widget.size.y > 0);
}

void UiNode::place_within(Rect room) {
    const bool fills = widget.grow > 0;
    const Vec2 extent{fills && !(widget.size.x > 0) ? room.w : wanted.x,
                      fills && !(widget.size.y > 0) ? room.h : wanted.y};
    place(aligned(room, extent, (widget.anchor.is_set ? widget.anchor : anchor::center).fraction));
}

void UiNode::place_in_cell(Rect cell) {
    if (widget.anchor.is_set) return place_within(cell);
    const Vec2 extent{widget.size.x > 0 ? wanted.x : cell.w, widget.size.y > 0 ? wanted.y : cell.h};
    place(aligned(cell, extent, anchor::center.fraction));
}

float UiNode::gap() const { return std::round(sane_length(widget.gap >= 0 ? widget.gap : theme().gap)); }

void UiNode::place(Rect area) {
    area = area.moved(widget.offset);
    if (widget.stays_on_canvas) {
        const Vec2 last = state().canvas().to_vec2() - area.size();
        area.x = std::max(std::min(area.x, last.x), 0.0f);
        area.y = std::max(std::min(area.y, last.y), 0.0f);
    }
    bounds = snapped(area);
    widget.arrange();
}

}  // namespace parlor::detail
