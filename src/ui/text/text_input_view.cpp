// How a TextInput is laid out and drawn.
#include <algorithm>
#include <cmath>

#include "parlor/ui/controls.hpp"
#include "ui/geometry.hpp"
#include "ui/look/painting.hpp"
#include "ui/state.hpp"
#include "ui/text/text_field.hpp"

namespace parlor {

using namespace detail;

namespace {

constexpr float blink_period = 1;
constexpr float blink_lit = 0.6f;

float caret_width(const Theme& theme) { return detail_of(theme, 0.7f); }

}  // namespace

Vec2 TextInput::measure(Vec2 /*room*/) {
    TextField& field = *field_;
    field.marked_begin = field.editor.selection_begin();
    field.marked_end = field.editor.selection_end();
    field.shown_caret = caret();
    field.editor.is_secret = field.editor.is_secret || secret;
    if (secret && !show_secret) {
        for (std::size_t* at : {&field.marked_begin, &field.marked_end, &field.shown_caret})
            *at = count_characters(std::string_view(text).substr(0, *at));
        lay_out(field.shown, std::string(count_characters(text), '*'));
    } else if (field.composition.empty()) {
        lay_out(field.shown, text);
    } else {
        lay_out(field.shown, text.substr(0, field.marked_begin) + field.composition + text.substr(field.marked_end));
        field.marked_end = field.marked_begin + field.composition.size();
        field.shown_caret = field.marked_begin + field.composition_caret;
    }
    lay_out(field.placeholder, placeholder);
    return measure_with({theme().control_width, height_of(theme(), theme().field)});
}

Rect TextInput::text_area() const {
    Insets inner = padding_in(theme(), theme().field);
    // Text reads better near the edge of a field than of a button.
    if (!theme().field.base.padding().is_set)
        inner.left = inner.right = std::min(inner.left, inner.top + detail_of(theme(), 2));
    return inset(control_area(), inner);
}

void TextInput::arrange() {
    TextField& field = *field_;
    const Rect view = text_area();
    const Rect block = field.shown.bounds();
    const float room = sane_length(view.w - caret_width(theme()));
    const float hidden = std::ceil(block.w - room);
    const float start = start_of(field.shown, theme());
    const Rect mark = field.shown.caret(field.shown_caret);
    if (hidden <= 0 || !is_focused()) {
        field.scroll = hidden * start;
    } else {
        const float x = mark.x - block.x;
        field.scroll = std::clamp(std::max(std::min(field.scroll, std::floor(x)), std::ceil(x - room)), 0.0f, hidden);
    }
    field.position = {view.x - field.scroll - block.x, aligned(view, {0, line_of(theme())}, {0, 0.5f}).y - mark.y};

    UiState& state = UiNode::of(*this).state();
    if (is_focused()) state.text_caret = mark.moved(field.position);
    if (field.keyboard.is_open) field.keyboard.arrange(control_area(), state.canvas(), theme());
}

void TextInput::update(float dt) {
    field_->blink = std::fmod(field_->blink + dt, blink_period);
    if (field_->editor.is_secret && field_->keyboard.is_open) take_secret_strokes();
}

void TextInput::paint(Renderer& r) const {
    const TextField& field = *field_;
    Captioned::paint(r);
    background(theme().field).draw(r, control_area());
    const Rect view = text_area();
    if (field.shown.text().empty() && !is_focused())
        return paint_clipped_text(r, field.placeholder, view, start_of(field.placeholder, theme()), theme().dim_text);

    const float stroke = caret_width(theme());
    r.with_clip(inset(view, {-stroke, -1, 0, -1}), [&] {
        if (is_focused()) {
            field.shown.each_box(field.marked_begin, field.marked_end, [&](Rect part) {
                const Rect box = part.moved(field.position);
                field.composition.empty() ? r.fill_rect(box, theme().accent.faded(0.4f))
                                          : r.fill_rect({box.x, box.end().y - stroke, box.w, stroke}, theme().text);
            });
        }
        field.shown.draw(r, field.position, {.tint = text_color()});
        if (!is_focused() || field.blink >= blink_lit) return;
        const Rect mark = field.shown.caret(field.shown_caret).moved(field.position);
        r.fill_rect({mark.x - stroke / 2, mark.y + stroke, stroke, mark.h - 2 * stroke}, theme().accent);
    });
}

Rect TextInput::overlay_area() const { return is_keyboard_open() ? field_->keyboard.area : Rect{}; }
void TextInput::paint_overlay(Renderer& r) const { field_->keyboard.paint(r, theme()); }

}  // namespace parlor
