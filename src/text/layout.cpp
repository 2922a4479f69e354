#include "text/layout.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "core/fail.hpp"
#include "text/utf8.hpp"

namespace parlor::layout {
namespace {

/// Any closer, and outlines would reach past the next line, which is as far as `draw_effects` looks.
constexpr int min_line_gap = -4;

/// Soft hyphens, byte order marks, joiners and variation selectors.
bool takes_no_room(char32_t character) {
    return character >= 0x80 && utf8proc_get_property(static_cast<utf8proc_int32_t>(character))->ignorable != 0;
}

/// A letter and the accent after it count as the one character that they make.
char32_t take_character(std::string_view& text) {
    const char32_t base = take_code_point(text);
    if (text.empty()) return base;
    std::string_view after = text;
    const char32_t accent = take_code_point(after);
    if (accent < 0x300 || accent > 0x36f) return base;

    std::array pair{static_cast<utf8proc_int32_t>(base), static_cast<utf8proc_int32_t>(accent)};
    if (utf8proc_normalize_utf32(pair.data(), 2, UTF8PROC_COMPOSE) != 1) return base;
    text = after;
    return static_cast<char32_t>(pair[0]);
}

std::string_view without_leading_blanks(std::string_view text) {
    for (Pen pen(text); pen.advance() && pen.is_blank();) text = pen.rest();
    return text;
}

}  // namespace

bool Pen::advance() {
    do {
        if (rest_.empty() || rest_[0] == '\n' || rest_[0] == '\r') return false;
        character_ = take_character(rest_);
    } while (takes_no_room(character_));

    glyph_ = &builtin::glyph(is_blank() ? ' ' : character_);
    left_ = right_ == 0 ? 0 : right_ + builtin::letter_gap;
    right_ = left_ + glyph_->width;
    if (character_ == '\t') right_ = (right_ / builtin::tab_width + 1) * builtin::tab_width - builtin::letter_gap;
    return true;
}

Lines::Lines(std::string_view text, const TextOptions& options)
    : rest_(text), scale_(options.scale), wrap_width_(options.wrap_width), align_(options.align) {}

bool Lines::fits(Pixels width) const { return !(wrap_width_ > 0 && static_cast<float>(width) * scale_ > wrap_width_); }

Line Lines::take_line() {
    Pen pen(rest_);
    const auto so_far = [&] { return Line{rest_.substr(0, rest_.size() - pen.rest().size()), pen.right()}; };
    Line to_last_letter;
    Line to_last_break;
    for (bool in_word = false; pen.advance(); in_word = !pen.is_blank()) {
        if (pen.is_blank()) {
            to_last_break = to_last_letter;
        } else if (pen.left() == 0 || fits(pen.right())) {
            to_last_letter = so_far();
            if (pen.character() == '-' && in_word) to_last_break = to_last_letter;
        } else {
            const Line line = to_last_break.text.empty() ? to_last_letter : to_last_break;
            rest_ = without_leading_blanks(rest_.substr(line.text.size()));
            return line;
        }
    }
    const Line line = fits(pen.right()) ? so_far() : to_last_letter;
    ended_ = pen.rest().empty();
    if (!ended_) rest_ = pen.rest().substr(pen.rest().starts_with("\r\n") ? 2 : 1);
    return line;
}

std::optional<Line> Lines::next() {
    if (ended_) return std::nullopt;
    Line line = take_line();
    if (align_ == Align::center) line.left = -line.width / 2;
    if (align_ == Align::right) line.left = -line.width;
    return line;
}

Block block_of(std::string_view text, const TextOptions& options) {
    const Pixels step = line_step(options);
    Block block{.height = builtin::height - step};
    for (Lines lines(text, options); const std::optional<Line> line = lines.next();) {
        block.left = std::min(block.left, line->left);
        block.width = std::max(block.width, line->width);
        block.height += step;
    }
    if (options.vertical_align == VerticalAlign::middle) block.top = -block.height / 2;
    if (options.vertical_align == VerticalAlign::bottom) block.top = -block.height;
    return block;
}

Pixels line_step(const TextOptions& options) {
    if (options.line_gap < min_line_gap) {
        fail("TextOptions::line_gap is {}; use {} or more", options.line_gap, min_line_gap);
    }
    return Pixels{builtin::height} + options.line_gap;
}

}  // namespace parlor::layout
