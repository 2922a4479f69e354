#include "ui/input/drag_and_drop.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/geometry.hpp"
#include "ui/look/painting.hpp"
#include "ui/state.hpp"

namespace parlor::detail {
namespace {

/// How fast a list scrolls while an item is held at its edge.
constexpr float edge_notches_a_second = 5;

bool holds_item(const ItemSlot& slot) { return slot.draggable && (!slot.icon.source.empty() || !slot.text.empty()); }

bool is_in_scrolling_list(const UiNode& node) {
    const UiNode* list = node.clipper();
    return list != nullptr && (list->can_scroll || is_in_scrolling_list(*list));
}

}  // namespace

std::optional<SlotAddress> DragAndDrop::carried_by(const Focus& focus) const {
    const auto carry = std::ranges::find(carries_, focus.player, &Carry::focus);
    return carry != carries_.end() ? std::optional(carry->source.address) : std::nullopt;
}

bool DragAndDrop::is_lifted(const ItemSlot& slot) const {
    if (carries_.empty() && emptied_.empty()) return false;
    const Source source = Source::of(slot);
    return std::ranges::count(carries_, source, &Carry::source) > 0 || std::ranges::count(emptied_, source) > 0;
}

bool DragAndDrop::is_aimed_at(const ItemSlot& slot) const {
    return std::ranges::any_of(carries_, [&](const Carry& carry) { return carry.over == Source::of(slot); });
}

bool DragAndDrop::can_lift(const ItemSlot& slot) const { return holds_item(slot) && !is_lifted(slot); }

bool DragAndDrop::can_reach(const Carry& carry, const UiNode& node) const {
    return node.is_usable() && state_.focus.is_in_reach(node, carry.player) &&
           (node.owner() < 0 || node.owner() == carry.player);
}

void DragAndDrop::lift(const ItemSlot& slot, int player, std::optional<Pointers::Id> pointer) {
    carries_.push_back({Source::of(slot), player, state_.focus.driven_by(player).player, pointer, slot.icon,
                        slot.layout_, slot.content()});
}

bool DragAndDrop::pick_up_or_put_down(ItemSlot& slot, int player) {
    const Focus& focus = state_.focus.driven_by(player);
    if (carried_by(focus)) {
        drop(focus.player, slot);
        return true;
    }
    const bool lifts = can_lift(slot);
    if (lifts) lift(slot, player, std::nullopt);
    return lifts;
}

bool DragAndDrop::start_drag(const Pointers::Grab& grab) {
    const auto* slot = dynamic_cast<const ItemSlot*>(&grab.node->widget);
    if (slot == nullptr) return false;
    const Vec2 moved{std::abs(grab.position.x - grab.origin.x), std::abs(grab.position.y - grab.origin.y)};
    if (std::max(moved.x, moved.y) <= drag_threshold(slot->theme())) return false;
    // A finger that goes up or down a list means to scroll it, unless it has rested on the item first.
    const bool may_scroll = grab.id.device == UiInput::Device::touch && !grab.is_long_press() && moved.y >= moved.x;
    if (may_scroll && is_in_scrolling_list(*grab.node)) return false;

    const int player = grab.id.player();
    const auto carry = std::ranges::find(carries_, state_.focus.driven_by(player).player, &Carry::focus);
    if (carry == carries_.end()) {
        const bool lifts = can_lift(*slot);
        if (lifts) lift(*slot, player, grab.id);
        return lifts;
    }
    // A click has already picked it up.
    const bool takes_over = !carry->pointer && carry->source == Source::of(*slot);
    if (takes_over) carry->pointer = grab.id;
    return takes_over;
}

bool DragAndDrop::end_drag(Pointers::Id pointer, const UiNode* under) {
    const auto is_held = [&](const Carry& carry) { return carry.pointer == pointer; };
    const auto carry = std::ranges::find_if(carries_, is_held);
    if (carry == carries_.end()) return false;
    ItemSlot* slot = under != nullptr ? under->enclosing<ItemSlot>() : nullptr;
    if (slot != nullptr && drop(carry->focus, *slot)) {
        UiNode& node = UiNode::of(*slot);
        if (Focus& focus = state_.focus.of(node.owner()); state_.focus.is_stop(focus, node))
            state_.focus.move(focus, &node);
    }
    std::erase_if(carries_, is_held);
    return true;
}

bool DragAndDrop::cancel(const Focus& focus) {
    return std::erase_if(carries_, [&](const Carry& carry) { return carry.focus == focus.player; }) > 0;
}

bool DragAndDrop::drop(int focus, ItemSlot& slot) {
    const Source source = std::ranges::find(carries_, focus, &Carry::focus)->source;
    judge(slot);
    if (std::ranges::count(slot.refused_, source.address) > 0) return false;
    cancel(state_.focus.of(focus));
    if (source == Source::of(slot)) return true;
    if (UiNode::of(slot).kind != nullptr) {
        emptied_.push_back(source);
        slot.dropped_ = source.address;
    }
    if (const auto callback = slot.on_drop) callback(slot, source.address);
    return true;
}

void DragAndDrop::judge(ItemSlot& slot) {
    const UiNode& node = UiNode::of(slot);
    // An immediate-mode slot has its function only while it is being declared.
    if (node.kind != nullptr && !slot.accepts && !carries_.empty()) return;
    slot.refused_.clear();
    if (!slot.accepts) return;
    for (const Carry& carry : carries_) {
        if (carry.source != Source::of(slot) && can_reach(carry, node)) slot.refused_.push_back(carry.source.address);
    }
    std::erase_if(slot.refused_, slot.accepts);
    has_judged_ = has_judged_ || !slot.refused_.empty();
}

void DragAndDrop::advance(float dt) {
    for (std::size_t at = 0; at < carries_.size(); ++at) {  // NOLINT(modernize-loop-convert): scrolling builds items.
        const Pointers::Grab* grab = carries_[at].pointer ? state_.pointers.grab_of(*carries_[at].pointer) : nullptr;
        UiNode* list = grab != nullptr ? state_.pointers.target(grab->position, grab->id.player()) : nullptr;
        while (list != nullptr && !list->can_scroll) list = list->clipper();
        if (list == nullptr) continue;
        const Rect area = list->visible_area();
        const float edge = std::min(line_of(list->theme()), area.h / 4);
        const float way =
            grab->position.y < area.y + edge ? 1.0f : (grab->position.y >= area.end().y - edge ? -1.0f : 0);
        if (way != 0 && list->handle({.kind = UiInput::Kind::wheel, .delta = {0, way * edge_notches_a_second * dt}}))
            state_.has_timer = true;
    }
}

bool DragAndDrop::follow_slots(Carry& carry, const std::vector<ItemSlot*>& slots) const {
    if (state_.is_frozen || (carry.pointer && !state_.pointers.is_down(*carry.pointer))) return false;
    bool has_slot = false;
    for (const ItemSlot* slot : slots) {
        has_slot = has_slot || can_reach(carry, UiNode::of(*slot));
        if (carry.source != Source::of(*slot)) continue;
        if (!holds_item(*slot)) return false;
        carry.icon = slot->icon;
        carry.text = slot->layout_;
    }
    return has_slot;
}

void DragAndDrop::place(Carry& carry) {
    const Focus& focus = state_.focus.of(carry.focus);
    const Pointers::Grab* grab = carry.pointer ? state_.pointers.grab_of(*carry.pointer) : nullptr;
    const std::optional<Vec2> point = grab != nullptr ? grab->position : state_.pointers.hover_point(focus);
    const UiNode* under = point ? state_.pointers.target(*point, carry.player) : focus.node;
    const ItemSlot* slot = under != nullptr ? under->enclosing<ItemSlot>() : nullptr;
    const bool is_taken = slot != nullptr && std::ranges::count(slot->refused_, carry.source.address) == 0;
    carry.over = is_taken ? std::optional(Source::of(*slot)) : std::nullopt;

    const Vec2 size = carry.area.size();
    Vec2 center = carry.area.center();
    if (point) {
        // A finger would hide it.
        center = *point - Vec2{0, grab != nullptr && grab->id.device == UiInput::Device::touch ? size.y / 2 : 0};
    } else if (under != nullptr) {
        const float shift = std::min(size.x, size.y) / 2;
        center = under->bounds.center() + Vec2{under->theme().right_to_left ? -shift : shift, -shift};
    }
    carry.area = aligned({center.x, center.y, 0, 0}, size, {0.5f, 0.5f});
}

void DragAndDrop::finish_tick() {
    if (carries_.empty() && !std::exchange(has_judged_, false)) return;
    std::vector<ItemSlot*> slots;
    state_.root().traverse([&](UiNode& node) {
        if (auto* slot = dynamic_cast<ItemSlot*>(&node.widget)) slots.push_back(slot);
        return true;
    });
    for (auto carry = carries_.begin(); carry != carries_.end();)
        carry = follow_slots(*carry, slots) ? carry + 1 : carries_.erase(carry);
    for (ItemSlot* slot : slots) judge(*slot);
    for (Carry& carry : carries_) place(carry);
}

void DragAndDrop::draw(Renderer& r) const {
    for (const Carry& carry : carries_) {
        const Theme& theme = state_.settled_theme();
        if (carry.icon.source.empty()) theme.popup.base.draw(r, carry.area);
        paint_item(r, carry.icon, carry.text, carry.area, theme, 1);
    }
}

}  // namespace parlor::detail
