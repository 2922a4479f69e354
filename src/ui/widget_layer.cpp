#include "ui/widget_layer.hpp"

#include <algorithm>
#include <utility>

#include "ui/state.hpp"

namespace parlor::detail {

WidgetLayer& WidgetLayer::add_to(UiState& ui, std::uint64_t order) {
    auto& layer = ui.root().widget.add<WidgetLayer>({.grow = 1});
    layer.order_ = order;
    std::vector<std::unique_ptr<Widget>>& all = ui.root().children;
    const auto above = std::ranges::find_if(all, [order](const std::unique_ptr<Widget>& each) {
        const auto* other = dynamic_cast<const WidgetLayer*>(each.get());
        return other == nullptr || other->order_ > order;
    });
    std::rotate(above, all.end() - 1, all.end());
    return layer;
}

void WidgetLayer::set_mode(Mode mode) {
    UiNode& node = UiNode::of(*this);
    if (node.is_suspended == (mode != Mode::active) && node.is_hidden == (mode == Mode::hidden)) return;
    UiState& ui = node.state();
    ui.begin_change("A change of scene");
    node.is_suspended = mode != Mode::active;
    node.is_hidden = mode == Mode::hidden;
    if (!node.is_suspended) return;
    for (const Focus& focus : ui.focus.all()) {
        if (focus.node == nullptr || !focus.node->is_within(node)) continue;
        focus.node->had_focus = owes_focus_ = true;
        ui.focus.move(ui.focus.of(focus.player), nullptr);
    }
}

void WidgetLayer::return_focus() {
    UiNode& node = UiNode::of(*this);
    if (node.is_suspended || !std::exchange(owes_focus_, false)) return;
    FocusManager& focus = node.state().focus;
    node.traverse([&](UiNode& each) {
        if (std::exchange(each.had_focus, false) && each.is_usable()) focus.jump(focus.of(each.owner()), &each);
        return true;
    });
}

void WidgetLayer::discard() {
    UiNode& node = UiNode::of(*this);
    node.is_removed = true;
    node.state().forget_removed();
    // Apart, so that a widget's destructor finds the tree whole.
    const std::vector<std::unique_ptr<Widget>> gone = std::exchange(node.children, {});
}

}  // namespace parlor::detail
