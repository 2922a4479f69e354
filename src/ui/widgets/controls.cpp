// The simple controls. Select and TextInput have files of their own.
#include "parlor/ui/controls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/fail.hpp"
#include "ui/geometry.hpp"
#include "ui/look/painting.hpp"
#include "ui/node.hpp"

namespace parlor {

using namespace detail;

namespace {

/// Keeps a caption clear of the focus ring.
constexpr float caption_margin = 3;
constexpr float caption_gap = 8;
constexpr float presses_across_slider = 20;
/// How far a finger must go sideways to take hold of a slider, in lines of text.
constexpr float least_slide = 0.6f;

/// An odd number, so that it is centred on text that has an odd height.
float odd_part_of(float line, float fraction) { return std::floor(line * fraction / 2) * 2 + 1; }

void paint_bar(Renderer& r, Rect bar, float fraction, Color fill, const Theme& theme) {
    paint_pill(r, bar, theme, theme.track);
    paint_pill(r, aligned(bar, {std::round(bar.w * fraction), bar.h}, {}), theme, fill);
}

}  // namespace

Label::Label(std::string_view content, const LabelOptions& options) : LabelOptions(options), text(content) {
    traits.shrinks_x = true;
}

Vec2 Label::measure(Vec2 room) {
    TextOptions options{.scale = theme().text_scale * scale, .align = align};
    whole_.set(theme().font, text, options);
    is_wrapped_ = whole_.size().x > room.x;
    if (!is_wrapped_) return whole_.size();
    options.wrap_width = std::max(room.x, 1.0f);
    wrapped_.set(theme().font, text, options);
    return wrapped_.size();
}

void Label::paint(Renderer& r) const {
    const TextLayout& shown = is_wrapped_ ? wrapped_ : whole_;
    const float across = align == Align::start ? start_of(shown, theme()) : static_cast<float>(align) / 2;
    paint_text(r, shown, content(), across, color == Color::transparent || !is_enabled() ? text_color() : color);
}

Vec2 ImageView::measure(Vec2 room) {
    const Vec2 own = sprite.size().to_vec2();
    if (sprite.source.empty()) return {};
    if (size.x > 0) return own * (room.x / own.x);
    return size.y > 0 ? own * (room.y / own.y) : own;
}

void ImageView::paint(Renderer& r) const {
    if (sprite.source.empty()) return;
    const Vec2 own = sprite.size().to_vec2();
    const float fitting = std::min(content().w / own.x, content().h / own.y);
    const float factor = size.x > 0 || size.y > 0 || grow > 0 ? fitting : 1;
    r.draw_stretched(sprite, aligned(content(), own * factor, {0.5f, 0.5f}),
                     {.tint = is_enabled() ? tint : tint.faded(0.5f)});
}

Button::Button(std::string_view caption, std::function<void(Button&)> callback)
    : text(caption), on_click(std::move(callback)) {
    traits.interactive = true;
}

Vec2 Button::measure(Vec2 room) {
    lay_out(layout_, text);
    const Vec2 inside = Widget::measure(room);
    return {std::max(inside.x, layout_.size().x), std::max(inside.y, layout_.size().y)};
}

Insets Button::usual_padding() const { return padding_in(theme(), theme().button); }

void Button::paint(Renderer& r) const {
    background(theme().button).draw(r, bounds());
    const Rect area = layout_.size().x > content().w ? inset(bounds(), {1, 0}) : content();
    paint_clipped_text(r, layout_, area, 0.5f, text_color());
}

bool Button::handle(const UiInput& input) {
    if (input.activates()) fire(*this, on_click);
    return input.activates();
}

Vec2 Captioned::measure_with(Vec2 control) {
    lay_out(layout_, caption);
    control_width_ = std::ceil(control.x);
    if (caption.empty()) return control;
    const Vec2 words = layout_.size();
    return {detail_of(theme(), caption_margin) + words.x + detail_of(theme(), caption_gap) + control_width_,
            std::max(words.y, control.y)};
}

Rect Captioned::control_area() const {
    const Rect area = content();
    if (layout_.text().empty()) return area;
    return aligned(area, {std::min(control_width_, area.w), area.h}, {theme().right_to_left ? 0.0f : 1.0f, 0});
}

void Captioned::paint(Renderer& r) const {
    const bool is_mirrored = theme().right_to_left;
    const float margin = detail_of(theme(), caption_margin);
    const float taken = control_width_ + margin;
    const Rect area = inset(content(), {is_mirrored ? taken : margin, 0, is_mirrored ? margin : taken, 0});
    paint_clipped_text(r, layout_, area, is_mirrored ? 1 : 0, text_color());
}

Checkbox::Checkbox(std::string_view words, bool is_checked) : Captioned(words), checked(is_checked) {
    traits.interactive = true;
}

Vec2 Checkbox::measure(Vec2 /*room*/) {
    const float side = line_of(theme()) + sane_length(total(theme().padding).y);
    return measure_with({side, side});
}

void Checkbox::paint(Renderer& r) const {
    Captioned::paint(r);
    const float side = line_of(theme());
    const Rect box = aligned(control_area(), {side, side}, {0.5f, 0.5f});
    background(theme().field).draw(r, box);
    if (!checked) return;
    const auto at = [&](float x, float y) { return box.position() + Vec2{x, y} * (side / 11); };
    r.polyline({at(2.6f, 5.4f), at(4.6f, 7.4f), at(8.5f, 3.5f)}, is_enabled() ? theme().accent : theme().dim_text,
               side / 7);
}

bool Checkbox::handle(const UiInput& input) {
    const bool is_space = input.kind == UiInput::Kind::key && input.key == Key::space;
    if (!input.activates() && !is_space) return false;
    if (input.is_repeat) return true;
    checked = !checked;
    fire(*this, on_change);
    return true;
}

Slider::Slider(std::string_view words, float start, const SliderOptions& options)
    : Captioned(words), SliderOptions(options), value(start) {
    traits = {.interactive = true, .takes_sideways = true};
}

Vec2 Slider::measure(Vec2 /*room*/) {
    if (!(min <= max && std::isfinite(max - min) && step >= 0 && std::isfinite(step))) {
        fail("the slider \"{}\" goes from {} to {} in steps of {}; min must not exceed max, nor step be negative",
             caption, min, max, step);
    }
    return measure_with({theme().control_width, line_of(theme()) + sane_length(total(theme().padding).y)});
}

Rect Slider::rail() const {
    const float line = line_of(theme());
    const Rect area = inset(control_area(), {std::ceil(line / 3), 0});
    return aligned(area, {area.w, odd_part_of(line, 0.25f)}, {0, 0.5f});
}

void Slider::paint(Renderer& r) const {
    Captioned::paint(r);
    const Rect bar = rail();
    const float fraction = sane_fraction((value - min) / (max - min));
    paint_bar(r, bar, fraction, is_enabled() ? theme().accent : theme().dim_text, theme());
    const float line = line_of(theme());
    const Vec2 knob{odd_part_of(line, 0.45f), odd_part_of(line, 0.85f)};
    paint_pill(r, aligned({bar.x + bar.w * fraction, bar.y, 0, bar.h}, knob, {0.5f, 0.5f}), theme(), text_color());
}

bool Slider::follows_pointer(const UiInput& input) {
    using Kind = UiInput::Kind;
    if (input.device != UiInput::Device::touch) return input.kind == Kind::press || input.kind == Kind::drag;
    // A finger may be about to scroll the list that the slider is in, so it must first go clearly sideways.
    const Vec2 moved = input.position - input.origin;
    const bool is_sideways = std::abs(moved.x) > std::max(std::abs(moved.y), least_slide * line_of(theme()));
    if (input.kind == Kind::press) is_sliding_ = false;
    if (input.kind == Kind::drag && is_sideways) is_sliding_ = true;
    return input.kind == Kind::click || (input.kind == Kind::drag && is_sliding_);
}

bool Slider::handle(const UiInput& input) {
    using Kind = UiInput::Kind;
    float grid = step;
    float next = 0;
    if (input.kind == Kind::left || input.kind == Kind::right) {
        if (grid == 0) grid = (max - min) / presses_across_slider;
        // To the next mark that way, which from a value between two is less than a step.
        const float marks = ((value > min ? std::min(value, max) : min) - min) / grid;
        next = min + grid * (input.kind == Kind::left ? std::ceil(marks - 1.1f) : std::floor(marks + 1.1f));
    } else if (follows_pointer(input) && control_area().contains(input.origin)) {
        const float fraction = sane_fraction((input.position.x - rail().x) / rail().w);
        const float length = fraction * (max - min);
        next = fraction == 1 ? max : min + (grid > 0 ? std::round(length / grid) * grid : length);
    } else {
        return false;
    }
    next = next > min ? std::min(next, max) : min;
    if (std::exchange(value, next) != next) fire(*this, on_change);
    return true;
}

Vec2 ProgressBar::measure(Vec2 /*room*/) {
    return measure_with({theme().control_width, odd_part_of(line_of(theme()), 0.45f)});
}

void ProgressBar::paint(Renderer& r) const {
    Captioned::paint(r);
    const Rect area = control_area();
    const float thickness = size.y > 0 ? area.h : odd_part_of(line_of(theme()), 0.45f);
    paint_bar(r, aligned(area, {area.w, thickness}, {0, 0.5f}), sane_fraction(fraction),
              is_enabled() ? theme().accent : theme().dim_text, theme());
}

}  // namespace parlor
