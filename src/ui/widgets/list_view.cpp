#include "parlor/ui/list_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/fail.hpp"
#include "ui/geometry.hpp"
#include "ui/look/painting.hpp"
#include "ui/state.hpp"
#include "ui/widgets/cells.hpp"
#include "ui/widgets/scroller.hpp"

namespace parlor {

using namespace detail;

class ListView::Item final : public Row {
public:
    explicit Item(int place) : index(place) {}

    const int index;

private:
    void arrange() override {
        int shown = 0;
        UiNode::of(*this).each_child([&](UiNode& /*child*/) { ++shown; });
        if (shown != 1) return Row::arrange();
        UiNode::of(*this).each_child([this](UiNode& child) { child.place_in_cell(content()); });
    }
};

ListView::ListView(int item_count, Builder builder, const ListOptions& options)
    : ListOptions(options), count(item_count), build(std::move(builder)) {
    traits = {.solid = true, .clips = true, .shrinks_y = true};
}

void ListView::refresh() {
    UiNode::of(*this).note_change("ListView::refresh()");
    is_stale_ = !is_declared_;
}

void ListView::scroll_to(int index) {
    UiNode::of(*this).note_change("ListView::scroll_to()");
    request_ = Request{index, false};
}

void ListView::focus_item(int index) {
    UiNode::of(*this).note_change("ListView::focus_item()");
    request_ = Request{index, true};
}

std::optional<int> ListView::focused_item() const {
    for (const Item* item : items()) {
        if (UiNode::of(*this).state().focus.is_within(UiNode::of(*item))) return item->index;
    }
    return std::nullopt;
}

void ListView::check() const {
    if (count < 0) fail("a list has a count of {}; it must be 0 or more", count);
    if (columns < 1) fail("a list has {} columns; it needs at least 1", columns);
    if (!(row_height >= 0)) fail("ListOptions::row_height is {}; it must be 0 or more", row_height);
}

int ListView::row_count() const { return Cells(*this, std::max(columns, 1)).rows_for(count); }

float ListView::pitch() const {
    const float measured = item_size_.y > 0 ? item_size_.y : line_of(theme());
    return (row_height > 0 ? std::ceil(sane_length(row_height)) : measured) + UiNode::of(*this).gap();
}

Scroller ListView::scroller() const {
    return {*this, row_count() * double{pitch()} - UiNode::of(*this).gap(), scroll_};
}

std::vector<ListView::Item*> ListView::items() const {
    std::vector<Item*> all;
    for (Widget* child : children()) {
        all.push_back(dynamic_cast<Item*>(child));
        if (all.back() == nullptr) fail("a widget was added to a ListView; add it to an item, in the list's builder");
    }
    return all;
}

std::vector<int> ListView::needed_items(float view_height) const {
    std::vector<int> needed;
    // The focus must always have a next row to go to.
    const auto add_rows_round = [&](std::int64_t first, std::int64_t last) {
        const std::int64_t end = std::min<std::int64_t>((last + 2) * columns, count);
        for (std::int64_t index = std::max<std::int64_t>(first - 1, 0) * columns; index < end; ++index)
            needed.push_back(static_cast<int>(index));
    };
    add_rows_round(static_cast<std::int64_t>(scroll_ / pitch()),
                   static_cast<std::int64_t>((scroll_ + view_height) / pitch()));
    for (const Item* item : items()) {
        if (UiNode::of(*this).state().focus.is_within(UiNode::of(*item)))
            add_rows_round(item->index / columns, item->index / columns);
    }
    std::ranges::sort(needed);
    needed.erase(std::unique(needed.begin(), needed.end()), needed.end());
    return needed;
}

bool ListView::update_items(float view_height) {
    std::vector<int> missing = needed_items(view_height);
    for (Item* item : items()) {
        if (std::erase(missing, item->index) == 0) item->remove();
    }
    for (const int index : missing) {
        Item& item = add<Item>(index);
        if (const Builder builder = build; builder && !is_declared_) builder(item, index);
        UiNode::of(item).prepare_layout();
    }
    if (missing.empty()) return false;
    // The focus and the painting follow the order of the children.
    std::ranges::sort(UiNode::of(*this).children, {}, [](const std::unique_ptr<Widget>& child) {
        const auto* item = dynamic_cast<const Item*>(child.get());
        return item != nullptr ? item->index : -1;
    });
    return true;
}

void ListView::fit_items(float width) {
    const double top_row = scroll_ / pitch();
    const float old_pitch = pitch();
    const bool has_new_look = std::exchange(measured_line_, line_of(theme())) != line_of(theme());
    if (has_new_look) item_size_ = {};
    const Vec2 room{Cells(*this, columns).cell_width(width), row_height > 0 ? row_height : longest_length};
    for (Item* item : items()) {
        const Vec2 wanted = fit(*item, room);
        item_size_ = {std::max(item_size_.x, wanted.x), std::max(item_size_.y, wanted.y)};
    }
    if (pitch() != old_pitch) scroll_ = top_row * pitch();
}

void ListView::scroll_to_request() {
    // The focus of an item that has gone passes to the last one.
    if (!request_ && focused_item() >= count) request_ = Request{count - 1, true};
    if (request_) {
        request_->index = std::max(std::min(request_->index, count - 1), 0);
        const int row = request_->index / columns;
        const double top = row * double{pitch()};
        scroll_ = std::min(std::max(scroll_, top + pitch() - UiNode::of(*this).gap() - content().h), top);
    }
    scroll_ = scroller().offset();
}

void ListView::finish_request() {
    const std::optional<Request> request = std::exchange(request_, std::nullopt);
    if (!request || !request->takes_focus) return;
    // An item that cannot take the focus, such as a heading, leaves it to the nearest one in view that can.
    std::vector<Item*> nearest = items();
    const auto distance_to = [&](const Item* item) { return std::abs(item->index - request->index); };
    std::ranges::sort(nearest, {}, [&](const Item* item) { return std::pair(distance_to(item), item->index); });
    UiState& state = UiNode::of(*this).state();
    Focus& focus = state.focus.of(UiNode::of(*this).owner());
    for (const Item* item : nearest) {
        const int rows_away = distance_to(item) / columns;
        if (static_cast<float>(rows_away) * pitch() > content().h) return;
        if (UiNode* stop = state.focus.first_stop(focus, UiNode::of(*item))) {
            state.awaited_focus.reset();
            return state.focus.jump(focus, stop);
        }
    }
}

void ListView::declare_items(FunctionRef<void(Widget& item, int index)> visit) {
    check();
    is_declared_ = true;
    // The layout comes later, so the view's height is the last tick's, unless the list may be about to grow.
    const bool is_laid_out = !bounds().empty();
    const bool keeps_height = std::exchange(declared_count_, count) == count && is_laid_out;
    const auto canvas_height = static_cast<float>(UiNode::of(*this).state().canvas().h);
    if (is_laid_out) scroll_to_request();
    update_items(keeps_height ? content().h : std::max(content().h, canvas_height));
    const std::optional<Request> request = is_laid_out ? std::exchange(request_, std::nullopt) : std::nullopt;
    for (Item* item : items()) visit(*item, item->index);
    // A request that `visit` has made waits for the next tick.
    if (!request || request_) return;
    request_ = request;
    finish_request();
}

void ListView::before_layout() {
    check();
    if (is_declared_) return;
    if (std::exchange(is_stale_, false)) {
        measured_line_ = 0;
        // The items themselves stay, so that the focus stays in its own.
        for (Item* item : items()) {
            if (item->index >= count) continue;
            item->clear();
            if (const Builder builder = build) builder(*item, item->index);
        }
    }
    // The list's size depends on its items', so it needs some before it is measured.
    if (items().empty()) update_items(static_cast<float>(UiNode::of(*this).state().canvas().h));
}

Insets ListView::usual_padding() const { return Scroller::padding(theme()); }

Vec2 ListView::measure(Vec2 room) {
    const float bar = Scroller::bar_room(theme());
    fit_items(sane_length(room.x - bar));
    const Cells cells(*this, columns);
    const float length = cells.span(row_count(), pitch() - UiNode::of(*this).gap());
    const float most = std::min(std::floor(room.y), static_cast<float>(UiNode::of(*this).state().canvas().h));
    return {std::min(cells.span(columns, item_size_.x) + bar, room.x),
            std::min(length, std::max(most, line_of(theme())))};
}

void ListView::arrange() {
    UiNode& node = UiNode::of(*this);
    // Text wraps differently at another width, so the rows are measured afresh.
    if (std::exchange(measured_width_, content().w) != content().w) {
        const float widest = item_size_.x;
        measured_line_ = 0;
        fit_items(scroller().view().w);
        item_size_.x = std::max(item_size_.x, widest);
    }
    if (!is_declared_) {
        scroll_to_request();
        if (update_items(content().h)) fit_items(scroller().view().w);
        finish_request();
    }
    const Scroller now = scroller();
    scroll_ = now.offset();

    const Cells cells(*this, columns);
    const Rect view = now.view();
    const std::vector<Item*> all = items();
    for (Item* item : all) {
        const int row = item->index / columns;
        const auto top = static_cast<float>(row * double{pitch()} - std::round(scroll_));
        cells.place(UiNode::of(*item), item->index, {view.x, view.y + top, view.w, pitch() - node.gap()});
    }
    traits.interactive = now.needs_focus();
    node.can_scroll = now.overflows();
    const auto index_of = [](const Item* item) { return item->index; };
    if (request_ || !std::ranges::includes(all, needed_items(view.h), {}, index_of)) node.state().has_timer = true;
}

void ListView::paint(Renderer& r) const { scroller().paint(r); }

void ListView::follow(const Scroller& moved) {
    scroll_ = moved.offset();
    arrange();
}

bool ListView::handle_key(Key key) {
    const std::optional<int> current = request_ && request_->takes_focus ? request_->index : focused_item();
    const bool is_page_key = key == Key::page_up || key == Key::page_down;
    if (key == Key::home || key == Key::end) {
        focus_item(key == Key::home ? 0 : count - 1);
    } else if (is_page_key && current) {
        const std::int64_t page = std::max<std::int64_t>(static_cast<int>(content().h / pitch()), 1) * columns;
        focus_item(
            static_cast<int>(std::clamp<std::int64_t>(*current + (key == Key::page_up ? -page : page), 0, count)));
    } else {
        return false;
    }
    return true;
}

bool ListView::handle(const UiInput& input) {
    check();
    if (input.kind == UiInput::Kind::key && handle_key(input.key)) return true;
    Scroller moved = scroller();
    const bool is_used = moved.handle(input, is_dragged_);
    if (is_used) follow(moved);
    return is_used;
}

void ListView::reveal(Rect area) {
    Scroller moved = scroller();
    moved.reveal(area);
    follow(moved);
}

}  // namespace parlor
