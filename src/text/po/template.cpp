#include "text/po/template.hpp"

#include <algorithm>

namespace parlor::detail {
namespace {

/// Letters of any script count, so that a name which was translated by mistake is noticed.
bool is_in_names(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || (c & 0x80) != 0;
}

}  // namespace

void split_template(std::string_view text, FunctionRef<void(std::string_view)> on_text,
                    FunctionRef<void(std::string_view)> on_name) {
    for (std::size_t brace = text.find_first_of("{}"); brace != std::string_view::npos;
         brace = text.find_first_of("{}")) {
        const std::string_view after = text.substr(brace + 1);
        const auto length = static_cast<std::size_t>(std::ranges::find_if_not(after, is_in_names) - after.begin());
        if (text[brace] == '{' && length > 0 && after.substr(length).starts_with('}')) {
            on_text(text.substr(0, brace));
            on_name(after.substr(0, length));
            text = after.substr(length + 1);
        } else {
            on_text(text.substr(0, brace + 1));
            text = after.substr(after.starts_with(text[brace]) ? 1 : 0);
        }
    }
    on_text(text);
}

}  // namespace parlor::detail
