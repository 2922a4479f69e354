#include "ui/text/line_editor.hpp"

#include <algorithm>

#include "core/strings/utf8.hpp"
#include "parlor/ui/controls.hpp"
#include "text/layout/graphemes.hpp"
#include "text/layout/words.hpp"

namespace parlor::detail {

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) text.remove_prefix(first_character(text).length);
    return count;
}

std::string single_line(std::string_view text) {
    constexpr int line_separator = 0x2028;
    constexpr int paragraph_separator = 0x2029;
    // A copied line usually brings its end along.
    text = text.substr(0, text.find_last_not_of("\r\n") + 1);
    std::string line;
    while (!text.empty() && line.size() <= TextInput::max_bytes) {
        const Character first = first_character(text);
        if (first.code == '\n' || first.code == '\t' || first.code == line_separator ||
            first.code == paragraph_separator) {
            line += ' ';
        } else if (!first.is_control()) {
            line += first.is_valid() ? text.substr(0, first.length) : "\uFFFD";
        }
        text.remove_prefix(first.length);
    }
    return line;
}

std::string_view LineEditor::take_unit(std::string_view& rest) const {
    if (!is_secret) return take_grapheme(rest);
    const std::string_view unit = rest.substr(0, first_character(rest).length);
    rest.remove_prefix(unit.size());
    return unit;
}

std::size_t LineEditor::grapheme_at(std::size_t offset) const {
    if (offset >= text_.size()) return text_.size();
    std::string_view rest = text_;
    std::size_t start = 0;
    for (std::size_t end = 0; end <= offset; end += take_unit(rest).size()) start = end;
    return start;
}

std::string_view LineEditor::selection() const {
    const std::size_t begin = selection_begin();
    return std::string_view(text_).substr(begin, selection_end() - begin);
}

void LineEditor::move_to(std::size_t offset, bool extend) {
    caret_ = offset < text_.size() ? grapheme_at(offset) : std::string::npos;
    if (!extend) mark_ = caret_;
}

std::size_t LineEditor::neighbor(bool forward, bool by_word) const {
    const std::size_t from = caret();
    std::string_view rest = std::string_view(text_).substr(from);
    if (from == (forward ? text_.size() : 0)) return from;
    if (!by_word) return forward ? from + take_unit(rest).size() : grapheme_at(from - 1);
    if (is_secret) return forward ? text_.size() : 0;
    return forward ? word_end_after(text_, from) : word_start_before(text_, from);
}

void LineEditor::step(bool forward, bool by_word, bool extend) {
    if (!extend && !selection().empty()) return move_to(forward ? selection_end() : selection_begin());
    move_to(neighbor(forward, by_word), extend);
}

bool LineEditor::erase(bool forward, bool by_word) {
    if (selection().empty()) move_to(neighbor(forward, by_word), true);
    return replace_selection("");
}

bool LineEditor::insert(std::string_view typed, int max_length) {
    const std::string line = single_line(typed);
    const std::string before = text_.substr(0, selection_begin());
    const std::string_view after = std::string_view(text_).substr(selection_end());
    const std::size_t kept_bytes = before.size() + after.size();

    // Counted from the start, since what is typed may join the grapheme before it, as an accent does.
    const std::string joined = before + line;
    const std::size_t most = max_length > 0 ? static_cast<std::size_t>(max_length) : std::string::npos;
    std::string_view rest = joined;
    std::size_t length = 0;
    for (std::size_t count = is_secret ? count_characters(after) : count_graphemes(after);
         !rest.empty() && count < most; ++count) {
        take_unit(rest);
        const std::size_t reached = std::max(joined.size() - rest.size(), before.size()) - before.size();
        if (kept_bytes + reached > TextInput::max_bytes) break;
        length = reached;
    }
    return length > 0 && replace_selection(std::string_view(line).substr(0, length));
}

bool LineEditor::replace_selection(std::string_view replacement) {
    const std::size_t begin = selection_begin();
    const std::string_view old = selection();
    const bool differs = old != replacement;
    text_.replace(begin, old.size(), replacement);
    move_to(begin + replacement.size());
    return differs;
}

}  // namespace parlor::detail
