#include "ui/input/tooltips.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/geometry.hpp"
#include "ui/look/painting.hpp"
#include "ui/state.hpp"

namespace parlor::detail {
namespace {

/// The width at which a tooltip wraps, in heights of a line.
constexpr float widest_tooltip = 14;

bool is_in_suspended_layer(const UiNode& node) {
    return node.is_suspended || (node.parent != nullptr && is_in_suspended_layer(*node.parent));
}

}  // namespace

UiNode* Tooltips::owner_for(const Focus& focus) const {
    const auto tip = std::ranges::find(tips_, focus.player, &Tip::focus);
    return tip != tips_.end() && tip->shows ? tip->node : nullptr;
}

UiNode* Tooltips::subject_of(const Focus& focus) const {
    const bool has_popup = focus.node != nullptr && !focus.node->overlay_area().empty();
    if (state_.is_frozen || has_popup || state_.drags.carried_by(focus)) return nullptr;
    UiNode* node = focus.node;
    if (focus.is_led_by_pointer() || state_.options.mode == FocusMode::pointer) {
        const std::optional<Vec2> point = state_.pointers.resting_point(focus);
        node =
            point ? state_.pointers.hit(*point, std::max(focus.player, 0), Pointers::Hit::solid_or_tooltip) : nullptr;
    }
    while (node != nullptr && node->widget.tooltip.empty()) node = node->widget.modal ? nullptr : node->parent;
    if (node == nullptr || is_in_suspended_layer(*node) || node->visible_area().empty()) return nullptr;
    return node->owner() < 0 || node->owner() == focus.player ? node : nullptr;
}

void Tooltips::advance(float dt) {
    for (Tip& tip : tips_) {
        if (tip.node != nullptr && !tip.shows) tip.rested += dt;
    }
}

void Tooltips::finish_tick() {
    tips_.resize(state_.focus.all().size());
    for (std::size_t at = 0; at < tips_.size(); ++at) {
        const Focus& focus = state_.focus.all()[at];
        Tip& tip = tips_[at];
        if (UiNode* node = subject_of(focus); node != tip.node) tip = {.node = node};
        tip.focus = focus.player;
        if (tip.node == nullptr) continue;
        // A long press has taken its time already.
        const bool is_touched = focus.device == UiInput::Device::touch;
        tip.shows = tip.shows || is_touched || tip.rested >= state_.options.tooltip_delay;
        if (is_touched) state_.pointers.spend_long_presses();
        if (tip.shows) lay_out(tip, is_touched);
        state_.has_timer = state_.has_timer || !tip.shows;
    }
}

void Tooltips::lay_out(Tip& tip, bool is_touched) const {
    const Theme& theme = tip.node->theme();
    const Vec2 padding = total(padding_in(theme, theme.popup));
    const float room = std::min(widest_tooltip * line_of(theme), state_.canvas().to_vec2().x - padding.x);
    tip.text.set(theme.font, tip.node->widget.tooltip,
                 {.scale = theme.text_scale, .align = Align::start, .wrap_width = std::max(room, 1.0f)});
    const Vec2 size{std::ceil(tip.text.size().x + padding.x), std::ceil(tip.text.size().y + padding.y)};

    const Rect widget = tip.node->visible_area();
    const float margin = theme.ring_width + detail_of(theme, 1);
    const Rect owner{theme.right_to_left ? widget.end().x - size.x : widget.x, widget.y - margin, size.x,
                     widget.h + 2 * margin};
    tip.area = beside(owner, size, state_.canvas());
    // Below the widget, the hand would hide it.
    if (is_touched && owner.y >= size.y) tip.area.y = owner.y - size.y;
    tip.area = snapped(tip.area);
}

void Tooltips::forget_gone() {
    for (Tip& tip : tips_) {
        if (tip.node != nullptr && tip.node->is_gone()) tip = {};
    }
}

void Tooltips::draw(Renderer& r) const {
    for (const Tip& tip : tips_) {
        if (!tip.shows) continue;
        const Theme& theme = tip.node->theme();
        theme.popup.base.draw(r, tip.area);
        paint_text(r, tip.text, inset(tip.area, padding_in(theme, theme.popup)), 0, theme.text);
    }
}

}  // namespace parlor::detail
