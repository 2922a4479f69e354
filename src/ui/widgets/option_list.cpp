#include "ui/widgets/option_list.hpp"

#include <algorithm>
#include <cmath>

#include "ui/geometry.hpp"
#include "ui/look/painting.hpp"

namespace parlor::detail {
namespace {

constexpr int choices_sampled = 8;
constexpr int most_popup_rows = 256;
constexpr float rows_per_notch = 3;

}  // namespace

void OptionList::read(int total, int index, int max_rows, const Theme& theme,
                      FunctionRef<std::string_view(int)> name_of) {
    count_ = total;
    max_rows_ = std::clamp(max_rows, 1, most_popup_rows);
    is_open = is_open && count_ > 0;
    highlighted = std::clamp(highlighted, 0, std::max(count_ - 1, 0));
    scroll_to(static_cast<float>(first_));

    const TextOptions options{.scale = theme.text_scale};
    const auto lay_out = [&](std::vector<TextLayout>& layouts, int first, int most) {
        layouts.resize(std::min(most, count_ - first));
        for (int row = 0; row < std::ssize(layouts); ++row) layouts[row].set(theme.font, name_of(first + row), options);
    };
    lay_out(samples_, 0, choices_sampled);
    lay_out(shown_, first_, is_open ? max_rows_ : 0);
    chosen_.set(theme.font, index >= 0 && index < count_ ? name_of(index) : "", options);
    widest_ = chosen_.size().x;
    for (const TextLayout& sample : samples_) widest_ = std::max(widest_, sample.size().x);
}

void OptionList::arrange(Rect owner, Size canvas, const Theme& theme) {
    const Insets own = theme.popup.base.padding();
    const Insets padding = own.is_set ? own : Insets(detail_of(theme, 2));
    bar_width_ = detail_of(theme, 2);
    bar_room_ = detail_of(theme, 5);
    row_height_ = line_of(theme) + detail_of(theme, 2);
    const Rect ringed = inset(owner, {0, -std::ceil(theme.ring_width)});
    const float room = std::max(ringed.y, static_cast<float>(canvas.h) - ringed.end().y) - total(padding).y;
    const int fitting = static_cast<int>(sane_length(room / row_height_));
    rows_ = std::max(std::min({fitting, max_rows_, count_}), 1);

    float width = widest_;
    for (const TextLayout& row : shown_) width = std::max(width, row.size().x);
    width = std::ceil(width + total(padding).x + total(theme.padding).x + bar_room_);
    const Vec2 size{std::min(std::max(width, owner.w), static_cast<float>(canvas.w)),
                    static_cast<float>(rows_) * row_height_ + total(padding).y};
    area = beside(ringed, size, canvas);
    inside_ = inset(area, padding);
}

void OptionList::open(int index) {
    is_open = count_ > 0;
    const int middle = rows_ / 2;
    highlight(index);
    scroll_to(static_cast<float>(highlighted - middle));
}

void OptionList::highlight(int index) {
    highlighted = std::clamp(index, 0, std::max(count_ - 1, 0));
    first_ = std::clamp(first_, highlighted - rows_ + 1, highlighted);
}

void OptionList::scroll_to(float first) {
    first_ = std::min(static_cast<int>(std::round(sane_length(first))), std::max(count_ - rows_, 0));
}

Rect OptionList::bar() const { return aligned(inside_, {bar_width_, inside_.h}, {1, 0}); }

bool OptionList::is_on_bar(Vec2 point) const {
    return scrolls() && area.contains(point) && point.x >= inside_.end().x - bar_room_;
}

std::optional<int> OptionList::choice_at(Vec2 point) const {
    if (!inside_.contains(point) || is_on_bar(point)) return std::nullopt;
    return std::min(first_ + static_cast<int>((point.y - inside_.y) / row_height_), count_ - 1);
}

bool OptionList::handle_key(Key key) {
    switch (key) {
    case Key::home: highlight(0); return true;
    case Key::end: highlight(count_); return true;
    case Key::page_up: highlight(highlighted - rows_); return true;
    case Key::page_down: highlight(highlighted + rows_); return true;
    default: return false;
    }
}

void OptionList::handle_drag(const UiInput& input) {
    if (input.kind == UiInput::Kind::press) {
        first_at_press_ = first_;
        is_dragged_ = false;
    }
    if (is_on_bar(input.origin)) {
        is_dragged_ = true;
        scroll_to(scroll_at(bar(), static_cast<float>(rows_), static_cast<float>(count_), input.position.y));
    } else if (area.contains(input.origin)) {
        scroll_to(static_cast<float>(first_at_press_) + (input.origin.y - input.position.y) / row_height_);
        is_dragged_ = is_dragged_ || first_ != first_at_press_;
    }
}

bool OptionList::handle(const UiInput& input, std::optional<int>& committed) {
    using Kind = UiInput::Kind;
    switch (input.kind) {
    case Kind::up: highlight(highlighted - 1); break;
    case Kind::down: highlight(highlighted + 1); break;
    case Kind::key: return handle_key(input.key);
    case Kind::wheel: scroll_to(static_cast<float>(first_) - input.delta.y * rows_per_notch); [[fallthrough]];
    case Kind::hover: highlighted = choice_at(input.position).value_or(highlighted); break;
    case Kind::press:
    case Kind::drag: handle_drag(input); break;
    case Kind::click:
        if (!is_dragged_) committed = choice_at(input.position);
        is_open = !committed && area.contains(input.position);
        break;
    case Kind::confirm: committed = highlighted; [[fallthrough]];
    case Kind::cancel:
    case Kind::dismiss: is_open = false; break;
    case Kind::text:
    case Kind::composition: return false;
    default: break;
    }
    return true;
}

void OptionList::paint(Renderer& r, const Theme& theme, int index) const {
    theme.popup.base.draw(r, area);
    for (int row = 0; row < std::min(rows_, static_cast<int>(shown_.size())); ++row) {
        const Rect box{inside_.x, inside_.y + static_cast<float>(row) * row_height_,
                       inside_.w - (scrolls() ? detail_of(theme, 3) : 0), row_height_};
        if (first_ + row == highlighted) paint_pill(r, box, theme, theme.accent.faded(0.35f));
        const Rect words = inset(box, {sane_length(theme.padding.left - detail_of(theme, 2)), 0});
        const bool stands_out = first_ + row == index && index != highlighted;
        paint_clipped_text(r, shown_[row], words, start_of(shown_[row], theme), stands_out ? theme.accent : theme.text);
    }
    if (!scrolls()) return;
    paint_pill(r, bar(), theme, theme.track.faded(0.6f));
    paint_pill(r, thumb_of(bar(), static_cast<float>(rows_), static_cast<float>(count_), static_cast<float>(first_)),
               theme, theme.dim_text);
}

}  // namespace parlor::detail
