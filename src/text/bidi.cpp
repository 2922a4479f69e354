#include "text/bidi.hpp"

#include <fribidi.h>

#include <algorithm>
#include <new>

namespace parlor::detail {

void BidiLevels::resolve(std::span<const char32_t> paragraph, TextDirection direction) {
    levels_.clear();
    base_ = direction == TextDirection::right_to_left ? 1 : 0;
    const auto may_reverse = [](char32_t character) {
        constexpr char32_t first_hebrew = 0x590;
        if (character < first_hebrew) return false;
        const FriBidiCharType type = fribidi_get_bidi_type(character);
        return FRIBIDI_IS_RTL(type) != 0 || FRIBIDI_IS_ARABIC(type) != 0;
    };
    if (paragraph.empty() || (base_ == 0 && std::ranges::none_of(paragraph, may_reverse))) return;

    const auto count = static_cast<FriBidiStrIndex>(paragraph.size());
    characters_.assign(paragraph.begin(), paragraph.end());
    types_.resize(paragraph.size());
    brackets_.resize(paragraph.size());
    levels_.resize(paragraph.size());
    fribidi_get_bidi_types(characters_.data(), count, types_.data());
    // The library takes these controls for the paragraph's end, and would leave the rest without levels.
    std::ranges::replace(types_, FriBidiCharType{FRIBIDI_TYPE_BS}, FriBidiCharType{FRIBIDI_TYPE_ON});
    fribidi_get_bracket_types(characters_.data(), count, types_.data(), brackets_.data());

    FriBidiParType type = FRIBIDI_PAR_ON;
    if (direction != TextDirection::automatic) type = base_ == 1 ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    if (fribidi_get_par_embedding_levels_ex(types_.data(), brackets_.data(), count, &type, levels_.data()) == 0)
        throw std::bad_alloc();
    base_ = FRIBIDI_IS_RTL(type) != 0 ? 1 : 0;
}

char32_t mirrored(char32_t character) {
    FriBidiChar mirror = character;
    fribidi_get_mirror_char(character, &mirror);
    return mirror;
}

}  // namespace parlor::detail
