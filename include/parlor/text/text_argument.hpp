#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

namespace parlor {

/// A value for a name in braces: `{"gold", 12}` or `{"hero", name}`. It is never read as a template itself.
struct TextArgument {
    TextArgument(std::string_view key, std::string_view text);
    template <typename Whole>
        requires std::is_integral_v<Whole>
    TextArgument(std::string_view key, Whole number) : name(key), value(std::to_string(number)) {}

    std::string_view name;
    std::string value;
};

using TextArguments = std::initializer_list<TextArgument>;

}  // namespace parlor
