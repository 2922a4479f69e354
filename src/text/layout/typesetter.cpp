#include "text/layout/typesetter.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/fail.hpp"
#include "core/scoped_value.hpp"
#include "text/layout/breaks.hpp"
#include "text/layout/graphemes.hpp"
#include "text/utf8.hpp"

namespace parlor::detail {
namespace {

/// Any closer, and the built-in font's outlines would reach past the next line, which is as far as it looks.
constexpr int min_line_gap = -4;
constexpr float spaces_in_a_tab = 8;

float tallest(std::span<Face* const> faces, float FaceMetrics::* side) {
    float most = 0;
    for (const Face* face : faces) most = std::max(most, face->metrics.*side);
    return most;
}

/// The emoji variation selector, the zero-width joiner and the skin tones make a picture of the character before them.
bool asks_for_emoji(char32_t character) {
    return character == 0xfe0f || character == 0x200d || (character >= 0x1f3fb && character <= 0x1f3ff);
}

}  // namespace

float line_step(std::span<Face* const> faces, const TextOptions& options) {
    if (options.line_gap < min_line_gap) {
        fail("TextOptions::line_gap is {}; use {} or more", options.line_gap, min_line_gap);
    }
    const float height = tallest(faces, &FaceMetrics::ascent) + tallest(faces, &FaceMetrics::descent);
    return std::max(height + static_cast<float>(options.line_gap), 1.0f);
}

bool has_grapheme(const Face& face, std::span<const char32_t> characters) {
    char32_t letter = characters.front();
    for (const char32_t mark : characters.subspan(1)) {
        const char32_t whole = compose(letter, mark);
        if (whole != 0 && face.has(whole)) {
            letter = whole;
        } else if (!takes_no_room(mark) && !face.has(mark)) {
            return false;
        }
    }
    return face.has(letter);
}

void Typesetter::set(std::span<Face* const> faces, std::string_view text, const TextOptions& options, Typeset& result) {
    if (text.size() > max_text_size)
        fail("a text of {} bytes is too long; the limit is {}", text.size(), max_text_size);
    result.line_step = line_step(faces, options);
    result.is_plain = false;
    result.text = text;
    result.options = options;
    result.ascent = tallest(faces, &FaceMetrics::ascent);
    result.line_height = result.ascent + tallest(faces, &FaceMetrics::descent);
    result.glyphs.clear();
    result.lines.clear();
    faces_ = faces;
    out_ = &result;

    decode();
    const auto count = static_cast<std::uint32_t>(result.graphemes.size() - 1);
    for (std::uint32_t first = 0, end = 0; end <= count; ++end) {
        if (end < count && !is_line_end(first_of(end))) {
            choose_face(end);
            continue;
        }
        set_paragraph(first, end);
        first = end + 1;
    }
    align();
    result.is_plain = true;
}

bool Typesetter::fits(float width) const {
    return !(out_->options.wrap_width > 0 && width * out_->options.scale > out_->options.wrap_width);
}

void Typesetter::decode() {
    characters_.clear();
    out_->graphemes.clear();
    GraphemeFinder finder;
    for (std::string_view rest = out_->text;;) {
        const Grapheme here{static_cast<std::uint32_t>(out_->text.size() - rest.size()),
                            static_cast<std::uint32_t>(characters_.size())};
        if (rest.empty()) return out_->graphemes.push_back(here);
        if (finder.starts_at(characters_.emplace_back(take_code_point(rest)))) out_->graphemes.push_back(here);
    }
}

void Typesetter::choose_face(std::uint32_t index) {
    Grapheme& grapheme = out_->graphemes[index];
    const auto characters =
        std::span(characters_).subspan(grapheme.character, out_->graphemes[index + 1].character - grapheme.character);
    const char32_t first = characters.front();
    if (characters.size() == 1 && (first == ' ' || first == '\t' || takes_no_room(first))) {
        // It stays in the run before it, unless that is of emoji, whose fonts have spaces as wide as their pictures.
        const std::uint8_t before =
            index > 0 && !is_line_end(first_of(index - 1)) ? out_->graphemes[index - 1].face : 0;
        grapheme.face = faces_[before]->has_colors() && !takes_no_room(first) ? 0 : before;
        return;
    }
    const bool is_control = Character{static_cast<int>(first)}.is_control();
    const auto first_face = [&](bool needs_colors) {
        return std::ranges::find_if(faces_, [&](const Face* each) {
            return (!needs_colors || each->has_colors()) && has_grapheme(*each, characters);
        });
    };
    auto face = std::ranges::any_of(characters.subspan(1), asks_for_emoji) ? first_face(true) : faces_.end();
    if (face == faces_.end()) face = first_face(false);
    if (face == faces_.end()) face = std::ranges::find_if(faces_, [&](const Face* each) { return each->has(first); });
    const bool is_found = face != faces_.end() && !is_control;
    grapheme.face = is_found ? static_cast<std::uint8_t>(face - faces_.begin()) : 0;
    grapheme.is_missing = !is_found && !is_any_space(first);
}

void Typesetter::set_paragraph(std::uint32_t first, std::uint32_t end) {
    std::vector<Grapheme>& graphemes = out_->graphemes;
    const std::uint32_t start = graphemes[first].character;
    levels_.resolve(std::span(characters_).subspan(start, graphemes[end].character - start), out_->options.direction);
    for (std::uint32_t index = first; index < end; ++index)
        graphemes[index].level = levels_.at(graphemes[index].character - start);

    if (const float width = shape(first, end, false); fits(width) || end - first < 2)
        return add_line(first, end, end, width);
    // Those advances say where to break. Each line is then shaped by itself, and shortened if that made it too wide.
    while (first < end) {
        std::uint32_t next = next_break(first, end, end);
        std::uint32_t last = without_blanks(first, next);
        if (next == end && last < end && fits(shape(first, end, false))) last = end;
        float width = shape(first, last, next < end);
        while (!fits(width) && last - first > 1) {
            next = next_break(first, last - 1, end);
            last = without_blanks(first, next);
            width = shape(first, last, true);
        }
        add_line(first, last, next, width);
        first = next;
    }
}

std::uint32_t Typesetter::next_break(std::uint32_t first, std::uint32_t limit, std::uint32_t paragraph_end) const {
    std::uint32_t best = first;
    std::uint32_t last_blank = first;
    std::uint32_t index = first;
    bool has_letters = false;
    for (float x = 0; index < paragraph_end; x += advance_at(index++, x)) {
        const char32_t character = first_of(index);
        if (is_blank(character)) continue;
        const auto back = [&](std::uint32_t steps) { return index - first >= steps ? first_of(index - steps) : U' '; };
        if (has_letters && is_blank(back(1))) {
            last_blank = index;
            const char32_t later = index + 1 < paragraph_end ? first_of(index + 1) : U' ';
            if (may_break_at_blank(back(3), back(2), character, later)) best = index;
        } else if (has_letters && may_break_between(back(2), back(1), character)) {
            best = index;
        }
        const float advance = advance_at(index, x);
        if (index > first && (index >= limit || (advance > 0 && !fits(x + advance - gap_after(index))))) break;
        has_letters = has_letters || advance > 0;
    }
    if (index == paragraph_end) return index;
    if (best > first || last_blank > first) return best > first ? best : last_blank;

    // A word that is too long for a line of its own.
    std::uint32_t kept = index;
    while (kept > first && !may_split_word(first_of(kept - 1), first_of(kept))) --kept;
    return kept > first ? kept : index;
}

std::uint32_t Typesetter::without_blanks(std::uint32_t first, std::uint32_t end) const {
    while (end > first && is_blank(first_of(end - 1))) --end;
    return end;
}

float Typesetter::shape(std::uint32_t first, std::uint32_t end, bool is_broken) {
    std::vector<Grapheme>& graphemes = out_->graphemes;
    out_->glyphs.resize(out_->lines.empty() ? 0 : out_->lines.back().end_glyph);
    if (first == end) return 0;
    char32_t& last = characters_[graphemes[end - 1].character];
    const ScopedValue hyphenated(last, is_broken && last == soft_hyphen ? U'-' : last);

    for (std::uint32_t from = first, to = first + 1; from < end; ++to) {
        const Grapheme& head = graphemes[from];
        if (to < end && graphemes[to].face == head.face && graphemes[to].level == head.level) continue;
        faces_[head.face]->shape({characters_, graphemes, from, to, first, end}, out_->glyphs);
        from = to;
    }
    float x = 0;
    for (std::uint32_t index = first; index < end; ++index) x += graphemes[index].advance = advance_at(index, x);
    return std::max(x - gap_after(end - 1), 0.0f);
}

float Typesetter::advance_at(std::uint32_t index, float x) const {
    if (first_of(index) != '\t') return out_->graphemes[index].advance;
    const FaceMetrics& metrics = faces_.front()->metrics;
    const float stop = std::max(spaces_in_a_tab * metrics.space, 1.0f);
    return (std::floor((x + metrics.space - metrics.letter_gap) / stop) + 1) * stop - x;
}

void Typesetter::add_line(std::uint32_t first, std::uint32_t end, std::uint32_t next, float width) {
    const std::uint32_t first_glyph = out_->lines.empty() ? 0 : out_->lines.back().end_glyph;
    const TypesetLine& line = out_->lines.emplace_back(TypesetLine{
        first, end, first_glyph, static_cast<std::uint32_t>(out_->glyphs.size()), 0, width, levels_.base() != 0});
    std::vector<Grapheme>& graphemes = out_->graphemes;
    reorder(line);
    float x = 0;
    for (const std::uint32_t index : order_) {
        graphemes[index].left = x;
        x += graphemes[index].advance;
    }
    for (std::uint32_t index = end; index < next; ++index) graphemes[index].advance = 0;
}

void Typesetter::reorder(const TypesetLine& line) {
    const std::vector<Grapheme>& graphemes = out_->graphemes;
    order_.resize(line.end - line.first);
    std::iota(order_.begin(), order_.end(), line.first);
    int highest = 0;
    for (const std::uint32_t index : order_) highest = std::max<int>(highest, graphemes[index].level);
    if (highest == 0) return;
    for (int level = highest; level > 0; --level) {
        const auto is_inside = [&](std::uint32_t index) { return graphemes[index].level >= level; };
        for (auto from = order_.begin(); from != order_.end();) {
            from = std::find_if(from, order_.end(), is_inside);
            const auto to = std::find_if_not(from, order_.end(), is_inside);
            std::reverse(from, to);
            from = to;
        }
    }

    // A counting sort, which keeps each letter before its marks.
    unordered_.assign(out_->glyphs.begin() + line.first_glyph, out_->glyphs.end());
    first_glyphs_.assign(order_.size(), 0);
    for (const PlacedGlyph& glyph : unordered_) ++first_glyphs_[glyph.grapheme - line.first];
    std::uint32_t place = line.first_glyph;
    for (const std::uint32_t index : order_) place += std::exchange(first_glyphs_[index - line.first], place);
    for (const PlacedGlyph& glyph : unordered_) out_->glyphs[first_glyphs_[glyph.grapheme - line.first]++] = glyph;
}

void Typesetter::align() {
    const TextOptions& options = out_->options;
    const float widest = std::ranges::max(out_->lines, {}, &TypesetLine::width).width;
    const float room = options.wrap_width / options.scale;
    const float right_edge = options.wrap_width > 0 && std::isfinite(room) ? std::floor(room) : widest;
    float left = INFINITY;
    float right = -INFINITY;
    for (TypesetLine& line : out_->lines) {
        if (options.align == Align::center) line.left = 0 - std::floor(line.width / 2);
        if (options.align == Align::right) line.left = 0 - line.width;
        if (options.align == Align::start && line.right_to_left) line.left = right_edge - line.width;
        left = std::min(left, line.left);
        right = std::max(right, line.left + line.width);
    }
    const float height = out_->line_height + static_cast<float>(out_->lines.size() - 1) * out_->line_step;
    float top = 0;
    if (options.vertical_align == VerticalAlign::middle) top = 0 - std::floor(height / 2);
    if (options.vertical_align == VerticalAlign::bottom) top = -height;
    out_->bounds = {left, top, std::max(right - left, widest), height};
}

}  // namespace parlor::detail
