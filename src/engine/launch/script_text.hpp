#pragma once

#include <string>
#include <string_view>

namespace parlor {

/// Takes the words of one line of a script, from left to right. Its errors do not name the line.
class Words {
public:
    explicit Words(std::string_view line) : rest_(line) {}

    /// Whether nothing but spaces and a comment is left.
    bool done();
    /// The next word, or the next text in double quotes. `wanted` names it, for the error if there is none.
    std::string word(std::string_view wanted);
    /// The same, but unless it is quoted it runs to the line's end, or to a '#' after a space.
    std::string text(std::string_view wanted);

private:
    std::string take(std::size_t length);
    std::string take_quoted();

    std::string_view rest_;
};

}  // namespace parlor
