// Where words start and end, for a caret that moves by them.
#pragma once

#include <cstddef>
#include <string_view>

namespace parlor::detail {

// A word is a run of letters and digits, a run of punctuation, or one ideograph or emoji. Offsets count bytes.

/// The start of the last word that starts before `offset`, or 0.
std::size_t word_start_before(std::string_view text, std::size_t offset);
/// The end of the first word that ends after `offset`, or the text's size.
std::size_t word_end_after(std::string_view text, std::size_t offset);

}  // namespace parlor::detail
