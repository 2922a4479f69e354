#include "text/layout/words.hpp"

#include <utf8proc.h>

#include "text/layout/breaks.hpp"
#include "text/layout/graphemes.hpp"
#include "text/utf8.hpp"

namespace parlor::detail {
namespace {

enum class WordKind { space, letters, punctuation, single };

/// The kind of the first character of text that is not empty.
WordKind word_kind_of(std::string_view text) {
    const char32_t character = take_code_point(text);
    if (is_any_space(character)) return WordKind::space;
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    const bool is_letter = (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO) || character == '_';
    if (is_wide(character) && (is_letter || category == UTF8PROC_CATEGORY_SO)) return WordKind::single;
    return is_letter ? WordKind::letters : WordKind::punctuation;
}

/// Removes one word, or one run of spaces, from text that is not empty, and returns its kind.
WordKind take_word(std::string_view& text) {
    const WordKind kind = word_kind_of(take_grapheme(text));
    while (!text.empty() && kind != WordKind::single) {
        std::string_view rest = text;
        const std::string_view next = take_grapheme(rest);
        const bool is_apostrophe = (next == "'" || next == "’") && !rest.empty() && word_kind_of(rest) == kind;
        if (word_kind_of(next) != kind && !(is_apostrophe && kind == WordKind::letters)) break;
        text = rest;
    }
    return kind;
}

}  // namespace

std::size_t word_start_before(std::string_view text, std::size_t offset) {
    std::size_t found = 0;
    for (std::string_view rest = text; !rest.empty() && text.size() - rest.size() < offset;) {
        const std::size_t start = text.size() - rest.size();
        if (take_word(rest) != WordKind::space) found = start;
    }
    return found;
}

std::size_t word_end_after(std::string_view text, std::size_t offset) {
    for (std::string_view rest = text; !rest.empty();) {
        const bool is_word = take_word(rest) != WordKind::space;
        if (is_word && text.size() - rest.size() > offset) return text.size() - rest.size();
    }
    return text.size();
}

}  // namespace parlor::detail
