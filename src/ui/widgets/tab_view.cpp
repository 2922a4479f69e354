#include "parlor/ui/tab_view.hpp"

#include <algorithm>
#include <utility>

#include "ui/geometry.hpp"
#include "ui/look/painting.hpp"
#include "ui/state.hpp"
#include "ui/widgets/tab_button.hpp"

namespace parlor {

using namespace detail;

namespace {

class TabRow final : public Row {};

bool can_choose(const TabPage* page) { return page->visible && page->enabled; }

/// Returns a view's row of tabs, and makes it again if the game has cleared the view.
Widget& tab_row_of(TabView& view) {
    for (Widget* child : view.children()) {
        if (dynamic_cast<TabRow*>(child) != nullptr) return *child;
    }
    Widget& row = view.add<TabRow>();
    std::vector<std::unique_ptr<Widget>>& all = UiNode::of(view).children;
    std::rotate(all.begin(), all.end() - 1, all.end());
    return row;
}

}  // namespace

TabButton::TabButton(TabView& view, int page) : view_(view), page_(page) {
    traits.takes_sideways = traits.shrinks_x = true;
}

TabButton* TabButton::nearest_to(UiState& state, const Focus& focus) {
    const auto first_in = [&](UiNode& family) {
        TabButton* found = nullptr;
        family.traverse([&](UiNode& node) {
            if (found == nullptr && state.focus.is_stop(focus, node)) found = dynamic_cast<TabButton*>(&node.widget);
            return found == nullptr && node.shows();
        });
        return found;
    };
    const TabView* view = focus.node != nullptr ? focus.node->enclosing<TabView>() : nullptr;
    return first_in(view != nullptr ? UiNode::of(*view) : state.root());
}

Vec2 TabButton::measure(Vec2 room) {
    const Vec2 whole = Button::measure(room);
    return {std::min(whole.x, room.x), whole.y};
}

void TabButton::paint(Renderer& r) const {
    Button::paint(r);
    if (!is_chosen) return;
    const Rect under = inset(bounds(), {detail_of(theme(), 2), 0});
    paint_pill(r, aligned(under, {under.w, detail_of(theme(), 2)}, {0, 1}), theme(), theme().accent);
}

bool TabButton::handle(const UiInput& input) {
    using Kind = UiInput::Kind;
    if (input.activates()) view_.choose(page_);
    const bool moves_cursor = UiNode::of(*this).state().options.mode == FocusMode::pointer;
    const bool is_sideways = (input.kind == Kind::left || input.kind == Kind::right) && !moves_cursor;
    if (is_sideways) view_.step((input.kind == Kind::right) == runs_rightward(), false);
    return input.activates() || is_sideways;
}

TabView::TabView() { tab_row_of(*this); }

std::vector<TabPage*> TabView::pages() const {
    std::vector<TabPage*> all;
    for (Widget* child : children()) {
        if (auto* page = dynamic_cast<TabPage*>(child)) all.push_back(page);
    }
    return all;
}

void TabView::before_layout() {
    // An immediate-mode page has no widgets until it is declared, so the old one stays until then.
    if (!is_declared_) show_page();
}

TabPage* TabView::declare_pages(int count, FunctionRef<std::string_view(int)> title_of) {
    is_declared_ = true;
    std::vector<TabPage*> all = pages();
    for (; std::ssize(all) > count; all.pop_back()) all.back()->remove();
    while (std::ssize(all) < count) all.push_back(&add<TabPage>());
    for (int at = 0; at < count; ++at) all[at]->title = title_of(at);
    show_page();
    for (int at = 0; at < count; ++at) {
        if (at != index) all[at]->clear();
    }
    return count > 0 ? all[index] : nullptr;
}

void TabView::show_page() {
    const std::vector<TabPage*> all = pages();
    const auto count = static_cast<int>(all.size());
    if (index < 0 || index >= count || !can_choose(all[index])) {
        const auto first = std::ranges::find_if(all, can_choose);
        index = first != all.end() ? static_cast<int>(first - all.begin()) : 0;
    }
    Widget& row = tab_row_of(*this);
    std::vector<Widget*> tabs = row.children();
    for (; std::ssize(tabs) > count; tabs.pop_back()) tabs.back()->remove();
    while (std::ssize(tabs) < count) tabs.push_back(&row.add<TabButton>(*this, static_cast<int>(tabs.size())));

    for (int at = 0; at < count; ++at) {
        TabPage& page = *all[at];
        auto& tab = static_cast<TabButton&>(*tabs[at]);
        UiNode::of(tab).key = tab.text = page.title;
        tab.visible = page.visible;
        tab.enabled = page.enabled;
        tab.is_chosen = at == index;
        tab.focusable = focusable && tab.is_chosen;
        page.grow = 1;
        if (!std::exchange(UiNode::of(page).is_hidden, !tab.is_chosen) || !tab.is_chosen) continue;
        // As new widgets, those of a page that has just been chosen inherit any focus that the old page had.
        UiNode::of(page).traverse([](UiNode& node) {
            node.rank = 0;
            return true;
        });
    }

    UiState& state = UiNode::of(*this).state();
    if (count == 0 || state.options.mode == FocusMode::pointer) return;
    Focus& focus = state.focus.of(UiNode::of(*this).owner());
    if (focus.node != nullptr && focus.node->parent == &UiNode::of(row))
        state.focus.move(focus, &UiNode::of(*tabs[index]));
}

void TabView::step(bool is_forward, bool wraps) {
    const std::vector<TabPage*> all = pages();
    const auto count = static_cast<int>(all.size());
    for (int steps = 1; steps < count; ++steps) {
        const int next = std::clamp(index, 0, count - 1) + (is_forward ? steps : -steps);
        if (!wraps && (next < 0 || next >= count)) return;
        if (const int page = (next + count) % count; can_choose(all[page])) return choose(page);
    }
}

void TabView::choose(int chosen) {
    if (std::exchange(index, chosen) == chosen) return;
    UiNode::of(*this).note_change("A change of tab");
    fire(*this, on_change);
}

}  // namespace parlor
