// Where lines may break. The rules are the engine's own, so that they are the same on every platform.
#pragma once

namespace parlor::detail {

inline constexpr char32_t soft_hyphen = 0xad;

/// Ideographs, kana, full-width forms and emoji.
bool is_wide(char32_t character);
bool is_line_end(char32_t character);
/// A space that a line may break at, and that then takes no room.
bool is_blank(char32_t character);
/// Those, and the spaces that keep words together.
bool is_any_space(char32_t character);
/// Closing punctuation and the like, which must not start a line.
bool clings_to_previous(char32_t character);

// These take graphemes' first characters, in order. A space stands for what is past a line's start or a paragraph's
// end.

/// The blank is between `before` and `after`.
bool may_break_at_blank(char32_t earlier, char32_t before, char32_t after, char32_t later);
/// Neither `before` nor `after` is a blank.
bool may_break_between(char32_t earlier, char32_t before, char32_t after);
/// Whether a word that is too long for a line of its own may be split there.
bool may_split_word(char32_t before, char32_t after);

}  // namespace parlor::detail
