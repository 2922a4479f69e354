// Builds link only ICU's bidi code and its built-in tables. Call nothing that needs ICU's data file.
#include "text/layout/bidi.hpp"

#include <unicode/ubidi.h>
#include <unicode/uchar.h>
#include <unicode/utf16.h>

#include <algorithm>
#include <memory>
#include <new>

namespace parlor::detail {
namespace {

UCharDirection bidi_class(char32_t character) { return u_charDirection(static_cast<UChar32>(character)); }

bool may_reverse(char32_t character) {
    constexpr char32_t first_hebrew = 0x590;
    constexpr std::uint32_t classes = U_MASK(U_RIGHT_TO_LEFT) | U_MASK(U_RIGHT_TO_LEFT_ARABIC) |
                                      U_MASK(U_ARABIC_NUMBER) | U_MASK(U_RIGHT_TO_LEFT_EMBEDDING) |
                                      U_MASK(U_RIGHT_TO_LEFT_OVERRIDE) | U_MASK(U_RIGHT_TO_LEFT_ISOLATE);
    return character >= first_hebrew && (U_MASK(bidi_class(character)) & classes) != 0;
}

}  // namespace

void BidiLevels::resolve(std::span<const char32_t> paragraph, TextDirection direction) {
    levels_.clear();
    base_ = direction == TextDirection::right_to_left ? 1 : 0;
    if (paragraph.empty() || (base_ == 0 && std::ranges::none_of(paragraph, may_reverse))) return;

    units_.clear();
    for (const char32_t character : paragraph) {
        if (U16_LENGTH(character) == 2) units_ += {U16_LEAD(character), U16_TRAIL(character)};
        // ICU would start a new paragraph at the separators that are no line ends here, so they become neutral.
        else
            units_ += bidi_class(character) == U_BLOCK_SEPARATOR ? u'!' : static_cast<char16_t>(character);
    }
    const std::unique_ptr<UBiDi, void (*)(UBiDi*)> bidi(ubidi_open(), ubidi_close);
    UErrorCode error = U_ZERO_ERROR;
    ubidi_setPara(bidi.get(), units_.data(), static_cast<std::int32_t>(units_.size()),
                  direction == TextDirection::automatic ? UBIDI_DEFAULT_LTR : base_, nullptr, &error);
    const UBiDiLevel* level = ubidi_getLevels(bidi.get(), &error);
    if (level == nullptr) throw std::bad_alloc();
    base_ = ubidi_getParaLevel(bidi.get());
    for (const char32_t character : paragraph) {
        // A soft hyphen belongs to the word before it, but ICU gives its class the level of what follows.
        const bool follows = !levels_.empty() && bidi_class(character) == U_BOUNDARY_NEUTRAL;
        levels_.push_back(follows ? levels_.back() : *level);
        level += U16_LENGTH(character);
    }
}

char32_t mirrored(char32_t character) { return static_cast<char32_t>(u_charMirror(static_cast<UChar32>(character))); }

}  // namespace parlor::detail
