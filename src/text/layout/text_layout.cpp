#include "parlor/text/text_layout.hpp"

#include <algorithm>
#include <cmath>

#include "core/fail.hpp"
#include "core/ownership/sides.hpp"
#include "text/font_data.hpp"
#include "text/paint.hpp"

namespace parlor {

using detail::Grapheme;
using detail::Typeset;
using detail::TypesetLine;

namespace {

std::uint32_t grapheme_at(const Typeset& set, std::size_t offset) {
    const auto after = std::ranges::upper_bound(set.graphemes, offset, {}, &Grapheme::offset);
    return static_cast<std::uint32_t>(after - set.graphemes.begin() - 1);
}

std::size_t line_of(const Typeset& set, std::uint32_t grapheme) {
    return std::ranges::upper_bound(set.lines, grapheme, {}, &TypesetLine::first) - set.lines.begin() - 1;
}

/// At a grapheme's leading edge; at a line's end, at the trailing edge of its last.
float caret_x(const Typeset& set, const TypesetLine& line, std::uint32_t index) {
    if (line.first == line.end) return line.left;
    const bool is_at_end = index >= line.end;
    const Grapheme& grapheme = set.graphemes[is_at_end ? line.end - 1 : index];
    return line.left + grapheme.left + (grapheme.is_reversed() != is_at_end ? grapheme.advance : 0);
}

}  // namespace

TextLayout::TextLayout(const Font& font, std::string_view text, const TextOptions& options) {
    set(font, text, options);
}

TextLayout::TextLayout(const Font& font, std::initializer_list<TextSpan> spans, const TextOptions& options)
    : TextLayout(font, std::span(spans.begin(), spans.size()), options) {}

TextLayout::TextLayout(const Font& font, std::span<const TextSpan> spans, const TextOptions& options) {
    std::string joined;
    for (const TextSpan& span : spans) joined += span.text;
    set(font, joined, options);
    typeset_->is_plain = false;

    auto grapheme = typeset_->graphemes.begin();
    std::size_t end = 0;
    for (const TextSpan& span : spans) {
        for (end += span.text.size(); grapheme->offset < end; ++grapheme) grapheme->color = span.color;
    }
}

void TextLayout::set(const Font& font, std::string_view text, const TextOptions& options) {
    detail::FontData& data = detail::FontData::of(font);
    if (typeset_ && typeset_->is_plain && typeset_->font == font && typeset_->options == options &&
        typeset_->text == text)
        return;
    // If this throws it is left empty, and `text` may be a part of the old one.
    const std::shared_ptr<Typeset> old = std::move(typeset_);
    const std::shared_ptr<Typeset> next = old.use_count() == 1 ? old : std::make_shared<Typeset>();
    // The font does the work in memory of its own, on the device side.
    *next = data.typeset(font, text, options);
    typeset_ = next;
}

const Typeset& TextLayout::typeset() const {
    static const Typeset empty = [] {
        const detail::DeviceScope device;
        return Typeset{.graphemes = {Grapheme{}}};
    }();
    return typeset_ ? *typeset_ : empty;
}

void TextLayout::draw(Renderer& renderer, Vec2 position, const TextDrawOptions& options) const {
    if (typeset_) detail::paint_text(renderer, *typeset_, position, options);
}

std::string_view TextLayout::text() const { return typeset().text; }
Rect TextLayout::bounds(YAxis y_axis) const {
    return detail::in_space(typeset().options.scale, typeset().bounds, y_axis);
}
int TextLayout::line_count() const { return static_cast<int>(typeset().lines.size()); }
int TextLayout::grapheme_count() const { return static_cast<int>(typeset().graphemes.size()) - 1; }

TextLine TextLayout::line(int index, YAxis y_axis) const {
    if (index < 0 || index >= line_count())
        fail("the text has {} lines, so none with the index {}", line_count(), index);
    const Typeset& set = typeset();
    const TypesetLine& line = set.lines[index];
    return {set.graphemes[line.first].offset, set.graphemes[line.end].offset,
            detail::in_space(set.options.scale, {line.left, set.top_of(index), line.width, set.line_height}, y_axis),
            line.right_to_left};
}

std::size_t TextLayout::next(std::size_t offset) const {
    const Typeset& set = typeset();
    return set.graphemes[std::min<std::size_t>(grapheme_at(set, offset) + 1, set.graphemes.size() - 1)].offset;
}

std::size_t TextLayout::previous(std::size_t offset) const {
    return typeset().graphemes[std::max(grapheme_at(typeset(), offset), 1U) - 1].offset;
}

Rect TextLayout::caret(std::size_t offset, YAxis y_axis) const {
    const Typeset& set = typeset();
    if (set.lines.empty()) return {};
    const std::uint32_t grapheme = grapheme_at(set, offset);
    const std::size_t index = line_of(set, grapheme);
    return detail::in_space(set.options.scale,
                            {caret_x(set, set.lines[index], grapheme), set.top_of(index), 0, set.line_height}, y_axis);
}

std::size_t TextLayout::hit(Vec2 point, YAxis y_axis) const {
    const Typeset& set = typeset();
    if (set.lines.empty()) return 0;
    const Vec2 place = Vec2{point.x, y_axis == YAxis::down ? point.y : -point.y} / set.options.scale;
    const double row = (place.y - set.bounds.y + (set.line_step - set.line_height) / 2) / set.line_step;
    const std::size_t last_line = set.lines.size() - 1;
    const std::size_t index = row > 0 ? static_cast<std::size_t>(std::min(row, static_cast<double>(last_line))) : 0;
    const TypesetLine& line = set.lines[index];

    // The end of a line that is broken inside a word is the start of the next.
    const std::uint32_t last = index < last_line ? std::min(line.end, set.lines[index + 1].first - 1) : line.end;
    const float x = std::clamp(place.x, line.left - 1, line.left + line.width + set.line_height);
    std::uint32_t best = line.first;
    for (std::uint32_t each = line.first + 1; each <= last; ++each) {
        if (std::abs(caret_x(set, line, each) - x) < std::abs(caret_x(set, line, best) - x)) best = each;
    }
    return set.graphemes[best].offset;
}

void TextLayout::each_box(std::size_t begin, std::size_t end, FunctionRef<void(Rect)> visit, YAxis y_axis) const {
    const Typeset& set = typeset();
    const std::uint32_t first = grapheme_at(set, begin);
    const std::uint32_t after = grapheme_at(set, end);
    if (first >= after) return;
    for (std::size_t index = line_of(set, first); index <= line_of(set, after - 1); ++index) {
        const TypesetLine& line = set.lines[index];
        const std::uint32_t stop = std::min(after, line.end);
        for (std::uint32_t from = std::max(first, line.first), to = from + 1; from < stop; ++to) {
            if (to < stop && set.graphemes[to].level == set.graphemes[from].level) continue;
            const bool is_reversed = set.graphemes[from].is_reversed();
            const Grapheme& left = set.graphemes[is_reversed ? to - 1 : from];
            const Grapheme& right = set.graphemes[is_reversed ? from : to - 1];
            const Rect box{line.left + left.left, set.top_of(index), right.left + right.advance - left.left,
                           set.line_height};
            visit(detail::in_space(set.options.scale, box, y_axis));
            from = to;
        }
    }
}

}  // namespace parlor
