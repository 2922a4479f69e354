#include "parlor/ui/ui.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "core/strings/suggest.hpp"
#include "ui/state.hpp"

namespace parlor {

using namespace detail;

Theme& Ui::theme() { return state_.theme; }
UiOptions& Ui::options() { return state_.options; }
Widget& Ui::root() { return state_.retained.widget; }

void Ui::clear() {
    for (const std::unique_ptr<Widget>& layer : state_.root().children) layer->clear();
}

Widget* Ui::find(std::string_view id) const {
    const auto search = [&](const auto& name_of) {
        Widget* found = nullptr;
        for (const std::unique_ptr<Widget>& layer : state_.root().children) {
            // Of several scenes that have such a widget, the top one is meant.
            Widget* in_layer = nullptr;
            UiNode::of(*layer).traverse([&](UiNode& node) {
                if (in_layer == nullptr && !node.is_removed && !id.empty() && name_of(node) == id)
                    in_layer = &node.widget;
                return in_layer == nullptr && !node.is_removed;
            });
            const bool is_retained = found != nullptr && UiNode::of(*found).is_within(state_.retained);
            if (in_layer != nullptr && !is_retained) found = in_layer;
        }
        return found;
    };
    Widget* by_id = search([](const UiNode& node) -> const std::string& { return node.widget.id; });
    return by_id != nullptr ? by_id : search([](const UiNode& node) -> const std::string& { return node.key; });
}

bool Ui::covers(Vec2 position) const { return state_.pointers.is_covered(position); }
bool Ui::pressed_outside() const { return state_.was_pressed_outside; }

Widget* Ui::tooltip_owner(int player) const {
    const UiNode* node = state_.tooltips.owner_for(state_.focus.driven_by(player));
    return node != nullptr && !node->is_gone() ? &node->widget : nullptr;
}

std::optional<SlotAddress> Ui::dragged(int player) const {
    return state_.drags.carried_by(state_.focus.driven_by(player));
}

void Ui::cancel_drag(int player) {
    state_.begin_change("Ui::cancel_drag()");
    state_.drags.cancel(state_.focus.driven_by(player));
}

void Ui::freeze() {
    state_.begin_change("Ui::freeze()");
    state_.is_frozen = true;
}

bool Ui::set_curtain(std::function<void(Renderer&)> curtain) {
    state_.begin_change("Ui::set_curtain()");
    const auto is_empty = [](const std::unique_ptr<Widget>& layer) { return UiNode::of(*layer).children.empty(); };
    if (std::ranges::all_of(state_.root().children, is_empty)) return false;
    state_.curtain = std::move(curtain);
    return true;
}

Widget* Ui::focused(int player) const {
    const UiNode* node = state_.focus.driven_by(player).node;
    return node != nullptr && !node->is_gone() ? &node->widget : nullptr;
}

void Ui::ensure_focus() {
    state_.begin_change("Ui::ensure_focus()");
    state_.focus.repair();
    state_.focus.ensure_all();
}

bool Ui::focus(Widget& widget) {
    state_.begin_change("Ui::focus()");
    UiNode& node = UiNode::of(widget);
    if (node.find_state() != &state_) fail("Ui::focus() was given a widget that is not in this UI");
    state_.focus.repair();
    Focus& owners = state_.focus.of(node.owner());
    if (!state_.focus.can_hold(owners, node)) return false;
    state_.awaited_focus.reset();
    if (owners.node != &node) state_.focus.jump(owners, &node);
    return true;
}

bool Ui::focus(std::string_view id) {
    if (Widget* widget = find(id)) return focus(*widget);
    std::vector<std::string_view> ids;
    state_.root().traverse([&](const UiNode& node) {
        const std::string& name = node.widget.id.empty() ? node.key : node.widget.id;
        if (!node.is_removed && !name.empty()) ids.push_back(name);
        return !node.is_removed;
    });
    fail("there is no widget with the id \"{}\"{}", id, did_you_mean(id, ids));
}

void Ui::clear_focus() {
    state_.begin_change("Ui::clear_focus()");
    state_.focus.drop_within(state_.root());
}

Vec2 Ui::cursor(int player) const { return state_.focus.cursor_of(state_.focus.driven_by(player)); }

void Ui::set_cursor(Vec2 position, int player) {
    state_.begin_change("Ui::set_cursor()");
    state_.settle();
    if (player >= 0) check_player(player);
    state_.pointers.move_cursor(state_.focus.driven_by(player), std::max(player, 0), position);
}

}  // namespace parlor
