#include <algorithm>

#include "parlor/ui/controls.hpp"
#include "ui/geometry.hpp"
#include "ui/look/painting.hpp"
#include "ui/state.hpp"
#include "ui/widgets/option_list.hpp"

namespace parlor {

using namespace detail;

Select::Select(std::string_view words, std::vector<std::string> names, const SelectOptions& options)
    : Captioned(words), SelectOptions(options), choices(std::move(names)), list_(std::make_shared<OptionList>()) {
    traits.interactive = true;
}

Select::~Select() = default;

bool Select::is_open() const { return list_->is_open; }
int Select::highlighted() const { return list_->highlighted; }

void Select::read_choices(int count, FunctionRef<std::string_view(int)> name_of) {
    list_->is_open = list_->is_open && popup;
    list_->read(count, index, max_rows, theme(), name_of);
}

Vec2 Select::measure(Vec2 /*room*/) {
    traits.takes_sideways = !popup;
    if (!is_declared_)
        read_choices(static_cast<int>(choices.size()), [this](int at) { return std::string_view(choices[at]); });
    const float line = line_of(theme());
    const float trim = popup ? line + padding_in(theme(), theme().button).left : 2 * line;
    // A long choice is clipped, and does not push the menu off the canvas.
    const float width = std::min(list_->widest() + trim, UiNode::of(*this).state().canvas().center().x);
    return measure_with({std::max(width, theme().control_width), height_of(theme(), theme().button)});
}

void Select::arrange() { list_->arrange(control_area(), UiNode::of(*this).state().canvas(), theme()); }

void Select::paint(Renderer& r) const {
    Captioned::paint(r);
    const Rect area = control_area();
    background(theme().button).draw(r, area);

    const float line = line_of(theme());
    const Insets inner = padding_in(theme(), theme().button);
    const Rect words = inset(area, {popup ? inner.left : line, inner.top, line, inner.bottom});
    paint_clipped_text(r, list_->chosen(), words, popup ? start_of(list_->chosen(), theme()) : 0.5f, text_color());

    const Color arrows = is_focused() ? theme().text : theme().dim_text;
    const float middle = words.center().y;
    paint_arrow(r, {area.end().x - line / 2 - 1, middle}, popup ? Vec2{0, 1} : Vec2{1, 0}, theme(), arrows);
    if (!popup) paint_arrow(r, {area.x + line / 2 + 1, middle}, {-1, 0}, theme(), arrows);
}

Rect Select::overlay_area() const { return is_open() ? list_->area : Rect{}; }
void Select::paint_overlay(Renderer& r) const { list_->paint(r, theme(), index); }

bool Select::handle(const UiInput& input) {
    if (!popup) return handle_inline(input);
    if (!is_open()) {
        if (input.activates()) list_->open(index);
        return input.activates();
    }
    std::optional<int> committed;
    const bool is_used = list_->handle(input, committed);
    if (committed) choose(*committed);
    return is_used;
}

bool Select::handle_inline(const UiInput& input) {
    using Kind = UiInput::Kind;
    if (input.kind != Kind::left && input.kind != Kind::right && input.kind != Kind::click) return false;
    const Rect area = control_area();
    const bool is_on_left_arrow = Rect{area.x, area.y, area.w / 3, area.h}.contains(input.position);
    const bool goes_back = input.kind == Kind::left || (input.kind == Kind::click && is_on_left_arrow);
    const int count = list_->count();
    if (count == 0) return true;
    const bool has_choice = index >= 0 && index < count;
    const int next = goes_back ? (has_choice && index > 0 ? index : count) - 1 : (has_choice ? (index + 1) % count : 0);
    if (next != index) choose(next);
    return true;
}

void Select::choose(int chosen) {
    index = chosen;
    fire(*this, on_change);
}

}  // namespace parlor
