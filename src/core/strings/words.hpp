// The words of a console's command line.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// Splits a line at its spaces, but for those in quotes. Throws if a quote is not closed.
std::vector<std::string> words_of(std::string_view line);
/// Returns a text with the quotes that it needs to be one word.
std::string as_word(const std::string& text);

// Each of these throws, and leaves the value as it is, if the word does not suit its type.

void parse_word(std::string& value, const std::string& word);
void parse_word(bool& value, const std::string& word);
void parse_word(int& value, const std::string& word);
void parse_word(std::uint64_t& value, const std::string& word);
void parse_word(float& value, const std::string& word);

}  // namespace parlor
