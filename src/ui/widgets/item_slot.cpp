#include "parlor/ui/item_slot.hpp"

#include <algorithm>
#include <utility>

#include "ui/look/painting.hpp"
#include "ui/state.hpp"

namespace parlor {

using namespace detail;

ItemSlot::ItemSlot(SlotAddress place, const SlotOptions& options) : SlotOptions(options), address(std::move(place)) {
    traits.interactive = true;
}

Vec2 ItemSlot::measure(Vec2 room) {
    // An outline keeps a count readable on any icon.
    const Color outline = icon.source.empty() ? Color::transparent : Color::black;
    layout_.set(theme().font, text, {.scale = theme().text_scale, .outline = outline});
    const Vec2 inside = Widget::measure(room);
    const float side = 2 * line_of(theme());
    return {std::max({side, layout_.size().x, inside.x}), std::max({side, layout_.size().y, inside.y})};
}

Insets ItemSlot::usual_padding() const {
    const Insets own = theme().field.base.padding();
    return own.is_set ? own : detail_of(theme(), 2);
}

void ItemSlot::paint(Renderer& r) const {
    constexpr float faint = 0.3f;
    const Theme& look = theme();
    const DragAndDrop& drags = UiNode::of(*this).state().drags;
    const bool refuses = !refused_.empty();
    background(look.field).tinted(Color::white.faded(refuses ? faint : 1)).draw(r, bounds());
    if (drags.is_aimed_at(*this))
        r.panel(bounds(), {look.accent.faded(faint), look.accent, look.ring_width,
                           std::max(look.ring_radius - look.ring_width, 0.0f)});
    paint_item(r, icon, layout_, content(), look, refuses || !is_enabled() || drags.is_lifted(*this) ? faint : 1);
}

bool ItemSlot::handle(const UiInput& input) {
    if (!input.activates()) return false;
    if (!UiNode::of(*this).state().drags.pick_up_or_put_down(*this, input.player)) fire(*this, on_click);
    return true;
}

}  // namespace parlor
