#pragma once

#include "parlor/text/bitmap_font.hpp"
#include "text/faces/face.hpp"
#include "text/layout/bidi.hpp"
#include "text/layout/breaks.hpp"
#include "text/layout/graphemes.hpp"

namespace parlor::detail {

/// What a typewriter has for typographers' punctuation, which word processors slip into any text.
inline char32_t plain_form(char32_t character) {
    constexpr std::u32string_view fine = U"‘’‚“”„‐‑–—−…";
    constexpr std::u32string_view plain = U"'',\"\"\"-----.";
    return fine.find(character) != std::u32string_view::npos ? plain[fine.find(character)] : BitmapGlyph::replacement;
}

/// Does `Face::shape` for a face that has one glyph for each character, and kerning, but no other shaping. A glyph's id
/// is its character. The face provides `replacement()`, `advance_of(character)` and `kerning(first, second)`.
template <typename SimpleFace>
void shape_by_character(const SimpleFace& face, const TextRun& run, std::vector<PlacedGlyph>& glyphs) {
    const char32_t replacement = face.replacement();
    char32_t previous = 0;
    for (std::uint32_t index = run.first; index < run.end; ++index) {
        Grapheme& grapheme = run.graphemes[index];
        grapheme.advance = 0;
        const auto add = [&](char32_t character) {
            if (character != replacement && takes_no_room(character)) return;
            if (character == '\t' || (is_any_space(character) && !face.has(character))) {
                grapheme.advance += face.metrics.space;
                return;
            }
            const char32_t shown = face.has(character) ? character : replacement;
            glyphs.push_back({shown, index, {grapheme.advance, 0}});
            grapheme.advance += face.advance_of(shown);
        };

        const std::span<const char32_t> characters = run.characters_of(index);
        char32_t letter = characters.front();
        if (grapheme.is_missing) {
            const char32_t plain = plain_form(letter);
            letter = plain != BitmapGlyph::replacement && face.has(plain) ? plain : replacement;
        }
        if (grapheme.is_reversed() && !grapheme.is_missing && face.has(mirrored(letter))) letter = mirrored(letter);
        auto marks = grapheme.is_missing ? characters.first(0) : characters.subspan(1);
        for (; !marks.empty() && compose(letter, marks[0]) != 0 && face.has(compose(letter, marks[0]));
             marks = marks.subspan(1))
            letter = compose(letter, marks[0]);
        add(letter);
        for (int dots = 1; letter == '.' && characters.front() == U'…' && dots < 3; ++dots) add(letter);
        for (const char32_t mark : marks) add(mark);

        // A pair is kerned as it is seen, from the left.
        if (index > run.first) {
            Grapheme& left = grapheme.is_reversed() ? grapheme : run.graphemes[index - 1];
            left.advance += grapheme.is_reversed() ? face.kerning(letter, previous) : face.kerning(previous, letter);
        }
        previous = letter;
    }
}

}  // namespace parlor::detail
