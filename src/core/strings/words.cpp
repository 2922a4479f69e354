#include "core/strings/words.hpp"

#include <cmath>

#include "core/fail.hpp"
#include "core/strings/numbers.hpp"
#include "core/strings/utf8.hpp"

namespace parlor {
namespace {

template <typename Number>
void parse_number_word(Number& value, const std::string& word) {
    Number number = 0;
    const auto [end, error] = number_from_chars(word.data(), word.data() + word.size(), number);
    if (error == std::errc::result_out_of_range) fail("{} is out of range", word);
    if (error != std::errc() || end != word.data() + word.size() || !std::isfinite(number))
        fail("\"{}\" is not a {}", word, std::is_integral_v<Number> ? "whole number" : "number, such as 0.5");
    value = number;
}

}  // namespace

std::vector<std::string> words_of(std::string_view line) {
    std::vector<std::string> words;
    bool is_quoted = false;
    bool is_in_word = false;
    for (const char c : line) {
        const bool separates = !is_quoted && (c == ' ' || c == '\t');
        if (!separates && !is_in_word) words.emplace_back();
        is_in_word = !separates;
        if (c == '"') is_quoted = !is_quoted;
        if (c != '"' && !separates) words.back() += c;
    }
    if (is_quoted) fail("a quote is not closed");
    return words;
}

void parse_word(std::string& value, const std::string& word) { value = word; }

void parse_word(bool& value, const std::string& word) {
    const std::string small = ascii_lower(word);
    const bool is_on = small == "true" || small == "on" || small == "1";
    if (!is_on && small != "false" && small != "off" && small != "0") fail("\"{}\" is neither on nor off", word);
    value = is_on;
}

void parse_word(int& value, const std::string& word) { parse_number_word(value, word); }
void parse_word(std::uint64_t& value, const std::string& word) { parse_number_word(value, word); }
void parse_word(float& value, const std::string& word) { parse_number_word(value, word); }

std::string as_word(const std::string& text) {
    return text.empty() || text.find_first_of(" \t") != std::string::npos ? '"' + text + '"' : text;
}

}  // namespace parlor
