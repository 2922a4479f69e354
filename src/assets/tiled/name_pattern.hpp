#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::tiled {

/// A name that matches, and what the expression's two groups captured in it.
struct NameMatch {
    std::string name;
    std::string first;
    std::string second;
};

/// Searches names with the regular expressions of one world. All of its searches share one limit of steps, so that
/// no expression can hang the import.
class NameMatcher {
public:
    /// The names in which a Perl-style expression with two groups matches anywhere. If the expression is bad or too
    /// slow, it throws the end of a sentence, such as "is too long".
    std::vector<NameMatch> find(std::string_view expression, std::span<const std::string> names);

private:
    std::int64_t steps_left_ = 20'000'000;
};

}  // namespace parlor::tiled
