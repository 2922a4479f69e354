#include "text/layout/breaks.hpp"

#include <string_view>

namespace parlor::detail {
namespace {

constexpr char32_t zero_width_space = 0x200b;
constexpr char32_t word_joiner = 0x2060;
constexpr std::u32string_view hyphens = U"-\u00ad\u2010\u2012\u2013\u2014";
constexpr std::u32string_view opening = U"([{«‹“‘¿¡$£¥（［｛〈《「『【〔〖〘〚〝｢＄￡￥";
constexpr std::u32string_view closing =
    U")]},.;:!?%»›”’…‥،؛؟、。，．：；！？％）］｝〉》」』】〕〗〙〛〞〟｡､｣・･〜～゠ーｰ々〻ゝゞヽヾ"
    U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｬｭｮｯ";

bool is_among(std::u32string_view set, char32_t character) { return set.find(character) != std::u32string_view::npos; }

bool is_in_range(char32_t character, char32_t low, char32_t high) { return character >= low && character <= high; }

/// Korean has spaces between its words, so its letters are not among the wide ones, which a line may break between.
bool is_hangul(char32_t c) {
    return is_in_range(c, 0x1100, 0x11ff) || is_in_range(c, 0x3130, 0x318f) || is_in_range(c, 0xa960, 0xa97f) ||
           is_in_range(c, 0xac00, 0xd7ff) || is_in_range(c, 0xffa0, 0xffdc);
}

/// A Thai or Lao vowel that is written before its consonant.
bool is_leading_vowel(char32_t c) { return is_in_range(c, 0xe40, 0xe44) || is_in_range(c, 0xec0, 0xec4); }

/// A Thai or Lao vowel or sign that follows its consonant and takes room. Those above and below are in its grapheme.
bool is_following_vowel(char32_t c) { return is_among(U"ฯะาำๅๆຯະາຳຽໆ", c); }

}  // namespace

bool is_wide(char32_t character) {
    const auto is_within = [&](char32_t low, char32_t high) { return is_in_range(character, low, high); };
    return character >= 0x2e80 && !is_hangul(character) &&
           (is_within(0x2e80, 0xa4cf) || is_within(0xf900, 0xfaff) || is_within(0xfe30, 0xfe4f) ||
            is_within(0xff01, 0xffe6) || is_within(0x1f300, 0x1faff) || is_within(0x20000, 0x3fffd));
}

bool is_line_end(char32_t character) {
    return character == '\n' || character == '\r' || character == 0x2028 || character == 0x2029;
}

bool is_blank(char32_t character) {
    constexpr char32_t figure_space = 0x2007;
    return character == ' ' || character == '\t' || character == 0x3000 ||
           (character >= 0x2000 && character <= 0x200a && character != figure_space);
}

bool is_any_space(char32_t character) { return is_blank(character) || is_among(U"\u00a0\u2007\u202f", character); }

bool clings_to_previous(char32_t character) {
    return character == word_joiner || is_among(closing, character) || is_following_vowel(character);
}

bool may_split_word(char32_t before, char32_t after) {
    return !is_leading_vowel(before) && !clings_to_previous(after) && !is_blank(after);
}

bool may_break_at_blank(char32_t earlier, char32_t before, char32_t after, char32_t later) {
    // French sets "«", "!" and "»" off with a space. But in "»Ja«", "!help" and ".5" they belong to the word.
    const bool opens = is_blank(earlier) && is_among(U"«‹", before);
    const bool stands_alone =
        is_blank(later) || clings_to_previous(later) || is_wide(after) || is_following_vowel(after);
    return !opens && (after == '.' || !clings_to_previous(after) || !stands_alone);
}

bool may_break_between(char32_t earlier, char32_t before, char32_t after) {
    const bool is_after_hyphen = is_among(hyphens, before) && !is_blank(earlier) && !is_among(hyphens, after);
    // A Korean word keeps the ideographs and the brackets that are part of it.
    const bool is_beside_wide = (is_wide(before) || is_wide(after)) && !is_hangul(before) && !is_hangul(after);
    if (!is_after_hyphen && before != zero_width_space && !is_beside_wide) return false;
    return may_split_word(before, after) && !is_among(opening, before) && !is_among(U"\u00a0\u202f\u2060", before) &&
           !is_among(U"\u00a0\u202f", after);
}

}  // namespace parlor::detail
