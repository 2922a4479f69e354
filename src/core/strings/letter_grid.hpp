// What the readers of pictures and maps that are typed as rows of letters share.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::letter_grid {

/// The bytes of the first character; none if the text is empty or does not start with UTF-8.
std::string_view first_letter(std::string_view text);
std::string_view trimmed(std::string_view text);
/// For an error.
std::string quoted_letter(std::string_view letter);
/// The trimmed lines, whatever ends them, without blank ones at either end. It stops at one more than `limit`.
std::vector<std::string_view> rows_of(std::string_view text, std::size_t limit);

}  // namespace parlor::letter_grid
