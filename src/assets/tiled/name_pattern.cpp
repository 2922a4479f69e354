// Boost.Regex has Perl's syntax, as Tiled does. Unlike std::regex, it matches without recursion and in bounded memory.
#include "assets/tiled/name_pattern.hpp"

#include <algorithm>

#define BOOST_REGEX_STANDALONE
#define BOOST_REGEX_NO_W32
#include <boost/regex.hpp>

#include "core/fail.hpp"

namespace parlor::tiled {
namespace {

constexpr std::size_t longest_expression = 256;
/// Each "|" can double the time that Boost takes to compile an expression.
constexpr int most_alternations = 8;

[[noreturn]] void refuse_slow_expression() { fail("takes too long to match the files' names; simplify it"); }

/// A place in a name. The matcher compares places at every step, so each comparison spends one.
class CountingIterator {
public:
    // NOLINTBEGIN(readability-identifier-naming)
    using iterator_category = std::bidirectional_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    CountingIterator() = default;
    CountingIterator(const char* at, std::int64_t& steps_left) : at_(at), steps_left_(&steps_left) {}

    const char& operator*() const { return *at_; }
    CountingIterator& operator++() { return ++at_, *this; }
    CountingIterator& operator--() { return --at_, *this; }
    CountingIterator operator++(int) { return {at_++, *steps_left_}; }
    CountingIterator operator--(int) { return {at_--, *steps_left_}; }

    bool operator==(const CountingIterator& other) const {
        // It throws only once, since the matcher goes on comparing as it unwinds.
        if (steps_left_ != nullptr && --*steps_left_ == 0) refuse_slow_expression();
        return at_ == other.at_;
    }

private:
    const char* at_ = nullptr;
    std::int64_t* steps_left_ = nullptr;
};

/// Recursion, conditions and verbs can take Boost without end even to compile, and no name needs them.
bool has_exotic_group(std::string_view expression) {
    for (std::size_t at = 0; (at = expression.find('(', at)) != std::string_view::npos;) {
        const std::string_view rest = expression.substr(++at);
        const bool is_plain = rest.find_first_of("?*") != 0 || rest.find_first_of(":=!<>", 1) == 1;
        if (!is_plain && !(at == 1 && rest.starts_with("?i)"))) return true;
    }
    return false;
}

boost::regex compiled(std::string_view expression) {
    if (expression.size() > longest_expression) fail("is longer than {} bytes", longest_expression);
    if (std::ranges::count(expression, '|') > most_alternations)
        fail("has \"|\" more than {} times", most_alternations);
    if (has_exotic_group(expression)) fail("has a kind of group that is not supported; use (...) and (?:...)");
    // Boost's parser looks one byte past the end of some unfinished expressions, so it gets a terminated copy.
    const std::string terminated(expression);
    boost::regex regex;
    regex.imbue(std::locale::classic());
    try {
        regex.assign(terminated);
    } catch (const std::runtime_error& error) {
        const std::string_view why = error.what();
        fail("is not valid: {}", why.substr(0, why.find("  The error occurred")));
    }
    if (regex.mark_count() != 2) fail("must capture two groups, for x and y, but captures {}", regex.mark_count());
    return regex;
}

}  // namespace

std::vector<NameMatch> NameMatcher::find(std::string_view expression, std::span<const std::string> names) {
    const boost::regex regex = compiled(expression);
    std::vector<NameMatch> matches;
    boost::match_results<CountingIterator> groups;
    for (const std::string& name : names) {
        const CountingIterator start(name.data(), steps_left_), end(name.data() + name.size(), steps_left_);
        try {
            if (boost::regex_search(start, end, groups, regex)) matches.push_back({name, groups.str(1), groups.str(2)});
        } catch (const std::runtime_error&) {
            refuse_slow_expression();
        }
    }
    return matches;
}

}  // namespace parlor::tiled
