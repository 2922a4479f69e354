// What a reader takes for one character: a letter with its accents, a flag, a family of emoji.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

namespace parlor::detail {

/// Takes a text's characters in order, and tells where its graphemes start.
class GraphemeFinder {
public:
    bool starts_at(char32_t character);

private:
    std::int32_t previous_ = -1;
    std::int32_t state_ = 0;
};

/// Removes the first grapheme from text that is not empty, and returns it.
std::string_view take_grapheme(std::string_view& text);
std::size_t count_graphemes(std::string_view text);

/// Soft hyphens, byte order marks, joiners, direction marks and variation selectors.
bool takes_no_room(char32_t character);
/// The one character that a letter and an accent make; 0 if there is none.
char32_t compose(char32_t letter, char32_t accent);
/// The letter and the one accent that make a character. The accent is 0 if the character is not made so.
std::pair<char32_t, char32_t> decompose(char32_t character);

}  // namespace parlor::detail
