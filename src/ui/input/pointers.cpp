#include "ui/input/pointers.hpp"

#include <algorithm>
#include <utility>

#include "ui/look/painting.hpp"
#include "ui/state.hpp"

namespace parlor::detail {
namespace {

/// The most by which a touch and the mouse that is made of it differ, in canvas units.
constexpr float twin_distance = 3;

UiInput pointer_input(UiInput::Kind kind, Pointers::Id id, Vec2 position, Vec2 origin, Vec2 delta = {}) {
    return {.kind = kind,
            .device = id.device,
            .player = id.player(),
            .position = position,
            .origin = origin,
            .delta = delta};
}

}  // namespace

UiNode* Pointers::hit(Vec2 position, int player, Hit kinds) const {
    UiNode* found = nullptr;
    for (const Focus& focus : state_.focus.all()) {
        if (focus.node != nullptr && focus.node->overlay_area().contains(position)) found = focus.node;
    }
    if (found != nullptr) return found;
    const auto search = [&](UiNode& layer) {
        layer.traverse([&](UiNode& node) {
            if (!node.shows() || (node.widget.modal && &node != &layer)) return false;
            const bool is_inside = node.bounds.contains(position);
            const bool counts = node.traits().solid || node.traits().interactive ||
                                (kinds == Hit::solid_or_tooltip && !node.widget.tooltip.empty());
            if (is_inside && counts && state_.focus.is_in_reach(node, player)) found = &node;
            return is_inside || !node.traits().clips;
        });
    };
    search(state_.root());
    for (UiNode* modal : state_.focus.modals()) search(*modal);
    return found;
}

UiNode* Pointers::target(Vec2 position, int player) const {
    UiNode* node = state_.is_frozen ? nullptr : hit(position, player);
    // The wheel still scrolls a list over a disabled row.
    while (node != nullptr && !node->is_usable()) node = node->parent;
    if (node == nullptr || !state_.focus.is_in_reach(*node, player)) return nullptr;
    return node->owner() < 0 || node->owner() == player ? node : nullptr;
}

bool Pointers::is_covered(Vec2 position) const {
    return hit(position, 0) != nullptr || !state_.focus.is_in_reach(state_.root(), 0);
}

bool Pointers::is_on_control(Vec2 position) const {
    const UiNode* node = target(position, 0);
    return node != nullptr && (node->traits().interactive || node->traits().clips || node->clipper() != nullptr);
}

void Pointers::note_if_outside(Vec2 position, int player) {
    const auto is_under = [&](const UiNode* modal) {
        return state_.focus.is_in_reach(*modal, player) && modal->bounds.contains(position);
    };
    if (!state_.is_frozen && !state_.focus.is_in_reach(state_.root(), player) && hit(position, player) == nullptr &&
        std::ranges::none_of(state_.focus.modals(), is_under)) {
        state_.was_pressed_outside = true;
    }
}

const Pointers::Grab* Pointers::grab_of(Id id) const {
    const auto found = std::ranges::find(grabs_, id, &Grab::id);
    return found != grabs_.end() ? &*found : nullptr;
}

std::optional<Vec2> Pointers::hover_point(const Focus& focus) const {
    if (focus.device == UiInput::Device::mouse && &focus == &state_.focus.driven_by(0)) return mouse_;
    const bool has_cursor = state_.options.mode == FocusMode::pointer && focus.is_active && !focus.is_led_by_pointer();
    return has_cursor ? std::optional(state_.focus.cursor_of(focus)) : std::nullopt;
}

std::optional<Vec2> Pointers::resting_point(const Focus& focus) const {
    bool is_acting = false;
    for (const Grab& grab : grabs_) {
        if (&state_.focus.driven_by(grab.id.player()) != &focus) continue;
        if (grab.is_long_press() && !grab.has_moved) return grab.origin;
        is_acting = true;
    }
    return is_acting ? std::nullopt : hover_point(focus);
}

void Pointers::advance(float dt) {
    for (Grab& grab : grabs_) {
        if (grab.id.device != UiInput::Device::touch || grab.has_moved || grab.is_long_press()) continue;
        grab.rested += dt;
        state_.has_timer = true;
    }
}

void Pointers::spend_long_presses() {
    for (Grab& grab : grabs_) grab.clicks = grab.clicks && !grab.is_long_press();
}

const Pointers::Grab* Pointers::twin_of(Id id, Vec2 position) const {
    const auto found = std::ranges::find_if(grabs_, [&](const Grab& grab) {
        const bool are_both_real = grab.id.device != UiInput::Device::pad && id.device != UiInput::Device::pad;
        return are_both_real && grab.id.device != id.device && distance(grab.position, position) <= twin_distance;
    });
    return found != grabs_.end() ? &*found : nullptr;
}

bool Pointers::dismiss_overlays(const UiNode* pressed, int player) {
    bool had_overlay = false;
    for (const Focus* focus : {&state_.focus.shared(), &state_.focus.driven_by(player)}) {
        if (focus->node == nullptr || focus->node == pressed || focus->node->overlay_area().empty()) continue;
        focus->node->handle({.kind = UiInput::Kind::dismiss, .player = player});
        had_overlay = true;
    }
    return had_overlay;
}

void Pointers::engage(UiNode& node) {
    Focus& focus = state_.focus.of(node.owner());
    state_.focus.move(focus, &node);
    focus.is_engaged = true;
}

bool Pointers::press(Id id, Vec2 position, bool shift) {
    if (const auto held = std::ranges::find(grabs_, id, &Grab::id); held != grabs_.end()) return held->is_used;
    const Grab* twin = twin_of(id, position);
    if (twin == nullptr || id != mouse) state_.focus.driven_by(id.player()).device = id.device;
    if (twin != nullptr) {
        // The finger stands for both, so that widgets know a touch when they get one.
        Grab& first = grabs_[twin - grabs_.data()];
        const Grab second{id, id == mouse ? nullptr : std::exchange(first.node, nullptr), position, position,
                          first.is_used};
        return grabs_.emplace_back(second).is_used;
    }

    const int player = id.player();
    UiNode* node = target(position, player);
    const bool was_covered = is_covered(position);
    // A press on nothing puts back an item that is being carried. A list may be about to scroll to its new place.
    const bool is_idle = node == nullptr || !(node->traits().interactive || node->traits().clips);
    const bool is_dismissal =
        dismiss_overlays(node, player) || (is_idle && state_.drags.cancel(state_.focus.driven_by(player)));
    grabs_.push_back({id, is_dismissal ? nullptr : node, position, position, was_covered || is_dismissal});
    if (is_dismissal) return true;
    note_if_outside(position, player);

    if (node != nullptr && node->traits().interactive) {
        if (node->widget.focusable || node->traits().takes_text) engage(*node);
    } else if (Focus& focus = state_.focus.driven_by(player); !was_covered && focus.node != nullptr) {
        // A click in the world ends the typing.
        focus.has_roamed = true;
        if (focus.node->traits().takes_text) state_.focus.move(focus, nullptr);
    }
    state_.router.note_press(player, node);
    if (node == nullptr) return was_covered;
    UiInput input = pointer_input(UiInput::Kind::press, id, position, position);
    input.shift = shift;
    if (UiNode* taker = node->offer(input)) grabs_.back().node = taker;
    return true;
}

bool Pointers::move(Id id, Vec2 position) {
    if (id == mouse) mouse_ = position;
    const auto grab = std::ranges::find(grabs_, id, &Grab::id);
    if (grab == grabs_.end()) {
        Focus& focus = state_.focus.driven_by(id.player());
        if (id != mouse || grabs_.empty()) focus.device = id.device;
        if (state_.options.mode == FocusMode::pointer) {
            focus.cursor = position;
            focus.follows_mouse = id == mouse;
            focus.has_roamed = true;
            point_focus(focus, id.player(), position);
        }
        if (UiNode* node = target(position, id.player()))
            node->handle(pointer_input(UiInput::Kind::hover, id, position, position));
        return false;
    }
    const Vec2 delta = position - std::exchange(grab->position, position);
    grab->has_moved = grab->has_moved || distance(position, grab->origin) > drag_threshold(state_.settled_theme());
    // The item goes on without its slot, which gets no click.
    if (grab->node != nullptr && grab->node->is_usable() && state_.drags.start_drag(*grab)) grab->node = nullptr;
    if (grab->node != nullptr && grab->node->is_usable()) {
        UiNode* taker = grab->node->offer(pointer_input(UiInput::Kind::drag, id, position, grab->origin, delta));
        if (taker != nullptr) grab->node = taker;
    }
    return grab->is_used;
}

void Pointers::push_cursor(Focus& focus, int player, Vec2 step) {
    const Vec2 from = state_.focus.cursor_of(focus);
    move_cursor(focus, player, from + (scroll_at_edge(from, from + step, player) ? Vec2{step.x, 0} : step));
}

bool Pointers::scroll_at_edge(Vec2 from, Vec2 to, int player) {
    UiNode* node = is_down({UiInput::Device::pad, player}) ? nullptr : target(from, player);
    if (node == nullptr) return false;
    UiNode* list = node->traits().clips ? node : node->clipper();
    if (list == nullptr || !node->overlay_area().empty()) return false;
    const Rect area = list->bounds.intersection(Rect::of(state_.canvas()));
    if (to.y >= area.y && to.y < area.end().y - 1) return false;
    const Vec2 notches{0, (from.y - to.y) / (2 * line_of(list->theme()))};
    return list->handle(pointer_input(UiInput::Kind::wheel, {UiInput::Device::pad, player}, from, from, notches));
}

void Pointers::move_cursor(Focus& focus, int player, Vec2 position) {
    focus.is_engaged = false;
    focus.cursor = position;
    focus.cursor = state_.focus.cursor_of(focus);
    focus.follows_mouse = false;
    move({UiInput::Device::pad, player}, *focus.cursor);
}

void Pointers::point_focus(Focus& focus, int player, Vec2 position) {
    UiNode* node = target(position, player);
    const UiNode* held = focus.node;
    if (held != nullptr && (!held->overlay_area().empty() || (held->traits().takes_text && focus.is_engaged))) return;
    const bool is_stop = node != nullptr && node->widget.focusable && state_.focus.can_hold(focus, *node);
    state_.focus.move(focus, is_stop ? node : nullptr);
}

bool Pointers::release(Id id, Vec2 position) {
    const auto found = std::ranges::find(grabs_, id, &Grab::id);
    if (found == grabs_.end()) return false;
    const Grab grab = *found;
    grabs_.erase(found);
    if (id.device == UiInput::Device::touch) hide_mouse();
    if (state_.drags.end_drag(id, target(position, id.player()))) return true;
    if (grab.node == nullptr || !grab.node->is_usable()) return grab.is_used;
    const bool is_click = grab.clicks && target(position, id.player()) == grab.node;
    grab.node->handle(pointer_input(UiInput::Kind::release, id, position, grab.origin));
    if (is_click) grab.node->offer(pointer_input(UiInput::Kind::click, id, position, grab.origin));
    // One that is only for pointers needs the focus too, for its popup.
    if (!grab.node->overlay_area().empty() && grab.node->is_usable()) engage(*grab.node);
    return grab.is_used;
}

bool Pointers::turn_wheel(Vec2 position, Vec2 notches) {
    UiNode* node = target(position, 0);
    const bool was_covered = is_covered(position);
    // Its owner must not scroll away from under a popup.
    if (UiNode* focused = state_.focus.driven_by(0).node; focused != nullptr && !focused->overlay_area().empty()) {
        focused->handle(pointer_input(UiInput::Kind::wheel, mouse, position, position, notches));
        return true;
    }
    if (node != nullptr) node->offer(pointer_input(UiInput::Kind::wheel, mouse, position, position, notches));
    return was_covered;
}

void Pointers::update_hover() {
    hovered_.clear();
    const auto add = [&](Vec2 position, int player) {
        for (const UiNode* node = target(position, player); node != nullptr; node = node->parent)
            hovered_.push_back(node);
    };
    if (mouse_) add(*mouse_, 0);
    if (state_.options.mode != FocusMode::pointer) return;
    for (const Focus& focus : state_.focus.all()) {
        if (focus.is_active && !focus.follows_mouse && focus.cursor) add(state_.focus.cursor_of(focus), focus.player);
    }
}

void Pointers::forget_gone() {
    hovered_.clear();
    for (Grab& grab : grabs_) {
        if (grab.node != nullptr && grab.node->is_gone()) grab.node = nullptr;
    }
}

bool Pointers::hovers(const UiNode& node) const { return std::ranges::count(hovered_, &node) > 0; }
bool Pointers::presses(const UiNode& node) const {
    return std::ranges::any_of(
        grabs_, [&](const Grab& grab) { return grab.node == &node && node.bounds.contains(grab.position); });
}

}  // namespace parlor::detail
