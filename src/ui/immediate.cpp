// Immediate-mode widgets are retained ones underneath. Each call finds its own from the last tick, takes from it what a
// player has done since, and gives it the game's values.
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/scoped_value.hpp"
#include "parlor/ui/containers.hpp"
#include "ui/state.hpp"

namespace parlor {

using namespace detail;

namespace {

bool take_use(const Widget& widget) { return std::exchange(UiNode::of(widget).was_used, false); }

/// Gives the game the widget's value if a player has changed it; otherwise the reverse.
template <typename Value>
bool exchange_value(const Widget& widget, Value& shown, Value& games) {
    const bool was_used = take_use(widget);
    (was_used ? games : shown) = was_used ? shown : games;
    return was_used;
}

}  // namespace

Widget& Ui::declare_as(const std::type_info& kind, std::string_view text, const WidgetOptions& widget,
                       Widget* (*make_new)()) {
    state_.begin_change("an immediate-mode widget's function");
    UiNode& parent = *state_.declaring;
    if (&parent == &state_.immediate) state_.settle_theme();

    const std::string_view key = widget.id.empty() ? text : widget.id;
    const auto is_alike = [&](const Widget& child) {
        const UiNode& node = UiNode::of(child);
        return node.kind != nullptr && *node.kind == kind && !node.is_removed && child.id == widget.id &&
               child.modal == widget.modal && child.player == widget.player;
    };
    std::size_t place = parent.find_waiting(
        kind, key, [&](const Widget& child) { return UiNode::of(child).key == key && is_alike(child); });
    if (place == parent.children.size()) {
        // A change of language gives every widget another text, and none another place.
        place = parent.first_waiting();
        if (place == parent.children.size() || !state_.is_retranslating() || !is_alike(*parent.children[place])) {
            parent.adopt(make_new()).kind = &kind;
            place = parent.children.size() - 1;
        }
        UiNode::of(*parent.children[place]).key = key;
    }
    Widget& result = parent.declare(place);

    static_cast<WidgetOptions&>(result) = widget;
    UiNode::of(result).restyle();
    result.style = nullptr;
    return result;
}

void Ui::fill(Widget& container, Body body) {
    UiNode& node = UiNode::of(container);
    const ScopedValue<UiNode*> declaring(state_.declaring, &node);
    node.restart_declaring();
    try {
        body();
    } catch (...) {
        // Children may be freed before the next declaration, which an index that stayed open would not know.
        node.restart_declaring();
        throw;
    }
    node.end_declaring();
}

void Ui::panel(const WidgetOptions& widget, Body body) { declare<Panel>(widget, body); }
void Ui::column(const WidgetOptions& widget, Body body) { declare<Column>(widget, body); }
void Ui::row(const WidgetOptions& widget, Body body) { declare<Row>(widget, body); }
void Ui::scroll_list(const WidgetOptions& widget, Body body) { declare<ScrollList>(widget, body); }
void Ui::panel(Body body) { panel({}, body); }
void Ui::column(Body body) { column({}, body); }
void Ui::row(Body body) { row({}, body); }
void Ui::scroll_list(Body body) { scroll_list({}, body); }

void Ui::grid(const WidgetOptions& widget, int columns, Body body) {
    declare<GridView>(widget, body).columns = columns;
}

ListView& Ui::list(const WidgetOptions& widget, int count, FunctionRef<void(int)> item) {
    return list(widget, count, {}, item);
}

ListView& Ui::list(const WidgetOptions& widget, int count, const ListOptions& options, FunctionRef<void(int)> item) {
    auto& view = declare<ListView>(widget);
    view.count = count;
    static_cast<ListOptions&>(view) = options;
    view.declare_items([&](Widget& container, int index) { fill(container, [&] { item(index); }); });
    return view;
}

bool Ui::tabs_from(const WidgetOptions& widget, int& index, std::size_t count,
                   FunctionRef<std::string_view(int)> title_of, Body page) {
    auto& view = declare<TabView>(widget);
    const bool was_used = exchange_value(view, view.index, index);
    if (TabPage* shown = view.declare_pages(static_cast<int>(count), title_of)) {
        index = view.index;
        fill(*shown, page);
    }
    return was_used;
}

bool Ui::tabs(const WidgetOptions& widget, int& index, std::span<const std::string> titles, Body page) {
    return tabs_from(widget, index, titles.size(), [&](int at) { return std::string_view(titles[at]); }, page);
}

bool Ui::tabs(const WidgetOptions& widget, int& index, std::initializer_list<std::string_view> titles, Body page) {
    return tabs_from(widget, index, titles.size(), [&](int at) { return titles.begin()[at]; }, page);
}

SlotResult Ui::item_slot(const SlotAddress& address, const SlotOptions& options, const WidgetOptions& widget) {
    const std::string key = address.container + ' ' + std::to_string(address.index);
    auto& slot = static_cast<ItemSlot&>(declare_as(typeid(ItemSlot), key, widget, &make<ItemSlot>));
    slot.address = address;
    static_cast<SlotOptions&>(slot) = options;
    slot.refused_.clear();
    state_.drags.judge(slot);
    SlotResult result{std::exchange(slot.dropped_, std::nullopt), take_use(slot)};
    // The item may have been picked up since the slot was last asked.
    if (result.dropped && options.accepts && !options.accepts(*result.dropped)) result.dropped.reset();
    // It may refer to the game's locals.
    slot.accepts = nullptr;
    return result;
}

void Ui::label(std::string_view text, const LabelOptions& options, const WidgetOptions& widget) {
    auto& shown = declare<Label>(widget);
    shown.text = text;
    static_cast<LabelOptions&>(shown) = options;
}

void Ui::image(const Sprite& sprite, const WidgetOptions& widget) { declare<ImageView>(widget).sprite = sprite; }

void Ui::progress_bar(std::string_view caption, float fraction, const WidgetOptions& widget) {
    auto& bar = declare<ProgressBar>(widget);
    bar.caption = caption;
    bar.fraction = fraction;
}

bool Ui::button(std::string_view text, const WidgetOptions& widget) {
    auto& shown = static_cast<Button&>(declare_as(typeid(Button), text, widget, &make<Button>));
    shown.text = text;
    return take_use(shown);
}

bool Ui::checkbox(std::string_view caption, bool& checked, const WidgetOptions& widget) {
    auto& box = static_cast<Checkbox&>(declare_as(typeid(Checkbox), caption, widget, &make<Checkbox>));
    box.caption = caption;
    return exchange_value(box, box.checked, checked);
}

bool Ui::slider(std::string_view caption, float& value, const SliderOptions& options, const WidgetOptions& widget) {
    auto& shown = static_cast<Slider&>(declare_as(typeid(Slider), caption, widget, &make<Slider>));
    shown.caption = caption;
    static_cast<SliderOptions&>(shown) = options;
    return exchange_value(shown, shown.value, value);
}

bool Ui::slider(std::string_view caption, int& value, int min, int max, const WidgetOptions& widget) {
    auto exact = static_cast<float>(value);
    if (!slider(caption, exact, {static_cast<float>(min), static_cast<float>(max), 1}, widget)) return false;
    value = static_cast<int>(std::max<double>(min, std::min<double>(std::round(exact), max)));
    return true;
}

bool Ui::select_from(std::string_view caption, int& index, std::size_t count,
                     FunctionRef<std::string_view(int)> name_of, const SelectOptions& options,
                     const WidgetOptions& widget) {
    auto& shown = static_cast<Select&>(declare_as(typeid(Select), caption, widget, &make<Select>));
    shown.is_declared_ = true;
    shown.caption = caption;
    static_cast<SelectOptions&>(shown) = options;
    // The choices may have become fewer since the player saw them.
    if (std::cmp_greater_equal(shown.index, count)) take_use(shown);
    const bool was_used = exchange_value(shown, shown.index, index);
    shown.read_choices(static_cast<int>(count), name_of);
    return was_used;
}

bool Ui::select(std::string_view caption, int& index, std::span<const std::string> choices,
                const SelectOptions& options, const WidgetOptions& widget) {
    const auto name_of = [&](int at) { return std::string_view(choices[at]); };
    return select_from(caption, index, choices.size(), name_of, options, widget);
}

bool Ui::select(std::string_view caption, int& index, std::initializer_list<std::string_view> choices,
                const SelectOptions& options, const WidgetOptions& widget) {
    return select_from(caption, index, choices.size(), [&](int at) { return choices.begin()[at]; }, options, widget);
}

TextInputResult Ui::text_input(std::string_view caption, std::string& text, const TextInputOptions& options,
                               const WidgetOptions& widget) {
    auto& field = static_cast<TextInput&>(declare_as(typeid(TextInput), caption, widget, &make<TextInput>));
    field.caption = caption;
    static_cast<TextInputOptions&>(field) = options;
    UiNode& node = UiNode::of(field);
    // The game has replaced the text since the player saw it, as a chat does. What they have added goes after that.
    if (node.was_used && text != node.given_text)
        field.text = text + (field.text.starts_with(node.given_text) ? field.text.substr(node.given_text.size()) : "");
    const bool has_changed = exchange_value(field, field.text, text);
    node.given_text = text;
    return {has_changed, std::exchange(node.was_submitted, false)};
}

}  // namespace parlor
