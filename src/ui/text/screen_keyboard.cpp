#include "ui/text/screen_keyboard.hpp"

#include <algorithm>
#include <cmath>

#include "core/strings/utf8.hpp"
#include "text/layout/graphemes.hpp"
#include "ui/geometry.hpp"
#include "ui/look/painting.hpp"

namespace parlor::detail {

void ScreenKeyboard::open(std::string_view rows) {
    constexpr float fewest_columns = 5;
    caps_.clear();
    rows_ = 0;
    columns_ = fewest_columns;
    float column = 0;
    while (!rows.empty()) {
        const std::string_view letter = take_grapheme(rows);
        if (!letter.ends_with('\n')) caps_.push_back({.letter = std::string(letter), .row = rows_, .left = column++});
        columns_ = std::max(columns_, column);
        if (column > 0 && (letter.ends_with('\n') || rows.empty())) {
            ++rows_;
            column = 0;
        }
    }
    const float wide = std::floor(columns_ / fewest_columns);
    caps_.push_back({.job = Job::shift, .row = rows_, .width = wide});
    caps_.push_back({.job = Job::space, .row = rows_, .left = wide, .width = columns_ - 3 * wide});
    caps_.push_back({.job = Job::backspace, .row = rows_, .left = columns_ - 2 * wide, .width = wide});
    caps_.push_back({.job = Job::done, .row = rows_++, .left = columns_ - wide, .width = wide});
    current_ = 0;
    aim_ = 0;
    is_shifted_ = false;
    is_open = true;
}

std::string ScreenKeyboard::text_of(const Cap& cap) const {
    if (!is_shifted_ || cap.letter.empty()) return cap.letter;
    const Character first = first_character(cap.letter);
    return first.is_valid() ? encode_character(to_upper(first.code)) + cap.letter.substr(first.length) : cap.letter;
}

void ScreenKeyboard::arrange(Rect owner, Size canvas, const Theme& theme) {
    const Insets own = theme.popup.base.padding();
    const float gap = detail_of(theme, 1);
    const Insets padding = own.is_set ? own : Insets(3 * gap, 3 * gap, 2 * gap, 2 * gap);
    // Keys are squeezed a little, rather than cover the field.
    const float room = std::max(owner.y, static_cast<float>(canvas.h) - owner.end().y) - total(padding).y - 2 * gap;
    const float line = line_of(theme);
    const float pitch =
        std::clamp(std::floor(sane_length(room) / static_cast<float>(rows_)), std::ceil(line * 0.75f), line + 3 * gap);
    const Vec2 size = Vec2{columns_, static_cast<float>(rows_)} * pitch + total(padding);
    const Rect centred = aligned(owner, {size.x, owner.h}, {0.5f, 0});
    area = beside(inset(centred, {0, -std::ceil(theme.ring_width) - gap}), size, canvas);
    for (Cap& cap : caps_) {
        const Vec2 corner = inset(area, padding).position() + Vec2{cap.left, static_cast<float>(cap.row)} * pitch;
        cap.bounds = {corner.x, corner.y, cap.width * pitch - gap, pitch - gap};
        cap.label.set(theme.font, text_of(cap), {.scale = theme.text_scale});
    }
}

void ScreenKeyboard::move(int columns, int rows) {
    const int row = (caps_[current_].row + rows + rows_) % rows_;
    const auto keys = std::ranges::equal_range(caps_, row, {}, &Cap::row);
    const std::ptrdiff_t first = keys.begin() - caps_.begin();
    const std::ptrdiff_t count = std::ssize(keys);
    if (columns != 0) {
        current_ = first + (static_cast<std::ptrdiff_t>(current_) - first + columns + count) % count;
        aim_ = caps_[current_].left;
    } else {
        current_ = first + std::ranges::count_if(keys, [&](const Cap& cap) { return cap.left <= aim_; }) - 1;
    }
}

bool ScreenKeyboard::point_at(Vec2 position) {
    const auto found =
        std::ranges::find_if(caps_, [&](const Cap& cap) { return cap.bounds.grown(0.5f).contains(position); });
    if (found == caps_.end()) return false;
    current_ = found - caps_.begin();
    aim_ = found->left;
    return true;
}

ScreenKeyboard::Stroke ScreenKeyboard::strike() {
    switch (caps_[current_].job) {
    case Job::shift: is_shifted_ = !is_shifted_; return {};
    case Job::space: return {.text = " "};
    case Job::backspace: return {.text = "\b"};
    case Job::done: is_open = false; return {.is_done = true};
    default: return {.text = text_of(caps_[current_])};
    }
}

ScreenKeyboard::Stroke ScreenKeyboard::handle(const UiInput& input) {
    using Kind = UiInput::Kind;
    switch (input.kind) {
    case Kind::up: move(0, -1); return {};
    case Kind::down: move(0, 1); return {};
    case Kind::left: move(-1, 0); return {};
    case Kind::right: move(1, 0); return {};
    case Kind::confirm: return strike();
    case Kind::cancel: is_open = false; return {};
    case Kind::hover: point_at(input.position); return {};
    case Kind::press:
    case Kind::drag: point_at(input.position); return {.is_used = area.contains(input.origin)};
    case Kind::click: return point_at(input.position) && area.contains(input.origin) ? strike() : Stroke{};
    default: return {.is_used = false};
    }
}

void ScreenKeyboard::paint_symbol(Renderer& r, const Cap& cap, const Theme& theme) const {
    // Pictures, so that they need no translation and no glyphs.
    const float unit = line_of(theme) / 11;
    const Vec2 middle = Vec2(Vec2i::floor(cap.bounds.center())) + Vec2{0.5f, 0.5f};
    const auto at = [&](float x, float y) { return middle + Vec2{x, y} * unit; };
    switch (cap.job) {
    case Job::shift:
        r.fill_polygon(
            {at(0, -4), at(4, 0.5f), at(1.5f, 0.5f), at(1.5f, 3.5f), at(-1.5f, 3.5f), at(-1.5f, 0.5f), at(-4, 0.5f)},
            is_shifted_ ? theme.accent : theme.text);
        break;
    case Job::space: r.polyline({at(-6, 0), at(-6, 2), at(6, 2), at(6, 0)}, theme.text, unit); break;
    case Job::backspace:
        r.fill_polygon({at(-5, 0), at(-1.5f, -3.5f), at(-1.5f, -1.5f), at(4.5f, -1.5f), at(4.5f, 1.5f), at(-1.5f, 1.5f),
                        at(-1.5f, 3.5f)},
                       theme.text);
        break;
    case Job::done: r.polyline({at(-3, 0), at(-1, 2), at(3, -2)}, theme.accent, 1.6f * unit); break;
    default: paint_text(r, cap.label, cap.bounds, 0.5f, theme.text);
    }
}

void ScreenKeyboard::paint(Renderer& r, const Theme& theme) const {
    theme.popup.base.draw(r, area);
    for (const Cap& cap : caps_) {
        theme.button.base.draw(r, cap.bounds);
        if (&cap == &caps_[current_])
            r.panel(cap.bounds, {theme.accent.faded(0.35f), theme.accent, detail_of(theme, 0.7f), detail_of(theme, 2)});
        paint_symbol(r, cap, theme);
    }
}

}  // namespace parlor::detail
