#include "engine/launch/script_text.hpp"

#include "core/fail.hpp"
#include "core/strings/utf8.hpp"

namespace parlor {
namespace {

constexpr std::string_view no_break_space = "\xc2\xa0";

void check_characters(std::string_view text) {
    while (!text.empty()) {
        const auto [code, length] = first_character(text);
        if (code < 0) fail("this line is not valid UTF-8; save the script as UTF-8");
        if (code < ' ' && code != '\t') fail("this line holds the control character {}; a script is plain text", code);
        text.remove_prefix(length);
    }
}

/// The length in bytes of the space that `text` starts with, or 0.
std::size_t space_length(std::string_view text) {
    if (text.starts_with(no_break_space)) return no_break_space.size();
    return text.starts_with(' ') || text.starts_with('\t') ? 1 : 0;
}

}  // namespace

bool Words::done() {
    while (const std::size_t length = space_length(rest_)) rest_.remove_prefix(length);
    return rest_.empty() || rest_.front() == '#';
}

std::string Words::word(std::string_view wanted) {
    if (done()) fail("{} is missing", wanted);
    if (rest_.front() == '"') return take_quoted();
    std::size_t length = 0;
    while (length < rest_.size() && rest_[length] != '#' && space_length(rest_.substr(length)) == 0) ++length;
    return take(length);
}

std::string Words::text(std::string_view wanted) {
    if (done() || rest_.front() == '"') return word(wanted);
    std::size_t length = 0;
    for (std::size_t at = 0; at < rest_.size();) {
        if (const std::size_t space = space_length(rest_.substr(at))) {
            at += space;
        } else if (rest_[at] == '#' && at > length) {
            break;
        } else {
            length = ++at;
        }
    }
    return take(length);
}

std::string Words::take(std::size_t length) {
    std::string taken(rest_.substr(0, length));
    rest_.remove_prefix(length);
    check_characters(taken);
    return taken;
}

std::string Words::take_quoted() {
    std::string taken;
    for (std::size_t at = 1; at < rest_.size(); ++at) {
        if (rest_[at] == '"') {
            take(at + 1);
            return taken;
        }
        // Any other backslash is itself, as in a Windows path.
        const std::string_view pair = rest_.substr(at, 2);
        if (pair == "\\\"" || pair == "\\\\") ++at;
        taken += rest_[at];
    }
    fail("the closing quote is missing");
}

}  // namespace parlor
