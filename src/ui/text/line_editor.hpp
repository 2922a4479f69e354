#pragma once

#include <string>
#include <string_view>

namespace parlor::detail {

/// The caret and the selection in a line of text, and the edits at them. The text is the game's, which may change it
/// between calls; so each call puts the offsets back on graphemes.
class LineEditor {
public:
    explicit LineEditor(std::string& text) : text_(text) {}

    std::size_t caret() const { return grapheme_at(caret_); }
    std::size_t selection_begin() const { return grapheme_at(std::min(mark_, caret_)); }
    std::size_t selection_end() const { return grapheme_at(std::max(mark_, caret_)); }
    std::string_view selection() const;

    /// With `extend`, the selection's other end stays.
    void move_to(std::size_t offset, bool extend = false);
    /// By a grapheme or a word. Without `extend`, a selection collapses to its end on that side.
    void step(bool forward, bool by_word, bool extend);

    // These replace the selection, if there is one, and return whether the text has changed.

    bool erase(bool forward, bool by_word);
    /// Line ends and tabs become spaces, and other control characters are dropped. So is what would make it longer
    /// than `max_length` graphemes, unless that is 0.
    bool insert(std::string_view typed, int max_length);

    /// A secret is edited by code points, and is all one word, so that its stand-in in a replay is edited alike.
    bool is_secret = false;

private:
    std::string_view take_unit(std::string_view& rest) const;
    std::size_t grapheme_at(std::size_t offset) const;
    std::size_t neighbor(bool forward, bool by_word) const;
    bool replace_selection(std::string_view replacement);

    std::string& text_;
    // At the end they are npos, and so stay there when the game changes the text.
    std::size_t caret_ = std::string::npos;
    std::size_t mark_ = std::string::npos;
};

/// Counts the code points of the text.
std::size_t count_characters(std::string_view text);
/// As `LineEditor::insert` would take it.
std::string single_line(std::string_view text);

}  // namespace parlor::detail
