#include "ui/input/focus.hpp"

#include <algorithm>
#include <utility>

#include "input/input_state.hpp"
#include "ui/input/grid_focus.hpp"
#include "ui/input/spatial_focus.hpp"
#include "ui/state.hpp"

namespace parlor::detail {

Focus& FocusManager::of(int owner) {
    if (owner < 0) return shared();
    check_player(owner);
    const auto found = std::ranges::find(all_, owner, &Focus::player);
    return found != all_.end() ? *found : all_.emplace_back(Focus{.player = owner});
}

Focus& FocusManager::driven_by(int player) {
    const auto found = std::ranges::find(all_, player, &Focus::player);
    return found != all_.end() && found->is_active ? *found : shared();
}

const UiNode* FocusManager::node_driven_by(int player) const {
    const auto found = std::ranges::find(all_, player, &Focus::player);
    return (found != all_.end() && found->is_active ? *found : all_.front()).node;
}

bool FocusManager::is_on(const UiNode& node) const { return std::ranges::count(all_, &node, &Focus::node) > 0; }

bool FocusManager::is_within(const UiNode& node) const {
    return std::ranges::any_of(all_,
                               [&](const Focus& each) { return each.node != nullptr && each.node->is_within(node); });
}

bool FocusManager::is_in_reach(const UiNode& node, int player) const {
    const auto own = std::ranges::find(all_, player, &Focus::player);
    const std::vector<Focus::Trap>& traps = (own != all_.end() ? *own : all_.front()).traps;
    return traps.empty() || node.is_within(*traps.back().modal);
}

bool FocusManager::can_hold(const Focus& focus, const UiNode& node) const {
    return node.traits().interactive && node.owner() == focus.player && node.is_usable() &&
           is_in_reach(node, focus.player);
}

Vec2 FocusManager::cursor_of(const Focus& focus) const {
    const Vec2 limit = state_.canvas().to_vec2() - Vec2{1, 1};
    const Vec2 at = focus.cursor.value_or(state_.canvas().center());
    return {at.x > 0 ? std::min(at.x, limit.x) : 0, at.y > 0 ? std::min(at.y, limit.y) : 0};
}

void FocusManager::move(Focus& focus, UiNode* node) {
    UiNode* before = std::exchange(focus.node, node);
    focus.is_engaged = focus.is_engaged && before == node;
    if (before != nullptr && before != node) before->handle({.kind = UiInput::Kind::dismiss});
}

void FocusManager::jump(Focus& focus, UiNode* node) {
    move(focus, node);
    focus.must_reveal = focus.is_engaged = true;
}

UiNode* FocusManager::first_stop(const Focus& focus) const { return first_stop(focus, state_.root()); }

UiNode* FocusManager::first_stop(const Focus& focus, UiNode& family) const {
    UiNode* first = nullptr;
    family.traverse([&](UiNode& node) {
        if (first == nullptr && is_stop(focus, node)) first = &node;
        return first == nullptr && node.shows();
    });
    return first;
}

void FocusManager::ensure(Focus& focus) {
    if (focus.node == nullptr) jump(focus, first_stop(focus));
}

void FocusManager::ensure_all() {
    for (Focus& focus : all_) {
        if (!focus.has_roamed || state_.options.mode != FocusMode::pointer) ensure(focus);
    }
}

std::vector<UiNode*> FocusManager::stops_in(UiNode& family, const Focus& focus, const UiNode* skipped) const {
    std::vector<UiNode*> stops;
    family.traverse([&](UiNode& node) {
        const bool is_skipped = skipped != nullptr && node.is_within(*skipped);
        if (&node == focus.node || (!is_skipped && is_stop(focus, node))) stops.push_back(&node);
        return true;
    });
    return stops;
}

void FocusManager::step(Focus& focus, bool forward, bool wraps, const UiNode* skipped) {
    std::vector<UiNode*> stops = stops_in(state_.root(), focus, skipped);
    if (!forward) std::ranges::reverse(stops);
    const auto current = std::ranges::find(stops, focus.node);
    if (current == stops.end()) return;
    jump(focus, current + 1 != stops.end() ? current[1] : (wraps ? stops.front() : focus.node));
}

void FocusManager::step_toward(Focus& focus, Vec2 direction) {
    const UiNode* left_grid = nullptr;
    for (const UiNode* cell = focus.node; cell != nullptr && !cell->widget.modal; cell = cell->parent) {
        if (!cell->grid_row) continue;
        UiNode& grid = *cell->parent;
        if (UiNode* stop = grid_step(grid, stops_in(grid, focus, left_grid), *focus.node, direction))
            return jump(focus, stop);
        left_grid = &grid;
    }
    if (state_.options.mode != FocusMode::spatial) {
        const float across = focus.node->theme().right_to_left ? -direction.x : direction.x;
        return step(focus, across + direction.y > 0, state_.options.wrap, left_grid);
    }
    const std::vector<UiNode*> stops = stops_in(state_.root(), focus, left_grid);
    const auto current = std::ranges::find(stops, focus.node);
    if (current != stops.end()) jump(focus, stops[spatial_step(stops, current - stops.begin(), direction)]);
}

void FocusManager::drop_within(const UiNode& node) {
    for (Focus& focus : all_) {
        if (focus.node != nullptr && !focus.node->is_within(node)) continue;
        move(focus, nullptr);
        focus.has_roamed = false;
    }
}

UiNode* FocusManager::heir_of(const Focus& focus, const UiNode& lost) const {
    for (UiNode* family = lost.parent; family != nullptr; family = family->parent) {
        UiNode* fresh = nullptr;
        UiNode* before = nullptr;
        UiNode* after = nullptr;
        // By their order in the last tick, since declaring has shuffled them.
        family->traverse([&](UiNode& node) {
            if (!is_stop(focus, node)) return true;
            if (node.rank == 0 && fresh == nullptr) fresh = &node;
            if (node.rank < lost.rank && (before == nullptr || node.rank > before->rank)) before = &node;
            if (node.rank > lost.rank && (after == nullptr || node.rank < after->rank)) after = &node;
            return true;
        });
        // What came as it went has probably replaced it.
        if (fresh != nullptr) return fresh;
        if (after != nullptr || before != nullptr) return after != nullptr ? after : before;
    }
    return nullptr;
}

void FocusManager::follow_modals(Focus& focus) {
    std::vector<UiNode*> wanted = modals_;
    std::erase_if(wanted, [&](const UiNode* modal) { return modal->owner() >= 0 && modal->owner() != focus.player; });
    const auto kept = std::ranges::mismatch(focus.traps, wanted, {}, &Focus::Trap::modal);
    if (kept.in1 == focus.traps.end() && kept.in2 == wanted.end()) return;

    focus.has_roamed = false;
    UiNode* const current = focus.node;
    UiNode* outside = kept.in1 != focus.traps.end() ? kept.in1->before : current;
    focus.traps.erase(kept.in1, focus.traps.end());
    for (auto modal = kept.in2; modal != wanted.end(); ++modal) focus.traps.push_back({*modal, outside});

    const bool is_closing = kept.in2 == wanted.end();
    if (is_closing && outside != nullptr) return jump(focus, outside);
    if (current != nullptr && !can_hold(focus, *current)) jump(focus, first_stop(focus));
}

bool FocusManager::repair() {
    std::vector<UiNode*> modals;
    state_.root().traverse([&](UiNode& node) {
        if (!node.shows() || node.is_suspended) return false;
        if (node.widget.modal) modals.push_back(&node);
        of(node.widget.player);
        return true;
    });

    std::erase_if(modals_, [&](UiNode* modal) { return std::erase(modals, modal) == 0; });
    modals_.insert(modals_.end(), modals.begin(), modals.end());

    bool has_moved = false;
    for (Focus& focus : all_) {
        const UiNode* const before = focus.node;
        follow_modals(focus);
        if (UiNode* node = focus.node; node != nullptr && !is_stop(focus, *node)) {
            const bool is_in_use = node->traits().takes_text || !node->overlay_area().empty();
            const bool is_cursor_led = state_.options.mode == FocusMode::pointer;
            if (!can_hold(focus, *node) && !is_cursor_led) {
                jump(focus, heir_of(focus, *node));
            } else if (!can_hold(focus, *node) || !is_in_use) {
                move(focus, nullptr);
            }
        }
        const bool has_own_trap = !focus.traps.empty() && focus.traps.back().modal->owner() == focus.player;
        focus.is_active = !state_.is_frozen && (has_own_trap || focus.node != nullptr || first_stop(focus) != nullptr);
        focus.has_roamed = focus.has_roamed && focus.is_active;
        has_moved = has_moved || focus.node != before;
    }
    return has_moved;
}

void FocusManager::forget_gone() {
    std::erase_if(modals_, [](const UiNode* modal) { return modal->is_gone(); });
    for (Focus& focus : all_) {
        // A widget that is told it has lost the focus may remove anything.
        if (focus.node != nullptr && focus.node->is_gone()) focus.node = nullptr;
        std::erase_if(focus.traps, [](const Focus::Trap& trap) { return trap.modal->is_gone(); });
        for (Focus::Trap& trap : focus.traps) {
            if (trap.before != nullptr && trap.before->is_gone()) trap.before = nullptr;
        }
    }
}

void FocusManager::reveal() {
    for (Focus& focus : all_) {
        if (!std::exchange(focus.must_reveal, false) || focus.node == nullptr) continue;
        for (UiNode* above = focus.node->clipper(); above != nullptr; above = above->clipper())
            above->reveal(focus.node->bounds);
        const bool leads_cursor = state_.options.mode == FocusMode::pointer && !focus.follows_mouse;
        if (leads_cursor && !focus.node->bounds.contains(cursor_of(focus))) focus.cursor = focus.node->bounds.center();
    }
}

}  // namespace parlor::detail
