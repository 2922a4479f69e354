#include "parlor/ui/widget.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "ui/geometry.hpp"
#include "ui/state.hpp"

namespace parlor {

using detail::UiNode;
using detail::UiState;

Widget::Widget() : node_(new UiNode(*this)) {}
Widget::~Widget() { delete node_; }

Widget& Widget::adopt(Widget* owned, const WidgetOptions* options) {
    std::unique_ptr<Widget> child(owned);
    node_->note_change("Widget::add()");
    int depth = 0;
    for (const UiNode* above = node_; above->parent != nullptr; above = above->parent) ++depth;
    if (depth > max_depth) fail("widgets are nested too deeply; the limit is {}", max_depth);

    if (options != nullptr) static_cast<WidgetOptions&>(*child) = *options;
    child->node_->parent = node_;
    return *node_->children.emplace_back(std::move(child));
}

void Widget::remove() {
    if (node_->parent == nullptr || node_->parent->root_of != nullptr)
        fail("the root of a UI cannot be removed; call clear() to remove its children");
    node_->note_change("Widget::remove()");
    node_->is_removed = true;
}

void Widget::clear() {
    node_->note_change("Widget::clear()");
    for (const std::unique_ptr<Widget>& child : node_->children) child->node_->is_removed = true;
    if (node_->parent != nullptr && node_->parent->root_of != nullptr) node_->state().focus.drop_within(*node_);
}

Widget* Widget::parent() const {
    return node_->parent != nullptr && node_->parent->root_of == nullptr ? &node_->parent->widget : nullptr;
}

std::vector<Widget*> Widget::children() const {
    std::vector<Widget*> living;
    for (const std::unique_ptr<Widget>& child : node_->children) {
        if (!child->node_->is_removed) living.push_back(child.get());
    }
    return living;
}

Ui& Widget::ui() const { return node_->state().ui; }
const Theme& Widget::theme() const { return node_->theme(); }
Rect Widget::bounds() const { return node_->bounds; }
Rect Widget::content() const { return detail::inset(node_->bounds, node_->padding); }
bool Widget::is_enabled() const { return enabled && (parent() == nullptr || parent()->is_enabled()); }

bool Widget::is_focused() const {
    const UiState* state = node_->find_state();
    return state != nullptr && state->focus.is_on(*node_);
}

bool Widget::is_hovered() const {
    const UiState* state = node_->find_state();
    return state != nullptr && state->pointers.hovers(*node_);
}

bool Widget::is_pressed() const {
    const UiState* state = node_->find_state();
    return state != nullptr && (state->pointers.presses(*node_) || state->router.presses(*node_));
}

Vec2 Widget::measure(Vec2 room) {
    Vec2 largest;
    node_->each_child([&](UiNode& child) {
        const Vec2 wanted = child.fit(room);
        largest = {std::max(largest.x, wanted.x), std::max(largest.y, wanted.y)};
    });
    return largest;
}

void Widget::arrange() {
    node_->each_child([area = content()](UiNode& child) { child.place_within(area); });
}

Vec2 Widget::fit(Widget& child, Vec2 room) { return child.node_->fit(room); }
void Widget::place(Widget& child, Rect area) { child.node_->place(area); }

const Background& Widget::background(const Skin& skin) const {
    if (!is_enabled()) return skin.disabled.is_set() ? skin.disabled : skin.base;
    if (skin.pressed.is_set() && is_pressed()) return skin.pressed;
    if (skin.focus.is_set() && is_focused()) return skin.focus;
    return skin.hover.is_set() && is_hovered() ? skin.hover : skin.base;
}

Color Widget::text_color() const { return is_enabled() ? theme().text : theme().dim_text; }

void Widget::lay_out(TextLayout& layout, std::string_view text) const {
    layout.set(theme().font, text, {.scale = theme().text_scale});
}

}  // namespace parlor
